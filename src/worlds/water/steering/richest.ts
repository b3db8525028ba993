import type { Patches } from '../living/patches.ts';

/** A grid of squares, each of 2^level patches a side, with the stock of the richest patch in each. */
export interface Level {
  readonly across: number;
  readonly down: number;
  readonly most: Float64Array;
}

/** The richest plankton in ever larger squares of patches, so that a search can pass over a poor square whole. */
export class Richest {
  /** From the patches themselves up to one square of them all. */
  readonly levels: Level[];

  constructor({ across, down }: Patches) {
    this.levels = [{ across, down, most: new Float64Array(across * down) }];
    while (across > 1 || down > 1) {
      [across, down] = [Math.ceil(across / 2), Math.ceil(down / 2)];
      this.levels.push({ across, down, most: new Float64Array(across * down) });
    }
  }

  /** Takes up a stock as far as one level, as if the `hidden` patches were bare. */
  update(stock: Float64Array, hidden: Int32Array, top: number): void {
    const seen = this.levels[0].most;
    seen.set(stock);
    for (let i = 0; i < hidden.length; i++) seen[hidden[i]] = 0;
    for (let level = 1; level <= top; level++) {
      const fine = this.levels[level - 1];
      const { across, most } = this.levels[level];
      most.fill(0);
      for (let line = 0, at = 0; line < fine.down; line++) {
        for (let column = 0; column < fine.across; column++, at++) {
          const square = (line >> 1) * across + (column >> 1);
          if (fine.most[at] > most[square]) most[square] = fine.most[at];
        }
      }
    }
  }
}
