import { withRoom } from './arrays.ts';
import type { Points } from './cell-index.ts';
import type { Space } from './space.ts';

/** A box with no more points than this is not split. It decides no result. */
const LEAF = 64;

// One box's record. The records of its two halves, if it has any, follow it.
const LEFT = 0;
const TOP = 1;
const RIGHT = 2;
const BOTTOM = 3;
/** It holds the slots from here up to `TO`. */
const FROM = 4;
const TO = 5;
/** The first record that is not of this box or of one inside it. */
const NEXT = 6;
const BOX = 7;

/** The size of `shortest(offset, period)`, to the last bit, for an offset that is not negative. */
const across = (offset: number, period: number): number => (offset <= period * 0.5 ? offset : period - offset);

/**
 * Points in ever smaller boxes, each of which fits its points exactly. A box that is wholly in range is counted whole,
 * so a count costs only as much as the points near the rim. Rounding is monotonic, so it equals a count pair by pair.
 */
export class PointTree {
  /** How many boxes and points all the counts so far have looked at. */
  tests = 0;
  readonly #space: Space;
  /** By slot. */
  readonly #x: Float64Array;
  readonly #y: Float64Array;
  #boxes: Float64Array = new Float64Array(0);
  #used = 0;

  /** It copies the points, of which there must be some. */
  constructor(space: Space, { rows, x, y }: Points) {
    this.#space = space;
    this.#x = new Float64Array(rows.length);
    this.#y = new Float64Array(rows.length);
    for (let slot = 0; slot < rows.length; slot++) {
      this.#x[slot] = x[rows[slot]];
      this.#y[slot] = y[rows[slot]];
    }
    this.#addBox(0, rows.length);
  }

  /** How many points are no further than `range` from a place inside the space. */
  countWithin(x: number, y: number, range: number): number {
    const { periodX, periodY } = this.#space;
    const boxes = this.#boxes;
    const xs = this.#x;
    const ys = this.#y;
    const rangeSquared = range * range;
    let count = 0;
    let tests = 0;
    for (let box = 0; box < this.#used; tests++) {
      // The least and greatest offsets to its points, not going round.
      const leastX = Math.max(boxes[box + LEFT] - x, x - boxes[box + RIGHT], 0);
      const leastY = Math.max(boxes[box + TOP] - y, y - boxes[box + BOTTOM], 0);
      const mostX = Math.max(x - boxes[box + LEFT], boxes[box + RIGHT] - x);
      const mostY = Math.max(y - boxes[box + TOP], boxes[box + BOTTOM] - y);
      const nearX = Math.min(leastX, periodX - mostX);
      const nearY = Math.min(leastY, periodY - mostY);
      const next = boxes[box + NEXT] | 0;
      if (nearX * nearX + nearY * nearY <= rangeSquared) {
        const farX = Math.min(mostX, periodX - leastX);
        const farY = Math.min(mostY, periodY - leastY);
        const from = boxes[box + FROM] | 0;
        const to = boxes[box + TO] | 0;
        if (farX * farX + farY * farY <= rangeSquared) count += to - from;
        else if (next > box + BOX) {
          box += BOX;
          continue;
        } else {
          for (let slot = from; slot < to; slot++) {
            const dx = across(Math.abs(xs[slot] - x), periodX);
            const dy = across(Math.abs(ys[slot] - y), periodY);
            count += +(dx * dx + dy * dy <= rangeSquared);
          }
          tests += to - from;
        }
      }
      box = next;
    }
    this.tests += tests;
    return count;
  }

  /** Adds the box of some slots, and then those of its halves. */
  #addBox(from: number, to: number): void {
    const [left, right] = spanOf(this.#x, from, to);
    const [top, bottom] = spanOf(this.#y, from, to);
    const box = this.#used;
    this.#used += BOX;
    this.#boxes = withRoom(this.#boxes, this.#used);
    this.#boxes.set([left, top, right, bottom, from, to], box);
    if (to - from > LEAF) {
      const middle =
        right - left > bottom - top
          ? partition(this.#x, this.#y, from, to, (left + right) / 2)
          : partition(this.#y, this.#x, from, to, (top + bottom) / 2);
      // Points in one place cannot be parted.
      if (middle > from) {
        this.#addBox(from, middle);
        this.#addBox(middle, to);
      }
    }
    this.#boxes[box + NEXT] = this.#used;
  }
}

function spanOf(values: Float64Array, from: number, to: number): [least: number, most: number] {
  let least = Infinity;
  let most = -Infinity;
  for (let slot = from; slot < to; slot++) {
    if (values[slot] < least) least = values[slot];
    if (values[slot] > most) most = values[slot];
  }
  return [least, most];
}

/** Puts the points whose key is below `cut` first, and returns where the rest begin. `others` is their other coordinate. */
function partition(keys: Float64Array, others: Float64Array, from: number, to: number, cut: number): number {
  let middle = from;
  // It always swaps and sometimes advances: a branch would be guessed wrong too often.
  for (let slot = from; slot < to; slot++) {
    const key = keys[slot];
    const other = others[slot];
    keys[slot] = keys[middle];
    others[slot] = others[middle];
    keys[middle] = key;
    others[middle] = other;
    middle += +(key < cut);
  }
  return middle;
}
