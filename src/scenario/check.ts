import { fieldOf } from '../input/field.ts';
import { formatCount, LIMITS } from '../input/limits.ts';
import { match, quote, suggest } from '../input/names.ts';
import { Reader } from '../input/reader.ts';
import { Tree, treeOf } from '../input/tree.ts';
import { withSlipsNamed } from '../input/yaml.ts';
import { FormulaBook } from '../model/formulas/formula-book.ts';
import { settle } from '../model/formulas/settle.ts';
import { isFormula } from '../model/formulas/site.ts';
import type { AnyResolver } from '../model/resolver.ts';
import type { ResolverChoice, Scenario, Traits } from '../model/scenario.ts';
import type { Fault, WorldKind } from '../model/world.ts';
import { worldNamed } from '../worlds/index.ts';
import { controlFaults } from './checks/controls.ts';
import { readControlFormats, readName } from './checks/formats.ts';
import { checkCycles, checkFormulas } from './checks/formulas.ts';
import { geneFaults } from './checks/genes.ts';
import { readMarkdown } from './checks/markdown.ts';
import { nameFaults } from './checks/names.ts';
import { isRule, ruleFaults } from './checks/rules.ts';
import { readZoneFormats } from './checks/zones.ts';
import { choiceField, scenarioField, worldField } from './schema.ts';
import { spotsIn } from './spots.ts';

/** Teaches a reader the formats that refer to a scenario's species. */
function readSpeciesNames(reader: Reader, names: readonly string[]): void {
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

function readResolvers(reader: Reader, resolvers: readonly AnyResolver[]): void {
  const names = resolvers.map(({ name }) => name);
  let depth = 0;
  reader.formats.resolver = (tree) => {
    const choice = tree.content.kind === 'scalar' ? treeOf({ use: tree }, tree) : tree;
    const use = choice.entry('use')?.value;
    if (use?.scalar == null)
      return reader.problem(tree, 'name a resolver, as "resolver: forage" or "{ use: forage, catch: 0.5 }"');
    const typed = String(use.scalar);
    const resolver = resolvers[names.indexOf(match(typed, names) ?? '')];
    if (!resolver) {
      const own = 'A file never loads code, so one of your own must be given too, as by --resolver ./mine.mjs';
      const mend = suggest(typed, names);
      return reader.problem(
        use,
        `there is no resolver ${quote(typed)}; ${mend}${mend.endsWith('?') ? '' : '.'} ${own}`,
      );
    }
    if (depth > 0 && resolver.wholeSet) {
      return reader.problem(
        use,
        `${resolver.name} needs all of a tick's contacts, so it cannot go inside another resolver`,
      );
    }
    if (depth > LIMITS.nesting) return reader.problem(use, `resolvers are nested more than ${LIMITS.nesting} deep`);
    depth++;
    const options = reader.read(choice, choiceField(resolver), resolver.name);
    depth--;
    return { ...(options as ResolverChoice), use: resolver.name };
  };
}

function worldOf(tree: Tree, reader: Reader): WorldKind {
  const given = tree.entry('world')?.value;
  const name = given && given.scalar !== null ? reader.read(given, fieldOf(worldField), 'world') : undefined;
  reader.finish();
  return worldNamed(name as string | undefined);
}

function checkSize({ species, animals }: Scenario<Traits>, tree: Tree, reader: Reader): void {
  const total = [...species.values()].reduce((sum, { population }) => sum + population, animals.length);
  if (total > LIMITS.animals) {
    reader.problem(
      tree.locate(['species']),
      `${formatCount(total)} animals are more than the limit of ${formatCount(LIMITS.animals)}`,
    );
  }
}

/** `mate: {}`, indented too little, would pass for a species that has no animals. */
function checkStrayTraits(tree: Tree, world: WorldKind, reader: Reader): void {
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

/** Checks what no one field can show. Each stage may rely on those before it. */
function checkWhole(book: FormulaBook, resolvers: readonly AnyResolver[], tree: Tree, reader: Reader): void {
  const { scenario, world } = book;
  const report = (faults: readonly Fault[]): void => {
    for (const { path, message, atKey } of faults) reader.problem(tree.locate(path, atKey), message);
    reader.finish();
  };
  if (scenario.species.size === 0) {
    report([{ path: ['species'], message: 'there are no species; add one, such as "Guppy: { population: 20 }"' }]);
  }
  const spots = spotsIn(scenario, resolvers);
  const hasNames = spots.some(({ field }) => field.key?.format === 'new-name') || scenario.parameters;
  const ofRules = spots.filter(isRule).flatMap((spot) => ruleFaults(spot, scenario));
  report([...(hasNames ? nameFaults(book) : []), ...controlFaults(scenario), ...geneFaults(scenario), ...ofRules]);
  checkFormulas(book, spots.filter(isFormula), tree, reader);
  reader.finish();
  checkCycles(book, tree, reader);
  reader.finish();
  const { scenario: settled, faults } = settle(book);
  checkSize(settled, tree, reader);
  report([...faults, ...world.check(settled)]);
}

/** Reads a tree as a scenario, and throws its problems as the schema sees them. */
export function scenarioOf(input: Tree, resolvers: readonly AnyResolver[]): Scenario {
  const reader = new Reader();
  const world = worldOf(input, reader);
  const names = [...new Set(input.entry('species')?.value.entries.map(({ key }) => key.normalize()))];
  if (names.length > LIMITS.species) {
    reader.problem(
      input.locate(['species']),
      `${formatCount(names.length)} species are more than the limit of ${formatCount(LIMITS.species)}`,
    );
    reader.finish();
  }
  checkStrayTraits(input, world, reader);
  readSpeciesNames(reader, names);
  readResolvers(reader, resolvers);
  readControlFormats(reader, input);
  readZoneFormats(reader, input, names);
  readMarkdown(reader, scenarioField(world.name));

  let tree = input;
  const misplaced = !world.defaultResolver && input.entry('resolver');
  if (misplaced) {
    reader.problem(misplaced, `a ${world.name} world has no contacts, and so no resolver; remove it`);
    tree = new Tree(input, { kind: 'map', entries: input.entries.filter((entry) => entry !== misplaced) });
  }
  const scenario = reader.read(tree, scenarioField(world.name), 'a scenario') as Scenario;
  reader.finish();
  checkWhole(new FormulaBook(scenario, world), resolvers, tree, reader);
  return scenario;
}

/** Reads a tree as a scenario, or throws an `InputError` with every problem in it. */
export function checkScenario(input: Tree, resolvers: readonly AnyResolver[]): Scenario {
  try {
    return scenarioOf(input, resolvers);
  } catch (error) {
    throw withSlipsNamed(error, input.source, (tree) => scenarioOf(tree, resolvers));
  }
}
