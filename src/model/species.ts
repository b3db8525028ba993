import { defaultColor, defaultShape, type Look, type Shape } from './look.ts';
import type { Traits } from './scenario.ts';

/**
 * One kind of animal. It is read-only: an edit makes a new one. Every trait in the scenario is a
 * property; the values here stand in for those that a species, or its world, leaves out.
 */
export class PSpecies implements Look {
  readonly name: string;
  /** Its place in the scenario, from 0. */
  readonly index: number;
  readonly color: string;
  readonly shape: Shape;
  readonly image?: string;
  readonly population: number = 0;
  readonly radius: number = 0.5;
  /** Units per tick. */
  readonly speed: number = 0;
  readonly strength: number = 0;
  /** Per cent chance, each tick, of holding its heading. */
  readonly attentionSpan: number = 100;
  readonly foodCap: number = Infinity;
  readonly foodValue: number = 0;
  /** Food burnt per tick. */
  readonly metabolism: number = 0;
  /** Ticks. */
  readonly handlingTime: number = 0;
  /** Ticks. */
  readonly lifeSpan: number = Infinity;
  /** Left out: every other species. */
  readonly eats?: readonly string[];
  readonly #diet: readonly boolean[];

  constructor(name: string, index: number, traits: Traits, everyName: readonly string[]) {
    this.name = name;
    this.index = index;
    this.color = defaultColor(index);
    this.shape = defaultShape(index);
    const listed = traits.eats && new Set(traits.eats);
    this.#diet = everyName.map((other) => listed?.has(other) ?? other !== name);
    Object.freeze(Object.assign(this, traits));
  }

  /** Whether `prey` is on its diet. */
  canEat(prey: PSpecies): boolean {
    return this.#diet[prey.index];
  }
}

export function speciesOf(traitsByName: ReadonlyMap<string, Traits>): PSpecies[] {
  const names = [...traitsByName.keys()];
  return [...traitsByName].map(([name, traits], index) => new PSpecies(name, index, traits, names));
}
