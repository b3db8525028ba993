import type { BoundResolver } from '../../../model/resolver.ts';
import { CellIndex } from '../../../numerics/cell-index.ts';
import { PairSearch, type PairVisitor } from '../../../numerics/pair-search.ts';
import type { Paths } from '../motion/paths.ts';
import type { Uses } from '../parts.ts';
import { RowGroups } from '../row-groups.ts';
import type { ContactList } from './contact-list.ts';
import { ContactOrder } from './contact-order.ts';
import type { FoodWeb } from './food-web.ts';
import { type ExaminerParts, PairExaminer } from './pair-examiner.ts';
import { PairsRead, type SpeciesPair } from './pairs-read.ts';

type Parts = ExaminerParts & Uses<'species'>;

/**
 * Species whose reach differs by more than this factor are indexed apart. Contacts with the same time and
 * lot stay in the order in which they were found, so this decides stored runs. `tests/released/` pins it.
 */
const TIER_RATIO = 2;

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
  readonly list: ContactList;
  readonly order: ContactOrder;
  readonly examiner: PairExaminer;
  readonly #parts: Parts;
  readonly #paths: Paths;
  readonly #groups: RowGroups;
  readonly #pairsRead: PairsRead;
  /** By tier; or by pair of species, where only some pairs are searched. */
  readonly #indexes: CellIndex[] = [];
  readonly #search = new PairSearch();
  readonly #probe = new Int32Array(1);
  #tiers: Tiers = { tierOf: new Int32Array(0), reaches: [] };
  #onlySomePairs = false;

  constructor(parts: Parts, paths: Paths) {
    this.examiner = new PairExaminer(parts, paths);
    this.list = this.examiner.list;
    this.order = new ContactOrder(this.list);
    this.#parts = parts;
    this.#paths = paths;
    this.#groups = new RowGroups(parts);
    this.#pairsRead = new PairsRead(parts);
  }

  /** Fills the list, and sorts it. The resolver may read only some pairs, but listeners that have `heard` want all. */
  find(resolver: BoundResolver, heard: boolean): void {
    const needs = resolver.needs === 'none' && heard ? 'fresh' : resolver.needs;
    const pairs = this.#pairsRead.by(resolver);
    const web = heard ? undefined : this.#pairsRead.webFor(resolver);
    this.list.clear();
    this.order.count = 0;
    this.#onlySomePairs = pairs !== undefined;
    if (needs === 'none' || this.#parts.table.count < 2) return;
    this.examiner.beginTick(needs === 'fresh', web);
    if (pairs && !heard) this.#searchPairs(pairs);
    else this.#searchEverybody(web);
    // The two searches find contacts in different orders, and listening must not change the run.
    this.order.sort(this.#onlySomePairs);
  }

  #searchPairs(pairs: readonly SpeciesPair[]): void {
    const { edges, population, traits } = this.#parts;
    const { middleX: x, middleY: y, extent } = this.#paths;
    const { examine, slack } = this.examiner;
    const kinds = population.tallies.length;
    const members = this.#groups.split(
      Int32Array.from({ length: kinds }, (_, kind) => kind),
      kinds,
    );
    const radius = traits.radius.mostBySpecies();
    pairs.forEach(([one, other], nth) => {
      const [fewer, more] = [members[one], members[other]].sort((a, b) => a.length - b.length);
      if (fewer.length === 0) return;
      const range = radius[one] + extent[one] + radius[other] + extent[other] + slack;
      this.examiner.expectReach(range);
      this.#indexes[nth] ??= new CellIndex(edges);
      this.#indexes[nth].build({ rows: more, x, y }, range);
      if (one === other) this.#search.within(this.#indexes[nth], range, examine);
      else this.#search.around(this.#indexes[nth], fewer, range, examine);
    });
  }

  #searchEverybody(web: FoodWeb | undefined): void {
    const { edges } = this.#parts;
    const { middleX: x, middleY: y } = this.#paths;
    const search = this.#search;
    const { examine, slack } = this.examiner;
    this.#tiers = this.#sortIntoTiers();
    const { tierOf, reaches } = this.#tiers;
    this.examiner.expectReach(reaches[0]);
    const tiers = this.#groups.split(tierOf, reaches.length);
    const built: CellIndex[] = [];
    const indexOf = (tier: number): CellIndex => {
      if (built[tier]) return built[tier];
      built[tier] = this.#indexes[tier] ??= new CellIndex(edges);
      built[tier].build({ rows: tiers[tier], x, y }, 2 * reaches[tier]);
      return built[tier];
    };
    const wanted = (one: number, other: number): boolean => web?.joins(tierOf, one, other) ?? true;
    tiers.forEach((rows, tier) => {
      if (wanted(tier, tier)) search.within(indexOf(tier), 2 * reaches[tier] + slack, examine);
      for (let larger = 0; larger < tier; larger++) {
        if (!wanted(tier, larger)) continue;
        const range = reaches[tier] + reaches[larger] + slack;
        // The fewer animals do the asking.
        if (tiers[larger].length < rows.length) search.around(indexOf(tier), tiers[larger], range, examine);
        else search.around(indexOf(larger), rows, range, examine);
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
}
