// The course of an outcome along one factor, where a straight line would misstate it.
import { ln } from '../../numerics/portable.ts';
import type { Axis } from '../design.ts';
import { between } from '../points.ts';
import { distinctLevels } from './axis-order.ts';
import type { CurvePoint } from './effects.ts';
import { Regression } from './regression.ts';

const MOST_PIECES = 8;
const READINGS_A_PIECE = 4;

/** The outcome at a position from 0 to 1; or, with `from`, its change from one position to another. */
export interface Reading {
  readonly at: number;
  readonly from?: number;
  readonly value: number;
}

/** The ends of equal pieces of an axis. On a list, each is a level. */
function knotsOf(axis: Axis, pieces: number): { position: number; level: number }[] {
  const shares = Array.from({ length: pieces + 1 }, (_, nth) => nth / pieces);
  const { span } = axis;
  if (span) return shares.map((position) => ({ position, level: between(span.from, span.to, span.scale, position) }));
  const levels = distinctLevels(axis);
  const ranks = new Set(shares.map((share) => Math.round(share * (levels.length - 1))));
  return [...ranks].map((rank) => ({ position: rank / (levels.length - 1), level: Number(levels[rank]) }));
}

/** Joined straight pieces, as many as Schwarz's criterion allows. Undefined if one is enough. */
export function curveThrough(axis: Axis, readings: readonly Reading[]): CurvePoint[] | undefined {
  const count = readings.length;
  let best: { cost: number; curve?: CurvePoint[] } = { cost: Infinity };
  // An exact fit leaves only rounding, which must not choose among curves.
  const rounding = 1e-9 * readings.reduce((sum, { value }) => sum + value * value, 0);
  for (let pieces = 1; pieces <= Math.min(MOST_PIECES, count / READINGS_A_PIECE); pieces++) {
    const knots = knotsOf(axis, pieces);
    const termsAt = (at: number): number[] => [
      1,
      ...knots.slice(0, -1).map(({ position }) => Math.max(0, at - position)),
    ];
    const rows = readings.map(({ at, from, value }) => {
      const before = from === undefined ? [] : termsAt(from);
      return [...termsAt(at).map((term, nth) => term - (before[nth] ?? 0)), value];
    });
    const fit = Regression.of(rows).withOnly([...knots.keys()]);
    const cost = count * ln(Math.max(fit.residual, rounding)) + fit.rank * ln(count);
    if (!(cost < best.cost)) continue;
    const margin = 2 * Math.sqrt(((fit.residual / (count - fit.rank)) * 2 * pieces) / count);
    const curve = knots.map(({ position, level }) => {
      const value = termsAt(position).reduce((sum, term, nth) => sum + term * fit.coefficient(nth), 0);
      return { level, value, margin };
    });
    best = { cost, curve: pieces > 1 ? curve : undefined };
  }
  return best.curve;
}
