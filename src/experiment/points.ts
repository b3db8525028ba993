// Which values each point of a design has. A point is found from its number, so no design is ever held whole.
import { exp, ln } from '../numerics/portable.ts';
import { clamp } from '../numerics/space.ts';
import {
  type AxisShape,
  combinations,
  coordinatesOf,
  type Design,
  isFactor,
  type Layout,
  type Level,
  pointsPerSample,
  type Span,
} from './design.ts';
import { type Method, samplerOf, type UnitPoint } from './sampling/samples.ts';

/** By axis: the number itself for a span, and otherwise the index of a level. */
export type Choices = readonly number[];

/** Significant digits of a sampled number. So few read back the same in any program. */
const DIGITS = 12;

export const between = (from: number, to: number, scale: Span['scale'], share: number): number =>
  scale === 'log' ? exp(ln(from) + share * (ln(to) - ln(from))) : from + share * (to - from);

/** Each whole number gets an equal stretch of `share`. A Morris design's few places go to the nearest instead. */
function numberAt({ from, to, scale, whole }: Span, share: number, method: Method): number {
  if (whole && method !== 'morris') return clamp(Math.floor(between(from, to + 1, scale, share)), from, to);
  const number = between(from, to, scale, share);
  return clamp(whole ? Math.round(number) : Number(number.toPrecision(DIGITS)), from, to) + 0;
}

const spanOf = ({ span, levels }: AxisShape): Span =>
  span ?? { from: 0, to: levels.length - 1, scale: 'linear', whole: true };

type SamplePoints = (sample: number) => readonly UnitPoint[];
const samplers = new WeakMap<Layout, SamplePoints>();

/** The points of a sample in the unit cube, for a design that has a method. Points are asked for in order, so the last is kept. */
export function unitPointsOf(layout: Layout, sample: number): readonly UnitPoint[] {
  if (!samplers.has(layout)) {
    const { method, samples } = layout.sampling as NonNullable<Layout['sampling']>;
    const sampler = samplerOf(method, layout.axes.filter(isFactor).length, samples, layout.seed);
    let last: { sample: number; points: UnitPoint[] } | undefined;
    samplers.set(layout, (wanted) => {
      if (last?.sample !== wanted) last = { sample: wanted, points: sampler(wanted) };
      return last.points;
    });
  }
  return (samplers.get(layout) as SamplePoints)(sample);
}

export function choicesAt(layout: Layout, point: number): Choices {
  const { axes, sampling } = layout;
  if (sampling) {
    const size = pointsPerSample(layout);
    const shares = unitPointsOf(layout, Math.floor(point / size))[point % size];
    let factor = 0;
    return axes.map((axis) => (isFactor(axis) ? numberAt(spanOf(axis), shares[factor++], sampling.method) : 0));
  }
  // A table's columns come first, and each of its rows meets every combination of the other axes.
  const crossed = axes.filter(({ column }) => !column);
  const row = Math.floor(point / combinations(crossed));
  return [...axes.filter(({ column }) => column).map(() => row), ...coordinatesOf(crossed, point)];
}

export function levelsAt(design: Design, point: number): Level[] {
  const { axes } = design;
  return choicesAt(design, point).map((choice, axis) => (axes[axis].span ? choice : axes[axis].levels[choice]));
}

/** The name of a point's row in its table, if the table gives names. */
export const nameAt = (design: Design, point: number): string | undefined =>
  design.rowNames?.[choicesAt(design, point)[0]];

/** The headings of the columns that say which point a line of results is of. */
export const pointColumns = ({ rowNames, axes }: Design): string[] => [
  ...(rowNames ? ['name'] : []),
  ...axes.map(({ path }) => path),
];

/** The cells under `pointColumns`. */
export function pointCells(design: Design, point: number): Level[] {
  const name = nameAt(design, point);
  return name === undefined ? levelsAt(design, point) : [name, ...levelsAt(design, point)];
}
