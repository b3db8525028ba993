import { betaTail, Mean } from '../intervals.ts';

/** The mean of a normal sample's standard deviation, as a share of the true one. */
function deviationBias(count: number): number {
  let bias = Math.sqrt(2 / Math.PI);
  for (let n = 2; n < count; n++) bias = Math.sqrt((n - 1) / n) / bias;
  return bias;
}

/**
 * The steps that one outcome takes when one factor alone is changed: in each sample, one for each replicate. What
 * replicates agree on is the factor's doing, and how they differ measures chance.
 */
export class Steps {
  readonly #replicates: number;
  /** Each mean step times how far the factor moved. */
  readonly #along = new Mean();
  /** Sums over the samples: of the factor's move squared, the mean step squared, and the squares about that mean. */
  #moves = 0;
  #agreed = 0;
  #scatter = 0;
  /** Of the root of those squares; and of all a sample's squares together, squared. */
  #scatterRoots = 0;
  #weightSquares = 0;

  constructor(replicates: number) {
    this.#replicates = replicates;
  }

  /** `step` is the mean over replicates, and `scatter` their squares about it. `move` is a share of the factor's range. */
  add(step: number, scatter: number, move: number): void {
    const weight = this.#replicates * step * step + scatter;
    this.#along.add(step * move);
    this.#moves += move * move;
    this.#agreed += step * step;
    this.#scatter += scatter;
    this.#scatterRoots += Math.sqrt(scatter);
    this.#weightSquares += weight * weight;
  }

  get count(): number {
    return this.#along.count;
  }

  /** No run was changed at all. */
  get isStill(): boolean {
    return this.#agreed + this.#scatter === 0;
  }

  /** The mean square of a step that chance alone gives. It needs two replicates. */
  get squareByChance(): number {
    return this.#scatter / (this.#replicates - 1) / this.#replicates / this.count;
  }

  /** Likewise, the mean size of a step. */
  get sizeByChance(): number {
    const deviation =
      this.#scatterRoots / this.count / Math.sqrt(this.#replicates - 1) / deviationBias(this.#replicates);
    return deviation * Math.sqrt(2 / Math.PI / this.#replicates);
  }

  /** The change across the factor's whole range, by a straight line. */
  get slope(): number {
    return ((this.#along.estimate().value ?? 0) * this.count) / this.#moves || 0;
  }

  /** Whether the straight line accounts for much of what is not chance. */
  get isSteady(): boolean {
    const real = this.#agreed - (this.squareByChance || 0) * this.count;
    return this.slope * this.slope * this.#moves > 0.25 * real && Number(this.chanceOfSlope()) < 0.05;
  }

  chanceOfSlope(): number | undefined {
    return this.#along.chanceIfZero();
  }

  /**
   * How often replicates would agree as well by chance. With no effect, the agreed share of each sample's squares is a
   * beta variable, however noisy that sample is, and their weighted mean is near to another. One more sample's worth of
   * `usualScatter` is added, since counts can tie.
   */
  chanceOfAgreement(usualScatter: number): number | undefined {
    const replicates = this.#replicates;
    if (replicates < 2 || this.count < 2) return undefined;
    const all = replicates * this.#agreed + this.#scatter;
    const samples = (all * all) / this.#weightSquares;
    const size = samples * (replicates / 2 + 1) - 1;
    return betaTail((replicates * this.#agreed) / (all + usualScatter), size / replicates, size - size / replicates);
  }
}
