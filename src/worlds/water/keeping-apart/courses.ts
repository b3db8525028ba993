import { withRoom } from '../../../numerics/arrays.ts';
import { shortest } from '../../../numerics/space.ts';
import { TOUCHING } from '../contacts/swept-circles.ts';
import type { Motion } from '../motion/motion.ts';
import type { Uses } from '../parts.ts';
import type { RowList } from './row-list.ts';

type Parts = Uses<'table' | 'edges' | 'gravity' | 'traits'>;

// One row's record. Kept whole, it costs one trip to memory.
/** Where the line is at moment 0. */
const X = 0;
const Y = 1;
const VX = 2;
const VY = 3;
/** All of the body stays within this of the line. Infinite if it bounces. */
const WIDTH = 4;
/** The record holds only in the round in which it was written. */
const ROUND = 5;
const RECORD = 6;

/** Each body's path as one straight line, which rules out most pairs cheaply. It is for speed alone. */
export class Courses {
  readonly #parts: Parts;
  readonly #motion: Motion;
  #records: Float64Array = new Float64Array(0);
  #round = 0;

  constructor(parts: Parts, motion: Motion) {
    this.#parts = parts;
    this.#motion = motion;
  }

  /** Forgets every course. */
  begin(): void {
    this.#records = withRoom(this.#records, RECORD * this.#parts.table.count);
    this.#round++;
  }

  /** Forgets the course of a body that has a new path. */
  forget(row: number): void {
    this.#records[RECORD * row + ROUND] = 0;
  }

  /** Drops from a list those that a body cannot meet between a moment and the end of the tick. */
  sift(row: number, others: RowList, from: number): void {
    if (others.count === 0) return;
    // A leading `+` tells the engine a number's type, which spares a check at each use.
    const periodX = +this.#parts.edges.periodX;
    const periodY = +this.#parts.edges.periodY;
    const falling = +(this.#parts.gravity > 0);
    const left = 1 - from;
    const records = this.#records;
    const { rows, count } = others;
    const i = this.#recordOf(row);
    let kept = 0;
    for (let place = 0; place < count; place++) {
      const j = this.#recordOf(rows[place]);
      const vx = records[j + VX] - records[i + VX];
      const vy = records[j + VY] - records[i + VY];
      const dx = shortest(records[j + X] - records[i + X] + vx * from, periodX);
      const dy = shortest(records[j + Y] - records[i + Y] + vy * from, periodY);
      const width = records[i + WIDTH] + records[j + WIDTH];
      const closing = -(dx * vx + dy * vy);
      const gap = dx * dx + dy * dy - width * width;
      const speed = vx * vx + vy * vy;
      // Joined by `|` and `&`, since branches here would be guessed wrong too often.
      const atEnd = +(gap + left * (speed * left - 2 * closing) <= 0);
      const inPassing = +(closing > 0) & +(closing < speed * left) & +(closing * closing >= speed * gap);
      const meets = (+(gap <= 0) | atEnd | inPassing) & (falling | +(closing > 0));
      // Round a wrapped tank they may meet from the other side. An infinite width passes this test too.
      const round = Math.abs(dx) + Math.abs(vx) + width >= periodX || Math.abs(dy) + Math.abs(vy) + width >= periodY;
      rows[kept] = rows[place];
      kept += round ? 1 : meets;
    }
    others.count = kept;
  }

  #recordOf(row: number): number {
    if (this.#records[RECORD * row + ROUND] !== this.#round) this.#chart(row);
    return RECORD * row;
  }

  #chart(row: number): void {
    const { gravity, traits } = this.#parts;
    const { paths } = this.#motion;
    const start = paths.startTime(row);
    const { x, y, vx, vy } = this.#motion.retrace(row, start);
    const records = this.#records;
    const at = RECORD * row;
    records[at + X] = x - vx * start;
    records[at + Y] = y - vy * start;
    records[at + VX] = vx;
    records[at + VY] = vy;
    records[at + WIDTH] = paths.bounces(row) ? Infinity : TOUCHING * traits.radius.at(row) + gravity;
    records[at + ROUND] = this.#round;
  }
}
