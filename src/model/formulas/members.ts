import type { ModelParts } from '../parts.ts';
import type { Tally } from '../tallies.ts';

type Parts = Pick<ModelParts, 'table' | 'population'>;

/** The living rows of each species, listed only when they are asked for and have changed. */
export class Members {
  readonly #parts: Parts;
  #rows: Int32Array[] = [];
  #layout = -1;
  /** The tallies that the lists are of, and by species how many had joined it. */
  #tallies: readonly Tally[] = [];
  #joined: number[] = [];

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** In order. The list is never written to again, so it can be walked while its animals die. */
  of(species: number): Int32Array {
    const { table, population } = this.#parts;
    const { count, joined } = population.tallies[species];
    if (table.layout !== this.#layout || population.tallies !== this.#tallies || joined !== this.#joined[species])
      this.#list();
    // If it has only lost members, the rest of the tank need not be gone through.
    else if (count < this.#rows[species].length) this.#rows[species] = this.#stayers(species, count);
    return this.#rows[species];
  }

  #stayers(kind: number, count: number): Int32Array {
    const { species, dead } = this.#parts.table.columns;
    const before = this.#rows[kind];
    const rows = new Int32Array(count);
    for (let i = 0, listed = 0; listed < count; i++) {
      if (dead[before[i]] === 0 && species[before[i]] === kind) rows[listed++] = before[i];
    }
    return rows;
  }

  #list(): void {
    const { table, population } = this.#parts;
    const { species, dead } = table.columns;
    this.#layout = table.layout;
    this.#tallies = population.tallies;
    this.#joined = population.tallies.map(({ joined }) => joined);
    // Where one species has every row, there is nothing to sort.
    if (population.tallies.some(({ count }) => count === table.count)) {
      this.#rows = population.tallies.map(({ count }) => table.rowNumbers().subarray(0, count));
      return;
    }
    const rows = new Int32Array(table.count);
    const next = new Int32Array(population.tallies.length);
    let start = 0;
    this.#rows = population.tallies.map(({ count }, kind) => {
      next[kind] = start;
      start += count;
      return rows.subarray(next[kind], start);
    });
    for (let row = 0; row < rows.length; row++) if (dead[row] === 0) rows[next[species[row]]++] = row;
  }
}
