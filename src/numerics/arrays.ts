export type NumberArray = Float64Array | Int32Array;

/** Items. An array grows by half, but by no more than this or a sixteenth, so that a large tank keeps little spare. */
const LARGE_GROWTH = 65_536;

/** The same array if it has `length` items, or else a longer copy. Growth is geometric. */
export function withRoom<T extends NumberArray>(array: T, length: number): T {
  if (length <= array.length) return array;
  const Kind = array.constructor as new (length: number) => T;
  const growth = Math.min(array.length / 2, Math.max(LARGE_GROWTH, array.length / 16));
  const longer = new Kind(Math.max(length, Math.ceil(array.length + growth)));
  longer.set(array);
  return longer;
}

const discarded = new Float64Array(1);

/** Keeps the engine from dropping, as unused, the reads that gave a sum. */
export function discard(sum: number): void {
  discarded[0] = sum;
}

/**
 * Reads some scattered items and discards them. In a loop this tight the processor fetches them side
 * by side, where the code that needs them next would wait for each in turn.
 */
export function prefetch(column: Int32Array, indices: Int32Array, count: number): void {
  let sum = 0;
  for (let i = 0; i < count; i++) sum += column[indices[i]];
  discard(sum);
}
