import { withRoom } from '../../../numerics/arrays.ts';
import { addUp, place, tally } from '../../../numerics/counting-sort.ts';
import { type ContactList, LOTS } from './contact-list.ts';

/** Buckets up to this size are sorted by insertion. */
const SMALL_BUCKET = 24;

/**
 * Puts a list's contacts in order, by time and then by lot. It is a bucket sort, linear in the contacts:
 * those tied at time 0 spread by lot, and the rest by time.
 */
export class ContactOrder {
  /** How many were sorted. Any that have joined the list since have no place. */
  count = 0;
  readonly #list: ContactList;
  /**
   * By position. An entry's low bits are a contact's number, and its high bits say how far into its bucket
   * it lies, which settles most comparisons without a trip to the list.
   */
  #entries: Int32Array = new Int32Array(0);
  /** The low bits. */
  #numberMask = 0;
  #byRows = false;
  /** By contact. */
  #entryOf: Int32Array = new Int32Array(0);
  #bucketOf: Int32Array = new Int32Array(0);
  #bucketStart: Int32Array = new Int32Array(0);

  constructor(list: ContactList) {
    this.#list = list;
  }

  /** Those with the same time and lot stay in the order in which they were found, unless `byRows`. */
  sort(byRows: boolean): void {
    const { count } = this.#list;
    this.count = count;
    this.#byRows = byRows;
    this.#numberMask = (1 << (32 - Math.clz32(count))) - 1;
    this.#entries = withRoom(this.#entries, count);
    this.#entryOf = withRoom(this.#entryOf, count);
    this.#bucketOf = withRoom(this.#bucketOf, count);
    this.#bucketStart = withRoom(this.#bucketStart, count + 1).fill(0, 0, count + 1);
    this.#chooseBuckets();
    tally(this.#bucketOf, count, this.#bucketStart);
    addUp(this.#bucketStart, count);
    place(this.#bucketOf, count, this.#bucketStart, this.#entries, this.#entryOf);
    this.#sortBuckets();
  }

  /** The number of the contact that has some position. */
  at(position: number): number {
    return this.#entries[position] & this.#numberMask;
  }

  /** There is a bucket for each contact, and those at time 0 have the first. */
  #chooseBuckets(): void {
    const list = this.#list;
    const { count, atStart } = list;
    const bucketOf = this.#bucketOf;
    const entryOf = this.#entryOf;
    const highBits = ~this.#numberMask;
    for (let contact = 0; contact < count; contact++) {
      const time = list.timeOf(contact);
      const tied = +(time === 0);
      const spot = atStart + time * (count - atStart - 1) + tied * atStart * (list.lotOf(contact) / LOTS - 1);
      const bucket = spot | 0;
      bucketOf[contact] = bucket;
      entryOf[contact] = (((spot - bucket) * (1 << 30)) & highBits) | contact;
    }
  }

  #sortBuckets(): void {
    const start = this.#bucketStart;
    for (let bucket = 0; bucket < this.count; bucket++) {
      if (start[bucket + 1] - start[bucket] > 1) this.#sortBucket(start[bucket], start[bucket + 1]);
    }
  }

  #sortBucket(from: number, to: number): void {
    const entries = this.#entries;
    if (to - from > SMALL_BUCKET) {
      entries.subarray(from, to).sort((one, other) => (this.#precedes(one, other) ? -1 : +this.#precedes(other, one)));
      return;
    }
    for (let next = from + 1; next < to; next++) {
      const entry = entries[next];
      let at = next;
      for (; at > from && this.#precedes(entry, entries[at - 1]); at--) entries[at] = entries[at - 1];
      entries[at] = entry;
    }
  }

  #precedes(entry: number, other: number): boolean {
    const mask = this.#numberMask;
    return (entry ^ other) > mask ? entry < other : this.#compare(entry & mask, other & mask) < 0;
  }

  #compare(one: number, other: number): number {
    const list = this.#list;
    const lead = list.timeOf(one) - list.timeOf(other) || list.lotOf(one) - list.lotOf(other);
    return lead || !this.#byRows ? lead : list.rowA(one) - list.rowA(other) || list.rowB(one) - list.rowB(other);
  }
}
