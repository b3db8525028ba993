import jStat from 'jstat';

/** A value and its 95% interval. Too few runs leave parts out. */
export interface Estimate {
  readonly value?: number;
  readonly low?: number;
  readonly high?: number;
}

/** For a table: without the last digits, which are only rounding. */
export const tidy = (value?: number): number | undefined => value && Number(value.toPrecision(12));

/** The chance that a beta variable is above `share`. It keeps its digits when it is tiny. */
export const betaTail = (share: number, a: number, b: number): number =>
  share >= 1 ? 0 : share <= 0 ? 1 : jStat.ibeta(1 - share, b, a);

/** The normal distribution's 97.5th percentile. */
const Z = 1.959963984540054;

const quantiles = new Map<number, number>();

/** A running mean, by Welford's method, with Student's interval. */
export class Mean {
  readonly #least: number;
  readonly #most: number;
  #count = 0;
  #mean = 0;
  #squares = 0;

  /** The interval is cut at `least` and `most`, which the true mean cannot pass. Counts cannot be below 0. */
  constructor(least = 0, most = Infinity) {
    this.#most = most;
    this.#least = least;
  }

  add(value: number): void {
    const step = value - this.#mean;
    this.#mean += step / ++this.#count;
    this.#squares += step * (value - this.#mean);
  }

  get count(): number {
    return this.#count;
  }

  /** The squares of the values' distances from their mean, summed. */
  get squares(): number {
    return this.#squares;
  }

  /**
   * Student's two-sided p for a true mean of 0. Where the values are all alike, it is the most that ties among counts
   * could give: two runs differ by just that much, in a given direction, at most one time in four.
   */
  chanceIfZero(): number | undefined {
    if (this.#count < 2) return undefined;
    if (this.#mean === 0) return 1;
    if (this.#squares === 0) return 2 / 4 ** this.#count;
    const explained = this.#count * this.#mean * this.#mean;
    return betaTail(explained / (explained + this.#squares), 0.5, (this.#count - 1) / 2);
  }

  estimate(): Estimate {
    const freedom = this.#count - 1;
    if (freedom < 1) return freedom === 0 ? { value: this.#mean } : {};
    const t = quantiles.get(freedom) ?? jStat.studentt.inv(0.975, freedom);
    quantiles.set(freedom, t);
    const margin = t * Math.sqrt(this.#squares / freedom / this.#count);
    return {
      value: this.#mean,
      low: Math.max(this.#least, this.#mean - margin),
      high: Math.min(this.#most, this.#mean + margin),
    };
  }
}

/** A running share, with Wilson's interval, which stays honest at 0 and 1. */
export class Share {
  #count = 0;
  #hits = 0;

  add(hit: number): void {
    this.#count++;
    this.#hits += hit;
  }

  estimate(): Estimate {
    const [n, hits] = [this.#count, this.#hits];
    if (n === 0) return {};
    const centre = (hits + (Z * Z) / 2) / (n + Z * Z);
    const margin = (Z * Math.sqrt((hits * (n - hits)) / n + (Z * Z) / 4)) / (n + Z * Z);
    return { value: hits / n, low: hits === 0 ? 0 : centre - margin, high: hits === n ? 1 : centre + margin };
  }
}
