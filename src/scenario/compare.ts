import type { Field } from '../input/field.ts';
import { canonical, controlsOf, habitatOf, type Scenario, type Traits, withHabitat } from '../model/scenario.ts';
import { scenarioField } from './schema.ts';
import { settled } from './settled.ts';

export function sameData(a: unknown, b: unknown): boolean {
  return a === b || canonical(a) === canonical(b);
}

const fieldsOf = (field: Field | undefined, onReset: boolean): string[] =>
  [...(field?.fields ?? [])].filter(([, member]) => Boolean(member.onReset) === onReset).map(([name]) => name);

/** Some fields of a scenario or of a species, in the order of their names. */
const valuesOf = (data: object, names: readonly string[]): unknown[] => names.map((name) => data[name as keyof object]);

const traitsField = ({ world }: Scenario): Field | undefined => scenarioField(world).fields?.get('species')?.item;

/** The names of what differs between two scenarios that a running tank cannot change. The schema says which those are. */
export function fixedChanges(a: Scenario, b: Scenario): string[] {
  const [before, after] = [a, b].map((scenario) => {
    const fixed = withHabitat(scenario, {});
    const own = fieldsOf(scenarioField(scenario.world), true).map((name) => [name, fixed[name as keyof Scenario]]);
    // A population may follow from parameters. A species that starts with none can be added or deleted live.
    const traits = fieldsOf(traitsField(scenario), true).map((name) => [
      name,
      [...settled(scenario).species.values()].map((each) => each[name as keyof Traits]).filter(Boolean),
    ]);
    return Object.fromEntries([...own, ...traits]);
  });
  return Object.keys({ ...before, ...after }).filter((name) => !sameData(before[name], after[name]));
}

const liveParts = new WeakMap<Scenario, string>();

/** Whether two scenarios agree in all that a running tank can change: the species, the resolver, the controls and the habitat. */
export function sameLiveParts(a: Scenario, b: Scenario): boolean {
  const [first, second] = [a, b].map((scenario) => {
    if (!liveParts.has(scenario)) {
      const names = fieldsOf(traitsField(scenario), false);
      const species = [...scenario.species].map(([name, traits]) => [name, valuesOf(traits, names)]);
      liveParts.set(scenario, canonical([scenario.resolver, species, controlsOf(scenario), habitatOf(scenario)]));
    }
    return liveParts.get(scenario);
  });
  return first === second;
}
