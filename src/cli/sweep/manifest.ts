import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { type Design, runCount } from '../../experiment/design.ts';
import type { Texts } from '../../experiment/experiment.ts';
import { METHODS } from '../../experiment/sampling/samples.ts';
import { InputError } from '../../input/errors.ts';
import { whole } from '../../input/field-types.ts';
import { readStored } from '../../storage/migration.ts';
import { FORMAT, type Maker } from '../../storage/release.ts';
import { maker } from '../../storage/shapes.ts';
import { writeWhole } from '../output.ts';
import type { ResolverStamp } from './resolver-stamp.ts';

export const MANIFEST = 'sweep.json';

/** Share `index` of `of`, counting from 1: every `of`-th run. */
export interface Shard {
  readonly index: number;
  readonly of: number;
}

export const WHOLE: Shard = { index: 1, of: 1 };

/** What a sweep's folder holds the results of. */
export interface Manifest extends Maker {
  readonly design: Design;
  readonly texts: Texts;
  /** The names of the resolvers that its points use. Format version 1 lacks them. */
  readonly inForce?: readonly string[];
  /** The scenario with every default that was in force. Format version 1 lacks it. */
  readonly inFull?: string;
  /** The user's own resolvers. */
  readonly resolvers: readonly ResolverStamp[];
  readonly shard: Shard;
}

const text = z.object({ file: z.string(), text: z.string() });
const fileStamp = z.object({ file: z.string(), checksum: z.string() });
const stamp = z.object({
  name: z.string().optional(),
  file: z.string().optional(),
  checksum: z.string(),
  imports: z.array(fileStamp).optional(),
});
const version1Stamp = z.string().transform((checksum) => ({ checksum }));
const axis = z.object({
  path: z.string(),
  levels: z.array(z.union([z.string(), z.number()])),
  span: z.object({ from: z.number(), to: z.number(), scale: z.enum(['linear', 'log']), whole: z.boolean() }).optional(),
  column: z.boolean().optional(),
});
const shape = z.object({
  ...maker,
  design: z.object({
    name: z.string(),
    axes: z.array(axis),
    rowNames: z.array(z.string()).optional(),
    sampling: z.object({ method: z.enum(METHODS), samples: whole(2) }).optional(),
    species: z.array(z.string()),
    measures: z.array(z.string()).optional(),
    ticks: whole(),
    burnIn: whole().optional(),
    replicates: whole(1),
    seed: z.int(),
    every: whole(),
  }),
  texts: z.object({ plan: text, scenario: text, table: text.optional() }),
  inForce: z.array(z.string()).optional(),
  inFull: z.string().optional(),
  resolvers: z.array(z.union([stamp, version1Stamp])),
  shard: z.object({ index: whole(1), of: whole(1) }),
});

export const isSweepFolder = (folder: string): boolean => existsSync(join(folder, MANIFEST));

export function readManifest(folder: string): Manifest {
  const path = join(folder, MANIFEST);
  if (!existsSync(folder)) throw new InputError('there is no such folder', folder);
  if (!isSweepFolder(folder)) throw new InputError(`this is not a sweep's folder: it has no ${MANIFEST}`, folder);
  const subject = { file: path, name: 'this sweep', damaged: 'this file is damaged; use another copy' };
  let data: Partial<Maker> & { format: number };
  try {
    data = JSON.parse(readFileSync(path, 'utf8'));
  } catch {
    throw new InputError(subject.damaged, path);
  }
  return readStored(shape, data?.format, () => data, subject);
}

export function writeManifest(folder: string, manifest: Manifest): void {
  writeWhole(join(folder, MANIFEST), [JSON.stringify({ format: FORMAT, ...shape.parse(manifest) }, null, 2), '\n']);
}

export function* runsOf({ design, shard }: Manifest): Generator<number> {
  for (let run = shard.index - 1, runs = runCount(design); run < runs; run += shard.of) yield run;
}

export function shareOf({ design, shard }: Manifest): number {
  return Math.max(0, Math.ceil((runCount(design) - shard.index + 1) / shard.of));
}
