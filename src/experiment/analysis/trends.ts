// Effects from any cloud of points, by fitting a curve for each factor, all together.
import { cos } from '../../numerics/portable.ts';
import { type Axis, type Design, isFactor, type Level, pointCount } from '../design.ts';
import { betaTail } from '../intervals.ts';
import type { OutcomeColumn } from '../outcomes.ts';
import { distinctLevels, isNumeric, positionOn } from './axis-order.ts';
import type { CloudPoint } from './cloud.ts';
import { curveThrough } from './curve.ts';
import type { CurvePoint, Effect } from './effects.ts';
import { Regression } from './regression.ts';

/** Points that must be left over, once each term has had one, to tell a trend from chance. */
const LEAST_SPARE = 4;
/** Levels that are words get a term each, up to this many. */
const MOST_WORDS = 30;

/** Bends need so many points for each term, and a fit has at most so many terms. */
const POINTS_A_TERM = 6;
const MOST_TERMS = 120;
const HIGHEST_DEGREE = 8;

type Term = (level: Level) => number;

/** A line, and then waves. Powers would let one odd run at an end of the range pass for a bend. */
const shapeOf = (degree: number, share: number): number =>
  degree === 1 ? 2 * share - 1 : cos(Math.PI * degree * share);

/** A line and then bends, or a step for each word. */
function termsOf(axis: Axis, degree: number): Term[] {
  const levels = distinctLevels(axis);
  if (!isNumeric(axis)) return levels.slice(1, MOST_WORDS).map((word) => (level) => Number(level === word));
  const position = positionOn(axis);
  const length = axis.span ? degree : Math.min(degree, levels.length - 1);
  return Array.from({ length }, (_, nth) => (level) => shapeOf(nth + 1, position(level)));
}

/** Each axis's terms, with as many bends as the points can bear. Undefined if they cannot bear even lines. */
function termsFor({ axes }: Design, points: number): Term[][] | undefined {
  const all = axes.map((axis) => (isFactor(axis) ? termsOf(axis, HIGHEST_DEGREE) : []));
  for (let degree = HIGHEST_DEGREE; degree > 0; degree--) {
    const terms = all.map((own, axis) => (isNumeric(axes[axis]) ? own.slice(0, degree) : own));
    const count = terms.flat().length;
    // The first bend is worth more than the rest, since it tells a peak from no effect.
    const needed = count * (degree === 1 ? 1 : degree === 2 ? POINTS_A_TERM / 2 : POINTS_A_TERM);
    if (points > needed + LEAST_SPARE && (count <= MOST_TERMS || degree <= 2)) return terms;
  }
  return undefined;
}

export const bearsTrends = (design: Design): boolean => termsFor(design, pointCount(design)) !== undefined;

/** A factor's share is what the fit loses without it, so one that merely goes along with another gets none. */
export function trendEffects(
  design: Design,
  outcomes: readonly OutcomeColumn[],
  cloud: readonly CloudPoint[],
): Effect[] {
  const terms = termsFor(design, cloud.length) ?? [];
  // The first column is the constant, which belongs to no axis.
  const owners = [-1, ...terms.flatMap((own, axis) => own.map(() => axis))];
  const inputs = cloud.map(({ levels }) => [1, ...terms.flatMap((own, axis) => own.map((term) => term(levels[axis])))]);
  const columns = [...owners.keys()];
  const originOf = (index: number): number => cloud.find(({ means }) => !Number.isNaN(means[index]))?.means[index] ?? 0;
  /** Through an outcome's values, less what the fit puts down to the other axes. */
  const curveAlong = (axis: number, index: number, coefficients: readonly number[]) => (): CurvePoint[] | undefined => {
    const position = positionOn(design.axes[axis]);
    const others = columns.filter((column) => owners[column] !== axis);
    const origin = originOf(index);
    const readings = cloud.map(({ levels, means }, nth) => ({
      at: position(levels[axis]),
      value: others.reduce((rest, column) => rest - inputs[nth][column] * coefficients[column], means[index] - origin),
    }));
    return curveThrough(
      design.axes[axis],
      readings.filter(({ value }) => !Number.isNaN(value)),
    );
  };
  return outcomes.flatMap((outcome, index) => {
    const origin = originOf(index);
    const rows = cloud.flatMap(({ means }, nth) =>
      Number.isNaN(means[index]) ? [] : [[...inputs[nth], means[index] - origin]],
    );
    if (rows.length < columns.length + LEAST_SPARE) return [];
    const empty = Regression.of(rows);
    const total = empty.withOnly([0]).residual;
    const fit = empty.withOnly(columns);
    const spare = rows.length - fit.rank;
    // An exact fit leaves only rounding, which is no measure of chance.
    const residual = Math.max(fit.residual, 1e-9 * total);
    const coefficients = columns.map((column) => fit.coefficient(column));
    return design.axes.flatMap((factor, axis): Effect[] => {
      if (!owners.includes(axis) || total === 0) return [];
      const without = fit.withOnly(columns.filter((column) => owners[column] !== axis));
      const [gain, freedom] = [Math.max(0, without.residual - fit.residual), fit.rank - without.rank];
      if (freedom <= 0) return [{ outcome, factor, size: 0 }];
      const line = owners.indexOf(axis);
      const straight = without.withOnly(columns.filter((column) => owners[column] !== axis || column === line));
      const ofLine = Math.max(0, without.residual - straight.residual);
      const noise = residual / spare;
      const share = Math.max(0, gain - freedom * noise, ofLine - noise) / total;
      const chanceOf = (squares: number, count: number): number =>
        betaTail(squares / (squares + residual), count / 2, spare / 2);
      // A weak straight trend would be lost among the bends, so it is tested by itself too.
      const p = Math.min(1, 2 * Math.min(chanceOf(gain, freedom), chanceOf(ofLine, 1)));
      const found = { outcome, factor, p, size: share, share };
      const effect = isNumeric(factor) ? { ...found, curve: curveAlong(axis, index, coefficients) } : found;
      if (isNumeric(factor) && ofLine > 0.5 * share * total)
        return [{ ...effect, change: 2 * straight.coefficient(line) }];
      const own = columns.filter((column) => owners[column] === axis);
      const curve = rows.map((row) => own.reduce((sum, column) => sum + row[column] * fit.coefficient(column), 0));
      return [{ ...effect, swing: Math.max(...curve) - Math.min(...curve) }];
    });
  });
}
