import { fieldOf } from '../../input/field.ts';
import { match, quote, suggest } from '../../input/names.ts';
import type { Reader } from '../../input/reader.ts';
import type { Tree } from '../../input/tree.ts';
import type { WorldKind } from '../../model/world.ts';
import { readName } from './formats.ts';

/** Teaches a reader the formats that refer to a scenario's species. */
export function readSpeciesNames(reader: Reader, names: readonly string[]): void {
  reader.formats['new-species'] = (tree) => {
    if (tree.scalar !== 'tick') return readName(tree, reader, "a species'");
    return reader.problem(tree, '"tick" is the first column of the census; give the species another name');
  };
  reader.formats.species = (tree, field, name) => {
    const typed = reader.readPlain(tree, field, name) as string | undefined;
    if (typed === undefined || names.includes(typed)) return typed;
    const choices = [...names, ...(field.also ?? [])];
    const mend = (): string => (typed.includes(',') ? `put a list in brackets: [${typed}]` : suggest(typed, choices));
    return match(typed, choices) ?? reader.problem(tree, `there is no species ${quote(typed)}; ${mend()}`);
  };
  reader.formats.unordered = (tree, field, name) => {
    const table = reader.readPlain(tree, field, name) as Map<string, Map<string, unknown> | undefined> | undefined;
    for (const [a, row] of table ?? []) {
      for (const b of row?.keys() ?? []) {
        if (a > b && table?.get(b)?.has(a))
          reader.problem(tree.locate([a, b]), `${a} and ${b} are paired twice; keep one`);
      }
    }
    return table;
  };
}

/** `mate: {}`, indented too little, would pass for a species that has no animals. */
export function checkStrayTraits(tree: Tree, world: WorldKind, reader: Reader): void {
  const [, ...later] = tree.entry('species')?.value.entries ?? [];
  for (const entry of later) {
    const { key, value, source } = entry;
    const isTrait = Object.hasOwn(world.traits, key) && fieldOf(world.traits[key]).type === 'object';
    if (isTrait && source.text.startsWith('{}', value.offset) && source.text.startsWith(key, entry.offset))
      reader.problem(
        entry,
        `${key} is a trait; indent it under its species, or write "${key}" in quotes for a species`,
      );
  }
}
