/** The indices of some non-negative keys, smallest key first, in time proportional to their number. */
export function orderBy(keys: Int32Array): Int32Array {
  const { length } = keys;
  // A digit has about as many values as there are keys, so few keys never pay for a large table.
  const bits = Math.max(4, Math.min(11, 32 - Math.clz32(length)));
  const mask = (1 << bits) - 1;
  const next = new Int32Array(mask + 2);
  let order = new Int32Array(length);
  let spare = new Int32Array(length);
  let used = 0;
  for (let i = 0; i < length; i++) {
    order[i] = i;
    used |= keys[i];
  }
  for (let shift = 0; shift < 31 && used >> shift > 0; shift += bits) {
    next.fill(0);
    for (let i = 0; i < length; i++) next[((keys[i] >> shift) & mask) + 1]++;
    for (let digit = 0; digit < mask; digit++) next[digit + 1] += next[digit];
    for (let i = 0; i < length; i++) spare[next[(keys[order[i]] >> shift) & mask]++] = order[i];
    [order, spare] = [spare, order];
  }
  return order;
}
