import { withRoom } from '../../../numerics/arrays.ts';

/** A body that is wedged would bounce without end. It counts as wedged after this many meetings in one `INSTANT`. */
const MOST_AT_ONCE = 64;
/** Ticks. */
const INSTANT = 1e-3;

// One row's record: its meetings since a moment, which hold only in the round in which they were counted.
const ROUND = 0;
const SINCE = 1;
const MEETINGS = 2;
const RECORD = 3;

/** Counts the meetings that each body has in quick succession. */
export class Flurries {
  #records: Float64Array = new Float64Array(0);
  #round = 0;

  /** Forgets the meetings of that many rows. */
  begin(rows: number): void {
    this.#records = withRoom(this.#records, RECORD * rows);
    this.#round++;
  }

  count(row: number, time: number): void {
    const records = this.#records;
    const at = RECORD * row;
    const earlier = this.#meetingsOf(row, time);
    if (earlier === 0) records[at + SINCE] = time;
    records[at + MEETINGS] = earlier + 1;
    records[at + ROUND] = this.#round;
  }

  isWedged(row: number, time: number): boolean {
    return this.#meetingsOf(row, time) > MOST_AT_ONCE;
  }

  #meetingsOf(row: number, time: number): number {
    const records = this.#records;
    const at = RECORD * row;
    return records[at + ROUND] === this.#round && time - records[at + SINCE] < INSTANT ? records[at + MEETINGS] : 0;
  }
}
