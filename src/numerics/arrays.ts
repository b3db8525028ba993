export type Column = Float64Array | Int32Array;

/** The same array if it has `length` items, or else a longer copy. Growth is geometric. */
export function withRoom<T extends Column>(array: T, length: number): T {
  if (length <= array.length) return array;
  const Kind = array.constructor as new (length: number) => T;
  const longer = new Kind(Math.max(length, Math.ceil(array.length * 1.5)));
  longer.set(array);
  return longer;
}
