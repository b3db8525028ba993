import { withRoom } from '../../numerics/arrays.ts';
import type { Uses } from './parts.ts';

type Parts = Uses<'table' | 'population'>;

/** Sorts the rows into groups of species. */
export class RowGroups {
  readonly #parts: Parts;
  #rows: Int32Array = new Int32Array(0);

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /**
   * The rows of each group, given the group of each species. They hold until the next call. None may be dead.
   * A species without members may be in group -1.
   */
  split(groupOf: Int32Array, groups: number): Int32Array[] {
    const { table } = this.#parts;
    const { count, columns } = table;
    if (groups === 1) return [table.rowNumbers().subarray(0, count)];
    this.#rows = withRoom(this.#rows, count);
    const rows = this.#rows;
    const { tallies } = this.#parts.population;
    const { species } = columns;
    const starts = new Int32Array(groups + 1);
    for (let kind = 0; kind < tallies.length; kind++) starts[groupOf[kind] + 1] += tallies[kind].count;
    for (let group = 0; group < groups; group++) starts[group + 1] += starts[group];
    const next = starts.slice();
    for (let row = 0; row < count; row++) rows[next[groupOf[species[row]]]++] = row;
    return Array.from({ length: groups }, (_, group) => rows.subarray(starts[group], starts[group + 1]));
  }
}
