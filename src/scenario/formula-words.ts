import { NUMBER_FUNCTIONS } from '../formula/functions.ts';
import { written } from '../formula/tokens.ts';
import { match } from '../input/names.ts';
import type { Path, Spot } from '../input/walk.ts';
import { NameScope } from '../model/formulas/name-scope.ts';
import { contextOf } from '../model/formulas/site.ts';
import { Vocabulary } from '../model/formulas/vocabulary.ts';
import type { Word } from '../model/formulas/words.ts';
import type { AnyResolver } from '../model/resolver.ts';
import type { Scenario } from '../model/scenario.ts';
import { BUILT_IN } from '../resolvers/index.ts';
import { worldNamed } from '../worlds/index.ts';
import { scenarioField } from './schema.ts';
import { fieldFinder } from './spots.ts';

/** A name for completion. */
export interface Completion extends Word {
  /** As a formula must write it. */
  readonly text: string;
}

/** The spot one step below another. It need not be in the scenario yet. */
function below(spot: Spot, typed: Path[number], resolvers: readonly AnyResolver[]): Spot | undefined {
  const { value, path } = spot;
  const items = new Map<string, unknown>(value instanceof Map ? value : Object.entries(value ?? {}));
  const step = match(String(typed), [...items.keys()]) ?? String(typed);
  const field = fieldFinder(resolvers)(spot, step);
  return field && { value: items.get(step), field, path: [...path, step], parent: spot };
}

/** The names and functions that a formula at a path may use. There are none where no formula may stand. */
export function wordsAt(scenario: Scenario, path: Path, resolvers: readonly AnyResolver[] = BUILT_IN): Completion[] {
  let spot: Spot | undefined = { value: scenario, field: scenarioField(scenario.world), path: [] };
  for (const step of path) spot &&= below(spot, step, resolvers);
  if (!spot?.field.formula) return [];
  const vocabulary = new Vocabulary(scenario, worldNamed(scenario.world));
  const context = contextOf(spot, scenario);
  const scope = new NameScope(vocabulary, context);
  const seesTank = context.subject !== 'parameters';
  const functions = [...vocabulary.functions.values()];
  const ofAnimal = functions.filter((each) => each.askedBy);
  const completions = (words: readonly Word[], owner = ''): Completion[] =>
    words.map(({ name, kind, description, usage }) => {
      return { name: owner + name, text: owner + written(name), kind, description, ...(usage && { usage }) };
    });
  const ofNumbers = [...NUMBER_FUNCTIONS].filter(([, { draws }]) => seesTank || !draws);
  return [
    ...context.parties.flatMap(({ name, species }) =>
      completions([...scope.valuesOf(species), ...ofAnimal], `${name}.`),
    ),
    ...completions([
      ...scope.values(),
      ...(seesTank ? functions.filter((each) => each.askedBy?.includes(context.subject) ?? true) : []),
      ...(seesTank
        ? vocabulary.species.map((name): Word => ({ name, kind: 'species', description: 'A species.' }))
        : []),
      ...(seesTank ? vocabulary.zones.map((name): Word => ({ name, kind: 'zone', description: 'A zone.' })) : []),
      ...ofNumbers.map(([name, each]): Word => ({ ...each, name, kind: 'function' })),
    ]),
    { name: 'pi', text: 'pi', kind: 'value', description: 'Half a turn, in radians: 3.14159…' },
  ];
}
