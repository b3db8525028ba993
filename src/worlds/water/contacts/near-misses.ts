import { withRoom } from '../../../numerics/arrays.ts';
import { shortest } from '../../../numerics/space.ts';
import type { Paths } from '../motion/paths.ts';
import type { Uses } from '../parts.ts';

/** Bodies are taken to be this many times as large, so that rounding never drops a pair that meets. */
const GENEROUS = 1.001;

/**
 * Drops pairs on straight paths that surely do not meet, and sets apart those that already touch, before `SweptCircles`
 * is asked. It decides no result. Its loop has no branch to guess, so the processor also fetches the animals of many
 * pairs side by side.
 */
export class NearMisses {
  /** Those of the latest batch that touched as the tick began, in order, and how many. */
  touchingPairs: Int32Array = new Int32Array(0);
  touching = 0;
  readonly #parts: Uses<'edges' | 'traits'>;
  readonly #paths: Paths;

  constructor(parts: Uses<'edges' | 'traits'>, paths: Paths) {
    this.#parts = parts;
    this.#paths = paths;
  }

  /** Whether it can judge animals of some reach. In a small wrapped tank, two may meet the other way round. */
  suits(reach: number): boolean {
    const { periodX, periodY } = this.#parts.edges;
    return 10 * reach < Math.min(periodX, periodY);
  }

  /** Keeps, in order, those of `count` pairs of rows that may yet meet, and returns how many. `slack` is added to each distance. */
  sift(pairs: Int32Array, count: number, slack: number): number {
    const { edges, traits } = this.#parts;
    const { startX, startY, middleX, middleY, bend } = this.#paths;
    const { radius } = traits;
    // A leading `+` tells the engine a number's type, which spares a check at each use.
    const periodX = +edges.periodX;
    const periodY = +edges.periodY;
    this.touchingPairs = withRoom(this.touchingPairs, 2 * count);
    const { touchingPairs } = this;
    let kept = 0;
    let touching = 0;
    for (let at = 0; at < 2 * count; at += 2) {
      const a = pairs[at];
      const b = pairs[at + 1];
      const x = shortest(startX[b] - startX[a], periodX);
      const y = shortest(startY[b] - startY[a], periodY);
      const vx = 2 * (shortest(middleX[b] - middleX[a], periodX) - x);
      const vy = 2 * (shortest(middleY[b] - middleY[a], periodY) - y);
      const distance = radius.at(a) + radius.at(b);
      const wide = distance * GENEROUS + slack;
      const gap = x * x + y * y - wide * wide;
      const atEnd = (x + vx) * (x + vx) + (y + vy) * (y + vy) <= wide * wide;
      // Two that meet and part again within the tick must close at least this fast.
      const inPassing = gap <= -GENEROUS * (x * vx + y * vy);
      const touches = +(x * x + y * y <= distance * distance);
      const mayMeet = +(gap <= 0) | +atEnd | +inPassing | +((bend[a] | bend[b]) !== 0);
      pairs[2 * kept] = a;
      pairs[2 * kept + 1] = b;
      kept += mayMeet & ~touches;
      touchingPairs[2 * touching] = a;
      touchingPairs[2 * touching + 1] = b;
      touching += touches;
    }
    this.touching = touching;
    return kept;
  }
}
