import { fieldOf } from '../../../input/field.ts';
import { withRoom } from '../../../numerics/arrays.ts';
import type { Dice } from '../../../numerics/dice.ts';
import { orderBy } from '../../../numerics/radix.ts';
import { traits as fields } from '../schema.ts';
import { type BirthParts, bear } from './births.ts';
import { itemsAt, placesBySpecies } from './by-species.ts';
import { MateChoice, NO_MATE, type Preference } from './mate-choice.ts';

/** Decides which well-fed survivors give birth, with whom, and to how many. */
export class Breeding {
  readonly #parts: BirthParts;
  readonly #mateChoice: MateChoice;
  /** The rows whose roll would let the most fertile breed. */
  #candidates: Int32Array = new Int32Array(0);
  /** By species index: that of its young, and how it chooses mates if it needs them. */
  #offspring: readonly number[] = [];
  #preferences: readonly (Preference | undefined)[] = [];

  constructor(parts: BirthParts) {
    this.#parts = parts;
    this.#mateChoice = new MateChoice(parts);
  }

  followSpecies(): void {
    const { species, formulas } = this.#parts;
    this.#offspring = species.all.map(({ name, offspring = name }) => species.named(offspring).index);
    this.#preferences = species.all.map(({ name, mate }) =>
      formulas.within<Preference | undefined>(['species', name, 'mate'], mate, fieldOf(fields.mate)),
    );
  }

  breed(): void {
    const { clock, table, traits } = this.#parts;
    if (traits.birthChance.most() === 0) return;
    const parents = this.#chooseParents();
    if (parents.length === 0) return;
    const { id, species } = table.columns;
    const mates = this.#chooseMates(parents);
    let rounding: Dice | undefined;
    const litters = parents.map((parent, nth) => {
      if (mates[nth] === NO_MATE && this.#preferences[species[parent]]) return 0;
      const litter = traits.litter.at(parent);
      if (Number.isInteger(litter)) return litter;
      rounding ??= clock.dice('litter');
      return Math.floor(litter + rounding.roll(id[parent]));
    });
    bear(this.#parts, { parents, mates, litters }, this.#offspring);
  }

  /** One that needs none, or finds none, has `NO_MATE`. */
  #chooseMates(parents: Int32Array): Int32Array {
    const { table, formulas } = this.#parts;
    const mates = new Int32Array(parents.length).fill(NO_MATE);
    if (!this.#preferences.some(Boolean)) return mates;
    for (const [kind, places] of placesBySpecies(parents, table.columns.species)) {
      const preference = this.#preferences[kind];
      if (!preference) continue;
      formulas.readers.lookAgain();
      const chosen = this.#mateChoice.choose(itemsAt(parents, places), preference);
      for (let nth = 0; nth < places.length; nth++) mates[places[nth]] = chosen[nth];
    }
    return mates;
  }

  /** Oldest id first. */
  #chooseParents(): Int32Array {
    const { clock, table, traits } = this.#parts;
    const { id, food, dead } = table.columns;
    const { birthChance, foodCap, breedAbove } = traits;
    const wellFed = (row: number): boolean =>
      foodCap.at(row) === Infinity || food[row] >= foodCap.at(row) * breedAbove.at(row);
    this.#candidates = withRoom(this.#candidates, table.capacity);
    const birth = clock.dice('birth');
    const parents = this.#candidates;
    const candidates = birth.choose(id, table.count, birthChance.most(), parents);
    let count = 0;
    for (let i = 0; i < candidates; i++) {
      const row = parents[i];
      if (!dead[row] && birth.roll(id[row]) < birthChance.at(row) && wellFed(row)) parents[count++] = row;
    }
    return orderBy(parents.subarray(0, count).map((row) => id[row])).map((nth) => parents[nth]);
  }
}
