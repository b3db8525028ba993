import { withRoom } from '../../../numerics/arrays.ts';
import type { RowList } from './row-list.ts';

/** A list of other rows for each row, with no allocation. A link is an offset in `#links`, and 0 ends a list. */
export class Links {
  #first: Int32Array = new Int32Array(0);
  /** Two numbers a link: the other row, and the next link. */
  #links: Int32Array = new Int32Array(0);
  #used = 0;

  get isEmpty(): boolean {
    return this.#used === 0;
  }

  /** Empties the lists of that many rows. */
  begin(rows: number): void {
    if (!this.isEmpty) this.#first.fill(0);
    this.#first = withRoom(this.#first, rows);
    this.#used = 0;
  }

  join(a: number, b: number): void {
    this.#add(a, b);
    this.#add(b, a);
  }

  #add(row: number, other: number): void {
    this.#used += 2;
    this.#links = withRoom(this.#links, this.#used + 2);
    this.#links[this.#used] = other;
    this.#links[this.#used + 1] = this.#first[row];
    this.#first[row] = this.#used;
  }

  /** Adds a row's list to the end of another. */
  copy(row: number, to: RowList): void {
    if (this.isEmpty) return;
    for (let link = this.#first[row]; link > 0; link = this.#links[link + 1]) to.add(this.#links[link]);
  }
}
