// Walks a checked scenario by its schema.
import type { Field } from '../input/field.ts';
import { mapSpots, type Spot } from '../input/walk.ts';
import type { AnyResolver } from '../model/resolver.ts';
import type { ResolverChoice, Scenario } from '../model/scenario.ts';
import { choiceFieldFor, scenarioField } from './schema.ts';

/** The spot of a resolver's choice, with the fields of its own options. */
export function withOptions(spot: Spot, resolvers: readonly AnyResolver[]): Spot {
  return { ...spot, field: choiceFieldFor((spot.value as ResolverChoice).use, resolvers) };
}

const mayHoldFormula = ({ formula, format, fields, item }: Field): boolean =>
  formula !== undefined ||
  format === 'resolver' ||
  [...(fields?.values() ?? []), ...(item ? [item] : [])].some(mayHoldFormula);

/** The values of a scenario, each before those inside it. `wanted` chooses among its top-level fields. */
export function spotsIn(scenario: Scenario, resolvers: readonly AnyResolver[], wanted = mayHoldFormula): Spot[] {
  const spots: Spot[] = [];
  const visit = (spot: Spot): unknown => {
    spots.push(spot);
    return spot.field.format === 'resolver' ? mapSpots(withOptions(spot, resolvers), visit) : undefined;
  };
  for (const [name, field] of scenarioField(scenario.world).fields ?? []) {
    if (wanted(field)) mapSpots({ value: scenario[name as keyof Scenario], field, path: [name] }, visit);
  }
  return spots;
}
