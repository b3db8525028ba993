import { withRoom } from '../../../numerics/arrays.ts';
import { eastward, southward } from '../../../numerics/compass.ts';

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
  /** After `sort`: the offsets of the records, by time and then by lot. */
  order: Int32Array = new Int32Array(0);
  #byRows = false;
  /** By contact: its time; or, at time 0, its lot less 1. They settle most comparisons without a trip to the records. */
  #keys: Float64Array = new Float64Array(0);
  #bucketEnd: Int32Array = new Int32Array(0);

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
    const { count, records } = this;
    this.order = withRoom(this.order, count);
    this.#keys = withRoom(this.#keys, count);
    this.#bucketEnd = withRoom(this.#bucketEnd, count + 1);
    const { order } = this;
    const keys = this.#keys;
    const end = this.#bucketEnd.fill(0, 0, count + 1);
    let tied = 0;
    for (let i = 0; i < count; i++) {
      const time = records[i * RECORD + TIME];
      keys[i] = time + +(time === 0) * (records[i * RECORD + LOT] - 1);
      tied += +(time === 0);
    }
    for (let i = 0; i < count; i++) end[bucketOf(keys[i], tied, count) + 1]++;
    for (let bucket = 0; bucket < count; bucket++) end[bucket + 1] += end[bucket];
    for (let i = 0; i < count; i++) order[end[bucketOf(keys[i], tied, count)]++] = i;
    for (let bucket = 0, from = 0; bucket < count; from = end[bucket++]) {
      if (end[bucket] - from > 1) this.#sortBucket(from, end[bucket]);
    }
    for (let i = 0; i < count; i++) order[i] *= RECORD;
  }

  #sortBucket(from: number, to: number): void {
    const { order } = this;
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

/** Of `count` buckets, the first `tied` are for the keys below 0. */
function bucketOf(key: number, tied: number, count: number): number {
  const above = +(key > 0);
  return (tied + key * (above * (count - tied - 1) + (1 - above) * tied)) | 0;
}
