// The formulas that give an animal's own values, and which of them needs which.
import { dependencyOrder, type Ordering } from '../../formula/order.ts';
import { type Field, fieldOf } from '../../input/field.ts';
import { fold } from '../../input/names.ts';
import { commonTraits } from '../common-fields.ts';
import { COPIES } from '../kept.ts';
import type { Gene, Scenario, WrittenTraits } from '../scenario.ts';
import type { WorldKind } from '../world.ts';
import { type Expression, type Reference, usesIn } from './references.ts';
import { type Site, siteAt } from './site.ts';

/** Names a value of an animal, such as `trait speed`, `variable rank` or `start x`. */
export type Key = `${Definition['kind']} ${string}`;

export interface Definition {
  readonly species: string;
  readonly kind: 'trait' | 'variable' | 'start';
  /** A variable's is folded. A numeric gene counts as a variable, and so does an allele. */
  readonly name: string;
  readonly site: Site;
  readonly expression: Expression;
  /** The values that it reads, each with the species that has it. */
  readonly reads: readonly (readonly [species: string, key: Key])[];
}

export interface Definitions extends Ordering<Definition> {
  needsOf(definition: Definition): Definition[];
}

export const keyOf = ({ kind, name }: Pick<Definition, 'kind' | 'name'>): Key => `${kind} ${name}`;

function keysRead(reference: Reference): Key[] {
  if (reference.kind === 'trait' || reference.kind === 'variable') return [keyOf(reference)];
  if (reference.kind === 'inside') return ['start x', 'start y'];
  if (reference.kind !== 'near' && reference.kind !== 'animal') return [];
  const isOfPlace = reference.kind === 'near' || reference.name === 'plankton';
  return isOfPlace ? ['start x', 'start y'] : [`start ${reference.name}`];
}

function sitesOf(species: string, traits: WrittenTraits, world: WorldKind): [Definition['kind'], string, Site][] {
  const fieldAt = (name: string): Field => fieldOf(name === 'population' ? commonTraits[name] : world.traits[name]);
  const at = (value: unknown, field: Field | undefined, ...steps: string[]): Site =>
    siteAt(['species', species, ...steps], value, field as Field);
  const isFormula = ([name, value]: [string, unknown]): boolean =>
    typeof value === 'string' && (name === 'population' || (name in world.traits && !!fieldAt(name).formula));
  type Entry = ReturnType<typeof sitesOf>[number];
  const ofGene = ([name, { start = 0, min, max, alleles }]: [string, Gene]): Entry[] => {
    const field = { ...(fieldAt('genes').item?.fields?.get('start') as Field), min, max };
    if (!alleles) return [['variable', fold(name), at(start, field, 'genes', name, 'start')]];
    // Copies are drawn, not worked out. This is the mean number, for a typical newborn.
    return [...alleles].map(([allele, share]) => [
      'variable',
      fold(allele),
      at(COPIES * share, field, 'genes', name, 'alleles', allele),
    ]);
  };
  return [
    ...Object.entries(traits)
      .filter(isFormula)
      .map(([name, text]): Entry => ['trait', name, at(text, fieldAt(name), name)]),
    ...[...(traits.variables ?? [])].map(([name, start]): Entry => {
      return ['variable', fold(name), at(start, fieldAt('variables').item, 'variables', name)];
    }),
    ...[...(traits.genes ?? [])].flatMap(ofGene),
    ...Object.entries(traits.start ?? {}).flatMap(([name, start]): Entry[] => {
      const field = fieldAt('start').fields?.get(name);
      return field?.formula ? [['start', name, at(start, field, 'start', name)]] : [];
    }),
  ];
}

export function definitionsIn(scenario: Scenario, world: WorldKind, read: (site: Site) => Expression): Definitions {
  const bySpecies = new Map<string, Map<Key, Definition>>();
  for (const [species, traits] of scenario.species) {
    const own = sitesOf(species, traits, world).map(([kind, name, site]): Definition => {
      const expression = read(site);
      const reads = usesIn(expression).flatMap(({ reference, ofSpecies = species }) =>
        keysRead(reference).map((key) => [ofSpecies, key] as const),
      );
      return { species, kind, name, site, expression, reads };
    });
    bySpecies.set(species, new Map(own.map((definition) => [keyOf(definition), definition])));
  }
  const needsOf = ({ reads }: Definition): Definition[] =>
    reads.flatMap(([species, key]) => bySpecies.get(species)?.get(key) ?? []);
  const all = [...bySpecies.values()].flatMap((own) => [...own.values()]);
  return { ...dependencyOrder(all, needsOf), needsOf };
}
