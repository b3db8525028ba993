// Changes to a project that touch more than one of its parts. The text must be valid.

import { parse, stringify } from 'devalue';
import { renameInFormula } from '../../model/formulas/rename.ts';
import type { Gene, ResolverChoice, Scenario } from '../../model/scenario.ts';
import { speciesNamesOf } from '../../model/scenario.ts';
import { setResolver, setValue } from '../../scenario/edit.ts';
import {
  copySpecies,
  type Renaming,
  removeSpecies,
  renameSpecies,
  setGene,
  speciesNamesIn,
} from '../../scenario/edit-species.ts';
import type { ResolverShape } from '../../scenario/schema.ts';
import { mostNumerous } from '../../scenario/settled.ts';
import { carryChoice } from '../running/worker/carry.ts';
import type { Project } from './project.ts';

export { setParameter, setResolver, setTrait, setValue } from '../../scenario/edit.ts';
export { addAnimal, removeAnimal, withoutAnimals } from '../../scenario/edit-animals.ts';
export { setGene } from '../../scenario/edit-species.ts';
export { addZone, removeZone } from '../../scenario/edit-zones.ts';
export { newZone } from '../../scenario/new-zone.ts';

const FIRST_POPULATION = 20;
/** Each end of a tint, and the limit of a gene that it may follow. */
const TINT_ENDS = [
  ['from', 'min'],
  ['to', 'max'],
] as const;

type Shelf = Map<string, ResolverChoice>;

const shelfOf = ({ shelf }: Project): Shelf => (shelf ? parse(shelf) : new Map());

function carryShelf(project: Project, before: readonly string[], after: readonly string[]): string | undefined {
  const carried = [...shelfOf(project)].map(([use, choice]) => [use, carryChoice(choice, before, after)] as const);
  return project.shelf && stringify(new Map(carried));
}

/** A resolver by name, with the options that it last had, less whatever names a species that has gone since. */
export function choiceOf(project: Project, scenario: Scenario, use: string): ResolverChoice {
  if (scenario.resolver?.use === use) return scenario.resolver;
  const choice = shelfOf(project).get(use) ?? { use };
  const named = Object.values(choice).flatMap((option): string[] => {
    if (option instanceof Map) return [...option].flatMap(([row, cells]) => [row, ...cells.keys()]);
    return Array.isArray(option) ? option.flatMap(({ between }) => between) : [];
  });
  const gone = [...new Set(named)].filter((name) => !scenario.species.has(name));
  return carryChoice(choice, gone, []);
}

/** Puts a resolver in the text, and the options of the one that it replaces on the shelf. */
export function useResolver(project: Project, { resolver }: Scenario, choice: ResolverChoice): Partial<Project> {
  const shelves = resolver && resolver.use !== choice.use && Object.keys(resolver).length > 1;
  return {
    text: setResolver(project.text, choice),
    shelf: shelves ? stringify(shelfOf(project).set(resolver.use, resolver)) : project.shelf,
  };
}

/** A plan need not be valid, so a name is known by what stands around it: the dots of a path, or YAML's punctuation. */
function renameInPlan(plan: string, { from, to }: Renaming): string {
  const escaped = from.replace(/[^\p{L}\d]/gu, (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`);
  const name = new RegExp(
    `(?<=(?:^|[.[{,:])[ \\t"']*)(?<!^scenario[ \\t]*:.*)${escaped}(?=["']?[ \\t]*(?:[.:,\\]}#]|$))`,
    'gimu',
  );
  return renameInFormula(
    plan.replace(name, () => to),
    from,
    to,
  );
}

export function rename(project: Project, renaming: Renaming, resolvers: readonly ResolverShape[]): Partial<Project> {
  const { from, to, names } = renaming;
  return {
    text: renameSpecies(project.text, renaming, resolvers),
    plan: project.plan && renameInPlan(project.plan, renaming),
    shelf: carryShelf(project, names, names.with(names.indexOf(from), to)),
  };
}

/** If typing has changed one species' name since the text last read well, carries that to wherever the old name stands. */
export function followTypedName(
  project: Project,
  last: Scenario,
  resolvers: readonly ResolverShape[],
): Partial<Project> {
  try {
    const [names, typed] = [speciesNamesOf(last), speciesNamesIn(project.text)];
    const [index, another] = [...names.keys()].filter((each) => names[each] !== typed[each]);
    if (typed.length !== names.length || index === undefined || another !== undefined) return {};
    return rename(project, { from: names[index], to: typed[index], names }, resolvers);
  } catch {
    // It is half typed.
    return {};
  }
}

export function addSpecies({ text }: Project, scenario: Scenario, name: string): Partial<Project> {
  const [model, traits] = mostNumerous(scenario);
  const added = copySpecies(text, model, name, FIRST_POPULATION);
  // Where every diet is written out, nothing hunts it yet.
  const isSafe = 'flee' in traits && traits.flee && [...scenario.species.values()].every(({ eats }) => eats);
  return { text: isSafe ? setValue(added, ['species', name, 'flee'], undefined) : added };
}

export function deleteSpecies({ text }: Project, name: string, resolvers: readonly ResolverShape[]): Partial<Project> {
  return { text: removeSpecies(text, name, resolvers) };
}

/** Adds or changes a gene. A tint that spanned its range still does. */
export function changeGene(
  project: Project,
  scenario: Scenario,
  species: string,
  name: string,
  change: (gene: Gene) => Gene,
): Partial<Project> {
  const { genes, tint } = scenario.species.get(species) ?? {};
  const before = genes?.get(name) ?? {};
  const after = change(before);
  let text = setGene(project.text, species, name, after);
  for (const [end, limit] of TINT_ENDS) {
    const moved = after[limit] !== undefined && after[limit] !== before[limit];
    if (moved && tint?.by === name && tint[end] === before[limit])
      text = setValue(text, ['species', species, 'tint'], { ...tint, [end]: after[limit] });
  }
  return { text };
}
