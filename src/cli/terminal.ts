import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { fail, reasonOf } from './failure.ts';

/** Milliseconds of work before a bar is worth showing. */
const PATIENCE = 500;

/** Whether standard output's reader has gone, as `head` does. */
export const stdout = { closed: false };

export function watchStandardStreams(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (!stdout.closed && error.code !== 'EPIPE') fail(new Error(`cannot write the output: ${reasonOf(error)}`));
    stdout.closed = true;
  });
  // With nowhere left to report to, a failed message can only be dropped.
  process.stderr.on('error', () => {});
}

export function print(text: string): void {
  if (!stdout.closed) process.stdout.write(text);
}

/** Lets signals arrive, and waits for a slow reader so that output never piles up in memory. */
export async function yieldToStreams(): Promise<void> {
  await setImmediate();
  for (const stream of [process.stdout, process.stderr]) {
    if (stream.writableNeedDrain && !stream.errored) await once(stream, 'drain').catch(() => {});
  }
}

/** Turns the first Ctrl-C or `kill` into a request to stop cleanly. A second one ends the process. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => controller.abort());
  return controller.signal;
}

/** A progress bar on standard error, shown only on a terminal and only once the wait is long. */
export class Progress {
  readonly #total: number;
  readonly #unit: string;
  readonly #started = performance.now();
  #bar?: import('cli-progress').SingleBar;

  constructor(total: number, unit: string) {
    this.#total = total;
    this.#unit = unit;
  }

  async update(done: number): Promise<void> {
    if (!process.stderr.isTTY || performance.now() - this.#started < PATIENCE) return;
    if (!this.#bar) {
      const { SingleBar, Presets } = (await import('cli-progress')).default;
      const format = `{bar} {percentage}%  {value}/{total} ${this.#unit}  {eta_formatted} left`;
      this.#bar = new SingleBar(
        { format, clearOnComplete: true, etaBuffer: 200, linewrap: true },
        Presets.shades_classic,
      );
      this.#bar.start(this.#total, done);
    }
    this.#bar.update(done);
  }

  stop(): void {
    this.#bar?.stop();
  }
}
