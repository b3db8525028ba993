import { fieldOf } from '../../../input/field.ts';
import type { Formula } from '../../../model/formulas/formula.ts';
import type { Uses } from '../parts.ts';
import { traits } from '../schema.ts';
import type { Sight } from './sight.ts';
import type { Urges } from './urges.ts';

type Parts = Uses<'species' | 'formulas'>;

type Urge = Readonly<Record<'x' | 'y', Formula>>;

/** The pulls that a scenario gives as formulas. */
export class OwnUrges {
  readonly #parts: Parts;
  readonly #sight: Sight;
  #bySpecies = new Map<number, Urge>();

  constructor(parts: Parts, sight: Sight) {
    this.#parts = parts;
    this.#sight = sight;
  }

  get any(): boolean {
    return this.#bySpecies.size > 0;
  }

  followSpecies(): void {
    const { species, formulas } = this.#parts;
    this.#bySpecies = new Map(
      species.all
        .filter(({ urge, mover }) => urge && mover === 'swim')
        .map(({ name, index, urge }) => [
          index,
          formulas.within<Urge>(['species', name, 'urge'], urge, fieldOf(traits.urge)),
        ]),
    );
  }

  /** Sets the urges of every species at once, since a formula may read the headings of another. */
  urge(urges: Urges): void {
    if (this.any) this.#parts.formulas.readers.lookAgain();
    for (const [species, urge] of this.#bySpecies) {
      const members = this.#sight.membersOf(species);
      for (const axis of ['x', 'y'] as const) {
        const pulls = urges[axis];
        urge[axis].forRows(members, (values, count, from) => {
          for (let i = 0; i < count; i++) pulls[members[from + i]] = values[i];
        });
      }
    }
  }
}
