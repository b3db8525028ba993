import { mix } from '../numerics/dice.ts';
import { type Method, pointsInSample } from './sampling/samples.ts';

export type Level = string | number;

/** A stretch of numbers to sample, with `from` below `to`. */
export interface Span {
  readonly from: number;
  readonly to: number;
  readonly scale: 'linear' | 'log';
  readonly whole: boolean;
}

export interface AxisShape {
  /** Empty if it has a span. */
  readonly levels: readonly unknown[];
  readonly span?: Span;
  /** It is a column of a table of points, and has a level for each row. */
  readonly column?: boolean;
}

/** One varied path, and its values as the tables show them. */
export interface Axis extends AxisShape {
  readonly path: string;
  readonly levels: readonly Level[];
}

export interface Sampling {
  readonly method: Method;
  readonly samples: number;
}

/** All that decides a design's points. */
export interface Layout {
  readonly axes: readonly AxisShape[];
  /** Left out: every combination. */
  readonly sampling?: Sampling;
  readonly seed: number;
}

/** The shape of an experiment: all that is needed to read its results. It is plain JSON. */
export interface Design extends Layout {
  readonly name: string;
  readonly axes: readonly Axis[];
  /** Of the rows of a table of points. Left out if it gives none. */
  readonly rowNames?: readonly string[];
  readonly species: readonly string[];
  /** Left out if there are none. */
  readonly measures?: readonly string[];
  readonly ticks: number;
  /** Means and rates leave out the ticks before this one. Left out if it is 0. */
  readonly burnIn?: number;
  readonly replicates: number;
  /** Ticks between samples of the time series; 0 for none. */
  readonly every: number;
}

/** One species in one run. `extinct` is the tick since which there have been none. */
export interface Outcome {
  readonly final: number;
  readonly mean: number;
  readonly extinct: number | null;
}

/** One measure in one run. `rate` is its mean change a tick. Null is an empty cell. */
export type MeasureOutcome = Readonly<Record<'final' | 'mean' | 'rate', number | null>>;

export interface RunResult {
  /** Its place in plan order, from 0. */
  readonly run: number;
  /** How many were run: fewer than planned if the tank emptied, or the run stopped or failed. */
  readonly ticks: number;
  readonly error?: string;
  /** By the design's species; null for one that this point lacks. Empty if the run failed. */
  readonly outcomes: readonly (Outcome | null)[];
  /** By the design's measures. */
  readonly measures?: readonly MeasureOutcome[];
  /** Rows of a tick, the counts and then the measures. */
  readonly series?: readonly (readonly (number | null)[])[];
}

/** The result of a run, if it has finished. */
export type ResultOf = (run: number) => RunResult | undefined;

type Axes = readonly AxisShape[];
type Shape = Omit<Layout, 'seed'>;

/** Whether it has more than one value. */
export const isFactor = ({ span, levels }: AxisShape): boolean => span !== undefined || levels.length > 1;

/** Whether the points are every combination of the axes' levels. */
export const isGrid = ({ axes, sampling }: Shape): boolean => !sampling && !axes.some(({ column }) => column);

export const combinations = (axes: Axes): number => axes.reduce((points, { levels }) => points * levels.length, 1);

export const pointsPerSample = ({ axes, sampling }: Shape): number =>
  sampling ? pointsInSample(sampling.method, axes.filter(isFactor).length) : 1;

export function pointCount(shape: Shape): number {
  const { axes, sampling } = shape;
  if (sampling) return sampling.samples * pointsPerSample(shape);
  return (axes.find(({ column }) => column)?.levels.length ?? 1) * combinations(axes.filter(({ column }) => !column));
}

export const runCount = (design: Design): number => pointCount(design) * design.replicates;

export const pointOf = ({ replicates }: Design, run: number): number => Math.floor(run / replicates);

/** From 1. */
export const replicateOf = ({ replicates }: Design, run: number): number => (run % replicates) + 1;

/**
 * Points share each replicate's seed, so that they are paired. In a design that samples, only the points of one sample
 * do, so that its answer does not hang on a few seeds. No two replicates of a point share one.
 */
export function seedOf(design: Design, run: number): number {
  const { seed, sampling } = design;
  const base = mix(mix(seed | 0) ^ Math.floor(seed / 4294967296));
  const start = sampling ? mix(base ^ mix(1 + Math.floor(pointOf(design, run) / pointsPerSample(design)))) : base;
  return mix((start + replicateOf(design, run)) | 0) >>> 0;
}

/** The index of each axis's level at one of their combinations. The last axis changes fastest. */
export function coordinatesOf(axes: Axes, point: number): number[] {
  const coordinates = axes.map(() => 0);
  for (let axis = axes.length - 1, rest = point; axis >= 0; axis--) {
    const { length } = axes[axis].levels;
    coordinates[axis] = rest % length;
    rest = Math.floor(rest / length);
  }
  return coordinates;
}
