// Reads a plan's `vary`: each path, dotted or nested, and its values.
import * as z from 'zod';
import { fieldOf } from '../input/field.ts';
import { coordinate } from '../input/field-types.ts';
import { formatCount, LIMITS } from '../input/limits.ts';
import { fold } from '../input/names.ts';
import type { Reader } from '../input/reader.ts';
import { type Place, type Tree, treeOf } from '../input/tree.ts';
import { ln, power } from '../numerics/portable.ts';
import type { AxisShape, Span } from './design.ts';

/** One varied path, and its values as written. */
export interface WrittenAxis extends AxisShape {
  readonly path: string;
  readonly place: Place;
  /** What followed the path: a list, a range or one value. */
  readonly written: Tree;
  readonly levels: readonly Tree[];
  /** It is a range with no step, and the step that was assumed misses its end. */
  readonly fallsShort?: boolean;
}

/** The step of the scenario's parameter at a path, if it has one. */
export type StepOf = (path: string) => number | undefined;

interface Reading {
  readonly reader: Reader;
  /** The design samples, so a range with no step stands for every number in it. */
  readonly sampled: boolean;
  readonly stepOf?: StepOf;
}

type Values = Pick<WrittenAxis, 'levels' | 'span' | 'fallsShort'>;

const range = z.object({
  from: coordinate(),
  to: coordinate(),
  step: coordinate().optional(),
  scale: z.enum(['linear', 'log']).default('linear'),
});
type Range = z.output<typeof range>;

const isRange = ({ entries }: Tree): boolean =>
  entries.some(({ key, value }) => ['from', 'to', 'step'].includes(fold(key)) && value.content.kind === 'scalar');

const isMinAndMax = ({ entries }: Tree): boolean =>
  ['min', 'max'].every((end) => entries.some(({ key, value }) => fold(key) === end && value.content.kind === 'scalar'));

const SPACED_NUMBERS = /^[-+]?[\d.]+(e[-+]?\d+)?%?(\s+[-+]?[\d.]+(e[-+]?\d+)?%?)+$/i;
/** Its spaces could be marks of thousands, which is how a scenario reads them. */
export const GROUPED_BY_SPACES = /^[-+]?[\d.]+(\s\d{3})+(\.\d+)?%?$/;

/** Numbers with only spaces between them are a level each. */
function parted(level: Tree): Tree[] {
  const text = String(level.scalar);
  if (!SPACED_NUMBERS.test(text) || GROUPED_BY_SPACES.test(text)) return [level];
  return text.split(/\s+/).map((number) => treeOf(number, level));
}

const holdsChoices = (tree: Tree): boolean =>
  tree.content.kind === 'list' || isRange(tree) || tree.entries.some(({ value }) => holdsChoices(value));

/** A resolver with one value for each option is one value itself. */
const isResolver = (tree: Tree, path: string): boolean =>
  /resolver$/i.test(path) && tree.entry('use') !== undefined && !holdsChoices(tree);

function stepsOf({ from, to, step = 1, scale }: Range, at: Place, reader: Reader): number[] | undefined {
  const isLog = scale === 'log';
  if (isLog && (step <= 0 || step === 1))
    return reader.problem(
      at,
      'on a log scale each value is the last times step; give one such as 2 or 10, or a design that samples',
    );
  const [length, stride] = isLog ? [ln(to / from), ln(step)] : [to - from, step];
  if (step === 0) return reader.problem(at, 'a step of 0 never arrives; use another');
  if (length * stride < 0)
    return reader.problem(at, `a step of ${step} leads away from ${to}; use ${isLog ? 1 / step : -step}`);
  // The allowance keeps an end that rounding would drop, as in 0.2 to 0.3 by 0.025.
  const count = Math.floor(length / stride + 1e-9) + 1;
  if (count > LIMITS.points)
    return reader.problem(at, `this range has more than the limit of ${formatCount(LIMITS.points)} values`);
  if (isLog) return Array.from({ length: count }, (_, i) => Number((from * power(step, i)).toPrecision(13)));
  const decimals = Math.min(100, 13 - Math.floor(Math.log10(Math.max(Math.abs(from), Math.abs(to), Math.abs(step)))));
  return Array.from({ length: count }, (_, i) => Number((from + i * step).toFixed(decimals)));
}

function rangeValues(tree: Tree, path: string, { reader, sampled, stepOf }: Reading): Values | undefined {
  const read = (reader.read(tree, fieldOf(range), 'a range') ?? {}) as Partial<Range>;
  const { from, to, step, scale } = read;
  if (from === undefined || to === undefined || scale === undefined) return undefined;
  if (step === undefined && tree.entry('step')?.value.empty === false) return undefined;
  if (scale === 'log' && Math.min(from, to) <= 0)
    return reader.problem(tree.locate([from <= 0 ? 'from' : 'to']), 'a log scale needs both ends above 0');
  if (sampled && step === undefined) {
    const span: Span = { from: Math.min(from, to), to: Math.max(from, to), scale, whole: false };
    return from === to ? { levels: [treeOf(from, tree)] } : { levels: [], span };
  }
  const own = scale === 'linear' ? stepOf?.(path) : undefined;
  const steps = stepsOf(
    { from, to, scale, step: step ?? (own && (from > to ? -own : own)) },
    tree.locate(['step']),
    reader,
  );
  const fallsShort = step === undefined && steps?.at(-1) !== to;
  return steps && { levels: steps.map((each) => treeOf(each, tree)), fallsShort };
}

function valuesOf(tree: Tree, path: string, reading: Reading): Values | undefined {
  if (isMinAndMax(tree))
    return reading.reader.problem(
      tree,
      'a range is written with from and to, as in { from: 0, to: 1, step: 0.25 }; rename min and max',
    );
  if (isRange(tree)) return rangeValues(tree, path, reading);
  const { content } = tree;
  if (content.kind === 'list' ? content.items.length > 0 : !tree.empty)
    return { levels: (content.kind === 'list' ? content.items : [tree]).flatMap(parted) };
  return reading.reader.problem(
    tree,
    /(^|\.)\d+$/.test(path)
      ? 'inside braces a comma ends a value; write a list as [1, 2], and a decimal as 1.2'
      : `${path} has no values; give a list, or { from, to, step }`,
  );
}

/** The axes at or below a path. Nested names are joined with dots. */
export function axesAt(path: string, place: Place, tree: Tree, reading: Reading): WrittenAxis[] {
  if (tree.entries.length === 0 || isRange(tree) || isMinAndMax(tree) || isResolver(tree, path))
    return [{ path, place, written: tree, levels: [], ...valuesOf(tree, path, reading) }];
  return tree.entries
    .filter((entry) => !entry.inherited || tree.entry(entry.key) === entry)
    .flatMap((entry) => axesAt(`${path}.${entry.key}`, entry, entry.value, reading));
}
