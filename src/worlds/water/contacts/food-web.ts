import type { PSpecies } from '../../../model/species.ts';

/** The pairs of species in which one is on the other's diet. */
export class FoodWeb {
  readonly species: readonly PSpecies[];
  /** By one species' index times their number, plus the other's: 1 or 0. */
  readonly #links: Uint8Array;
  /** By species index. */
  readonly #partners: readonly number[][];

  constructor(species: readonly PSpecies[]) {
    this.species = species;
    this.#partners = species.map((one) =>
      species.filter((other) => one.canEat(other) || other.canEat(one)).map(({ index }) => index),
    );
    this.#links = new Uint8Array(species.length * species.length);
    this.#partners.forEach((others, one) => {
      for (const other of others) this.#links[one * species.length + other] = 1;
    });
  }

  /** Whether it links two groups. `groupOf` is by species index. */
  joins(groupOf: Int32Array, first: number, second: number): boolean {
    return this.#partners.some(
      (others, one) => groupOf[one] === first && others.some((other) => groupOf[other] === second),
    );
  }

  /** Keeps, in order, those of `count` pairs of rows that it links. Returns how many. */
  sift(pairs: Int32Array, count: number, speciesOf: Int32Array): number {
    const links = this.#links;
    const kinds = this.species.length;
    let kept = 0;
    for (let pair = 0; pair < count; pair++) {
      const first = pairs[2 * pair];
      const second = pairs[2 * pair + 1];
      pairs[2 * kept] = first;
      pairs[2 * kept + 1] = second;
      kept += links[Math.imul(speciesOf[first], kinds) + speciesOf[second]];
    }
    return kept;
  }
}
