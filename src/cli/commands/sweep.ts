import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { Piscina } from 'piscina';
import { dispatch } from '../../experiment/dispatch.ts';
import { Experiment, type Texts } from '../../experiment/experiment.ts';
import { readPlan } from '../../experiment/plan.ts';
import { messageOf } from '../../model/errors.ts';
import { spell } from '../../model/limits.ts';
import { suggest } from '../../model/names.ts';
import { digest } from '../../numerics/digest.ts';
import { BUNDLED } from '../../scenario/bundled.ts';
import { isSave } from '../../scenario/kinds.ts';
import { decodeText } from '../../scenario/parse.ts';
import { say } from '../failure.ts';
import { isOnDisk, readFile } from '../input.ts';
import { importResolver } from '../own-resolver.ts';
import { claimFolder, conclude, journalOf } from '../sweep/folder.ts';
import { JournalWriter } from '../sweep/journal.ts';
import { FORMAT, type Manifest, runsOf, type Shard, shareOf } from '../sweep/manifest.ts';
import type { WorkerData } from '../sweep/worker.ts';
import { interruption, Progress } from '../terminal.ts';

export interface SweepFlags {
  readonly out: string;
  readonly jobs?: number;
  readonly shard?: Shard;
  readonly every?: number;
  readonly resolver: readonly string[];
}

async function readTexts(planPath: string): Promise<Texts> {
  const { file, bytes } = await readFile(planPath);
  const plan = { file, text: decodeText(bytes, file) };
  const { scenario: name, tree } = readPlan(plan.text, file);
  const refuse = (message: string): never => tree.source.refuse(tree.locate(['scenario']).offset, message);
  const path = isAbsolute(name) ? name : join(dirname(planPath), name);
  if (isOnDisk(path)) {
    const input = await readFile(path);
    if (isSave(input.bytes)) refuse('replicates need fresh seeds, which a saved run cannot take; name a scenario');
    return { plan, scenario: { file: path, text: decodeText(input.bytes, path) } };
  }
  const bare = name.toLowerCase().replace(/\.ya?ml$/, '');
  const text =
    BUNDLED.get(bare) ??
    refuse(`there is no file ${path}, and no bundled scenario ${name}; ${suggest(bare, [...BUNDLED.keys()])}`);
  return { plan, scenario: { file: name, text } };
}

/** Runs what the journal lacks. */
async function runMissing(workerData: WorkerData, jobs: number): Promise<void> {
  const { folder, manifest } = workerData;
  const journal = journalOf(folder, manifest);
  const left = shareOf(manifest) - journal.finished;
  if (journal.finished > 0) say(`${spell(journal.finished)} runs are already done, and ${spell(left)} are left.`);
  if (left === 0) return;
  function* missing(): Generator<number> {
    for (const run of runsOf(manifest)) if (!journal.has(run)) yield run;
  }

  const threads = Math.min(jobs, left);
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
        writer.add({ run: batch[0], ticks: 0, error: `its worker crashed: ${messageOf(crash)}`, outcomes: [] });
        writer.close();
      }
      return undefined;
    });
    if (trouble || interrupt.aborted)
      throw new Error(`${trouble ?? 'interrupted'}; finished runs are kept, and the same command goes on from them`);
  };
  try {
    await dispatch(missing(), threads, async (batch) => {
      await perform(batch);
      done += batch.length;
      await progress.update(done);
    });
  } finally {
    stopped = true;
    progress.stop();
    await pool.destroy();
  }
}

export async function sweep(planPath: string, flags: SweepFlags): Promise<void> {
  const {
    out: folder,
    jobs = availableParallelism(),
    shard = { index: 1, of: 1 },
    every,
    resolver: resolverPaths,
  } = flags;
  const texts = await readTexts(planPath);
  const design = new Experiment(texts, await Promise.all(resolverPaths.map(importResolver))).design(every);
  const manifest: Manifest = {
    format: FORMAT,
    design,
    // A folder is often shared, so it keeps no path of the machine that made it.
    texts: {
      plan: { ...texts.plan, file: basename(texts.plan.file) },
      scenario: { ...texts.scenario, file: basename(texts.scenario.file) },
    },
    resolvers: resolverPaths.map((path) => digest([readFileSync(path)])).sort(),
    shard,
  };
  claimFolder(folder, manifest);
  await runMissing({ folder, manifest, resolverPaths }, jobs);
  conclude(folder, manifest);
}
