import { renameInFormula } from '../../../model/formulas/rename.ts';
import type { MeetingRule } from '../../../model/rule-fields.ts';
import type { ResolverChoice } from '../../../model/scenario.ts';
import { successors } from '../../../model/species-successors.ts';

/** A resolver's options, made for some species, as they stand once those have been renamed or deleted. */
export function carryChoice(
  choice: ResolverChoice,
  before: readonly string[],
  after: readonly string[],
): ResolverChoice {
  const successor = successors(before, after);
  const renamed = (name: string): string | undefined =>
    before.includes(name) ? after[successor[before.indexOf(name)]] : name;
  const inFormula = (text: string): string =>
    before.reduce(
      (result, name) => (after.includes(name) ? result : renameInFormula(result, name, renamed(name) ?? name)),
      text,
    );
  const carry = (value: unknown): unknown => {
    if (typeof value === 'string') return before.includes(value) ? renamed(value) : inFormula(value);
    if (Array.isArray(value))
      return value.filter((rule: MeetingRule) => rule.between?.every(renamed) ?? true).map(carry);
    if (value instanceof Map)
      return new Map([...value].filter(([name]) => renamed(name)).map(([name, item]) => [renamed(name), carry(item)]));
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, key === 'use' ? item : carry(item)]));
  };
  return carry(choice) as ResolverChoice;
}
