// How Sobol's and Morris's indices follow from sums over the samples.
import type { Axis, Design } from '../design.ts';
import type { Estimate } from '../intervals.ts';
import { unitPointsOf } from '../points.ts';
import type { Effect } from './effects.ts';
import type { Steps } from './steps.ts';

/** Two points of a sample that differ in one factor, by `stride` of its range. */
interface Pair {
  readonly before: number;
  readonly after: number;
  readonly stride: number;
}

interface Estimator {
  /** The index that has a floor. */
  readonly chief: string;
  readonly names: readonly string[];
  readonly terms: number;
  /** One whose mean noise does not raise, so that it can be tested with only one replicate. */
  readonly unbiasedTerm?: number;
  pairsIn(design: Design, sample: number, factors: readonly Axis[]): Pair[];
  /** What one sample adds to the sums, after a first term of 1. `means` are its points', less the mean of all. */
  termsOf(means: Float64Array, pair: Pair, step: number): number[];
  indicesOf(totals: Float64Array): number[];
  /** The floor, and how much of the effect is left above it. */
  judge(
    totals: Float64Array,
    steps: Steps,
    indices: Readonly<Record<string, Estimate>>,
  ): { floor: number; size: number } & Partial<Effect>;
}

/** Of the points A and B. */
const varianceIn = ([count, sum, squares]: Float64Array): number =>
  squares / (2 * count) - (sum * sum) / (4 * count * count);

/** Saltelli's estimator of the first index (2010), and Jansen's of the total. */
const sobol: Estimator = {
  chief: 'total',
  names: ['first', 'total'],
  terms: 5,
  unbiasedTerm: 3,
  pairsIn: (_, __, factors) => factors.map((_factor, nth) => ({ before: 0, after: nth + 1, stride: 1 })),
  termsOf(means, _, step) {
    const [a, b] = [means[0], means[means.length - 1]];
    return [a + b, a * a + b * b, b * step, (step * step) / 2];
  },
  indicesOf: (totals) => [totals[3], totals[4]].map((sum) => sum / totals[0] / varianceIn(totals)),
  judge(totals, steps, { total }) {
    const floor = steps.squareByChance / 2 / varianceIn(totals);
    // A weak trend can be sure while the total is still lost in the floor. A uniform factor's variance is a twelfth.
    const ofSlope = steps.isSteady ? (steps.slope * steps.slope) / 12 / varianceIn(totals) : 0;
    const size = Math.min(1, Math.max(0, ofSlope, Number(total.value) - (floor || 0))) || 0;
    return { floor, size, share: size, swing: Math.sqrt(2 * size * varianceIn(totals)) };
  },
};

/** Each step of a Morris path is this share of its factor's range. */
const MORRIS_STRIDE = 2 / 3;

/** Elementary effects, as the change across a factor's whole range. */
const morris: Estimator = {
  chief: 'muStar',
  names: ['muStar', 'sigma'],
  terms: 4,
  pairsIn(design, sample, factors) {
    const path = unitPointsOf(design, sample);
    return factors.map((_, nth) => {
      const after = path.findIndex((point) => point[nth] !== path[0][nth]);
      return { before: after - 1, after, stride: Math.sign(path[after][nth] - path[0][nth]) * MORRIS_STRIDE };
    });
  },
  termsOf: (_, { stride }, step) => [Math.abs(step / stride), step / stride, (step * step) / (stride * stride)],
  indicesOf([count, sizes, sum, squares]) {
    const spread = squares - (sum * sum) / count;
    // Equal effects leave only rounding.
    return [sizes / count, Math.sqrt((spread > 1e-13 * squares ? spread : 0) / (count - 1))];
  },
  judge(_, steps, { muStar }) {
    const floor = steps.sizeByChance / MORRIS_STRIDE;
    const size = Math.max(0, Number(muStar.value) - (floor || 0)) || 0;
    return { floor, size, swing: size * MORRIS_STRIDE };
  },
};

export const estimatorOf = ({ sampling }: Design): Estimator => (sampling?.method === 'sobol' ? sobol : morris);

export const indexNames = (design: Design): readonly string[] => estimatorOf(design).names;

/** The index that a design ranks its factors by. */
export const chiefIndex = (design: Design): string => estimatorOf(design).chief;
