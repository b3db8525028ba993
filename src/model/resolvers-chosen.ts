// Which resolvers a scenario, or a part of one, uses.
import type { ResolverChoice, Scenario } from './scenario.ts';

/** The names of the resolver chosen, and of those inside it. */
export function resolversIn(choice: unknown): string[] {
  if (typeof choice !== 'object' || choice === null) return [];
  if (choice instanceof Map) return [...choice.values()].flatMap(resolversIn);
  const { use } = choice as Partial<ResolverChoice>;
  return [...(use === undefined ? [] : [use]), ...Object.values(choice).flatMap(resolversIn)];
}

/** Every resolver that a scenario may come to use: its own, and those of its schedule. */
export function choicesIn({ resolver, schedule = [] }: Scenario): ResolverChoice[] {
  return [resolver, ...schedule.map((entry) => entry.resolver)].filter((choice) => choice !== undefined);
}

export const usesAnyResolver = (choice: unknown, names: readonly string[]): boolean =>
  resolversIn(choice).some((name) => names.includes(name));

export const usesResolver = (choice: unknown, name: string): boolean => resolversIn(choice).includes(name);
