import { withRoom } from '../../../numerics/arrays.ts';
import type { CellIndex } from '../../../numerics/cell-index.ts';
import { PairSearch, type PairVisitor } from '../../../numerics/pair-search.ts';
import { shortest } from '../../../numerics/space.ts';
import type { Uses } from '../parts.ts';
import { isBehind, viewEdge } from './blind-angle.ts';
import type { Sight } from './sight.ts';

type Parts = Uses<'clock' | 'table' | 'species' | 'edges' | 'habitat' | 'traits'>;

/**
 * Up to this many target species are searched one by one; more share one index of everybody.
 * It decides who builds a school's index (see `Sight.indexOf`), and so stored runs.
 */
const FEW_SPECIES = 6;

/** Finds the nearest animal of some species that each seeker can see. */
export class NearestFinder {
  readonly #parts: Parts;
  readonly #sight: Sight;
  readonly #search = new PairSearch();
  /** By seeker's row. */
  #nearest: Int32Array = new Int32Array(0);
  #distanceSquared: Float64Array = new Float64Array(0);

  constructor(parts: Parts, sight: Sight) {
    this.#parts = parts;
    this.#sight = sight;
  }

  /**
   * Gives, by seeker's row, the row of its target or -1. That holds until the next call. No seeker sees past
   * `furthest`. `ofSeekers` is an index of exactly the seekers, if there is one.
   */
  find(seekers: Int32Array, targets: readonly number[], furthest: number, ofSeekers?: CellIndex): Int32Array {
    const { table, edges } = this.#parts;
    const sight = this.#sight;
    this.#nearest = withRoom(this.#nearest, table.count);
    this.#distanceSquared = withRoom(this.#distanceSquared, table.count);
    const nearest = this.#nearest;
    this.#forget(seekers);
    const quarry = targets.reduce((sum, target) => sum + sight.membersOf(target).length, 0);
    if (quarry === 0) return nearest;

    // The search widens only for those that have found nothing, so far sight costs little.
    let rows = seekers;
    for (let range = Math.sqrt((edges.width * edges.height) / quarry); rows.length > 0; range *= 2) {
      const last = 2 * range >= furthest || range > edges.width + edges.height;
      const within = last ? furthest : range;
      // Where one search will do, the fewer animals do the asking.
      const reversed = ofSeekers && last && rows === seekers && quarry < seekers.length;
      const keepNearest = this.#nearestKeeper(targets, reversed ? 1 : 0);
      const indexes =
        targets.length > FEW_SPECIES
          ? [sight.indexOfEverybody(within)]
          : targets.map((target) => sight.indexOf(target, within));
      if (reversed)
        for (const target of targets) this.#search.around(ofSeekers, sight.membersOf(target), within, keepNearest);
      else for (const index of indexes) this.#search.around(index, rows, within, keepNearest);
      if (last) break;
      rows = rows.filter((row) => nearest[row] < 0);
    }
    return nearest;
  }

  #forget(seekers: Int32Array): void {
    const nearest = this.#nearest;
    for (let i = 0; i < seekers.length; i++) nearest[seekers[i]] = -1;
  }

  /** `side` says which of each pair is the seeker. */
  #nearestKeeper(targets: readonly number[], side: 0 | 1): PairVisitor {
    const { clock, table, edges, habitat, traits } = this.#parts;
    const cover = habitat.solids?.hidesAny ? habitat.solids : undefined;
    const { id, species, x, y, dx: aheadX, dy: aheadY } = table.columns;
    const { periodX, periodY } = edges;
    const { sight, blindAngle } = traits;
    const anyBlind = blindAngle.most() > 0;
    const nearest = this.#nearest;
    const least = this.#distanceSquared;
    const wanted = new Int32Array(this.#parts.species.all.length);
    for (const target of targets) wanted[target] = 1;
    const lots = clock.dice('nearest');
    return (pairs, count) => {
      this.#sight.countPairs(count);
      for (let at = 0; at < 2 * count; at += 2) {
        const seeker = pairs[at + side];
        const target = pairs[at + 1 - side];
        if (!wanted[species[target]] || target === seeker) continue;
        const dx = shortest(x[target] - x[seeker], periodX);
        const dy = shortest(y[target] - y[seeker], periodY);
        const squared = dx * dx + dy * dy;
        const rival = nearest[seeker];
        if (squared > (rival < 0 ? sight.at(seeker) * sight.at(seeker) : least[seeker])) continue;
        if (anyBlind && isBehind(viewEdge(blindAngle.at(seeker)), dx * aheadX[seeker] + dy * aheadY[seeker], squared))
          continue;
        // It cannot see into a zone that blocks it.
        if (cover?.covers(species[seeker], x[target], y[target])) continue;
        // Equally near targets are chosen by lot.
        const tied = rival >= 0 && squared === least[seeker];
        if (tied && lots.pairBits(id[seeker], id[target]) > lots.pairBits(id[seeker], id[rival])) continue;
        nearest[seeker] = target;
        least[seeker] = squared;
      }
    };
  }
}
