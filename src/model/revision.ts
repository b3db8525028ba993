import { emptyTally, type Life } from './life.ts';
import type { Scenario } from './scenario.ts';
import { speciesOf } from './species.ts';
import type { World } from './world.ts';

/** Each old species' new index, or -1. A new name in the place of one that has gone is a renaming. */
function successors(before: readonly string[], after: readonly string[]): number[] {
  return before.map((name, index) => {
    if (after.includes(name)) return after.indexOf(name);
    return before.length === after.length && !before.includes(after[index]) ? index : -1;
  });
}

/** Gives a running tank new species. The animals of one that is gone are removed. */
export function reviseSpecies(life: Life, world: World, traits: Scenario['species']): void {
  const { herd, tallies, species: before } = life;
  const names = [...traits.keys()];
  const successor = successors(
    before.map(({ name }) => name),
    names,
  );
  const { species } = herd.columns;
  for (let row = 0; row < herd.count; row++) if (successor[species[row]] < 0) world.remove(row, 'removed');
  life.sweep();
  for (let row = 0; row < herd.count; row++) species[row] = successor[species[row]];
  life.species = speciesOf(traits);
  life.tallies = names.map((_, index) => tallies[successor.indexOf(index)] ?? emptyTally());
  world.speciesChanged?.(life.species.map((kind) => before[successor.indexOf(kind.index)] ?? kind));
}

/** A scenario's data without one species, nor any list item or table entry that names it. */
export function withoutSpecies<T>(data: T, name: string): T {
  const prune = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.filter((item) => item !== name).map(prune);
    if (value instanceof Map) {
      return new Map([...value].filter(([key]) => key !== name).map(([key, item]) => [key, prune(item)]));
    }
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, prune(item)]));
  };
  return prune(data) as T;
}
