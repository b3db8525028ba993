import { type Design, type ResultOf, type RunResult, runCount } from '../design.ts';
import type { OutcomeColumn } from '../outcomes.ts';

/** One outcome over all the runs that did not fail. */
export interface Spread {
  mean: number;
  least: number;
  most: number;
  /** Runs in which it has a value. */
  filled: number;
  /** Two replicates of some point differ, if only in that one has no value. */
  isNoisy: boolean;
}

export interface Survey {
  readonly spreads: ReadonlyMap<OutcomeColumn, Spread>;
  readonly succeeded: number;
  /** Runs that were over before the last tick, and those of them that were over by the end of the burn-in. */
  readonly early: number;
  readonly inBurnIn: number;
}

/** Whether its values differ by more than rounding. */
export const varies = ({ least, most }: Spread): boolean => most - least > 1e-13 * Math.max(most, -least);

const differ = (a: number, b: number): boolean => a !== b && !Object.is(a, b);

export function surveyOf(design: Design, outcomes: readonly OutcomeColumn[], resultOf: ResultOf): Survey {
  const spreads = outcomes.map(
    (): Spread => ({ mean: 0, least: Infinity, most: -Infinity, filled: 0, isNoisy: false }),
  );
  let [succeeded, early, inBurnIn] = [0, 0, 0];
  let sibling: RunResult | undefined;
  for (let run = 0, runs = runCount(design); run < runs; run++) {
    if (run % design.replicates === 0) sibling = undefined;
    const result = resultOf(run);
    if (!result || result.error !== undefined) continue;
    succeeded++;
    if (result.ticks < design.ticks) early++;
    if (design.burnIn && result.ticks <= design.burnIn) inBurnIn++;
    for (const [nth, { valueIn }] of outcomes.entries()) {
      const [value, spread] = [valueIn(result), spreads[nth]];
      if (sibling) spread.isNoisy ||= differ(value, valueIn(sibling));
      if (Number.isNaN(value)) continue;
      spread.mean += (value - spread.mean) / ++spread.filled;
      spread.least = Math.min(spread.least, value);
      spread.most = Math.max(spread.most, value);
    }
    sibling = result;
  }
  return { spreads: new Map(outcomes.map((outcome, nth) => [outcome, spreads[nth]])), succeeded, early, inBurnIn };
}
