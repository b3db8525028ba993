import type { Trait } from '../../../model/trait.ts';
import { withRoom } from '../../../numerics/arrays.ts';
import { shortest } from '../../../numerics/space.ts';
import { chases } from '../diets.ts';
import type { Uses } from '../parts.ts';
import type { WaterSpecies } from '../species.ts';
import { NearestFinder } from './nearest-finder.ts';
import type { Sight } from './sight.ts';
import type { Urges } from './urges.ts';

type Parts = Uses<'clock' | 'table' | 'species' | 'edges' | 'habitat' | 'traits' | 'handling'>;

/** Hunting and fleeing. `furthest` is the longest sight in the species. */
export class Pursuit {
  readonly #parts: Parts;
  readonly #sight: Sight;
  readonly #finder: NearestFinder;
  #hungry: Int32Array = new Int32Array(0);

  constructor(parts: Parts, sight: Sight) {
    this.#parts = parts;
    this.#sight = sight;
    this.#finder = new NearestFinder(parts, sight);
  }

  /** Urges the hungry members of a species towards their nearest prey. */
  hunt(kind: WaterSpecies, furthest: number, urges: Urges): void {
    const seekers = this.#hungryAmong(this.#sight.membersOf(kind.index));
    const prey = this.#speciesWhere((other) => chases(kind, other));
    this.#pull(seekers, this.#finder.find(seekers, prey, furthest), this.#parts.traits.hunt, 1, urges);
  }

  /** Urges the members of a species away from the nearest animal that would hunt them. */
  flee(kind: WaterSpecies, furthest: number, urges: Urges): void {
    const seekers = this.#sight.membersOf(kind.index);
    const hunters = this.#speciesWhere((other) => chases(other, kind));
    const nearest = this.#finder.find(seekers, hunters, furthest, this.#sight.builtIndexOf(kind.index));
    this.#pull(seekers, nearest, this.#parts.traits.flee, -1, urges);
  }

  #speciesWhere(holds: (species: WaterSpecies) => boolean): number[] {
    return this.#parts.species.all.filter(holds).map(({ index }) => index);
  }

  /** Those that have room for a meal and are not busy with one. */
  #hungryAmong(members: Int32Array): Int32Array {
    const { clock, table, traits, handling } = this.#parts;
    const { food } = table.columns;
    this.#hungry = withRoom(this.#hungry, members.length);
    const hungry = this.#hungry;
    let count = 0;
    for (let i = 0; i < members.length; i++) {
      const row = members[i];
      const foodCap = traits.foodCap.at(row);
      const hasRoom = foodCap === Infinity || food[row] < foodCap * traits.huntBelow.at(row);
      if (hasRoom && handling.endsAt(row) < clock.tick) hungry[count++] = row;
    }
    return hungry.subarray(0, count);
  }

  /** `keenness` is a share of the seeker's speed. `way` is 1 for towards its target, and -1 for away. */
  #pull(seekers: Int32Array, targetOf: Int32Array, keenness: Trait, way: 1 | -1, urges: Urges): void {
    const { table, edges, traits } = this.#parts;
    const { x, y } = table.columns;
    for (let i = 0; i < seekers.length; i++) {
      const row = seekers[i];
      if (targetOf[row] < 0) continue;
      const offsetX = shortest(x[targetOf[row]] - x[row], edges.periodX);
      const offsetY = shortest(y[targetOf[row]] - y[row], edges.periodY);
      const distance = Math.sqrt(offsetX * offsetX + offsetY * offsetY);
      if (distance === 0) continue;
      const pull = way * keenness.at(row) * traits.speed.at(row);
      urges.x[row] += (pull * offsetX) / distance;
      urges.y[row] += (pull * offsetY) / distance;
    }
  }
}
