import type { Field } from '../input/field.ts';
import { mapBelow, type Spot } from '../input/walk.ts';
import type { MeetingRule } from '../model/rule-fields.ts';
import type { Scenario } from '../model/scenario.ts';
import { type ResolverShape, scenarioField } from './schema.ts';
import { fieldFinder } from './spots.ts';

/** As `Catalog.withoutSpecies`. The schema says what names a species, so a junction or a variable of that name stays. */
export function withoutSpecies(scenario: Scenario, name: string, resolvers: readonly ResolverShape[]): Scenario {
  const findField = fieldFinder(resolvers);
  const namesIt = (value: unknown, field: Field | undefined): boolean => {
    if (field?.format === 'meeting-rule') return (value as MeetingRule).between.includes(name);
    return (field?.format === 'species' || field?.format === 'new-species') && value === name;
  };
  const prune = (spot: Spot): unknown => {
    const { value, field } = spot;
    let kept = value;
    if (Array.isArray(value)) kept = value.filter((item) => !namesIt(item, field.item));
    if (value instanceof Map) kept = new Map([...value].filter(([key]) => !namesIt(key, field.key)));
    return mapBelow({ ...spot, value: kept }, prune, findField);
  };
  const { species, resolver, schedule, zones } = scenario;
  const parts = { species, resolver, schedule, zones };
  const pruned = prune({ value: parts, field: scenarioField(scenario.world), path: [] }) as typeof parts;
  const acting = pruned.schedule?.filter((entry) => entry.set?.size || entry.stock?.size || entry.resolver);
  return { ...scenario, ...pruned, schedule: acting };
}
