import { formatCount } from '../../input/limits.ts';
import { usesAnyResolver } from '../../model/resolvers-chosen.ts';
import { ownNames } from '../project/project.ts';
import { horizonOf, NO_RUN, runBefore } from '../running/records.ts';
import type { RunRecord } from '../running/worker/protocol.ts';
import type { Parts } from './parts.ts';

/** Milliseconds. A worker that is lost again within this was probably lost to the run that it was given. */
const SOON = 20_000;

/** Whenever the worker is lost, gives the new one as much of the run as cannot have been to blame. */
export function recoverWhenLost({ store, client, queue, steps, loader }: Parts): void {
  let losses: number[] = [];

  function safePart(record: RunRecord, ownCode: boolean): RunRecord {
    if (!ownCode) return losses.length > 1 ? NO_RUN : record;
    const names = ownNames(store.state.project);
    const before = runBefore(record, names);
    return usesAnyResolver(before.fork?.resolver, names) ? { ...before, fork: undefined } : before;
  }

  client.onLost = (reason, ownCode) => {
    const { record } = client;
    const now = performance.now();
    if (!ownCode) losses = [...losses.filter((time) => now - time < SOON), now];
    store.signal('fail');
    if (losses.length > 2) {
      client.close();
      return store.complain(`${reason} It could not be restarted; reload the page. Your text is kept.`, {
        lasting: true,
      });
    }
    queue.interrupt(async () => {
      const run = safePart(record, ownCode);
      const rebuild = async (): Promise<void> => {
        await loader.restore(run);
        if (run !== record) await loader.read('always');
      };
      if (horizonOf(run) === horizonOf(record) && run.fork === record.fork) await rebuild();
      else await steps.take('going back', rebuild, { quiet: true, run: record });
      const message = `${reason} The run is at tick ${formatCount(run.tick)}, and your text is as you left it.`;
      store.complain(message, { offer: ownCode ? 'code' : undefined });
    });
  };
}
