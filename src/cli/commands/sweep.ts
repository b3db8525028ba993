import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { InputError } from '../../input/errors.ts';
import { RULES } from '../../storage/release.ts';
import { isFolder } from '../disk.ts';
import { say } from '../failure.ts';
import { claimFolder, conclude } from '../sweep/folder.ts';
import { inHeldOrder, manifestFromFolder } from '../sweep/from-folder.ts';
import { manifestFromPlan } from '../sweep/from-plan.ts';
import type { Manifest, Shard } from '../sweep/manifest.ts';
import { runMissing } from '../sweep/pool.ts';
import { type GivenResolver, stampResolver } from '../sweep/resolver-stamp.ts';

export interface SweepFlags {
  readonly out?: string;
  readonly jobs?: number;
  readonly shard?: Shard;
  readonly every?: number;
  readonly resolver: readonly string[];
}

function sayWhatIsOld({ rules, resolvers }: Manifest, given: readonly GivenResolver[]): void {
  if (rules < RULES)
    say(
      `This sweep was begun under edition ${rules} of the rules, and goes on under it. Its plan in a new folder would use edition ${RULES}.`,
    );
  if (resolvers.some(({ imports }) => !imports) && given.some(({ stamp }) => stamp.imports.length > 0))
    say('This folder has no record of the files that the resolver imports, so a change to them cannot be seen.');
}

/** `source` is a plan, or a sweep's folder. */
export async function sweep(source: string, flags: SweepFlags): Promise<void> {
  const { out = isFolder(source) ? source : undefined, jobs = availableParallelism() } = flags;
  if (out === undefined)
    throw new InputError(
      existsSync(source) ? 'give a folder for the results, such as --out results' : 'there is no such plan or folder',
      source,
    );
  const given = await Promise.all(flags.resolver.map(stampResolver));
  const wanted = isFolder(source)
    ? manifestFromFolder(source, flags, given)
    : await manifestFromPlan(source, { ...flags, out }, given);
  const manifest = claimFolder(out, wanted);
  sayWhatIsOld(manifest, given);
  await runMissing({ folder: out, manifest, given: inHeldOrder(given, manifest) }, jobs);
  conclude(out, manifest);
}
