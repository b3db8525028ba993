import { CellIndex } from '../../../numerics/cell-index.ts';
import { PairSearch } from '../../../numerics/pair-search.ts';
import { shortest } from '../../../numerics/space.ts';
import type { Uses } from '../parts.ts';

type Parts = Uses<'table' | 'edges'>;

/** With more strays than this, a new index is cheaper than testing each. It decides no result. */
const MOST_STRAYS = 64;

/** Finds who is near an animal while a resolver runs. The index is built only if it asks. */
export class Nearby {
  readonly #parts: Parts;
  readonly #index: CellIndex;
  readonly #search = new PairSearch();
  #built = false;
  /** The rows that have been moved or added since the index was built. */
  readonly #strays = new Set<number>();

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#index = new CellIndex(parts.edges);
  }

  forget(): void {
    this.#built = false;
    if (this.#strays.size > 0) this.#strays.clear();
  }

  noteMoved(row: number): void {
    if (this.#built && this.#strays.add(row).size > MOST_STRAYS) this.forget();
  }

  /** The rows of the living others within a range, nearest first, and oldest first among equals. */
  rowsAround(row: number, range: number): number[] {
    const { table, edges } = this.#parts;
    const { id, x, y, dead } = table.columns;
    const within = Math.min(range, edges.width + edges.height);
    if (!this.#built || this.#index.x !== x) {
      this.forget();
      this.#index.build({ rows: table.rowNumbers().subarray(0, table.count), x, y }, within || 1);
      this.#built = true;
    }
    const found: { other: number; squared: number }[] = [];
    const consider = (other: number): void => {
      const dx = shortest(x[other] - x[row], edges.periodX);
      const dy = shortest(y[other] - y[row], edges.periodY);
      const squared = dx * dx + dy * dy;
      if (other !== row && !dead[other] && squared <= within * within) found.push({ other, squared });
    };
    this.#search.around(this.#index, Int32Array.of(row), within, (pairs, count) => {
      for (let at = 1; at < 2 * count; at += 2) if (!this.#strays.has(pairs[at])) consider(pairs[at]);
    });
    for (const stray of this.#strays) consider(stray);
    return found.sort((a, b) => a.squared - b.squared || id[a.other] - id[b.other]).map(({ other }) => other);
  }
}
