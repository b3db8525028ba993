import { InputError, type Problem } from '../../input/errors.ts';
import { formatCount } from '../../input/limits.ts';
import { shellWord } from '../../input/shell-word.ts';
import { difference } from './difference.ts';
import { finishCommand, journalOf } from './folder.ts';
import type { Journal } from './journal.ts';
import { type Manifest, readManifest, shareOf, WHOLE } from './manifest.ts';

/** More missing shards than this are counted rather than named. */
const MOST_NAMED = 100;

interface Held {
  readonly folder: string;
  readonly manifest: Manifest;
}

/** The command that runs another shard of the same sweep, under the same rules. */
const running = (model: Held, index: number, out: string): string =>
  `${finishCommand(model.folder, model.manifest)} --shard ${index}/${model.manifest.shard.of} --out ${shellWord(out)}`;

/** A name for another shard's folder, after the pattern of this one's. */
function siblingOf({ folder, manifest }: Held, index: number): string {
  const [, stem, number] = /^(.*?)(\d*)[/\\]*$/s.exec(folder) as string[];
  return Number(number) === manifest.shard.index ? `${stem}${index}` : `${stem}${number}-${index}`;
}

/** The shard that the others must match: one of the oldest rules, and the fullest record of its resolvers. */
function modelOf(shards: readonly Held[]): Held {
  const isVague = ({ manifest }: Held): number => Number(manifest.resolvers.some(({ imports }) => !imports));
  return shards.toSorted((a, b) => a.manifest.rules - b.manifest.rules || isVague(a) - isVague(b))[0];
}

function mismatch({ folder, manifest }: Held, model: Held): string | undefined {
  const { rules, shard } = model.manifest;
  if (manifest.shard.of !== shard.of) return `does not match the ${shard.of} shards of ${model.folder}`;
  const differing = difference(model.manifest, { ...manifest, rules });
  if (differing) return `is of another plan than ${model.folder}, with different ${differing}`;
  if (manifest.rules === rules) return undefined;
  return `was run under edition ${manifest.rules} of the rules, and ${model.folder} under edition ${rules}; move it away, and run it under the older rules: ${running(model, manifest.shard.index, folder)}`;
}

/** The manifest of the whole and each shard's journal, if the folders are all the shards of one sweep, and each is finished. */
export function checkShards(folders: readonly string[]): { whole: Manifest; journals: Journal[] } {
  const problems: Problem[] = [];
  const problem = (file: string, message: string): number => problems.push({ file, line: 0, column: 0, message });
  const shards = folders.flatMap((folder) => {
    try {
      return [{ folder, manifest: readManifest(folder) }];
    } catch (error) {
      problems.push(...(error as InputError).problems);
      return [];
    }
  });
  if (shards.length === 0) throw new InputError(problems);

  const model = modelOf(shards);
  const holders = new Map<number, string>();
  const journals = shards.map(({ folder, manifest }) => journalOf(folder, manifest));
  for (const [nth, held] of shards.entries()) {
    const { folder, manifest } = held;
    const { index, of } = manifest.shard;
    const lacking = shareOf(manifest) - journals[nth].finished;
    const fault =
      mismatch(held, model) ??
      (holders.has(index) ? `is also in ${holders.get(index)}; give it once` : undefined) ??
      (lacking > 0 ? `lacks ${formatCount(lacking)} runs; finish it: ${finishCommand(folder, manifest)}` : undefined);
    if (fault) problem(folder, `shard ${index}/${of} ${fault}`);
    if (of === model.manifest.shard.of && !holders.has(index)) holders.set(index, folder);
  }
  const { of } = model.manifest.shard;
  for (let index = 1, named = 0; index <= of; index++) {
    if (holders.has(index)) continue;
    if (named++ === MOST_NAMED) {
      problem('', `${formatCount(of - holders.size - MOST_NAMED)} more shards are missing`);
      break;
    }
    problem(
      '',
      `shard ${index}/${of} is missing; add its folder, or run it: ${running(model, index, siblingOf(model, index))}`,
    );
  }
  if (problems.length > 0) throw new InputError(problems);
  return { whole: { ...model.manifest, shard: WHOLE }, journals };
}
