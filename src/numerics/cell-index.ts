import { withRoom } from './arrays.ts';
import { periodsOf, type Space } from './space.ts';

/** Some rows of a pair of coordinate columns. */
export interface Points {
  readonly rows: Int32Array;
  readonly x: Float64Array;
  readonly y: Float64Array;
}

/** Receives pairs of rows a batch at a time. The arrays are reused after it returns. */
export type PairVisitor = (first: Int32Array, second: Int32Array, count: number) => void;

const CELLS_PER_POINT = 2;
/** A line of cells is read as one run, so tall cells mean fewer runs and narrow ones less waste. */
const CELL_ASPECT = 4;
/** Mean cell-mates of a point above which the points count as clumped. */
const CLUMPED = 6;
const MOST_CELLS_ACROSS = 1 << 28;

// One batch serves every index: a search ends before the next begins.
let firstOfPair: Int32Array = new Int32Array(2048);
let secondOfPair: Int32Array = new Int32Array(2048);
let cellOfPoint: Int32Array = new Int32Array(0);

/**
 * Finds all pairs of points within a range, each pair once, by a counting sort into cells.
 *
 * The table has `columns × lines` cells, in proportion to the points. Space is cut into
 * `across × down` cells, a whole multiple of that, and folds onto the table. So a tight school
 * in a huge tank gets small cells at no cost in memory, and a wrapped edge is one more fold.
 */
export class CellIndex {
  readonly #space: Space;
  #count = 0;
  #columns = 1;
  #lines = 1;
  #across = 1;
  #down = 1;
  /** Cell c holds the slots from `start[c]` up to `start[c + 1]`. */
  #start: Int32Array = new Int32Array(2);
  #rows: Int32Array = new Int32Array(0);
  #x: Float64Array = new Float64Array(0);
  #y: Float64Array = new Float64Array(0);
  #found = 0;

  constructor(space: Space) {
    this.#space = space;
  }

  /** The indexed rows, neighbours together. */
  get rows(): Int32Array {
    return this.#rows.subarray(0, this.#count);
  }

  /** Indexes points inside the space, with cells that suit searches of about `range`. */
  build(points: Points, range: number): void {
    const { width, height } = this.#space;
    const count = points.rows.length;
    this.#count = count;
    const cells = Math.max(1, count * CELLS_PER_POINT);
    const cellArea = (width * height) / cells;
    const cellHeight = Math.max(Math.sqrt(cellArea * CELL_ASPECT), range / 2);
    this.#lines = Math.max(1, Math.min(cells, Math.floor(height / cellHeight)));
    const finest = Math.floor((CELL_ASPECT * 2 * width) / range);
    this.#columns = Math.max(1, Math.min(finest, Math.floor(cells / this.#lines)));
    this.#across = this.#columns;
    this.#down = this.#lines;
    if (this.#countCells(points) > CLUMPED * count && this.#fold(range)) this.#countCells(points);
    this.#fillCells(points);
  }

  /** Visits each pair of indexed points that are no further apart than `range`. */
  pairsWithin(range: number, visit: PairVisitor): void {
    this.#search({ rows: this.rows, x: this.#x, y: this.#y }, true, range, visit);
  }

  /** Visits each probe, as `first`, with each indexed point within `range` of it. */
  pairsWith(probes: Points, range: number, visit: PairVisitor): void {
    this.#search(probes, false, range, visit);
  }

  /** Shrinks the cells towards `range`. Returns whether they were any larger. */
  #fold(range: number): boolean {
    const folds = (side: number, cells: number): number =>
      Math.max(1, Math.floor(Math.min(side / range, MOST_CELLS_ACROSS) / cells));
    this.#across *= folds(this.#space.width, this.#columns);
    this.#down *= folds(this.#space.height, this.#lines);
    return this.#across > this.#columns || this.#down > this.#lines;
  }

  /** Counts the points of each cell. Returns the number of pairs that share one. */
  #countCells({ rows, x, y }: Points): number {
    const columns = this.#columns;
    const lines = this.#lines;
    const lastColumn = this.#across - 1;
    const lastLine = this.#down - 1;
    const scaleX = this.#across / this.#space.width;
    const scaleY = this.#down / this.#space.height;
    this.#start = withRoom(this.#start, columns * lines + 1);
    cellOfPoint = withRoom(cellOfPoint, rows.length);
    const start = this.#start.fill(0, 0, columns * lines + 1);
    const cellOf = cellOfPoint;
    let sharing = 0;
    for (let i = 0; i < rows.length; i++) {
      let column = (x[rows[i]] * scaleX) | 0;
      let line = (y[rows[i]] * scaleY) | 0;
      if (column >= columns) column = Math.min(column, lastColumn) % columns;
      if (line >= lines) line = Math.min(line, lastLine) % lines;
      const cell = line * columns + column;
      cellOf[i] = cell;
      sharing += start[cell]++;
    }
    return sharing;
  }

  #fillCells({ rows, x, y }: Points): void {
    this.#rows = withRoom(this.#rows, rows.length);
    this.#x = withRoom(this.#x, rows.length);
    this.#y = withRoom(this.#y, rows.length);
    const start = this.#start;
    const slotRow = this.#rows;
    const slotX = this.#x;
    const slotY = this.#y;
    const cellOf = cellOfPoint;
    // Counts become cell ends, and filling each cell backwards turns those into starts.
    for (let cell = 0, end = 0, cells = this.#columns * this.#lines; cell <= cells; cell++) {
      end = (end + start[cell]) | 0;
      start[cell] = end;
    }
    for (let i = rows.length - 1; i >= 0; i--) {
      const slot = --start[cellOf[i]];
      const row = rows[i];
      slotRow[slot] = row;
      slotX[slot] = x[row];
      slotY[slot] = y[row];
    }
  }

  #search(probes: Points, own: boolean, range: number, visit: PairVisitor): void {
    for (let next = 0; next < probes.rows.length; ) {
      const stopped = this.#scan(probes, own, range, next);
      if (stopped === next) {
        // One probe alone has more neighbours than a batch holds.
        firstOfPair = new Int32Array(firstOfPair.length * 2);
        secondOfPair = new Int32Array(secondOfPair.length * 2);
      } else visit(firstOfPair, secondOfPair, this.#found);
      next = stopped;
    }
  }

  /**
   * Fills the batch with whole probes' pairs, and returns the first probe that did not fit.
   * The index's `own` points are probed by slot, and look only at later slots.
   */
  #scan({ rows, x: probeX, y: probeY }: Points, own: boolean, range: number, from: number): number {
    const { width, height, wraps } = this.#space;
    const { periodX, periodY } = periodsOf(this.#space);
    const start = this.#start;
    const slotRow = this.#rows;
    const slotX = this.#x;
    const slotY = this.#y;
    const columns = this.#columns;
    const lines = this.#lines;
    const across = this.#across;
    const down = this.#down;
    const scaleX = across / width;
    const scaleY = down / height;
    const first = firstOfPair;
    const second = secondOfPair;
    // Padded, so that rounding never hides a cell; capped, so that cell numbers stay integers.
    const reachX = Math.min(range * scaleX + 1e-6, across);
    const reachY = Math.min(range * scaleY + 1e-6, down);
    const rangeSquared = range * range;
    let found = 0;

    for (let probe = from; probe < rows.length; probe++) {
      const row = rows[probe];
      const x = probeX[own ? probe : row];
      const y = probeY[own ? probe : row];
      const firstSlot = own ? probe + 1 : 0;
      // Adding a period before truncating rounds negative cell numbers down.
      let left = ((x * scaleX - reachX + across) | 0) - across;
      let top = ((y * scaleY - reachY + down) | 0) - down;
      let wide = ((x * scaleX + reachX) | 0) + 1 - left;
      let tall = ((y * scaleY + reachY) | 0) + 1 - top;
      const above = ((y * scaleY) | 0) - top;
      const crossesEdge = left < 0 || top < 0 || left + wide > across || top + tall > down;
      const seam = wraps && crossesEdge;
      if (left < 0 || left >= columns) left = (left + across) % columns;
      if (top < 0 || top >= lines) top = (top + down) % lines;
      if (wide > columns) wide = columns;
      if (tall >= lines) tall = lines;
      else if (own && top + above < lines) {
        // The lines above hold only earlier slots.
        top += above;
        tall -= above;
      }

      this.#found = found;
      for (let line = top; tall > 0; tall--, line++) {
        if (line === lines) line = 0;
        // A line's cells are one run of slots, or two where they cross a fold.
        for (let column = left, end = left + wide; end > 0; column = 0, end -= columns) {
          const to = start[line * columns + Math.min(end, columns)];
          let slot = Math.max(start[line * columns + column], firstSlot);
          if (found + to - slot > first.length) return probe;
          for (; slot < to; slot++) {
            let dx = slotX[slot] - x;
            let dy = slotY[slot] - y;
            if (seam) {
              dx = Math.min(Math.abs(dx), periodX - Math.abs(dx));
              dy = Math.min(Math.abs(dy), periodY - Math.abs(dy));
            }
            // Always write and sometimes advance: a branch here would be guessed wrong too often.
            first[found] = row;
            second[found] = slotRow[slot];
            found += +(dx * dx + dy * dy <= rangeSquared);
          }
        }
      }
    }
    this.#found = found;
    return rows.length;
  }
}
