import type { Page } from '@playwright/test';

/** Milliseconds of processor time, so that neither other programs nor the wait for the raster count. */
export interface Effort {
  readonly total: number;
  readonly longestTask: number;
}

interface TraceEvent {
  readonly name: string;
  readonly tid: number;
  /** Microseconds of the thread's own time. */
  readonly tdur?: number;
  readonly args?: { readonly name?: string };
}

/** What the page's main thread and its workers do during an action. */
export async function effortOf(
  page: Page,
  action: () => Promise<unknown>,
): Promise<Record<'main' | 'workers', Effort>> {
  const browser = page.context().browser();
  await browser?.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  await action();
  const events: TraceEvent[] = JSON.parse(String(await browser?.stopTracing())).traceEvents;
  const effortIn = (thread: string): Effort => {
    const ids = events
      .filter(({ name, args }) => name === 'thread_name' && args?.name === thread)
      .map(({ tid }) => tid);
    const times = events
      .filter(({ name, tid }) => name === 'RunTask' && ids.includes(tid))
      .map(({ tdur = 0 }) => tdur / 1000);
    return { total: times.reduce((a, b) => a + b, 0), longestTask: times.reduce((a, b) => Math.max(a, b), 0) };
  };
  return { main: effortIn('CrRendererMain'), workers: effortIn('DedicatedWorker thread') };
}
