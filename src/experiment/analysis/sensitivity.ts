// Sobol's and Morris's indices, with the floor that chance alone gives to each. Results are read once, a sample at a time.

import { type Design, isFactor, type Level, pointsPerSample, type ResultOf, type Sampling } from '../design.ts';
import { type Estimate, Mean } from '../intervals.ts';
import type { OutcomeColumn } from '../outcomes.ts';
import { levelsAt } from '../points.ts';
import { isNumeric, positionOn } from './axis-order.ts';
import { Bootstrap, MOST_BATCHES } from './bootstrap.ts';
import { curveThrough, type Reading } from './curve.ts';
import type { Effect, Leg } from './effects.ts';
import { estimatorOf } from './estimators.ts';
import { Steps } from './steps.ts';
import type { Spread, Survey } from './survey.ts';

export interface Sensitivity extends Effect {
  /** `first` and `total`, or `muStar` and `sigma`. */
  readonly indices: Readonly<Record<string, Estimate>>;
  /** What chance alone gives to `total` or `muStar`. It needs two replicates. */
  readonly floor?: number;
  /** The samples that had no empty cell where this needs one. */
  readonly samples: number;
}

/** More of Sobol's steps than this would hardly move a curve. */
const MOST_READINGS = 512;

/** What is gathered of one factor and one outcome. */
interface Evidence {
  readonly steps: Steps;
  readonly sums: Float64Array;
  readonly unbiased: Mean;
  /** Of Sobol's first steps. */
  readonly readings: Reading[];
  /** Of Morris's steps, each taken upwards, by the position at which it starts. */
  readonly legs: Map<number, { readonly from: Level; readonly to: Level; readonly changes: Mean }>;
}

const legsOf = ({ legs }: Evidence): Leg[] =>
  [...legs]
    .sort(([a], [b]) => a - b)
    .map(([, { from, to, changes }]) => ({
      from,
      to,
      change: changes.estimate().value ?? 0,
      isSure: Number(changes.chanceIfZero()) < 0.05,
    }));

/** By outcome: the evidence for each factor, and the mean of the squares by which a point's replicates differ. */
function gather(
  design: Design,
  { spreads }: Survey,
  outcomes: readonly OutcomeColumn[],
  resultOf: ResultOf,
  batches: number,
): { readonly byFactor: Evidence[]; readonly scatter: number }[] {
  const { replicates, axes } = design;
  const { samples, method } = design.sampling as Sampling;
  const estimator = estimatorOf(design);
  const factors = axes.filter(isFactor);
  const positions = factors.map(positionOn);
  const size = pointsPerSample(design);
  const gathered = outcomes.map(() => ({
    scatter: 0,
    byFactor: factors.map(
      (): Evidence => ({
        steps: new Steps(replicates),
        unbiased: new Mean(),
        readings: [],
        legs: new Map(),
        sums: new Float64Array(batches * estimator.terms),
      }),
    ),
  }));
  const values = new Float64Array(size * replicates);
  const means = new Float64Array(size);
  /** The squares, about their mean, of one point's replicates less another's. */
  const scatterOf = (point: number, less?: number): number => {
    let squares = 0;
    for (let replicate = 0; replicate < replicates; replicate++) {
      const [own, other] = [point, less].map((at) =>
        at === undefined ? 0 : values[at * replicates + replicate] - means[at],
      );
      squares += (own - other) * (own - other);
    }
    return squares;
  };
  for (let sample = 0; sample < samples; sample++) {
    const results = Array.from(values, (_, nth) => resultOf(sample * values.length + nth));
    const levels = Array.from(means, (_, nth) =>
      levelsAt(design, sample * size + nth).filter((__, axis) => isFactor(axes[axis])),
    );
    const pairs = estimator.pairsIn(design, sample, factors);
    const ends = pairs.map(({ before, after }, nth) =>
      [levels[before][nth], levels[after][nth]].map((level) => ({ level, at: positions[nth](level) })),
    );
    const start = Math.floor((sample * batches) / samples) * estimator.terms;
    for (const [index, outcome] of outcomes.entries()) {
      const { mean } = spreads.get(outcome) as Spread;
      means.fill(0);
      for (let run = 0; run < values.length; run++) {
        values[run] = outcome.valueIn(results[run]) - mean;
        means[Math.floor(run / replicates)] += values[run] / replicates;
      }
      for (let point = 0; point < size; point++) gathered[index].scatter += (scatterOf(point) || 0) / size / samples;
      for (const [nth, pair] of pairs.entries()) {
        const step = means[pair.after] - means[pair.before];
        const terms = [1, ...estimator.termsOf(means, pair, step)];
        if (terms.some(Number.isNaN)) continue;
        const { steps, sums, unbiased, readings, legs } = gathered[index].byFactor[nth];
        const [before, after] = ends[nth];
        steps.add(step, scatterOf(pair.after, pair.before), after.at - before.at);
        if (method === 'morris') {
          const [low, high, rise] = before.at < after.at ? [before, after, step] : [after, before, -step];
          const leg = legs.get(low.at) ?? { from: low.level, to: high.level, changes: new Mean(-Infinity) };
          legs.set(low.at, leg);
          leg.changes.add(rise);
        } else if (readings.length < MOST_READINGS) readings.push({ from: before.at, at: after.at, value: step });
        if (estimator.unbiasedTerm) unbiased.add(terms[estimator.unbiasedTerm]);
        for (const [term, value] of terms.entries()) sums[start + term] += value;
      }
    }
  }
  return gathered;
}

/** For each outcome and factor of a Sobol or Morris design. */
export function sensitivityOf(
  design: Design,
  survey: Survey,
  outcomes: readonly OutcomeColumn[],
  resultOf: ResultOf,
): Sensitivity[] {
  const estimator = estimatorOf(design);
  const factors = design.axes.filter(isFactor);
  const batches = Math.min(MOST_BATCHES, (design.sampling as Sampling).samples);
  const bootstrap = new Bootstrap(batches, design.seed);
  return gather(design, survey, outcomes, resultOf, batches).flatMap(({ byFactor, scatter }, index) =>
    byFactor.map((evidence, nth): Sensitivity => {
      const { steps, sums, unbiased, readings, legs } = evidence;
      const [outcome, factor] = [outcomes[index], factors[nth]];
      const estimates = steps.count > 1 ? bootstrap.estimate(sums, estimator.indicesOf) : [{}, {}];
      const indices = Object.fromEntries(estimator.names.map((name, place) => [name, estimates[place]]));
      const totals = new Float64Array(estimator.terms);
      for (const [at, value] of sums.entries()) totals[at % totals.length] += value;
      const { floor, ...sizes } = estimator.judge(totals, steps, indices);
      const second = design.replicates > 1 ? steps.chanceOfAgreement(scatter) : unbiased.chanceIfZero();
      const tests = steps.isStill ? [] : [steps.chanceOfSlope(), second].filter((p) => p !== undefined);
      return {
        outcome,
        factor,
        indices,
        samples: steps.count,
        ...sizes,
        ...(Number.isFinite(floor) && { floor }),
        ...(tests.length > 0 && { p: Math.min(1, tests.length * Math.min(...tests)) }),
        ...(isNumeric(factor) && steps.isSteady && { change: steps.slope }),
        ...(legs.size > 0
          ? { legs: legsOf(evidence) }
          : isNumeric(factor) && { curve: () => curveThrough(factor, readings) }),
      };
    }),
  );
}
