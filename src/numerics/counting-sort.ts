// The passes of a counting sort. Each loop has a function to itself: the engine compiles a long loop while it
// runs, and if more follows that has yet to run, it may throw that work away at every call.

/** Adds the first `count` items to the counts of their buckets. Returns the number of pairs that share one. */
export function tally(bucketOf: Int32Array, count: number, counts: Int32Array): number {
  let sharing = 0;
  for (let i = 0; i < count; i++) sharing += counts[bucketOf[i]]++;
  return sharing;
}

/** Turns the counts of some buckets, and of an empty one after them, into their ends. */
export function addUp(counts: Int32Array, buckets: number): void {
  for (let bucket = 0, end = 0; bucket <= buckets; bucket++) {
    end = (end + counts[bucket]) | 0;
    counts[bucket] = end;
  }
}

/** Puts each item's value, or else its number, in its place, and keeps their order within a bucket. That turns the ends into starts. */
export function place(
  bucketOf: Int32Array,
  count: number,
  ends: Int32Array,
  places: Int32Array,
  values?: Int32Array,
): void {
  for (let i = count - 1; i >= 0; i--) places[--ends[bucketOf[i]]] = values ? values[i] : i;
}
