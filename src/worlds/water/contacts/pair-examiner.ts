import { formatCount, LIMITS } from '../../../input/limits.ts';
import { RunError } from '../../../model/run-error.ts';
import type { Dice } from '../../../numerics/dice.ts';
import type { PairVisitor } from '../../../numerics/pair-search.ts';
import type { Movement } from '../motion/motion.ts';
import type { Paths } from '../motion/paths.ts';
import type { Uses } from '../parts.ts';
import { ContactList } from './contact-list.ts';
import type { FoodWeb } from './food-web.ts';
import { NearMisses } from './near-misses.ts';
import { type NextTouch, SweptCircles } from './swept-circles.ts';

export type ExaminerParts = Uses<'clock' | 'table' | 'population' | 'edges' | 'traits' | 'velocities' | 'freshness'>;

/** A share of the tank's size, so that rounding in the coarse search never drops a pair that only just touches. */
const MARGIN = 1e-12;

/** Tests the pairs that a search turns up, lists those that meet, and holds a tick to its limits. */
export class PairExaminer {
  readonly list = new ContactList();
  /** Units. A search must add this to its range. */
  readonly slack: number;
  readonly #parts: ExaminerParts;
  readonly #circles: SweptCircles;
  readonly #nearMisses: NearMisses;
  #lots: Dice;
  #freshOnly = false;
  #web?: FoodWeb;
  #sifts = false;
  #met = 0;
  #examined = 0;

  constructor(parts: ExaminerParts, paths: Paths) {
    this.slack = MARGIN * (parts.edges.width + parts.edges.height);
    this.#parts = parts;
    this.#circles = new SweptCircles(parts, paths);
    this.#nearMisses = new NearMisses(parts, paths);
    this.#lots = parts.clock.dice('contact');
  }

  /** With a `web`, only the pairs that it links are wanted. */
  beginTick(freshOnly: boolean, web: FoodWeb | undefined): void {
    this.#lots = this.#parts.clock.dice('contact');
    this.#freshOnly = freshOnly;
    this.#web = web;
    this.#met = this.#examined = 0;
    this.#parts.freshness.beginTick();
  }

  /** Says that no animal of the pairs to come has a longer reach. */
  expectReach(reach: number): void {
    this.#sifts = this.#nearMisses.suits(reach);
  }

  readonly examine: PairVisitor = (pairs, count) => {
    let wanted = this.#web ? this.#web.sift(pairs, count, this.#parts.table.columns.species) : count;
    this.list.reserve(wanted);
    if (this.#sifts) {
      wanted = this.#nearMisses.sift(pairs, wanted, this.slack);
      this.#addTouching(this.#nearMisses.touchingPairs, this.#nearMisses.touching);
    }
    this.#addMeeting(pairs, wanted);
    this.tally(count);
  };

  #addTouching(pairs: Int32Array, count: number): void {
    const { population, freshness } = this.#parts;
    const mayRenew = freshness.mayRenew(population.nextId);
    this.#met += count;
    if (this.#freshOnly && !mayRenew) return;
    for (let at = 0; at < 2 * count; at += 2) {
      const fresh = mayRenew && freshness.renews(pairs[at], pairs[at + 1]);
      if (!fresh && this.#freshOnly) continue;
      this.#circles.findAtStart(pairs[at], pairs[at + 1]);
      this.#add(pairs[at], pairs[at + 1], fresh);
    }
  }

  #addMeeting(pairs: Int32Array, count: number): void {
    const circles = this.#circles;
    for (let at = 0; at < 2 * count; at += 2) {
      if (!circles.find(pairs[at], pairs[at + 1])) continue;
      this.#met++;
      const fresh = !circles.atStart || this.#parts.freshness.renews(pairs[at], pairs[at + 1]);
      if (fresh || !this.#freshOnly) this.#add(pairs[at], pairs[at + 1], fresh);
    }
  }

  #add(first: number, second: number, fresh: boolean): number {
    const { id } = this.#parts.table.columns;
    // The pair's bits go by its ids in order, and say which is `a`, whichever was found first.
    // The order is found by arithmetic, since a branch would be guessed wrong half of the time.
    const firstIsLater = +(id[first] > id[second]);
    const shift = (id[second] - id[first]) & -firstIsLater;
    const bits = this.#lots.pairBits(id[first] + shift, id[second] - shift);
    return this.list.add(first, second, (bits & 1) ^ firstIsLater, bits >>> 2, fresh, this.#circles);
  }

  /** Adds a pair's next contact to the end of the list, if it has one. Returns its number, or -1. */
  findNext(a: number, moveA: Movement, b: number, moveB: Movement, next: NextTouch): number {
    const met = this.#circles.findNext(a, moveA, b, moveB, next);
    this.#met += +met;
    this.tally(1);
    if (!met || (this.#freshOnly && this.#circles.atStart)) return -1;
    this.list.reserve(1);
    return this.#add(a, b, !this.#circles.atStart);
  }

  /** Counts pairs that have been examined, and stops the run at a limit. */
  tally(examined: number): void {
    this.#examined += examined;
    if (this.#met > LIMITS.contacts) this.#refuse(`${formatCount(LIMITS.contacts)} contacts`);
    if (this.#examined > LIMITS.sightings)
      this.#refuse(`${formatCount(LIMITS.sightings)} pairs of animals within reach`);
  }

  #refuse(limit: string): never {
    const mend = 'use a larger tank, or fewer, smaller or slower animals';
    throw new RunError(`the tank passed the limit of ${limit} in a tick at tick ${this.#parts.clock.tick}; ${mend}`);
  }
}
