import { withRoom } from '../../../numerics/arrays.ts';
import { eastward, southward } from '../../../numerics/compass.ts';
import { addUp, place, tally } from '../../../numerics/counting-sort.ts';

// One contact's record. Kept whole, it costs one trip to memory when the list is put in order.
/** Rows. */
export const A = 0;
export const B = 1;
/** 1 or 0. */
export const FRESH = 2;
export const TIME = 3;
export const NX = 4;
export const NY = 5;
/** Uniform in [0, 1), to break ties. */
export const LOT = 6;
export const RECORD = 7;

/** Buckets up to this size are sorted by insertion. */
const SMALL_BUCKET = 24;

/** The moment of a touch, and the offset from the first animal to the second. */
export interface Touch {
  readonly time: number;
  readonly dx: number;
  readonly dy: number;
}

/** One tick's contacts, and the order in which to report them. */
export class ContactList {
  count = 0;
  records: Float64Array = new Float64Array(0);
  /** After `sort`: the contacts' numbers, by time and then by lot. */
  #order: Int32Array = new Int32Array(0);
  #byRows = false;
  /** By contact: its time; or, at time 0, its lot less 1. They settle most comparisons without a trip to the records. */
  #keys: Float64Array = new Float64Array(0);
  #bucketOf: Int32Array = new Int32Array(0);
  #bucketStart: Int32Array = new Int32Array(0);

  reserve(more: number): void {
    this.records = withRoom(this.records, RECORD * (this.count + more));
  }

  /** `lot` is 32 random bits for the pair. With the ids, it says which is `a`, whichever was found first. Returns the record's offset. */
  add(first: number, second: number, firstIsLater: boolean, lot: number, fresh: boolean, touch: Touch): number {
    const { records } = this;
    const swap = (lot & 1) ^ +firstIsLater;
    const distance = Math.sqrt(touch.dx * touch.dx + touch.dy * touch.dy);
    const at = RECORD * this.count++;
    records[at + A] = swap ? second : first;
    records[at + B] = swap ? first : second;
    records[at + FRESH] = +fresh;
    records[at + TIME] = touch.time;
    records[at + LOT] = (lot >>> 2) / (1 << 30);
    if (distance > 0) {
      // Adding 0 turns -0 into 0, so the normal has the same bits whichever was found first.
      records[at + NX] = ((1 - 2 * swap) * touch.dx) / distance + 0;
      records[at + NY] = ((1 - 2 * swap) * touch.dy) / distance + 0;
    } else {
      // Two animals at one point have no normal, so the lot picks one.
      records[at + NX] = eastward((lot >>> 2) % 360);
      records[at + NY] = southward((lot >>> 2) % 360);
    }
    return at;
  }

  /**
   * A bucket sort, linear in the contacts: those tied at time 0 spread by lot, and the rest by time.
   * Those with the same time and lot stay in the order in which they were found, unless `byRows`.
   */
  sort(byRows = false): void {
    this.#byRows = byRows;
    const { count } = this;
    this.#order = withRoom(this.#order, count);
    this.#keys = withRoom(this.#keys, count);
    this.#bucketOf = withRoom(this.#bucketOf, count);
    this.#bucketStart = withRoom(this.#bucketStart, count + 1).fill(0, 0, count + 1);
    this.#chooseBuckets(this.#noteKeys());
    tally(this.#bucketOf, count, this.#bucketStart);
    addUp(this.#bucketStart, count);
    place(this.#bucketOf, count, this.#bucketStart, this.#order);
    this.#sortBuckets();
  }

  /** After `sort`: the offset of the record that has some place in the order. */
  recordAt(position: number): number {
    return RECORD * this.#order[position];
  }

  /** Returns how many contacts are tied at time 0. */
  #noteKeys(): number {
    const { count, records } = this;
    const keys = this.#keys;
    let tied = 0;
    for (let i = 0; i < count; i++) {
      const time = records[i * RECORD + TIME];
      keys[i] = time + +(time === 0) * (records[i * RECORD + LOT] - 1);
      tied += +(time === 0);
    }
    return tied;
  }

  /** There is a bucket for each contact. The first `tied` are for the keys below 0. */
  #chooseBuckets(tied: number): void {
    const { count } = this;
    const keys = this.#keys;
    const bucketOf = this.#bucketOf;
    for (let i = 0; i < count; i++) {
      const later = +(keys[i] > 0);
      bucketOf[i] = tied + keys[i] * (later * (count - tied - 1) + (1 - later) * tied);
    }
  }

  #sortBuckets(): void {
    const start = this.#bucketStart;
    for (let bucket = 0; bucket < this.count; bucket++) {
      if (start[bucket + 1] - start[bucket] > 1) this.#sortBucket(start[bucket], start[bucket + 1]);
    }
  }

  #sortBucket(from: number, to: number): void {
    const order = this.#order;
    if (to - from > SMALL_BUCKET) {
      order.subarray(from, to).sort((i, j) => (this.#precedes(i, j) ? -1 : +this.#precedes(j, i)));
      return;
    }
    for (let next = from + 1; next < to; next++) {
      const contact = order[next];
      let at = next;
      for (; at > from && this.#precedes(contact, order[at - 1]); at--) order[at] = order[at - 1];
      order[at] = contact;
    }
  }

  #precedes(first: number, second: number): boolean {
    const keys = this.#keys;
    return keys[first] === keys[second] ? this.#winsTie(first * RECORD, second * RECORD) : keys[first] < keys[second];
  }

  #winsTie(i: number, j: number): boolean {
    const { records } = this;
    if (!this.#byRows || records[i + LOT] !== records[j + LOT]) return records[i + LOT] < records[j + LOT];
    return (records[j + A] - records[i + A] || records[j + B] - records[i + B]) > 0;
  }
}
