import { formatCount, LIMITS } from '../../../input/limits.ts';
import type { Formula } from '../../../model/formulas/formula.ts';
import { sum } from '../../../model/formulas/summaries.ts';
import { RunError } from '../../../model/run-error.ts';
import { CellIndex } from '../../../numerics/cell-index.ts';
import type { Dice } from '../../../numerics/dice.ts';
import { Lottery } from '../../../numerics/lottery.ts';
import { PairSearch } from '../../../numerics/pair-search.ts';
import { ln } from '../../../numerics/portable.ts';
import type { Uses } from '../parts.ts';

type Parts = Uses<'clock' | 'table' | 'species' | 'formulas' | 'edges'>;

/** A species' `mate`, ready to be asked. */
export interface Preference {
  readonly within?: Formula;
  readonly weight?: Formula;
}

export const NO_MATE = -1;

/** Draws a mate for each animal that is about to give birth. */
export class MateChoice {
  readonly #parts: Parts;
  readonly #index: CellIndex;
  readonly #search = new PairSearch();
  /** Candidates so far, for the present species in this tick. */
  #weighed = 0;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#index = new CellIndex(parts.edges);
  }

  /** The row of each chooser's mate, or `NO_MATE`. The choosers are all of one species. */
  choose(choosers: Int32Array, { within, weight }: Preference): Int32Array {
    const { species, formulas, edges } = this.#parts;
    const members = formulas.readers.members.of(species.at(choosers[0]).index);
    const furthest = Math.sqrt(edges.width * edges.width + edges.height * edges.height) / (edges.wraps ? 2 : 1);
    const ranges = within?.values(choosers) ?? new Float64Array(choosers.length).fill(Infinity);
    if (ranges.every((range) => range >= furthest) && (weight?.onlyOfSecond ?? true)) {
      return this.#amongAll(choosers, members, weight);
    }
    const capped = ranges.map((range) => Math.min(range, 2 * furthest));
    return this.#amongNeighbours(choosers, members, capped, weight);
  }

  /** Where all have the same candidates, and weigh them alike, each candidate is weighed once. */
  #amongAll(choosers: Int32Array, members: Int32Array, weight: Formula | undefined): Int32Array {
    const { id } = this.#parts.table.columns;
    const dice = this.#parts.clock.dice('mate');
    const lottery = new Lottery(members, weight?.values(members) ?? new Float64Array(members.length).fill(1));
    return choosers.map((row) => lottery.drawBut(row, dice.roll(id[row])) ?? NO_MATE);
  }

  #amongNeighbours(choosers: Int32Array, members: Int32Array, ranges: Float64Array, weight?: Formula): Int32Array {
    const { clock, table, species } = this.#parts;
    const { x, y } = table.columns;
    const dice = clock.dice('mate');
    // The cells must have some size, even for a range of 0.
    const indexOnly = (rows: Int32Array): void => this.#index.build({ rows, x, y }, sum(ranges) / ranges.length || 1);
    indexOnly(members);
    let unsifted = weight?.onlyOfSecond ? weight : undefined;
    this.#weighed = 0;
    return choosers.map((row, nth) => {
      // Where all weigh a candidate alike, it now costs less to weigh each once, and leave out those of no weight.
      if (unsifted && this.#weighed > members.length) {
        const weights = unsifted.values(members, true);
        indexOnly(members.filter((_, place) => weights[place] !== 0));
        unsifted = undefined;
      }
      const mate = this.#mateOf(row, ranges[nth], dice, weight);
      if (this.#weighed <= LIMITS.matePairs) return mate;
      const limit = `the limit of ${formatCount(LIMITS.matePairs)} candidates`;
      throw new RunError(
        `${species.at(row).name}'s choice of mates passed ${limit} at tick ${clock.tick}; use a shorter "within"`,
      );
    });
  }

  /** Each candidate draws an exponential wait at the rate of its weight, and the first wins. So their order decides nothing. */
  #mateOf(row: number, range: number, dice: Dice, weight?: Formula): number {
    const { id } = this.#parts.table.columns;
    let mate = NO_MATE;
    let soonest = Infinity;
    this.#search.around(this.#index, Int32Array.of(row), range, (pairs, count) => {
      const others = othersIn(pairs, count);
      const weights = weight?.valuesWith(row, others);
      for (let i = 0; i < others.length; i++) {
        const rate = weights ? weights[i] : 1;
        const roll = dice.pairRoll(id[row], id[others[i]]);
        // The wait is never less than this, so most need no logarithm.
        if (!(roll / rate < soonest)) continue;
        const wait = -ln(1 - roll) / rate;
        if (wait >= soonest) continue;
        soonest = wait;
        mate = others[i];
      }
      this.#weighed += count;
    });
    return mate;
  }
}

/** The second of each pair, unless it is the first too. */
function othersIn(pairs: Int32Array, count: number): Int32Array {
  const others = new Int32Array(count);
  let listed = 0;
  for (let at = 0; at < 2 * count; at += 2) if (pairs[at + 1] !== pairs[at]) others[listed++] = pairs[at + 1];
  return others.subarray(0, listed);
}
