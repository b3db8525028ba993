import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { dispatch } from '../../experiment/dispatch.ts';
import { describeForecast, type Pace, roughly } from '../../experiment/forecast.ts';
import { failure } from '../../experiment/measure.ts';
import { countOf } from '../../experiment/wording.ts';
import { messageOf } from '../../input/errors.ts';
import { formatCount } from '../../input/limits.ts';
import { say } from '../failure.ts';
import { interruption, Progress } from '../terminal.ts';
import { journalOf } from './folder.ts';
import { JournalWriter } from './journal.ts';
import { runsOf, shareOf } from './manifest.ts';
import type { WorkerData } from './worker.ts';

/** Milliseconds of real runs from which the rest are judged, where there was no trial. */
const FIRST_RUNS = 2000;

/** A worker that fails here fails again in a run, which says why. */
const paceIn = (pool: Piscina, share: number): Promise<Pace | undefined> =>
  pool.run(share, { name: 'pace' }).catch(() => undefined);

/** Runs what the journal lacks, and what it has as failed. */
export async function runMissing(workerData: WorkerData, jobs: number): Promise<void> {
  const { folder, manifest } = workerData;
  const journal = journalOf(folder, manifest);
  const succeeded = journal.finished - journal.failed;
  const left = shareOf(manifest) - succeeded;
  // A failure may have been the machine's, such as a want of memory, and its message cannot be trusted to tell.
  const retried = journal.failed > 0 ? `, of which ${formatCount(journal.failed)} failed and will be tried again` : '';
  if (journal.finished > 0)
    say(`${formatCount(succeeded)} runs are already done, and ${formatCount(left)} are left${retried}.`);
  if (left === 0) return;
  function* missing(): Generator<number> {
    for (const run of runsOf(manifest)) if (!journal.succeeded(run)) yield run;
  }

  const threads = Math.min(jobs, left);
  const cores = Math.min(threads, availableParallelism());
  const filename = new URL(/* @vite-ignore */ './sweep-worker.js', import.meta.url).href;
  const pool = new Piscina({ filename, workerData, minThreads: threads, maxThreads: threads });
  // A crash reaches the run that it belongs to, below.
  pool.on('error', () => {});
  const interrupt = interruption();
  interrupt.addEventListener('abort', () => pool.destroy());
  const progress = new Progress(left, 'runs');
  let done = 0;
  let stopped = false;

  const perform = async (batch: readonly number[]): Promise<void> => {
    const trouble: string | undefined = await pool.run(batch).catch(async (crash) => {
      if (interrupt.aborted || stopped) return 'interrupted';
      // Alone, the run that crashed its worker can be told from its neighbours.
      if (batch.length > 1) for (const run of batch) await perform([run]);
      else {
        const writer = new JournalWriter(folder);
        writer.add(failure(batch[0], `its worker crashed: ${messageOf(crash)}`));
        writer.close();
      }
      return undefined;
    });
    if (trouble || interrupt.aborted)
      throw new Error(`${trouble ?? 'interrupted'}; finished runs are kept, and the same command goes on from them`);
  };
  try {
    // A resolver of the user's may write files, which trial runs would add to. So its first real runs are timed instead.
    const pace = workerData.given.length === 0 ? await paceIn(pool, left / cores) : undefined;
    say(describeForecast(manifest.design, left, cores, pace));
    const began = performance.now();
    let isForecast = pace !== undefined;
    await dispatch(missing(), threads, async (batch) => {
      await perform(batch);
      done += batch.length;
      const spent = performance.now() - began;
      if (!isForecast && spent > FIRST_RUNS && done >= threads && done < left) {
        isForecast = true;
        say(`The other ${countOf(left - done, 'run')} will take ${roughly((spent * (left - done)) / done)}.`);
      }
      // The bar waits, since a line printed under it would break it.
      if (isForecast) await progress.update(done);
    });
  } finally {
    stopped = true;
    progress.stop();
    await pool.destroy();
  }
}
