import { LIMITS } from '../input/limits.ts';

/** One species' books. `count` is always placed + born + joined, less the losses. */
export interface Tally {
  count: number;
  placed: number;
  born: number;
  /** Converted from another species. */
  joined: number;
  /** Deaths by cause, and `converted` for those that joined another species. */
  losses: Map<string, number>;
  /** The extremes of `count` between ticks. */
  least: number;
  most: number;
}

/** How many of one species another has eaten. */
export interface Meals {
  readonly prey: string;
  readonly eater: string;
  readonly count: number;
}

export function emptyTally(): Tally {
  return { count: 0, placed: 0, born: 0, joined: 0, losses: new Map(), least: LIMITS.counter, most: 0 };
}

export function tallyLoss(tally: Tally, cause: string): void {
  tally.count--;
  tally.losses.set(cause, (tally.losses.get(cause) ?? 0) + 1);
}

export function tallyExtremes(tally: Tally): void {
  tally.least = Math.min(tally.least, tally.count);
  tally.most = Math.max(tally.most, tally.count);
}
