import { withRoom } from '../../../numerics/arrays.ts';
import { eastward, southward } from '../../../numerics/compass.ts';

/** How many different lots there are. */
export const LOTS = 1 << 30;

/** The moment of a touch, and the offset from the first animal to the second. */
export interface Touch {
  readonly time: number;
  readonly dx: number;
  readonly dy: number;
}

/**
 * One tick's contacts, numbered from 0 as they were found. They are read in an order that jumps all over memory,
 * so each has one small record: two integers in the place of a float, then its time, nx and ny. The integers are
 * the row of `a`, and twice the row of `b` plus 1 if it is fresh.
 */
export class ContactList {
  count = 0;
  /** How many are at time 0. */
  atStart = 0;
  // These are not #private, and the readers have no named constants, so that the engine always inlines them.
  private floats: Float64Array = new Float64Array(0);
  /** The same memory. */
  private integers: Int32Array = new Int32Array(0);
  #lots: Int32Array = new Int32Array(0);

  clear(): void {
    this.count = this.atStart = 0;
  }

  reserve(more: number): void {
    if (this.count + more <= this.#lots.length) return;
    // Half as much again, since a tank that is about to pass the limit of contacts gets there within one tick.
    this.#lots = withRoom(this.#lots, Math.ceil(1.5 * (this.count + more)));
    this.floats = withRoom(this.floats, 4 * this.#lots.length);
    this.integers = new Int32Array(this.floats.buffer);
  }

  /** `swap` is 1 if the second row is `a`, or else 0. Returns the contact's number. */
  add(first: number, second: number, swap: number, lot: number, fresh: boolean, touch: Touch): number {
    const { floats, integers } = this;
    const { time, dx, dy } = touch;
    const contact = this.count++;
    const a = first + ((second - first) & -swap);
    integers[8 * contact] = a;
    integers[8 * contact + 1] = 2 * (first + second - a) + +fresh;
    floats[4 * contact + 1] = time;
    this.atStart += +(time === 0);
    this.#lots[contact] = lot;
    const distance = Math.sqrt(dx * dx + dy * dy);
    // Adding 0 turns -0 into 0, so the normal has the same bits whichever was found first.
    // Two animals at one point have no normal, so the lot picks one.
    floats[4 * contact + 2] = distance > 0 ? ((1 - 2 * swap) * dx) / distance + 0 : eastward(lot % 360);
    floats[4 * contact + 3] = distance > 0 ? ((1 - 2 * swap) * dy) / distance + 0 : southward(lot % 360);
    return contact;
  }

  rowA(contact: number): number {
    return this.integers[8 * contact];
  }

  rowB(contact: number): number {
    return this.integers[8 * contact + 1] >> 1;
  }

  isFresh(contact: number): boolean {
    return (this.integers[8 * contact + 1] & 1) === 1;
  }

  timeOf(contact: number): number {
    return this.floats[4 * contact + 1];
  }

  /** From 0 up to `LOTS`. It breaks ties. */
  lotOf(contact: number): number {
    return this.#lots[contact];
  }

  nxOf(contact: number): number {
    return this.floats[4 * contact + 2];
  }

  nyOf(contact: number): number {
    return this.floats[4 * contact + 3];
  }
}
