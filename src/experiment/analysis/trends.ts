// Effects from any cloud of points, by fitting a curve for each factor, all together.
import { type Axis, type Design, isFactor, type Level, pointCount } from '../design.ts';
import { betaTail } from '../intervals.ts';
import type { OutcomeColumn } from '../outcomes.ts';
import type { CloudPoint } from './cloud.ts';
import { distinctLevels, type Effect, isNumeric, positionOn } from './effects.ts';
import { Regression } from './regression.ts';

/** Points that must be left over, once each term has had one, to tell a trend from chance. */
const LEAST_SPARE = 4;
/** Levels that are words get a term each, up to this many. */
const MOST_WORDS = 30;

type Term = (level: Level) => number;

/** A line and then bends, as Legendre's polynomials; or a step for each word. */
function termsOf(axis: Axis, degree: number): Term[] {
  const levels = distinctLevels(axis);
  if (!isNumeric(axis)) return levels.slice(1, MOST_WORDS).map((word) => (level) => Number(level === word));
  const position = positionOn(axis);
  const shapes = [(x: number) => x, (x: number) => 1.5 * x * x - 0.5, (x: number) => (2.5 * x * x - 1.5) * x];
  return shapes
    .slice(0, axis.span ? degree : Math.min(degree, levels.length - 1))
    .map((shape) => (level) => shape(2 * position(level) - 1));
}

/** Each axis's terms, with as many bends as the points can bear. Undefined if they cannot bear even lines. */
function termsFor({ axes }: Design, points: number): Term[][] | undefined {
  return [3, 2, 1]
    .map((degree) => axes.map((axis) => (isFactor(axis) ? termsOf(axis, degree) : [])))
    .find((terms, nth) => points > terms.flat().length * (nth < 2 ? 3 : 1) + LEAST_SPARE);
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
  return outcomes.flatMap((outcome, index) => {
    const origin = cloud.find(({ means }) => !Number.isNaN(means[index]))?.means[index] ?? 0;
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
    return design.axes.flatMap((factor, axis): Effect[] => {
      if (!owners.includes(axis) || total === 0) return [];
      const without = fit.withOnly(columns.filter((column) => owners[column] !== axis));
      const [gain, freedom] = [Math.max(0, without.residual - fit.residual), fit.rank - without.rank];
      if (freedom <= 0) return [{ outcome, factor, size: 0 }];
      const share = Math.max(0, gain - (freedom * residual) / spare) / total;
      const line = owners.indexOf(axis);
      const straight = without.withOnly(columns.filter((column) => owners[column] !== axis || column === line));
      const isSteady = isNumeric(factor) && without.residual - straight.residual > 0.5 * gain;
      const p = betaTail(gain / (gain + residual), freedom / 2, spare / 2);
      return [{ outcome, factor, p, size: share, share, ...(isSteady && { change: 2 * straight.coefficient(line) }) }];
    });
  });
}
