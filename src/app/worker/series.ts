import { withRoom } from '../../numerics/arrays.ts';

/** Counts kept, over all species: 8 MB. */
const BUDGET = 2_000_000;

/** Each species' count at every `stride`-th tick. The stride doubles whenever the budget is full. */
export class Series {
  stride = 1;
  /** By species' name: the count plus 1, so that 0 is unknown. */
  #counts = new Map<string, Int32Array>();

  get names(): string[] {
    return [...this.#counts.keys()];
  }

  record(tick: number, names: Iterable<string>, counts: readonly number[]): void {
    while ((tick / this.stride) * Math.max(counts.length, this.#counts.size) > BUDGET) this.#thin();
    if (tick % this.stride !== 0) return;
    const sample = tick / this.stride;
    let kind = 0;
    for (const name of names) {
      const column = withRoom(this.#counts.get(name) ?? new Int32Array(0), sample + 1);
      column[sample] = counts[kind++] + 1;
      this.#counts.set(name, column);
    }
  }

  at(name: string, tick: number): number | null {
    const stored = this.#counts.get(name)?.[Math.floor(tick / this.stride)];
    return stored ? stored - 1 : null;
  }

  /** Forgets everything from a tick on. */
  cut(tick: number): void {
    for (const [name, column] of this.#counts) {
      column.fill(0, Math.ceil(tick / this.stride));
      if (!column.some(Boolean)) this.#counts.delete(name);
    }
  }

  copy(): Series {
    const copy = new Series();
    copy.stride = this.stride;
    copy.#counts = structuredClone(this.#counts);
    return copy;
  }

  #thin(): void {
    this.stride *= 2;
    for (const [name, column] of this.#counts)
      this.#counts.set(
        name,
        column.filter((_, sample) => sample % 2 === 0),
      );
  }
}
