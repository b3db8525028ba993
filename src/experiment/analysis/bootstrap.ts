import { Dice } from '../../numerics/dice.ts';
import type { Estimate } from '../intervals.ts';

/** Samples are summed in at most so many batches of neighbours, so that resampling costs the same for any number. */
export const MOST_BATCHES = 128;
const RESAMPLES = 1000;

/** Percentile intervals for statistics that depend only on some sums. */
export class Bootstrap {
  /** For each resample in turn, the batches that it draws. */
  readonly #draws: Uint8Array;
  readonly #batches: number;

  constructor(batches: number, seed: number) {
    const dice = new Dice(seed, 0, 'bootstrap');
    this.#batches = batches;
    this.#draws = Uint8Array.from({ length: RESAMPLES * batches }, () => Math.floor(dice.next() * batches));
  }

  /** `sums` has as many terms for each batch. `statistics` takes their totals, and gives NaN where it has no value. */
  estimate(sums: Float64Array, statistics: (totals: Float64Array) => readonly number[]): Estimate[] {
    const terms = sums.length / this.#batches;
    const totals = new Float64Array(terms);
    const over = (batches: Uint8Array): readonly number[] => {
      totals.fill(0);
      for (let i = 0; i < batches.length; i++)
        for (let term = 0, at = batches[i] * terms; term < terms; term++) totals[term] += sums[at + term];
      return statistics(totals);
    };
    const values = over(Uint8Array.from({ length: this.#batches }, (_, batch) => batch));
    const resampled = Array.from({ length: RESAMPLES }, (_, nth) =>
      over(this.#draws.subarray(nth * this.#batches, (nth + 1) * this.#batches)),
    );
    return values.map((value, index) => {
      if (!Number.isFinite(value)) return {};
      const sorted = Float64Array.from(resampled, (each) => each[index])
        .filter(Number.isFinite)
        .sort();
      const tail = Math.floor(0.025 * sorted.length);
      return { value, low: Math.min(value, sorted[tail]), high: Math.max(value, sorted[sorted.length - 1 - tail]) };
    });
  }
}
