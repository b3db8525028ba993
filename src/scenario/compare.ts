import type { Scenario } from '../model/scenario.ts';

/** Checked scenarios, and parts of them, as text that is equal when they are. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_, part) => (part instanceof Map ? [...part] : part));
}

export function sameData(a: unknown, b: unknown): boolean {
  return a === b || canonical(a) === canonical(b);
}

/** The names of what differs between two scenarios that a running tank cannot change. */
export function fixedChanges(a: Scenario, b: Scenario): string[] {
  const [before, after] = [a, b].map(
    ({ species, resolver, name, description, ticks, rate, ...fixed }): Record<string, unknown> => {
      return { ...fixed, population: [...species.values()].map(({ population }) => population).filter(Boolean) };
    },
  );
  return Object.keys({ ...before, ...after }).filter((field) => !sameData(before[field], after[field]));
}

const livingParts = new WeakMap<Scenario, string>();

/** Whether two scenarios agree in all that a running tank can change: the traits and the resolver. */
export function sameLiving(a: Scenario, b: Scenario): boolean {
  const [first, second] = [a, b].map((scenario) => {
    const traits = (): unknown => [...scenario.species].map(([name, { population, ...rest }]) => [name, rest]);
    if (!livingParts.has(scenario)) livingParts.set(scenario, canonical([scenario.resolver, traits()]));
    return livingParts.get(scenario);
  });
  return first === second;
}
