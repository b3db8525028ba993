import { withRoom } from '../../numerics/arrays.ts';

/** Buckets up to this size are sorted by insertion. */
const SMALL_BUCKET = 24;

/** One tick's contacts, in columns, and the order in which to report them. */
export class ContactList {
  count = 0;
  /** Rows. */
  a: Int32Array = new Int32Array(0);
  b: Int32Array = new Int32Array(0);
  /** 1 or 0. */
  fresh: Int32Array = new Int32Array(0);
  time: Float64Array = new Float64Array(0);
  nx: Float64Array = new Float64Array(0);
  ny: Float64Array = new Float64Array(0);
  /** Uniform in [0, 2³⁰), to break ties. */
  lot: Int32Array = new Int32Array(0);
  /** After `sort`: the contacts' indices, by time and then by lot. */
  order: Int32Array = new Int32Array(0);
  #bucketOf: Int32Array = new Int32Array(0);
  #bucketEnd: Int32Array = new Int32Array(0);

  reserve(count: number): void {
    if (count <= this.a.length) return;
    for (const name of ['a', 'b', 'fresh', 'lot', 'order'] as const) this[name] = withRoom(this[name], count);
    for (const name of ['time', 'nx', 'ny'] as const) this[name] = withRoom(this[name], count);
  }

  /** A bucket sort, linear in the contacts: those tied at time 0 spread by lot, and the rest by time. */
  sort(): void {
    const { count, time, lot, order } = this;
    this.#bucketOf = withRoom(this.#bucketOf, count);
    this.#bucketEnd = withRoom(this.#bucketEnd, count + 1);
    const bucketOf = this.#bucketOf;
    const end = this.#bucketEnd.fill(0, 0, count + 1);
    let tied = 0;
    for (let i = 0; i < count; i++) tied += +(time[i] === 0);
    for (let i = 0; i < count; i++) {
      const bucket = (time[i] === 0 ? (lot[i] / (1 << 30)) * tied : tied + time[i] * (count - tied - 1)) | 0;
      bucketOf[i] = bucket;
      end[bucket + 1]++;
    }
    for (let bucket = 0; bucket < count; bucket++) end[bucket + 1] += end[bucket];
    for (let i = 0; i < count; i++) order[end[bucketOf[i]]++] = i;
    for (let bucket = 0, from = 0; bucket < count; from = end[bucket++]) {
      if (end[bucket] - from > 1) this.#sortBucket(from, end[bucket]);
    }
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

  #precedes(i: number, j: number): boolean {
    const { time, lot } = this;
    return time[i] === time[j] ? lot[i] < lot[j] : time[i] < time[j];
  }
}
