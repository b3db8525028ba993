// Walks a checked scenario by its schema.
import type { Field } from '../input/field.ts';
import { type FieldFinder, mapSpots, type Spot } from '../input/walk.ts';
import type { AnyResolver } from '../model/resolver.ts';
import type { ResolverChoice, Scenario } from '../model/scenario.ts';
import { fieldInside, type ResolverShape, scenarioField } from './schema.ts';

/** For `mapSpots`, so that it goes on into the options of resolvers. */
export const fieldFinder =
  (resolvers: readonly ResolverShape[]): FieldFinder =>
  ({ field, value }, step) =>
    fieldInside(field, step, (value as Partial<ResolverChoice> | undefined)?.use, resolvers);

const mayHoldFormula = ({ formula, format, fields, item }: Field): boolean =>
  formula !== undefined ||
  format === 'resolver' ||
  [...(fields?.values() ?? []), ...(item ? [item] : [])].some(mayHoldFormula);

/** The values of a scenario, each before those inside it. `wanted` chooses among its top-level fields. */
export function spotsIn(scenario: Scenario, resolvers: readonly AnyResolver[], wanted = mayHoldFormula): Spot[] {
  const spots: Spot[] = [];
  const findField = fieldFinder(resolvers);
  const visit = (spot: Spot): undefined => {
    spots.push(spot);
  };
  for (const [name, field] of scenarioField(scenario.world).fields ?? []) {
    if (wanted(field)) mapSpots({ value: scenario[name as keyof Scenario], field, path: [name] }, visit, findField);
  }
  return spots;
}
