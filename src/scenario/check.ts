import { fieldOf } from '../input/field.ts';
import { formatCount, LIMITS } from '../input/limits.ts';
import { Reader } from '../input/reader.ts';
import { Tree } from '../input/tree.ts';
import { withSlipsNamed } from '../input/yaml.ts';
import { FormulaBook } from '../model/formulas/formula-book.ts';
import { settle } from '../model/formulas/settle.ts';
import { isFormula } from '../model/formulas/site.ts';
import type { AnyResolver } from '../model/resolver.ts';
import type { Scenario, Traits } from '../model/scenario.ts';
import type { Fault, WorldKind } from '../model/world.ts';
import { worldNamed } from '../worlds/index.ts';
import { controlFaults } from './checks/controls.ts';
import { readControlFormats } from './checks/formats.ts';
import { checkCycles, checkFormulas } from './checks/formulas.ts';
import { geneFaults } from './checks/genes.ts';
import { readMarkdown } from './checks/markdown.ts';
import { nameFaults } from './checks/names.ts';
import { type ResolversAtHand, readResolvers } from './checks/resolvers.ts';
import { isRule, ruleFaults } from './checks/rules.ts';
import { checkStrayTraits, readSpeciesNames } from './checks/species.ts';
import { readZoneFormats } from './checks/zones.ts';
import { scenarioField, worldField } from './schema.ts';
import { startingCount } from './settled.ts';
import { spotsIn } from './spots.ts';

function worldOf(tree: Tree, reader: Reader): WorldKind {
  const given = tree.entry('world')?.value;
  const name = given && given.scalar !== null ? reader.read(given, fieldOf(worldField), 'world') : undefined;
  reader.finish();
  return worldNamed(name as string | undefined);
}

function checkSize(scenario: Scenario<Traits>, tree: Tree, reader: Reader): void {
  const total = startingCount(scenario);
  if (total > LIMITS.animals) {
    reader.problem(
      tree.locate(['species']),
      `${formatCount(total)} animals are more than the limit of ${formatCount(LIMITS.animals)}`,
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
export function scenarioOf(input: Tree, atHand: ResolversAtHand): Scenario {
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
  readResolvers(reader, atHand);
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
  checkWhole(new FormulaBook(scenario, world), atHand.resolvers, tree, reader);
  return scenario;
}

/** Reads a tree as a scenario, or throws an `InputError` with every problem in it. */
export function checkScenario(input: Tree, atHand: ResolversAtHand): Scenario {
  try {
    return scenarioOf(input, atHand);
  } catch (error) {
    throw withSlipsNamed(error, input.source, (tree) => scenarioOf(tree, atHand));
  }
}
