// Writes the behaviour of the first edition of the rules out as ordinary values, so that what was
// stored under it runs on the one engine. The changelog lists the same values for users.

import type { DatedChange } from '../model/change.ts';
import { resolversIn } from '../model/resolvers-chosen.ts';
import type { ResolverChoice, Scenario } from '../model/scenario.ts';
import { resolvers } from '../resolvers/index.ts';
import { anyDietNamesSpecies, dietsOf } from '../worlds/water/diets.ts';
import { type GivenTraits, PLANKTON, type WaterScenario } from '../worlds/water/schema.ts';
import { staysOnPrey, steersBySight } from '../worlds/water/species.ts';
import { RULES } from './release.ts';

type Species = WaterScenario['species'];

/** A run's scenarios and changes. Only a save has the scenario in force. */
interface Run {
  readonly origin: Scenario;
  readonly history: readonly DatedChange[];
  readonly scenario?: Scenario;
}

function oldSpecies(species: Species, hasPlankton: boolean): Species {
  const names = [...species.keys()];
  const dietsMustBeListed = anyDietNamesSpecies(species);
  const oldTraits = (name: string, traits: GivenTraits): GivenTraits => {
    const { sight = 0, eats, ...rest } = traits;
    const diet = eats ?? (dietsMustBeListed ? names.filter((other) => other !== name) : undefined);
    return {
      ...rest,
      ...(diet && { eats: diet.filter((food) => hasPlankton || food !== PLANKTON) }),
      ...((sight > 0 || steersBySight(traits)) && { sight }),
      ...(staysOnPrey(traits) && { retryEvery: 0 }),
    };
  };
  return new Map([...species].map(([name, traits]) => [name, oldTraits(name, traits)]));
}

/** Whether one species eats another that does not eat it, where `tie` says that the two can be level. */
function hasOneSidedTie(species: Species, tie: (a: GivenTraits, b: GivenTraits) => boolean): boolean {
  const diets = dietsOf(species);
  const [traitsOf, eats] = [
    (name: string) => species.get(name) as GivenTraits,
    (a: string, b: string) => diets.get(a)?.has(b),
  ];
  return [...diets].some(([eater, diet]) =>
    [...diet].some((prey) => !eats(prey, eater) && tie(traitsOf(eater), traitsOf(prey))),
  );
}

/** A choice with some resolvers' options set, however deep they lie in it. */
function withOldOptions<Part>(part: Part, options: ReadonlyMap<unknown, object | false>): Part {
  if (typeof part !== 'object' || part === null) return part;
  const entries = (part instanceof Map ? [...part] : Object.entries(part)).map(([key, value]): [string, unknown] => [
    key,
    withOldOptions(value, options),
  ]);
  if (part instanceof Map) return new Map(entries) as Part;
  return { ...Object.fromEntries(entries), ...options.get((part as unknown as ResolverChoice).use) } as Part;
}

/** A value is written only where it could make a difference to the run, so that its scenario stays short. */
export function runUnderRules<Stored extends Run>(run: Stored, rules: number): Stored {
  if (rules === RULES || run.origin.world !== 'water') return run;
  const { tank, plankton } = run.origin as WaterScenario;
  const speciesOf = (species: Scenario['species']): Species => oldSpecies(species as Species, plankton !== undefined);
  const everySpecies = [run.origin, ...run.history.filter((change) => change.type === 'revise')].map(({ species }) =>
    speciesOf(species),
  );
  const tiesOf = (tie: Parameters<typeof hasOneSidedTie>[1]): object | false =>
    everySpecies.some((species) => hasOneSidedTie(species, tie)) && { dietBreaksTies: false };
  const options = new Map([
    ['strongest', tiesOf((a, b) => a.strength === b.strength)],
    ['mob', tiesOf(() => true)],
    ['convert', { oneLink: false }],
    ['elastic', { solid: false }],
  ]);
  const used = [run.origin, ...run.history].flatMap((part) => ('resolver' in part ? resolversIn(part.resolver) : []));
  const mayConvert = used.some((name) => name === 'convert' || !Object.hasOwn(resolvers, name));

  const oldScenario = (scenario: Scenario): Scenario => ({
    ...scenario,
    ...(mayConvert && { tank: { ...tank, convertsMeetAfresh: false } }),
    resolver: withOldOptions(scenario.resolver, options),
    species: speciesOf(scenario.species),
  });
  const oldChange = (change: DatedChange): DatedChange => {
    if (change.type === 'resolver') return { ...change, resolver: withOldOptions(change.resolver, options) };
    if (change.type !== 'revise') return change;
    return { ...change, species: speciesOf(change.species), resolver: withOldOptions(change.resolver, options) };
  };
  const { origin, history, scenario } = run;
  return {
    ...run,
    origin: oldScenario(origin),
    history: history.map(oldChange),
    ...(scenario && { scenario: oldScenario(scenario) }),
  };
}

/** A checked scenario that was written for an edition of the rules, with that edition's behaviour written out. */
export function underRules(scenario: Scenario, rules: number): Scenario {
  return runUnderRules({ origin: scenario, history: [] }, rules).origin;
}
