import { withRoom } from '../../../numerics/arrays.ts';
import { Shoving } from '../motion/shoving.ts';
import type { Uses } from '../parts.ts';

type Parts = Uses<'table' | 'edges' | 'habitat' | 'traits'>;

/** Where one body is on top of another, it gives way up to this many times as readily. That lets a tall pile bear its weight. */
const UPPER_YIELD = 4;

// One body's record. They lie in the order in which they are pushed, so a pass goes straight through memory.
const X = 0;
const Y = 1;
const RADIUS = 2;
const RECORD = 3;

/** A body, and how far it has been pushed. */
export interface Push {
  readonly row: number;
  readonly x: number;
  readonly y: number;
}

/** Pushes overlapping bodies apart, a pair at a time. */
export class Pushing {
  readonly #parts: Parts;
  readonly #shoving: Shoving;
  #bodies: Float64Array = new Float64Array(0);
  /** The row of each record. */
  #rows: number[] = [];
  /** By row: the number of its record, if `#rows` agrees. */
  #places: Int32Array = new Int32Array(0);

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#shoving = new Shoving(parts);
  }

  /** `pairs` holds rows side by side. Each pair is left overlapping by `sink` times its smaller radius. */
  push(pairs: readonly number[], sink: number, passes: number): Push[] {
    const records = this.#gather(pairs);
    for (let pass = 0; pass < passes; pass++) if (!this.#pushEach(records, sink)) break;
    return this.#putBack();
  }

  /** The records of the living pairs, from the floor up, so that support reaches the top in few passes. */
  #gather(pairs: readonly number[]): Int32Array {
    const { count, columns } = this.#parts.table;
    const depths = new Float64Array(pairs.length / 2);
    const living: number[] = [];
    for (let pair = 0; pair < depths.length; pair++) {
      const a = pairs[2 * pair];
      const b = pairs[2 * pair + 1];
      depths[pair] = columns.y[a] + columns.y[b];
      if (!columns.dead[a] && !columns.dead[b]) living.push(pair);
    }
    living.sort((i, j) => depths[j] - depths[i]);
    this.#bodies = withRoom(this.#bodies, RECORD * count);
    this.#places = withRoom(this.#places, count);
    this.#rows = [];
    const records = new Int32Array(2 * living.length);
    for (let i = 0; i < records.length; i++) records[i] = this.#recordOf(pairs[2 * living[i >> 1] + (i & 1)]);
    return records;
  }

  #recordOf(row: number): number {
    if (this.#rows[this.#places[row]] === row) return RECORD * this.#places[row];
    const { table, traits } = this.#parts;
    this.#places[row] = this.#rows.push(row) - 1;
    const at = RECORD * this.#places[row];
    this.#bodies[at + X] = table.columns.x[row];
    this.#bodies[at + Y] = table.columns.y[row];
    this.#bodies[at + RADIUS] = traits.radius.at(row);
    return at;
  }

  /** Returns whether any pair overlapped. */
  #pushEach(records: Int32Array, sink: number): boolean {
    const bodies = this.#bodies;
    let pushed = false;
    for (let i = 0; i < records.length; i += 2) {
      const a = records[i];
      const b = records[i + 1];
      const radiusA = bodies[a + RADIUS];
      const radiusB = bodies[b + RADIUS];
      const dx = bodies[b + X] - bodies[a + X];
      const dy = bodies[b + Y] - bodies[a + Y];
      const apart = Math.sqrt(dx * dx + dy * dy);
      const overlap = radiusA + radiusB - sink * Math.min(radiusA, radiusB) - apart;
      if (overlap <= 0) continue;
      // Two at one point have no normal, so `a` goes on top.
      const nx = apart > 0 ? dx / apart : 0;
      const ny = apart > 0 ? dy / apart : 1;
      const yieldA = 1 + (UPPER_YIELD - 1) * Math.max(0, ny);
      const yieldB = 1 + (UPPER_YIELD - 1) * Math.max(0, -ny);
      const push = overlap / (yieldA + yieldB);
      this.#move(a, bodies[a + X] - nx * push * yieldA, bodies[a + Y] - ny * push * yieldA);
      this.#move(b, bodies[b + X] + nx * push * yieldB, bodies[b + Y] + ny * push * yieldB);
      pushed = true;
    }
    return pushed;
  }

  #move(record: number, x: number, y: number): void {
    const { edges, habitat } = this.#parts;
    const bodies = this.#bodies;
    const shoving = habitat.solids && this.#shoving;
    shoving?.shove(this.#rows[record / RECORD], bodies[record + X], bodies[record + Y], x, y);
    bodies[record + X] = shoving ? shoving.x : edges.insideX(x, bodies[record + RADIUS]);
    bodies[record + Y] = shoving ? shoving.y : edges.insideY(y, bodies[record + RADIUS]);
  }

  #putBack(): Push[] {
    const { x, y } = this.#parts.table.columns;
    const pushes: Push[] = [];
    this.#rows.forEach((row, place) => {
      const toX = this.#bodies[RECORD * place + X];
      const toY = this.#bodies[RECORD * place + Y];
      if (toX !== x[row] || toY !== y[row]) pushes.push({ row, x: toX - x[row], y: toY - y[row] });
      x[row] = toX;
      y[row] = toY;
    });
    return pushes;
  }
}
