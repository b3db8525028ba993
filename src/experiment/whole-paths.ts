import { fold } from '../input/names.ts';
import type { AnyResolver } from '../model/resolver.ts';
import type { Scenario } from '../model/scenario.ts';
import { spotsIn } from '../scenario/spots.ts';

/**
 * The paths of a scenario that hold whole numbers, folded. A parameter does if its `step` is whole, or if it alone is
 * the formula of such a field.
 */
export function wholePaths(scenario: Scenario, resolvers: readonly AnyResolver[]): Set<string> {
  const spots = spotsIn(scenario, resolvers, () => true).filter(({ field }) => field.integer);
  const formulas = new Set(spots.map(({ value }) => fold(String(value))));
  const parameters = [...(scenario.parameters ?? [])]
    .filter(([name, { step }]) => Number.isInteger(step) || formulas.has(fold(name)))
    .flatMap(([name]) => [`parameters.${name}`, `parameters.${name}.value`]);
  return new Set([...spots.map(({ path }) => path.join('.')), ...parameters].map(fold));
}
