import {
  type Controls,
  controlsOf,
  type HabitatSettings,
  habitatOf,
  type Placement,
  type ResolverChoice,
  type Scenario,
  withHabitat,
} from './scenario.ts';

/** Something done to a running tank between two ticks. */
export type Change =
  | {
      readonly type: 'revise';
      readonly species: Scenario['species'];
      readonly resolver?: ResolverChoice;
      /** Left out: they stay as they are. */
      readonly controls?: Controls;
      /** Likewise. */
      readonly habitat?: HabitatSettings;
    }
  | { readonly type: 'parameter'; readonly name: string; readonly value: number | boolean }
  | { readonly type: 'press'; readonly button: string }
  | { readonly type: 'resolver'; readonly resolver: ResolverChoice }
  | { readonly type: 'place'; readonly animal: Placement }
  | { readonly type: 'stock'; readonly species: string; readonly count: number }
  | { readonly type: 'remove'; readonly id: number }
  | { readonly type: 'clear' };

/** A change, and the number of ticks that had been run when it was made. */
export type DatedChange = Change & { readonly tick: number };

/** The change that gives a running tank all that it can take of another scenario. */
export function revisionTo(wanted: Scenario): Change {
  const { species, resolver } = wanted;
  return { type: 'revise', species, resolver, controls: controlsOf(wanted), habitat: habitatOf(wanted) };
}

/** A scenario as it stands after a change. */
export function changedBy(scenario: Scenario, change: Change): Scenario {
  switch (change.type) {
    case 'revise': {
      const { species, resolver, controls, habitat } = change;
      const revised = { ...scenario, species, resolver, ...(controls && controlsOf(controls)) };
      return habitat ? withHabitat(revised, habitat) : revised;
    }
    case 'resolver':
      return { ...scenario, resolver: change.resolver };
    case 'parameter': {
      const { name, value } = change;
      const parameters = new Map(scenario.parameters);
      return { ...scenario, parameters: parameters.set(name, { ...parameters.get(name), value }) };
    }
    default:
      return scenario;
  }
}
