import { dependencyOrder } from '../../../formula/order.ts';
import { type Definition, type Key, keyOf } from '../../../model/formulas/definitions.ts';
import type { Formula } from '../../../model/formulas/formula.ts';
import { type KeptValues, keptBy } from '../../../model/kept.ts';
import type { Uses } from '../parts.ts';
import type { TraitFormulas } from './trait-formulas.ts';

type Parts = Uses<'species' | 'formulas' | 'heredity'>;

/** What placing an animal decides, each with the trait that it takes into account. */
const ASPECTS = { x: 'radius', y: 'radius', heading: 'speed', food: 'foodCap', age: 'lifeSpan' };
export type Aspect = keyof typeof ASPECTS;

/** Sets one aspect of a new animal, to the value given or else to the usual one. */
export type Setters = Partial<Record<Aspect, (row: number, value?: number) => void>>;

/** How some animals come to their species. */
export interface Arrival {
  /** For new animals. They are called again as the traits become known. */
  readonly setters?: Setters;
  /** They are placed at random, so the species' `start` applies. */
  readonly atRandom?: boolean;
  /** Fits a new animal's place to the zones, once it has both coordinates. */
  readonly place?: (row: number) => void;
  /** What they have from their parents, from another species, or from this one before an edit. They keep what it has too. */
  readonly had?: KeptValues;
}

const NONE: KeptValues = new Map();

interface Step {
  readonly aspect?: Aspect;
  readonly definition?: Definition;
  readonly formula?: Formula;
}

/** The order in which a species' values are worked out for one animal. */
function stepsFor(definitions: readonly Definition[]): Step[] {
  const steps = new Map<Key, Step>((Object.keys(ASPECTS) as Aspect[]).map((aspect) => [`start ${aspect}`, { aspect }]));
  for (const definition of definitions) steps.set(keyOf(definition), { ...steps.get(keyOf(definition)), definition });
  const waitsFor = new Map<Step, Key>();
  const needsOf = (step: Step): Step[] => {
    const { reads = [], species } = step.definition ?? {};
    const keys = [...reads.flatMap(([owner, key]) => (owner === species ? [key] : [])), waitsFor.get(step)];
    return keys.flatMap((key) => (key && steps.get(key)) ?? []);
  };
  const ordered = (): ReturnType<typeof dependencyOrder<Step>> => dependencyOrder([...steps.values()], needsOf);
  // An aspect waits for its trait, unless that follows from the aspect: then the typical value must do.
  for (const [aspect, trait] of Object.entries(ASPECTS)) {
    const step = steps.get(`start ${aspect}`) as Step;
    waitsFor.set(step, `trait ${trait}`);
    if (ordered().cycle.length > 0) waitsFor.delete(step);
  }
  return ordered().order;
}

/** Gives animals that are new to a species their genes, their variables and their own traits. */
export class Arrivals {
  readonly #parts: Parts;
  readonly #traits: TraitFormulas;
  /** By species index. None for a species whose members are all alike. */
  #steps: (readonly Step[] | undefined)[] = [];

  constructor(parts: Parts, traits: TraitFormulas) {
    this.#parts = parts;
    this.#traits = traits;
  }

  followSpecies(): void {
    const { species, formulas } = this.#parts;
    const bySpecies = species.all.map((): Definition[] => []);
    for (const definition of formulas.book.definitions.order) {
      const { index, varying } = species.named(definition.species);
      if (definition.kind !== 'trait' || varying?.includes(definition.name)) bySpecies[index].push(definition);
    }
    const compiled = (step: Step): Step => ({ ...step, formula: step.definition && formulas.at(step.definition.site) });
    this.#steps = bySpecies.map((definitions) =>
      definitions.length > 0 ? stepsFor(definitions).map(compiled) : undefined,
    );
  }

  /** Whether a species' new members need `complete`. */
  differ(species: number): boolean {
    return this.#steps[species] !== undefined;
  }

  /** `rows` are all of the one species. */
  complete(species: number, rows: Int32Array, { setters, atRandom, place, had = NONE }: Arrival): void {
    const { variables, all } = this.#parts.species;
    const own = keptBy(all[species]);
    // An allele is the same only within the same gene.
    const keeps = (key: string): boolean => had.has(key) && own.has(key) && had.get(key)?.of === own.get(key)?.of;
    for (const key of had.keys()) {
      const column = keeps(key) ? undefined : variables.all.get(key)?.column;
      for (let i = 0; column && i < rows.length; i++) column.values[rows[i]] = 0;
    }
    this.#parts.heredity.fit(species, rows);
    let coordinates = 0;
    for (const { aspect, definition, formula } of this.#steps[species] ?? []) {
      if (aspect) {
        const set = setters?.[aspect];
        const values = set && atRandom ? formula?.values(rows) : undefined;
        for (let i = 0; set && i < rows.length; i++) set(rows[i], values?.[i]);
        if (place && (aspect === 'x' || aspect === 'y') && ++coordinates === 2) for (const row of rows) place(row);
      } else if (definition?.kind === 'trait') this.#traits.giveTo(rows, definition);
      else if (definition && !keeps(definition.name) && own.get(definition.name)?.kind !== 'allele') {
        const { column } = variables.named(definition.name);
        formula?.forRows(rows, (values, count, from) => {
          for (let i = 0; i < count; i++) column.values[rows[from + i]] = values[i];
        });
      }
    }
  }
}
