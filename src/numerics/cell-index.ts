import { withRoom } from './arrays.ts';
import { type Space, shortest } from './space.ts';

/** Some rows of a pair of coordinate columns. */
export interface Points {
  readonly rows: Int32Array;
  readonly x: Float64Array;
  readonly y: Float64Array;
}

const PAIR_BATCH = 1024;
/** Few enough runs to stay in the processor's first cache. */
const RUN_BATCH = 512;
const MOST_LINES = 4096;

// A search hands over its results a batch at a time, in arrays that every index shares.
/** Pairs of rows. */
export const pairFirst = new Int32Array(PAIR_BATCH);
export const pairSecond = new Int32Array(PAIR_BATCH);
/** A probe, and the run of slots that may be near it. The last probe of a batch may add two runs a line. */
export const runProbe = new Int32Array(RUN_BATCH + 2 * MOST_LINES);
export const runStart = new Int32Array(runProbe.length);
export const runEnd = new Int32Array(runProbe.length);

/** Told how many results the batch holds. It must not start another search. */
export type Visitor = (count: number) => void;

// `| 0` and a leading `+` in the loops below tell the engine a number's type, which spares a check at each use.

const CELLS_PER_POINT = 2;
/** A line of cells is read as one run, so tall cells mean fewer runs and narrow ones less waste. */
const CELL_ASPECT = 4;
/** Mean cell-mates of a point above which the points count as clumped. */
const CLUMPED = 6;
const MOST_CELLS_ACROSS = 1 << 28;

let cellOfPoint: Int32Array = new Int32Array(0);

/** Returns the new number of runs. It always writes and sometimes advances: a branch would be guessed wrong too often. */
const addRun = (used: number, probe: number, from: number, to: number): number => {
  runProbe[used] = probe;
  runStart[used] = from;
  runEnd[used] = to;
  return (used + +(from < to)) | 0;
};

/**
 * Finds all pairs of points within a range, each pair once, by a counting sort into cells.
 *
 * The table has `columns × lines` cells, in proportion to the points. Space is cut into
 * `across × down` cells, a whole multiple of that, and folds onto the table. So a tight school
 * in a huge tank gets small cells at no cost in memory, and a wrapped edge is one more fold.
 */
export class CellIndex {
  readonly #space: Space;
  #columns = 1;
  #lines = 1;
  #across = 1;
  #down = 1;
  /** Cell c holds the slots from `start[c]` up to `start[c + 1]`. */
  #start: Int32Array = new Int32Array(2);
  #rows: Int32Array = new Int32Array(0);
  #points: Points = { rows: new Int32Array(0), x: new Float64Array(0), y: new Float64Array(0) };
  #runs = 0;
  #found = 0;

  constructor(space: Space) {
    this.#space = space;
  }

  /** The indexed rows, neighbours together. */
  get rows(): Int32Array {
    return this.#rows.subarray(0, this.#points.rows.length);
  }

  /** Indexes points inside the space, with cells that suit searches of about `range`. */
  build(points: Points, range: number): void {
    const { width, height } = this.#space;
    const count = points.rows.length;
    this.#points = points;
    const cells = Math.max(1, count * CELLS_PER_POINT);
    const cellArea = (width * height) / cells;
    const cellHeight = Math.max(Math.sqrt(cellArea * CELL_ASPECT), range / 2);
    this.#lines = Math.max(1, Math.min(cells, MOST_LINES, Math.floor(height / cellHeight)));
    const finest = Math.floor((CELL_ASPECT * 2 * width) / range);
    this.#columns = Math.max(1, Math.min(finest, Math.floor(cells / this.#lines)));
    this.#across = this.#columns;
    this.#down = this.#lines;
    if (this.#countCells(points) > CLUMPED * count && this.#fold(range)) this.#countCells(points);
    this.#fillCells(points);
  }

  /** Visits each pair of indexed points that are no further apart than `range`. */
  pairsWithin(range: number, visit: Visitor): void {
    this.#search(this.rows, true, range, visit);
  }

  /** Visits runs that hold each such pair once, and some pairs further apart. Probes are slots, as in `rows`. */
  runsWithin(range: number, visit: Visitor): void {
    const { rows } = this;
    for (let probe = 0; probe < rows.length; ) {
      probe = this.#listRuns(rows, 1, range, probe);
      visit(this.#runs);
    }
  }

  /** Visits each probe, as `first`, with each indexed point within `range`. Probes are rows of the same columns. */
  pairsWith(probes: Int32Array, range: number, visit: Visitor): void {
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
    const columns = this.#columns | 0;
    const lines = this.#lines | 0;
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
      const row = rows[i];
      let column = (x[row] * scaleX) | 0;
      let line = (y[row] * scaleY) | 0;
      if (column >= columns) column = Math.min(column, lastColumn) % columns;
      if (line >= lines) line = Math.min(line, lastLine) % lines;
      cellOf[i] = Math.imul(line, columns) + column;
    }
    for (let i = 0; i < rows.length; i++) sharing += start[cellOf[i]]++;
    return sharing;
  }

  #fillCells({ rows }: Points): void {
    this.#rows = withRoom(this.#rows, rows.length);
    const start = this.#start;
    const slotRow = this.#rows;
    const cellOf = cellOfPoint;
    // Counts become cell ends, and filling each cell backwards turns those into starts.
    for (let cell = 0, end = 0, cells = this.#columns * this.#lines; cell <= cells; cell++) {
      end = (end + start[cell]) | 0;
      start[cell] = end;
    }
    for (let i = rows.length - 1; i >= 0; i--) slotRow[--start[cellOf[i]]] = rows[i];
  }

  #search(probes: Int32Array, own: boolean, range: number, visit: Visitor): void {
    for (let probe = 0; probe < probes.length; ) {
      probe = this.#listRuns(probes, own ? 1 : 0, range, probe);
      for (let run = 0; run < this.#runs; ) {
        run = this.#testRuns(probes, range, run);
        visit(this.#found);
      }
    }
  }

  /**
   * Lists the runs of slots in the cells around each probe, until there is a batch of them, and
   * returns the next probe. The index's `own` points are probed by slot, and look only at later slots.
   */
  #listRuns(rows: Int32Array, own: 0 | 1, range: number, from: number): number {
    const { x, y } = this.#points;
    const start = this.#start;
    const columns = this.#columns | 0;
    const lines = this.#lines | 0;
    const across = this.#across | 0;
    const down = this.#down | 0;
    const scaleX = across / this.#space.width;
    const scaleY = down / this.#space.height;
    // Padded, so that rounding never hides a cell; capped, so that cell numbers stay integers.
    const reachX = Math.min(range * scaleX + 1e-6, across);
    const reachY = Math.min(range * scaleY + 1e-6, down);
    const count = rows.length;
    /** All ones for own points, else all zeros. */
    const later = -own | 0;
    let used = 0;
    let probe = from | 0;

    for (; probe < count && used < RUN_BATCH; probe++) {
      const row = rows[probe];
      const firstSlot = (probe + 1) & later;
      const cellX = x[row] * scaleX;
      const cellY = y[row] * scaleY;
      // Adding a whole period first makes truncation round down.
      let left = (((cellX - reachX + across) | 0) - across) | 0;
      let top = (((cellY - reachY + down) | 0) - down) | 0;
      let right = (((cellX + reachX) | 0) + 1) | 0;
      let bottom = (((cellY + reachY) | 0) + 1) | 0;
      if (top >= 0 && bottom <= lines) {
        // The lines above an own point hold only earlier slots.
        if (later !== 0) top = cellY | 0;
      } else {
        const tall = Math.min(bottom - top, lines);
        top = (top + down) % lines;
        bottom = top + tall;
      }
      /** Columns past a fold, which are at the start of each line. */
      let beyond = 0;
      if (left < 0 || right > columns) {
        const wide = Math.min(right - left, columns);
        left = (left + across) % columns;
        right = Math.min(left + wide, columns);
        beyond = left + wide - right;
      }
      for (let line = top; line < bottom; line++) {
        const cell = Math.imul(line < lines ? line : line - lines, columns);
        used = addRun(used, probe, Math.max(start[(cell + left) | 0], firstSlot), start[(cell + right) | 0]);
        if (beyond > 0) used = addRun(used, probe, Math.max(start[cell], firstSlot), start[cell + beyond]);
      }
    }
    this.#runs = used;
    return probe;
  }

  /** Fills the batch with the pairs that are truly in range, and returns the first run not finished. */
  #testRuns(probes: Int32Array, range: number, from: number): number {
    const { x, y } = this.#points;
    const periodX = +this.#space.periodX;
    const periodY = +this.#space.periodY;
    const rangeSquared = range * range;
    const slotRow = this.#rows;
    const runs = this.#runs | 0;
    let found = 0;
    let run = from | 0;

    for (; run < runs; run++) {
      const row = probes[runProbe[run]];
      const probeX = x[row];
      const probeY = y[row];
      const last = runEnd[run];
      let slot = runStart[run];
      for (; slot < last && found < PAIR_BATCH; slot++) {
        const other = slotRow[slot];
        const dx = shortest(x[other] - probeX, periodX);
        const dy = shortest(y[other] - probeY, periodY);
        pairFirst[found] = row;
        pairSecond[found] = other;
        found = (found + +(dx * dx + dy * dy <= rangeSquared)) | 0;
      }
      if (slot < last) {
        runStart[run] = slot;
        break;
      }
    }
    this.#found = found;
    return run;
  }
}
