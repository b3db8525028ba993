import { withRoom } from './arrays.ts';
import type { CellIndex } from './cell-index.ts';

/** Few enough runs to stay in the processor's first cache. It decides no result. */
const BATCH = 512;

// One run's record in `runs`.
/** A place in the list of probes. */
export const PROBE = 0;
/** The slots from here up to `TO` may be near the probe. */
export const FROM = 1;
export const TO = 2;
export const RUN = 3;

/** Returns the new length. It always writes and sometimes advances: a branch would be guessed wrong too often. */
const addRun = (runs: Int32Array, length: number, probe: number, from: number, to: number): number => {
  runs[length] = probe;
  runs[(length + FROM) | 0] = from;
  runs[(length + TO) | 0] = to;
  return (length + (RUN & ((from - to) >> 31))) | 0;
};

/** Lists the runs of an index's slots that lie around some points, a batch at a time. Searches that nest need one each. */
export class RunSearch {
  /** The latest batch, up to `length`. */
  runs: Int32Array = new Int32Array(0);
  length = 0;

  /**
   * Lists a batch of runs, starting at probe number `from`, and returns the next probe. Probes are rows
   * of the index's columns. With `eachPairOnce` they must be `index.rows`, and each looks only at later slots.
   */
  list(index: CellIndex, probes: Int32Array, eachPairOnce: boolean, range: number, from: number): number {
    const { x, y, start, space } = index;
    // `| 0` tells the engine that a number is an integer, which spares a check at each use.
    const columns = index.columns | 0;
    const lines = index.lines | 0;
    const across = index.across | 0;
    const down = index.down | 0;
    const scaleX = across / space.width;
    const scaleY = down / space.height;
    // Padded, so that rounding never hides a cell; capped, so that cell numbers stay integers.
    const reachX = Math.min(range * scaleX + 1e-6, across);
    const reachY = Math.min(range * scaleY + 1e-6, down);
    // The last probe of a batch may add two runs a line.
    this.runs = withRoom(this.runs, RUN * (BATCH + 2 * lines));
    const { runs } = this;
    const count = probes.length;
    /** All ones if only later slots count, else all zeros. */
    const later = eachPairOnce ? -1 : 0;
    let length = 0;
    let probe = from | 0;

    for (; probe < count && length < RUN * BATCH; probe++) {
      const row = probes[probe];
      const firstSlot = (probe + 1) & later;
      const cellX = x[row] * scaleX;
      const cellY = y[row] * scaleY;
      if (later !== 0 && cellX >= reachX && cellY >= reachY && cellX + reachX < columns && cellY + reachY < lines) {
        // The usual case, in short: with no fold in reach, it looks on along its own line, and then at those below.
        const line = cellY | 0;
        const right = (((cellX + reachX) | 0) + 1) | 0;
        let cell = Math.imul(line, columns);
        length = addRun(runs, length, probe, firstSlot, start[(cell + right) | 0]);
        for (let more = (((cellY + reachY) | 0) - line) | 0; more > 0; more--) {
          cell = (cell + columns) | 0;
          length = addRun(runs, length, probe, start[(cell + ((cellX - reachX) | 0)) | 0], start[(cell + right) | 0]);
        }
        continue;
      }
      // Adding a whole period first makes truncation round down.
      let left = (((cellX - reachX + across) | 0) - across) | 0;
      let top = (((cellY - reachY + down) | 0) - down) | 0;
      let right = (((cellX + reachX) | 0) + 1) | 0;
      let bottom = (((cellY + reachY) | 0) + 1) | 0;
      if (top < 0 || bottom > lines) {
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
        length = addRun(runs, length, probe, Math.max(start[(cell + left) | 0], firstSlot), start[(cell + right) | 0]);
        if (beyond > 0) length = addRun(runs, length, probe, Math.max(start[cell], firstSlot), start[cell + beyond]);
      }
    }
    this.length = length;
    return probe;
  }
}
