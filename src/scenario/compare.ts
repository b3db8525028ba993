import type { Scenario } from '../model/scenario.ts';

/** Checked scenarios, and parts of them, as text that is equal when they are. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_, part) => (part instanceof Map ? [...part] : part));
}

export function sameData(a: unknown, b: unknown): boolean {
  return a === b || canonical(a) === canonical(b);
}

/** What a running tank cannot change: all but the traits, the resolver and how it is played. */
export function fixedPart({ species, resolver, name, description, ticks, rate, ...fixed }: Scenario): object {
  const populations = [...species.values()].map(({ population }) => population).filter(Boolean);
  return { ...fixed, populations };
}
