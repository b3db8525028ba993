import { prefetch, withRoom } from '../numerics/arrays.ts';

/** 2³² over the golden ratio. Its multiples spread a run of keys evenly. */
const GOLDEN = 0x9e3779b9 | 0;

/** Numbers some positive integers from 0, in the order in which they first come. For a crowd it is several times as fast as a `Map`. */
export class Numbering {
  count = 0;
  /** A hash table, at most half full. Each slot is a key, or 0, and then its number. It starts small enough to cost nothing. */
  #slots = new Int32Array(16);
  #homes: Int32Array = new Int32Array(0);

  numberOf(key: number): number {
    const slots = this.#slots;
    const at = slotFor(slots, key);
    if (slots[at] === key) return slots[at + 1];
    slots[at] = key;
    slots[at + 1] = this.count++;
    if (4 * this.count > slots.length) this.#grow();
    return this.count - 1;
  }

  /** Puts each key's number in its place. */
  numberAll(keys: Int32Array): void {
    this.#homes = withRoom(this.#homes, keys.length);
    for (let i = 0; i < keys.length; i++) this.#homes[i] = homeOf(this.#slots, keys[i]);
    prefetch(this.#slots, this.#homes, keys.length);
    for (let i = 0; i < keys.length; i++) keys[i] = this.numberOf(keys[i]);
  }

  #grow(): void {
    const old = this.#slots;
    const slots = new Int32Array(Math.max(1024, 2 * old.length));
    for (let from = 0; from < old.length; from += 2) {
      if (old[from] === 0) continue;
      const to = slotFor(slots, old[from]);
      slots[to] = old[from];
      slots[to + 1] = old[from + 1];
    }
    this.#slots = slots;
  }
}

/** The first slot to try for a key. */
function homeOf(slots: Int32Array, key: number): number {
  const mask = slots.length - 2;
  return (Math.imul(key, GOLDEN) >>> Math.clz32(mask)) & mask;
}

/** The slot that holds a key, or else the empty one where it belongs. */
function slotFor(slots: Int32Array, key: number): number {
  let at = homeOf(slots, key);
  while (slots[at] !== key && slots[at] !== 0) at = (at + 2) & (slots.length - 2);
  return at;
}
