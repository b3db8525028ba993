import fc from 'fast-check';
import type { AnyResolver, OptionSpec } from '../model/resolver.ts';
import type { ResolverChoice } from '../model/scenario.ts';
import { merged, someOf, stepped, whole } from './choices.ts';
import { formulaTraits, meetingRules, type Names, share, tankFormulas, within } from './formula-arbitraries.ts';
import { geneticTraits } from './gene-arbitraries.ts';
import { currents, habitatTraits, WIDTH_WITH_ZONES, zonesFor } from './habitat-arbitraries.ts';

/** A scenario as plain data, which `createSimulator` takes and `yaml.stringify` prints. */
export interface ScenarioData {
  readonly seed: number;
  readonly tank: { readonly width: number; readonly height: number; readonly edges: 'bounce' | 'wrap' };
  readonly parameters?: Readonly<Record<string, number>>;
  readonly zones?: Readonly<Record<string, object>>;
  readonly plankton?: object;
  readonly resolver?: ResolverChoice;
  readonly species: Readonly<Record<string, object>>;
  readonly animals: readonly object[];
}

export interface ScenarioConstraints {
  /** The resolver that scenarios name, with options drawn from those that it declares. */
  readonly resolver?: AnyResolver;
  /** Of each species. Default 8. */
  readonly maxPopulation?: number;
  /** The names of variables that every species has, for `tank.set` and `animal.get`. */
  readonly variables?: readonly string[];
  /** The names of parameters that every scenario has, each from 0 to 1. */
  readonly parameters?: readonly string[];
  /** Traits may be formulas, and there may be rules, measures and a schedule. Default false. */
  readonly formulas?: boolean;
  /** Every species has the numeric gene `size` and the alleles `long` and `short`, and may have mates, litters and a tint. Default false. */
  readonly genes?: boolean;
  /** The tank is wider, and has zones that block, and perhaps a current. Default false. */
  readonly habitat?: boolean;
}

const NAMES = ['Minnow', 'Shark', 'Halibut', 'Eel'];

/** A species' traits, with any diet drawn from `names`. */
export function traits(names: readonly string[], maxPopulation = 8): fc.Arbitrary<object> {
  return someOf({
    population: whole(0, maxPopulation),
    speed: fc.oneof(stepped(0, 4, 4), whole(0, 60)),
    radius: whole(1, 12),
    strength: whole(0, 4),
    attentionSpan: whole(0, 100),
    eats: fc.subarray([...names, 'plankton']),
    foodCap: whole(5, 60),
    foodValue: whole(0, 40),
    lifeSpan: whole(5, 80),
    metabolism: stepped(0, 2, 10),
    handlingTime: whole(0, 5),
    mixedStart: fc.boolean(),
    birthChance: stepped(0, 0.04, 100),
    sight: whole(0, 50),
    hunt: stepped(0, 1, 4),
    flee: stepped(0, 1, 4),
    cohere: stepped(0, 0.1, 100),
    align: stepped(0, 1, 4),
    mover: fc.constantFrom('swim', 'ballistic'),
  });
}

function optionValue(spec: OptionSpec, given: Names): fc.Arbitrary<unknown> {
  const names = given.species;
  const inner = fc.constantFrom('ghost', 'strongest', 'lottery', 'forage', 'elastic', 'convert');
  switch (spec.type) {
    case 'number':
    case 'integer': {
      const { min = Math.min(spec.default, -10), max = Math.max(spec.default, 10) } = spec;
      const value = whole(0, 20).map((part) => Math.min(max, min + ((max - min) * part) / 20));
      const number = spec.type === 'integer' ? value.map(Math.round) : value;
      const owners = spec.formula?.map((party) => `${party}.`);
      return owners ? fc.oneof(number, within(min, max, share(given, owners))) : number;
    }
    case 'boolean':
      return fc.boolean();
    case 'string':
      return fc.constant(spec.default);
    case 'choice':
      return fc.constantFrom(...spec.choices);
    case 'species':
      return fc.constantFrom(...names);
    case 'resolver':
      return inner;
    case 'rules':
      return meetingRules(given);
    case 'table': {
      const cell: fc.Arbitrary<unknown> = spec.of === 'number' ? whole(-20, 20) : inner;
      const row = (from: number): fc.Arbitrary<object> =>
        someOf(Object.fromEntries(names.slice(from).map((name) => [name, cell])));
      return someOf(Object.fromEntries(names.map((name, i) => [name, row(spec.unordered ? i : 0)])));
    }
  }
}

function choice({ name, options = {} }: AnyResolver, names: Names): fc.Arbitrary<ResolverChoice> {
  const values = Object.entries(options).map(([option, spec]) => [option, optionValue(spec, names)]);
  return someOf(Object.fromEntries(values)).map((chosen) => ({ use: name, ...chosen }));
}

/** Small, crowded and valid scenarios of the water world, which shrink towards two fish with default traits. */
export function scenarios(constraints: ScenarioConstraints = {}): fc.Arbitrary<ScenarioData> {
  const { resolver, maxPopulation, variables = [], parameters = [], formulas, genes, habitat } = constraints;
  const given = { species: NAMES, variables, parameters };
  const named = (field: string, names: readonly string[], value: fc.Arbitrary<unknown>): fc.Arbitrary<object>[] => {
    const all = fc.record(Object.fromEntries(names.map((name) => [name, value])), { noNullPrototype: true });
    return names.length > 0 ? [all.map((values) => ({ [field]: values }))] : [];
  };
  const kind = merged(
    traits(NAMES, maxPopulation),
    ...named('variables', variables, fc.constantFrom(0, 1, 'uniform(0, 9)')),
    ...(formulas ? [formulaTraits(given)] : []),
    ...(genes ? [geneticTraits(given)] : []),
    ...(habitat ? [habitatTraits()] : []),
  );
  // Few places, so that some animals start at one point, and some on the edge.
  const coordinate = whole(0, 4).map((step) => 15 * step);
  const animal = fc.record({ kind: whole(0, NAMES.length - 1), x: coordinate, y: coordinate, heading: whole(0, 7) });
  const parts = fc.record({
    seed: whole(1, 1_000_000),
    tank: merged(
      fc.record({
        width: habitat ? whole(WIDTH_WITH_ZONES, 160) : whole(30, 120),
        height: whole(30, 120),
        edges: fc.constantFrom('bounce', 'wrap'),
      }),
      ...(habitat ? [someOf({ current: currents() })] : []),
    ),
    extras: merged(
      ...named('parameters', parameters, stepped(0, 1, 4)),
      someOf({ plankton: someOf({ patch: whole(10, 60), regrowth: stepped(0, 2, 4) }) }),
      ...(formulas ? [tankFormulas(given)] : []),
      ...(habitat ? [zonesFor(NAMES)] : []),
    ),
    choice: resolver ? choice(resolver, given) : fc.constant(undefined),
    kinds: fc.array(kind, { minLength: 1, maxLength: NAMES.length }),
    animals: fc.array(animal, { maxLength: 6 }),
  });
  return parts.map(({ seed, tank, extras, choice: chosen, kinds, animals }) => {
    const names = NAMES.slice(0, kinds.length);
    const species = Object.fromEntries(kinds.map((each, i) => [names[i], each]));
    const placed = animals.map(({ kind: nth, x, y, heading }) => ({
      species: names[nth % names.length],
      x,
      y,
      heading: 45 * heading,
    }));
    const data = { seed, tank, ...extras, ...(chosen && { resolver: chosen }), species, animals: placed };
    return omit(data, NAMES.slice(kinds.length)) as ScenarioData;
  });
}

/** Drops every mention of some species. Drawing for all and then dropping lets the species shrink freely. */
function omit(data: unknown, absent: readonly unknown[]): unknown {
  const names = (item: { between?: unknown[] }): boolean =>
    [item, ...(item.between ?? [])].some((each) => absent.includes(each));
  if (Array.isArray(data)) return data.filter((item) => !names(item)).map((item) => omit(item, absent));
  if (typeof data !== 'object' || data === null) return data;
  const kept = Object.entries(data).filter(([key, value]) => !absent.includes(key) && !absent.includes(value));
  return Object.fromEntries(kept.map(([key, value]) => [key, omit(value, absent)]));
}
