import { workerData } from 'piscina';
import type { Experiment } from '../../experiment/experiment.ts';
import type { Pace } from '../../experiment/forecast.ts';
import { messageOf } from '../../input/errors.ts';
import { loadExperiment } from './experiment.ts';
import { JournalWriter } from './journal.ts';
import type { Manifest } from './manifest.ts';
import { changedFile, type GivenResolver, stampResolver } from './resolver-stamp.ts';

export interface WorkerData {
  readonly folder: string;
  readonly manifest: Manifest;
  readonly given: readonly GivenResolver[];
}

const { folder, manifest, given }: WorkerData = workerData;

/** Each worker reads the resolvers' files for itself, perhaps long after the sweep began. */
async function load(): Promise<Experiment> {
  for (const { path, stamp } of given) {
    const changed = changedFile(stamp, (await stampResolver(path)).stamp);
    if (changed) throw new Error(`${changed} has changed since the sweep began, and must be put back`);
  }
  return loadExperiment(manifest, given);
}

let experiment: Experiment | undefined;
let journal: JournalWriter | undefined;

/** How fast the runs go, of which this worker is to do `share`. */
export async function pace(share: number): Promise<Pace | undefined> {
  experiment ??= await load();
  return experiment.pace(manifest.design, share);
}

/** Writes each run down the moment it ends. Returns why it could not, if it could not. */
export default async function perform(runs: readonly number[]): Promise<string | undefined> {
  try {
    experiment ??= await load();
    journal ??= new JournalWriter(folder);
    for (const run of runs) journal.add(await experiment.run(manifest.design, run));
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}
