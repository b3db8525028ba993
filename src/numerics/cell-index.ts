import { withRoom } from './arrays.ts';
import { addUp, place, tally } from './counting-sort.ts';
import type { Space } from './space.ts';

/** Some rows of a pair of coordinate columns. */
export interface Points {
  readonly rows: Int32Array;
  readonly x: Float64Array;
  readonly y: Float64Array;
}

// These constants, and how `build` uses them, decide stored runs. They set the order of the slots, and so
// the order in which neighbours are summed, and so the last bit of each sum. `tests/released/` pins them.
const CELLS_PER_POINT = 2;
/** A line of cells is read as one run, so tall cells mean fewer runs and narrow ones less waste. */
const CELL_ASPECT = 4;
const MOST_LINES = 4096;
/** Pairs that share a cell, for each point, above which the points count as clumped. */
const CLUMPED = 6;
const MOST_CELLS_ACROSS = 1 << 28;

/**
 * Points sorted into cells. `RunSearch` and `PairSearch` read it, and only `build` changes it.
 *
 * The table has `columns × lines` cells, in proportion to the points. Space is cut into
 * `across × down` cells, a whole multiple of that, and folds onto the table. So a tight school
 * in a huge tank gets small cells at no cost in memory, and a wrapped edge is one more fold.
 */
export class CellIndex {
  readonly space: Space;
  columns = 1;
  lines = 1;
  across = 1;
  down = 1;
  /** Cell c holds the slots from `start[c]` up to `start[c + 1]`. */
  start: Int32Array = new Int32Array(2);
  /** The row in each slot, so neighbours are together. */
  rows: Int32Array = new Int32Array(0);
  /** By row. */
  x: Float64Array = new Float64Array(0);
  y: Float64Array = new Float64Array(0);
  #slots: Int32Array = new Int32Array(0);
  #cellOfPoint: Int32Array = new Int32Array(0);

  constructor(space: Space) {
    this.space = space;
  }

  /** Indexes points inside the space by a counting sort, with cells that suit searches of about `range`. */
  build(points: Points, range: number): void {
    const { width, height } = this.space;
    const count = points.rows.length;
    this.x = points.x;
    this.y = points.y;
    const cells = Math.max(1, count * CELLS_PER_POINT);
    const cellArea = (width * height) / cells;
    const cellHeight = Math.max(Math.sqrt(cellArea * CELL_ASPECT), range / 2);
    this.lines = Math.max(1, Math.min(cells, MOST_LINES, Math.floor(height / cellHeight)));
    const finest = Math.floor((CELL_ASPECT * 2 * width) / range);
    this.columns = Math.max(1, Math.min(finest, Math.floor(cells / this.lines)));
    this.across = this.columns;
    this.down = this.lines;
    if (this.#countCells(points) > CLUMPED * count && this.#fold(range)) this.#countCells(points);
    this.#fillCells(points);
  }

  /** Shrinks the cells towards `range`. Returns whether they were any larger. */
  #fold(range: number): boolean {
    const folds = (side: number, cells: number): number =>
      Math.max(1, Math.floor(Math.min(side / range, MOST_CELLS_ACROSS) / cells));
    this.across *= folds(this.space.width, this.columns);
    this.down *= folds(this.space.height, this.lines);
    return this.across > this.columns || this.down > this.lines;
  }

  /** Counts the points of each cell. Returns the number of pairs that share one. */
  #countCells(points: Points): number {
    const { length } = points.rows;
    const ends = this.columns * this.lines + 1;
    this.start = withRoom(this.start, ends).fill(0, 0, ends);
    this.#cellOfPoint = withRoom(this.#cellOfPoint, length);
    this.#locate(points);
    return tally(this.#cellOfPoint, length, this.start);
  }

  #locate({ rows, x, y }: Points): void {
    // `| 0` tells the engine that a number is an integer, which spares a check at each use.
    const columns = this.columns | 0;
    const lines = this.lines | 0;
    const lastColumn = this.across - 1;
    const lastLine = this.down - 1;
    const scaleX = this.across / this.space.width;
    const scaleY = this.down / this.space.height;
    const cellOf = this.#cellOfPoint;
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i];
      let column = (x[row] * scaleX) | 0;
      let line = (y[row] * scaleY) | 0;
      if (column >= columns) column = Math.min(column, lastColumn) % columns;
      if (line >= lines) line = Math.min(line, lastLine) % lines;
      cellOf[i] = Math.imul(line, columns) + column;
    }
  }

  #fillCells({ rows }: Points): void {
    this.#slots = withRoom(this.#slots, rows.length);
    if (this.rows.length !== rows.length) this.rows = this.#slots.subarray(0, rows.length);
    addUp(this.start, this.columns * this.lines);
    place(this.#cellOfPoint, rows.length, this.start, this.rows, rows);
  }
}
