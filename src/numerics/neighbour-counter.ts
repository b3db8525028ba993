import { CellIndex, type Points } from './cell-index.ts';
import { PointTree } from './point-tree.ts';
import { FROM, PROBE, RUN, RunSearch, TO } from './run-search.ts';
import { type Space, shortest } from './space.ts';

// These decide no result.
/** A count in the tree costs about as much as testing this many points in cells. */
const TREE_COUNT = 200;
/** And building it, this many for each point. */
const TREE_POINT = 30;

/**
 * Counts the points around others. Cells are quickest while each has few in range. Once long ranges or a heap have
 * cost as much as a tree would, it builds one, which counts them by the box.
 */
export class NeighbourCounter {
  readonly #index: CellIndex;
  readonly #search = new RunSearch();
  #points?: Points;
  #indexed = false;
  #tree?: PointTree;
  /** By row: 1 for each point in the tree. */
  #inTree = new Uint8Array(0);
  #cellTests = 0;
  /** The tests in cells that the tree would have spared, less those that it would have added. */
  #waste = 0;

  constructor(space: Space) {
    this.#index = new CellIndex(space);
  }

  /** How many distances have been measured since `take`. */
  get tests(): number {
    return this.#cellTests + (this.#tree?.tests ?? 0);
  }

  /** Takes up the points to be counted. They are indexed at the first count. */
  take(points: Points): void {
    this.#points = points;
    this.#indexed = false;
    this.#tree = undefined;
    this.#cellTests = this.#waste = 0;
  }

  /** Writes how many points, other than itself, are within each probe's range. Probes are rows of the same columns. */
  count(probes: Int32Array, ranges: Float64Array, counts: Float64Array): void {
    const points = this.#points as Points;
    const { rows, x, y } = points;
    let furthest = 0;
    for (let i = 0; i < probes.length; i++) {
      counts[i] = 0;
      if (ranges[i] > furthest) furthest = ranges[i];
    }
    if (rows.length === 0) return;
    // The cells must have some size, even for a range of 0.
    if (!this.#indexed) this.#index.build(points, furthest || 1);
    this.#indexed = true;
    let probe = 0;
    while (probe < probes.length && this.#waste <= TREE_POINT * rows.length) {
      const next = this.#search.list(this.#index, probes, false, furthest, probe);
      const tests = this.#lengthOfRuns();
      this.#waste = Math.max(0, this.#waste + tests - TREE_COUNT * (next - probe));
      if (this.#waste > TREE_POINT * rows.length) break;
      this.#countRuns(probes, ranges, counts);
      this.#cellTests += tests;
      probe = next;
    }
    for (; probe < probes.length; probe++) {
      const row = probes[probe];
      this.#tree ??= this.#plant(points);
      // One that has been moved since the tree was built may not have found itself.
      counts[probe] = Math.max(0, this.#tree.countWithin(x[row], y[row], ranges[probe]) - this.#inTree[row]);
    }
  }

  #plant(points: Points): PointTree {
    this.#inTree = new Uint8Array(points.x.length);
    for (const row of points.rows) this.#inTree[row] = 1;
    return new PointTree(this.#index.space, points);
  }

  #lengthOfRuns(): number {
    const { runs, length } = this.#search;
    let slots = 0;
    for (let run = 0; run < length; run += RUN) slots += runs[run + TO] - runs[run + FROM];
    return slots;
  }

  #countRuns(probes: Int32Array, ranges: Float64Array, counts: Float64Array): void {
    const { x, y, rows, space } = this.#index;
    const { runs, length } = this.#search;
    // `| 0` and a leading `+` tell the engine a number's type, which spares a check at each use.
    const periodX = +space.periodX;
    const periodY = +space.periodY;
    const wraps = periodX < Infinity;
    for (let run = 0; run < length; run = (run + RUN) | 0) {
      const probe = runs[(run + PROBE) | 0];
      const row = probes[probe];
      const probeX = x[row];
      const probeY = y[row];
      const rangeSquared = ranges[probe] * ranges[probe];
      let count = 0;
      for (let slot = runs[(run + FROM) | 0], end = runs[(run + TO) | 0]; slot < end; slot++) {
        const other = rows[slot];
        let dx = x[other] - probeX;
        let dy = y[other] - probeY;
        if (wraps) {
          dx = shortest(dx, periodX);
          dy = shortest(dy, periodY);
        }
        count = (count + (+(dx * dx + dy * dy <= rangeSquared) & +(other !== row))) | 0;
      }
      counts[probe] += count;
    }
  }
}
