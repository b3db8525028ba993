import { type Field, fieldOf } from '../../input/field.ts';
import { fold } from '../../input/names.ts';
import { allelesOf, type Kept, keptBy } from '../kept.ts';
import type { Scenario, WrittenTraits } from '../scenario.ts';
import type { WorldKind } from '../world.ts';
import type { AnimalValue, Party, PatchValue, Reference } from './references.ts';
import { TANK_FUNCTIONS, type TankFunction } from './tank-functions.ts';
import { ANIMAL_VALUES, PATCH_VALUES, PLACE_VALUES, SENSES, TANK_VALUES, type Word } from './words.ts';

export interface Value extends Word {
  reference(party: Party): Reference;
}

/** Words by their folded names. */
export type Words<Kind extends Word = Value> = ReadonlyMap<string, Kind>;

const byName = <Kind extends Word>(words: readonly Kind[]): Words<Kind> =>
  new Map(words.map((word) => [fold(word.name), word]));

function builtIn<Name extends string>(
  descriptions: Readonly<Record<Name, string>>,
  reference: (name: Name, party: Party) => Reference,
): Value[] {
  return (Object.entries(descriptions) as [Name, string][]).map(([name, description]) => ({
    name,
    kind: 'value',
    description,
    reference: (party) => reference(name, party),
  }));
}

const TANK = byName(builtIn(TANK_VALUES, (name) => ({ kind: 'tank', name })));
const PATCH = byName(builtIn<PatchValue>(PATCH_VALUES, (name) => ({ kind: 'patch', name })));
const PLACE = byName(builtIn(PLACE_VALUES, (name) => ({ kind: 'place', name })));
const ANIMAL = builtIn<AnimalValue>(ANIMAL_VALUES, (name, party) => ({ kind: 'animal', name, party }));

function descriptionOf({ name, kind }: Kept, { variables }: WrittenTraits): string {
  if (kind === 'variable') return `A variable. It starts as ${variables?.get(name)}.`;
  return kind === 'gene' ? 'A gene.' : 'An allele: how many copies it has, from 0 to 2.';
}

/** The fields of a world's traits that are numbers, by name. */
function numericTraits(world: WorldKind): [string, Field][] {
  const fields = Object.entries(world.traits).map(([name, schema]): [string, Field] => [name, fieldOf(schema)]);
  return fields.filter(([, { type }]) => type === 'number');
}

/** All the names that one scenario's formulas can use. */
export class Vocabulary {
  readonly tank: Words = TANK;
  readonly patch: Words = PATCH;
  readonly place: Words = PLACE;
  readonly parameters: Words;
  /** In order. */
  readonly measures: Words;
  readonly functions: Words<Word & TankFunction>;
  /** What every animal has: all but its variables and genes. */
  readonly animal: Words;
  readonly species: readonly string[];
  readonly zones: readonly string[];
  readonly #scenario: Scenario;
  readonly #variables = new Map<string | undefined, Words>();

  constructor(scenario: Scenario, world: WorldKind) {
    const { parameters = new Map(), measures = new Map() } = scenario;
    const isGiven = ({ name }: Word): boolean => !SENSES.includes(name) || world.senses?.includes(name) === true;
    this.#scenario = scenario;
    this.species = [...scenario.species.keys()];
    this.zones = [...(scenario.zones?.keys() ?? [])];
    this.parameters = byName(
      [...parameters].map(([name, { description = 'A parameter.' }]): Value => {
        return { name, kind: 'parameter', description, reference: () => ({ kind: 'parameter', name }) };
      }),
    );
    this.measures = byName(
      [...measures].map(([name, text], index): Value => {
        return { name, kind: 'measure', description: String(text), reference: () => ({ kind: 'measure', index }) };
      }),
    );
    const functions = Object.entries(TANK_FUNCTIONS).map(([name, each]) => ({
      name,
      kind: 'function' as const,
      ...each,
    }));
    this.functions = byName(functions.filter(isGiven));
    const traits = numericTraits(world).map(([name, { description = '' }]): Value => {
      return { name, kind: 'trait', description, reference: (party) => ({ kind: 'trait', name, party }) };
    });
    this.animal = byName([...ANIMAL.filter(isGiven), ...traits]);
  }

  /** The alleles of a gene of one species, or of any. */
  allelesOf(species: string | undefined, gene: string): string[] | undefined {
    return this.#owners(species)
      .map((traits) => allelesOf(traits, gene))
      .find(Boolean);
  }

  /** Those of one species, or of any. Numeric genes and alleles are among them. */
  variablesOf(species: string | undefined): Words {
    let words = this.#variables.get(species);
    if (!words) {
      words = byName(
        this.#owners(species).flatMap((traits) =>
          Array.from(keptBy(traits), ([key, kept]): Value => {
            const reference = (party: Party): Reference => ({ kind: 'variable', name: key, party });
            return { name: kept.name, kind: 'variable', description: descriptionOf(kept, traits), reference };
          }),
        ),
      );
      this.#variables.set(species, words);
    }
    return words;
  }

  #owners(species: string | undefined): WrittenTraits[] {
    return (species === undefined ? this.species : [species]).flatMap((name) => this.#scenario.species.get(name) ?? []);
  }
}
