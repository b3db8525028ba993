import { discard, prefetch, withRoom } from '../numerics/arrays.ts';
import { type AnimalRecord, type AnimalSource, PAnimal } from './animal.ts';

/** Makes `PAnimal`s on demand, and only one for each row, so that `===` compares them. */
export class AnimalViews<T = unknown> {
  readonly #source: AnimalSource<T>;
  /** The views handed out since `forget`. */
  readonly #views: (PAnimal<T> | undefined)[] = [];
  #count = 0;
  /** By row: which of them it has, from 1. */
  #viewOfRow: Int32Array = new Int32Array(0);

  constructor(source: AnimalSource<T>) {
    this.#source = source;
  }

  at(row: number): PAnimal<T> {
    if (row >= this.#viewOfRow.length) this.#viewOfRow = withRoom(this.#viewOfRow, this.#source.table.capacity);
    const known = this.#viewOfRow[row];
    if (known > 0) return this.#views[known - 1] as PAnimal<T>;
    const view = new PAnimal(this.#source, row);
    this.#views[this.#count++] = view;
    this.#viewOfRow[row] = this.#count;
    return view;
  }

  /** A row as plain data, for which no view is kept. */
  recordAt(row: number): AnimalRecord {
    return new PAnimal(this.#source, row).toJSON();
  }

  /** A hint, for speed alone, that views of some rows will soon be wanted. */
  prefetch(rows: Int32Array, count: number): void {
    const { table, species } = this.#source;
    this.#viewOfRow = withRoom(this.#viewOfRow, table.capacity);
    const viewOfRow = this.#viewOfRow;
    const views = this.#views;
    prefetch(table.columns.id, rows, count);
    prefetch(viewOfRow, rows, count);
    if (species.all.length > 1) prefetch(table.columns.species, rows, count);
    let sum = 0;
    // A row with no view yet reads the first, since a branch would stop the fetches from running side by side.
    for (let i = 0; i < count && this.#count > 0; i++) {
      const known = viewOfRow[rows[i]];
      sum += (views[known - +(known > 0)] as PAnimal<T>).id;
    }
    discard(sum);
  }

  /** Must be called before rows move. Views that were handed out find their animals again by id. */
  forget(): void {
    if (this.#count === 0) return;
    this.#viewOfRow.fill(0, 0, this.#source.table.count);
    // Emptied, not replaced: a discarded list would keep its views alive until the next full collection.
    this.#views.fill(undefined, 0, this.#count);
    this.#count = 0;
  }
}
