const TWO_24 = 16777216;
// The multiplier 0x5DEECE66D, in two parts.
const HIGH = 0x5de;
const LOW = 0xece66d;

/** `java.util.Random`, as its documentation specifies it. The 48-bit state is held as two 24-bit halves. */
export class JavaRandom {
  #high = 0;
  #low = 0;

  constructor(seed: number) {
    this.state = Number(BigInt.asUintN(48, BigInt(seed) ^ 0x5deece66dn));
  }

  get state(): number {
    return this.#high * TWO_24 + this.#low;
  }

  set state(state: number) {
    this.#high = Math.floor(state / TWO_24);
    this.#low = state % TWO_24;
  }

  nextInt(bound: number): number {
    if ((bound & -bound) === bound) return Math.floor((bound * this.#next(31)) / 0x80000000);
    for (;;) {
      const bits = this.#next(31);
      // The last, partial stretch of the range would favour small values.
      if (bits - (bits % bound) + bound <= 0x80000000) return bits % bound;
    }
  }

  nextDouble(): number {
    return (this.#next(26) * 0x8000000 + this.#next(27)) / 9007199254740992;
  }

  #next(bits: number): number {
    const low = this.#low * LOW + 11;
    this.#high = (this.#high * LOW + this.#low * HIGH + Math.floor(low / TWO_24)) & 0xffffff;
    this.#low = low & 0xffffff;
    return Math.floor(this.state / (1 << (48 - bits)));
  }
}
