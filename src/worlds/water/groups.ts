import { withRoom } from '../../numerics/arrays.ts';
import type { Basin } from './basin.ts';

/** Sorts the rows into groups of species. */
export class Groups {
  readonly #basin: Basin;
  #rows: Int32Array = new Int32Array(0);
  /** This many of `#rows` are known to count up from 0. */
  #inOrder = 0;

  constructor(basin: Basin) {
    this.#basin = basin;
  }

  /** Every row. The array holds until the next call of either method. */
  everyone(): Int32Array {
    const { count } = this.#basin.life.herd;
    this.#rows = withRoom(this.#rows, count);
    for (; this.#inOrder < count; this.#inOrder++) this.#rows[this.#inOrder] = this.#inOrder;
    return this.#rows.subarray(0, count);
  }

  /** The rows of each group, given the group of each species. Only valid while none is dead. */
  split(groupOf: Int32Array, groups: number): Int32Array[] {
    if (groups === 1) return [this.everyone()];
    const { herd, tallies } = this.#basin.life;
    const { species } = this.#basin.columns;
    const starts = new Int32Array(groups + 1);
    for (let kind = 0; kind < tallies.length; kind++) starts[groupOf[kind] + 1] += tallies[kind].count;
    for (let group = 0; group < groups; group++) starts[group + 1] += starts[group];
    this.#rows = withRoom(this.#rows, herd.count);
    this.#inOrder = 0;
    const rows = this.#rows;
    const next = starts.slice();
    for (let row = 0, count = herd.count; row < count; row++) rows[next[groupOf[species[row]]]++] = row;
    return Array.from({ length: groups }, (_, group) => rows.subarray(starts[group], starts[group + 1]));
  }
}
