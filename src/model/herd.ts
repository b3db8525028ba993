import { type Column, withRoom } from '../numerics/arrays.ts';
import { orderBy } from '../numerics/radix.ts';

/** The columns of every world. Row r of each describes the same animal. */
export type Columns = {
  id: Int32Array;
  /** An index into the species list. */
  species: Int32Array;
  x: Float64Array;
  y: Float64Array;
  /** The way it faces. The world decides what the length of (dx, dy) means. */
  dx: Float64Array;
  dy: Float64Array;
  food: Float64Array;
  age: Int32Array;
  meals: Int32Array;
  /** 1 from its death until the sweep. */
  dead: Int32Array;
};

/** Look-ups by id that are cheaper as scans than building a map. */
const SCANS_BEFORE_MAP = 16;

/** The animals' storage: typed columns in no promised order. Rows from `count` on are zero. */
export class Herd {
  count = 0;
  /** Goes up whenever a row is added, moved or dropped, so that caches by row can tell. */
  layout = 0;
  /** The object lasts, but adding a row may replace its arrays. */
  readonly columns: Columns = {
    id: new Int32Array(0),
    species: new Int32Array(0),
    x: new Float64Array(0),
    y: new Float64Array(0),
    dx: new Float64Array(0),
    dy: new Float64Array(0),
    food: new Float64Array(0),
    age: new Int32Array(0),
    meals: new Int32Array(0),
    dead: new Int32Array(0),
  };
  readonly #all: Record<string, Column> = this.columns;
  #lookups = { layout: -1, scans: 0, rows: undefined as Map<number, number> | undefined };

  /** Adds a world's own columns, given empty. They are then swept, sorted and saved with the rest. */
  extend<Extra extends Record<string, Column>>(extra: Extra): Columns & Extra {
    return Object.assign(this.columns, extra);
  }

  reserve(rows: number): void {
    for (const name in this.#all) this.#all[name] = withRoom(this.#all[name], rows);
  }

  /** Returns a new row of zeros. */
  add(): number {
    if (this.count === this.columns.id.length) this.reserve(this.count + 1);
    this.layout++;
    return this.count++;
  }

  /** Drops the given dead rows, filling each hole from the end, so the cost follows the deaths. */
  sweep(deadRows: readonly number[]): void {
    const { dead } = this.columns;
    const left = this.count - deadRows.length;
    const holes = deadRows.filter((row) => row < left);
    const fillers: number[] = [];
    for (let row = left; row < this.count; row++) if (!dead[row]) fillers.push(row);
    for (const column of Object.values(this.#all)) {
      for (let i = 0; i < holes.length; i++) column[holes[i]] = column[fillers[i]];
      column.fill(0, left, this.count);
    }
    this.count = left;
    this.layout++;
  }

  /** Moves row `order[r]` to row r. `spare` is scratch space for every row. */
  reorder(order: Int32Array, spare: Float64Array): void {
    const reals = spare.subarray(0, order.length);
    const integers = new Int32Array(spare.buffer, spare.byteOffset, order.length);
    for (const column of Object.values(this.#all)) {
      // Two loops, so that each sees one kind of array and stays fast.
      if (column instanceof Float64Array) {
        for (let row = 0; row < order.length; row++) reals[row] = column[order[row]];
        column.set(reals);
      } else {
        for (let row = 0; row < order.length; row++) integers[row] = column[order[row]];
        column.set(integers);
      }
    }
    this.layout++;
  }

  /** The row of an id, or -1. */
  rowOf(id: number): number {
    if (this.#lookups.layout !== this.layout) this.#lookups = { layout: this.layout, scans: 0, rows: undefined };
    const lookups = this.#lookups;
    const ids = this.columns.id.subarray(0, this.count);
    if (lookups.scans++ < SCANS_BEFORE_MAP) return ids.indexOf(id);
    lookups.rows ??= new Map(Array.from(ids, (each, row) => [each, row]));
    return lookups.rows.get(id) ?? -1;
  }

  /** Every row, oldest id first. */
  rowsById(): Int32Array {
    return orderBy(this.columns.id.subarray(0, this.count));
  }

  /** The filled part of every column, not copied. */
  contents(): Record<string, Column> {
    return Object.fromEntries(Object.entries(this.#all).map(([name, all]) => [name, all.subarray(0, this.count)]));
  }

  /** Fills an empty herd with a copy of some `contents()`. */
  load(contents: Readonly<Record<string, Column>>): void {
    this.count = contents.id.length;
    this.reserve(this.count);
    for (const name in this.#all) this.#all[name].set(contents[name]);
    this.layout++;
  }
}
