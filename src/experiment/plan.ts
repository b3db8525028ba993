import * as z from 'zod';
import { decodeText } from '../input/decode.ts';
import { InputError } from '../input/errors.ts';
import { fieldOf } from '../input/field.ts';
import { whole } from '../input/field-types.ts';
import { formatCount, LIMITS } from '../input/limits.ts';
import { fold } from '../input/names.ts';
import { Reader } from '../input/reader.ts';
import { type Tree, treeOf } from '../input/tree.ts';
import { yamlTree } from '../input/yaml.ts';
import { sourceOf } from '../scenario/parse.ts';
import { axesAt, type StepOf, type WrittenAxis } from './axes.ts';
import { isFactor, pointCount, type Sampling } from './design.ts';
import { METHODS, type Method } from './sampling/samples.ts';

export const USUAL_SAMPLES: Readonly<Record<Method, number>> = { latin: 100, morris: 20, sobol: 256 };
/** A design that samples has fresh seeds in each sample, and needs a second replicate only to measure chance. */
export const usualReplicates = (samples: boolean): number => (samples ? 2 : 10);

const design = z.object({
  method: z.enum(METHODS).optional(),
  samples: whole(2, LIMITS.points).optional(),
  table: z.string().optional(),
});

const schema = z.object({
  scenario: z.string().optional(),
  ticks: whole().optional(),
  burnIn: whole().default(0),
  replicates: whole(1, LIMITS.runs).optional(),
  seed: z.int().optional(),
  design: design.meta({ format: 'design' }).optional(),
  vary: z.map(z.string(), z.unknown().meta({ format: 'levels' })).prefault(new Map()),
});

/** A plan as written, before its scenario has been read. */
export interface Plan extends Omit<z.output<typeof schema>, 'vary' | 'design'> {
  readonly tree: Tree;
  readonly axes: readonly WrittenAxis[];
  readonly replicates: number;
  readonly sampling?: Sampling;
  /** A table of points: the name of its file, or its lines. */
  readonly table?: { readonly file: string } | { readonly text: string };
}

function readDesign(tree: Tree, reader: Reader): Pick<Plan, 'sampling' | 'table'> {
  const isBare = tree.content.kind === 'scalar' && !tree.empty;
  const written = isBare ? treeOf({ [/[.\n]/.test(String(tree.scalar)) ? 'table' : 'method']: tree }, tree) : tree;
  const { method, samples, table } = (reader.readPlain(written, fieldOf(design), 'design') ?? {}) as z.output<
    typeof design
  >;
  const has = (key: string): boolean => written.entry(key) !== undefined;
  if (has('table') && (has('method') || has('samples')))
    reader.problem(tree, 'a table gives the points itself; keep either table, or method and samples');
  if (!has('table') && !has('method') && tree.content.kind !== 'list')
    reader.problem(tree, 'design needs a method, as in { method: sobol, samples: 256 }, or { table: points.csv }');
  if (table?.includes('\n')) return { table: { text: String(written.entry('table')?.value.scalar) } };
  if (table !== undefined) return { table: { file: table } };
  return method ? { sampling: { method, samples: samples ?? USUAL_SAMPLES[method] } } : {};
}

/** Throws an `InputError` if a path cannot be varied or is varied twice, or if there are too many runs. */
export function checkAxes(plan: Plan): void {
  const { axes, replicates, tree, sampling } = plan;
  const reader = new Reader();
  const seen = new Map<string, WrittenAxis>();
  for (const axis of axes) {
    const { path, place } = axis;
    const twin = seen.get(fold(path));
    if (twin)
      reader.problem(
        place,
        `${path} is varied twice${twin.column && !axis.column ? ', here and in the table' : ''}; keep one`,
      );
    seen.set(fold(path), axis);
    if (['seed', 'ticks'].includes(fold(path)))
      reader.problem(
        axis.written,
        `${path} cannot be varied; set "${path}:" at the top of the plan, and use replicates for more seeds`,
      );
  }
  if (sampling && !axes.some(isFactor))
    reader.problem(
      tree.locate(['design']),
      `${sampling.method} has nothing to sample; add a range under "vary:", such as species.Shark.speed: { from: 1, to: 2 }`,
    );
  const points = pointCount(plan);
  if (points > LIMITS.points || points * replicates > LIMITS.runs) {
    const limit = `${formatCount(LIMITS.points)} points and ${formatCount(LIMITS.runs)} runs`;
    reader.problem(
      tree.locate([tree.entry('design') ? 'design' : 'vary']),
      `${formatCount(points)} points, ${formatCount(replicates)} times each, are more than the limit of ${limit}`,
    );
  }
  reader.finish();
}

/** The text of a table's file. A workbook is refused for what it is. */
export function decodeTable(bytes: Uint8Array, file: string): string {
  if (/\.(xlsx?|ods|numbers)$/i.test(file)) throw new InputError('this is a workbook; save its sheet as CSV', file);
  return decodeText(bytes, file);
}

/** Reads a plan without asking whether its axes can be run, as a form needs while they are being chosen. */
export function readDraftPlan(text: string, file: string, stepOf?: StepOf): Plan {
  const tree = yamlTree(sourceOf(text, file));
  const reader = new Reader();
  for (const key of ['method', 'samples', 'table']) {
    const stray = tree.entry(key);
    const example = key === 'table' ? '{ table: points.csv }' : '{ method: morris, samples: 20 }';
    if (stray) stray.source.refuse(stray.offset, `${key} goes inside design, as in "design: ${example}"`);
  }
  let chosen: ReturnType<typeof readDesign> = {};
  // The schema has design before vary, so it is known by then.
  reader.formats.design = (written) => {
    chosen = readDesign(written, reader);
    reader.finish();
  };
  reader.formats.levels = (levels, _, path) =>
    axesAt(path, tree.locate(['vary', path]), levels, { reader, sampled: chosen.sampling !== undefined, stepOf });
  const read = reader.read(tree, fieldOf(schema), 'a plan') as z.output<typeof schema>;
  reader.finish();
  const { vary, design: _, replicates = usualReplicates(chosen.sampling !== undefined), ...plan } = read;
  return { ...plan, ...chosen, replicates, tree, axes: [...vary.values()].flat() as WrittenAxis[] };
}
