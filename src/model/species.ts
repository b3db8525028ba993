import { defaultColor, defaultShape, type Look, type Shape } from './look.ts';
import type { Traits } from './scenario.ts';
import { tintOf } from './tint.ts';

/** The traits that a resolver can rely on. Their defaults are in the schema of the world that has resolvers. */
export interface ContactTraits {
  readonly radius: number;
  /** Units per tick. */
  readonly speed: number;
  readonly strength: number;
  /** Per cent chance, each tick, of holding its heading. */
  readonly attentionSpan: number;
  /** Infinite if left out. */
  readonly foodCap: number;
  readonly foodValue: number;
  /** Food burnt per tick. */
  readonly metabolism: number;
  /** Ticks. */
  readonly handlingTime: number;
  /** Ticks. Infinite if left out. */
  readonly lifeSpan: number;
}

/** A species' traits as its world runs them. Every world says how large to draw it. */
export interface RunningTraits extends Traits {
  readonly radius: number;
}

/** What a species has in every world. */
class Species {
  readonly name: string;
  /** Its place in the scenario, from 0. */
  readonly index: number;
  readonly color: string;
  readonly shape: Shape;
  readonly image?: string;
  readonly radius: number;
  readonly population: number;
  /** As the scenario lists it. `canEat` also knows what leaving it out means. */
  readonly eats?: readonly string[];
  declare readonly variables?: Traits['variables'];
  declare readonly genes?: Traits['genes'];
  declare readonly tint?: Traits['tint'];
  declare readonly formulas?: Traits['formulas'];
  declare readonly varying?: Traits['varying'];
  /** All species share the table, which keeps it in the processor's cache. It has a line of `#kinds` eaters for each prey. */
  readonly #diets: Uint8Array;
  readonly #kinds: number;
  readonly #typicalRadius: number;

  constructor(name: string, index: number, traits: RunningTraits, diets: Uint8Array, kinds: number) {
    this.name = name;
    this.index = index;
    this.color = traits.color ?? defaultColor(index);
    this.shape = traits.shape ?? defaultShape(index);
    this.image = traits.image;
    this.radius = traits.radius;
    this.population = traits.population;
    this.eats = traits.eats;
    this.#diets = diets;
    this.#kinds = kinds;
    this.#typicalRadius = traits.radius;
  }

  /** A species as users see it: a trait that is a formula has no one value, so reading it throws. */
  static shown<Kind extends Species>(species: Kind): Kind {
    const { name, index, formulas = [] } = species;
    if (formulas.length === 0) return species;
    const shown = Object.assign(
      new Species(name, index, species as unknown as RunningTraits, species.#diets, species.#kinds),
      species,
    );
    for (const trait of formulas) {
      const get = (): never => {
        throw new TypeError(`${name}'s ${trait} is a formula; read an animal's own value, as animal.traits.${trait}`);
      };
      Object.defineProperty(shown, trait, { get, enumerable: false });
    }
    return Object.freeze(shown);
  }

  /** Plain data. Where its radius is a formula, this has a typical newborn's. */
  look(): Look {
    const { name, color, shape, image } = this;
    const tint = tintOf(this);
    return { name, color, shape, image, radius: this.#typicalRadius, ...(tint && { tint }) };
  }

  /** Whether `prey` is on its diet. */
  canEat(prey: Species): boolean {
    return this.#diets[prey.index * this.#kinds + this.index] === 1;
  }
}

/** One kind of animal, with each of its world's traits as a property. It is read-only: an edit makes a new one. */
export type PSpecies<T = ContactTraits> = Species & Readonly<T>;
export const PSpecies = Species;

/** `filledIn` gives the meaning of traits that were left out, and `dietOf` the names that a species eats. */
export function makeSpecies<Given, T extends RunningTraits>(
  given: ReadonlyMap<string, Given>,
  filledIn: (traits: Given, name: string) => T,
  dietOf: (name: string, traits: Given) => Iterable<string>,
): PSpecies<T>[] {
  const names = [...given.keys()];
  const diets = new Uint8Array(names.length * names.length);
  return [...given].map(([name, own], index) => {
    const traits = filledIn(own, name);
    const listed = new Set(dietOf(name, own));
    for (const [prey, other] of names.entries()) diets[prey * names.length + index] = +listed.has(other);
    const species = Object.assign(new Species(name, index, traits, diets, names.length), traits);
    Object.freeze(species);
    return species;
  });
}
