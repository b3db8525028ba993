// Each level of a grid against its first, paired by replicate.
import { type Axis, combinations, type Design, type Level, type ResultOf } from '../design.ts';
import { Mean } from '../intervals.ts';
import type { OutcomeColumn } from '../outcomes.ts';
import type { Effect } from './effects.ts';
import type { Survey } from './survey.ts';

export interface Difference {
  readonly factor: Axis;
  readonly level: Level;
  readonly outcome: OutcomeColumn;
  /** It has one value for each replicate. */
  readonly paired: Mean;
}

/**
 * Runs that differ only on one axis are subtracted. A pair with an empty cell is left out. Pairs that share a seed are
 * not independent, so a replicate gives one value: their mean over the other axes.
 */
export function* differencesOf(
  design: Design,
  outcomes: readonly OutcomeColumn[],
  resultOf: ResultOf,
): Generator<Difference> {
  const { axes, replicates } = design;
  for (const [axis, factor] of axes.entries()) {
    const stride = combinations(axes.slice(axis + 1));
    const others = stride * combinations(axes.slice(0, axis));
    for (let level = 1; level < factor.levels.length; level++) {
      const paired = outcomes.map(({ isChance }) => (isChance ? new Mean(-1, 1) : new Mean(-Infinity)));
      for (let replicate = 0; replicate < replicates; replicate++) {
        const [sums, counts] = [outcomes.map(() => 0), outcomes.map(() => 0)];
        for (let other = 0; other < others; other++) {
          const point = Math.floor(other / stride) * stride * factor.levels.length + (other % stride);
          const before = resultOf(point * replicates + replicate);
          const after = before && resultOf((point + level * stride) * replicates + replicate);
          for (const [nth, { valueIn }] of outcomes.entries()) {
            const difference = valueIn(after) - valueIn(before);
            if (Number.isNaN(difference)) continue;
            sums[nth] += difference;
            counts[nth]++;
          }
        }
        for (const [nth, count] of counts.entries()) if (count > 0) paired[nth].add(sums[nth] / count);
      }
      for (const [nth, outcome] of outcomes.entries())
        yield { factor, level: factor.levels[level], outcome, paired: paired[nth] };
    }
  }
}

/** An effect for each level but the first, of each axis. */
export function pairedEffects(
  design: Design,
  { spreads }: Survey,
  outcomes: readonly OutcomeColumn[],
  resultOf: ResultOf,
): Effect[] {
  return Array.from(differencesOf(design, outcomes, resultOf), ({ factor, level, outcome, paired }) => {
    const estimate = paired.estimate();
    const size = Math.abs(estimate.value ?? 0);
    // Where no seed changes an outcome, any difference is real. Extinction is too coarse to show that.
    const isExact = paired.count > 1 && !spreads.get(outcome)?.isNoisy && !outcome.isChance;
    const p = size === 0 && paired.squares === 0 ? undefined : isExact ? 0 : paired.chanceIfZero();
    return { outcome, factor, p, size, difference: { ...estimate, level } };
  });
}
