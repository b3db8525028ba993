import { withRoom } from '../../../numerics/arrays.ts';

/** A list of rows that is filled again and again, with no allocation. */
export class RowList {
  rows: Int32Array = new Int32Array(0);
  count = 0;

  add(row: number): void {
    if (this.count === this.rows.length) this.rows = withRoom(this.rows, this.count + 1);
    this.rows[this.count++] = row;
  }
}
