import { formatCount, LIMITS } from '../../../input/limits.ts';
import type { BoundResolver } from '../../../model/resolver.ts';
import { RunError } from '../../../model/run-error.ts';
import { CellIndex } from '../../../numerics/cell-index.ts';
import type { Dice } from '../../../numerics/dice.ts';
import { PairSearch, type PairVisitor } from '../../../numerics/pair-search.ts';
import type { Movement } from '../motion/motion.ts';
import type { Paths } from '../motion/paths.ts';
import type { Uses } from '../parts.ts';
import { RowGroups } from '../row-groups.ts';
import { ContactList } from './contact-list.ts';
import { ContactOrder } from './contact-order.ts';
import type { FoodWeb } from './food-web.ts';
import { NearMisses } from './near-misses.ts';
import { PairsRead, type SpeciesPair } from './pairs-read.ts';
import { type NextTouch, SweptCircles } from './swept-circles.ts';

type Parts = Uses<'clock' | 'table' | 'species' | 'population' | 'edges' | 'traits' | 'velocities' | 'freshness'>;

/**
 * Species whose reach differs by more than this factor are indexed apart. Contacts with the same time and
 * lot stay in the order in which they were found, so this decides stored runs. `tests/released/` pins it.
 */
const TIER_RATIO = 2;
/** A share of the tank's size, so that rounding in the coarse search never drops a pair that only just touches. */
const MARGIN = 1e-12;

/** Each species' tier, or -1 if it has no members; and each tier's longest reach, longest first. */
interface Tiers {
  readonly tierOf: Int32Array;
  readonly reaches: readonly number[];
}

/**
 * Finds a tick's contacts. An animal's reach is its radius plus its path's extent, and only pairs whose
 * paths' middles are within their joint reach are examined. Species are indexed in tiers of like
 * reach, so that one whale does not widen the search of every minnow.
 */
export class ContactFinder {
  // Others may read these, until the next `find`.
  readonly list = new ContactList();
  readonly order = new ContactOrder(this.list);
  readonly #parts: Parts;
  readonly #paths: Paths;
  /** Units. */
  readonly #slack: number;
  readonly #groups: RowGroups;
  readonly #circles: SweptCircles;
  readonly #nearMisses: NearMisses;
  readonly #pairsRead: PairsRead;

  /** By tier; or by pair of species, where only some pairs are searched. */
  readonly #indexes: CellIndex[] = [];
  readonly #search = new PairSearch();
  readonly #probe = new Int32Array(1);
  #tiers: Tiers = { tierOf: new Int32Array(0), reaches: [] };
  #lots: Dice;
  #freshOnly = false;
  #onlySomePairs = false;
  /** Set if only the pairs that it links are wanted. */
  #web?: FoodWeb;
  #sifts = false;
  #met = 0;
  #examined = 0;

  constructor(parts: Parts, paths: Paths) {
    this.#parts = parts;
    this.#paths = paths;
    this.#slack = MARGIN * (parts.edges.width + parts.edges.height);
    this.#groups = new RowGroups(parts);
    this.#circles = new SweptCircles(parts, paths);
    this.#nearMisses = new NearMisses(parts, paths);
    this.#pairsRead = new PairsRead(parts);
    this.#lots = parts.clock.dice('contact');
  }

  /** Fills the list, and sorts it. The resolver may read only some pairs, but listeners that have `heard` want all. */
  find(resolver: BoundResolver, heard: boolean): void {
    const { clock, table } = this.#parts;
    const needs = resolver.needs === 'none' && heard ? 'fresh' : resolver.needs;
    const pairs = this.#pairsRead.by(resolver);
    this.#web = heard ? undefined : this.#pairsRead.webFor(resolver);
    this.list.clear();
    this.order.count = 0;
    this.#onlySomePairs = pairs !== undefined;
    if (needs === 'none' || table.count < 2) return;
    this.#lots = clock.dice('contact');
    this.#freshOnly = needs === 'fresh';
    this.#met = this.#examined = 0;
    this.#parts.freshness.beginTick();
    if (pairs && !heard) this.#searchPairs(pairs);
    else this.#searchEverybody();
    // The two searches find contacts in different orders, and listening must not change the run.
    this.order.sort(this.#onlySomePairs);
  }

  #searchPairs(pairs: readonly SpeciesPair[]): void {
    const { edges, population, traits } = this.#parts;
    const { middleX: x, middleY: y, extent } = this.#paths;
    const kinds = population.tallies.length;
    const members = this.#groups.split(
      Int32Array.from({ length: kinds }, (_, kind) => kind),
      kinds,
    );
    const radius = traits.radius.mostBySpecies();
    pairs.forEach(([one, other], nth) => {
      const [fewer, more] = [members[one], members[other]].sort((a, b) => a.length - b.length);
      if (fewer.length === 0) return;
      const range = radius[one] + extent[one] + radius[other] + extent[other] + this.#slack;
      this.#sifts = this.#nearMisses.suits(range);
      this.#indexes[nth] ??= new CellIndex(edges);
      this.#indexes[nth].build({ rows: more, x, y }, range);
      if (one === other) this.#search.within(this.#indexes[nth], range, this.#examine);
      else this.#search.around(this.#indexes[nth], fewer, range, this.#examine);
    });
  }

  #searchEverybody(): void {
    const { edges } = this.#parts;
    const { middleX: x, middleY: y } = this.#paths;
    const search = this.#search;
    const slack = this.#slack;
    this.#tiers = this.#sortIntoTiers();
    const { tierOf, reaches } = this.#tiers;
    this.#sifts = this.#nearMisses.suits(reaches[0]);
    const tiers = this.#groups.split(tierOf, reaches.length);
    const built: CellIndex[] = [];
    const indexOf = (tier: number): CellIndex => {
      if (built[tier]) return built[tier];
      built[tier] = this.#indexes[tier] ??= new CellIndex(edges);
      built[tier].build({ rows: tiers[tier], x, y }, 2 * reaches[tier]);
      return built[tier];
    };
    const wanted = (one: number, other: number): boolean => this.#web?.joins(tierOf, one, other) ?? true;
    tiers.forEach((rows, tier) => {
      if (wanted(tier, tier)) search.within(indexOf(tier), 2 * reaches[tier] + slack, this.#examine);
      for (let larger = 0; larger < tier; larger++) {
        if (!wanted(tier, larger)) continue;
        const range = reaches[tier] + reaches[larger] + slack;
        // The fewer animals do the asking.
        if (tiers[larger].length < rows.length) search.around(indexOf(tier), tiers[larger], range, this.#examine);
        else search.around(indexOf(larger), rows, range, this.#examine);
      }
    });
  }

  /** The reach that the search allowed for an animal. */
  reachOf(row: number): number {
    if (this.#onlySomePairs) throw new Error('keepApart needs every contact, so remove `reads`');
    const { tierOf, reaches } = this.#tiers;
    return reaches[tierOf[this.#parts.table.columns.species[row]]];
  }

  /** Visits a row with each whose middle is within `range` of its own, plus `leeway` times the other's reach or `least`. */
  around(row: number, range: number, leeway: number, least: number, visit: PairVisitor): void {
    this.#probe[0] = row;
    const { reaches } = this.#tiers;
    for (let tier = 0; tier < reaches.length; tier++) {
      this.#search.around(this.#indexes[tier], this.#probe, range + Math.max(leeway * reaches[tier], least), visit);
    }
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

  #sortIntoTiers(): Tiers {
    const { tallies } = this.#parts.population;
    const radius = this.#parts.traits.radius.mostBySpecies();
    const reachOf = (index: number): number => radius[index] + this.#paths.extent[index];
    const present = tallies.map((_, index) => index).filter((index) => tallies[index].count > 0);
    const tierOf = new Int32Array(tallies.length).fill(-1);
    const reaches: number[] = [];
    for (const index of present.sort((i, j) => reachOf(j) - reachOf(i))) {
      if (reachOf(index) * TIER_RATIO < (reaches.at(-1) ?? Infinity)) reaches.push(reachOf(index));
      tierOf[index] = reaches.length - 1;
    }
    return { tierOf, reaches };
  }

  readonly #examine: PairVisitor = (pairs, count) => {
    let wanted = this.#web ? this.#web.sift(pairs, count, this.#parts.table.columns.species) : count;
    this.list.reserve(wanted);
    if (this.#sifts) {
      wanted = this.#nearMisses.sift(pairs, wanted, this.#slack);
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
