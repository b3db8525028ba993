import type { Problem } from '../input/errors.ts';
import { fold, quote, suggest } from '../input/names.ts';
import type { Tree } from '../input/tree.ts';
import { FormulaBook } from '../model/formulas/formula-book.ts';
import { usesIn } from '../model/formulas/references.ts';
import { settle } from '../model/formulas/settle.ts';
import { isFormula } from '../model/formulas/site.ts';
import type { AnyResolver } from '../model/resolver.ts';
import { choicesIn, resolversIn } from '../model/resolvers-chosen.ts';
import type { Scenario } from '../model/scenario.ts';
import type { Fault } from '../model/world.ts';
import { resolvers as builtIn } from '../resolvers/index.ts';
import { worldNamed } from '../worlds/index.ts';
import { spotsIn } from './spots.ts';

/** After this many, more would not help. */
const MOST_NOTES = 20;

/** The causes of death that the worlds and the built-in resolvers give. */
const USUAL_CAUSES = ['eaten', 'starved', 'aged', 'removed', 'exited'];

/** Any word is a cause, so one that nothing gives is only noted. */
function unknownCauses(book: FormulaBook, resolvers: readonly AnyResolver[]): Fault[] {
  const spots = spotsIn(book.scenario, resolvers);
  const ofRules = spots.flatMap(({ path, value, field }) =>
    path.at(-1) === 'die' && field.type === 'string' ? [String(value)] : [],
  );
  const causes = [...new Set([...USUAL_CAUSES, ...ofRules])];
  const known = new Set(causes.map(fold));
  return spots.filter(isFormula).flatMap((site) =>
    usesIn(book.read(site)).flatMap(({ reference }) => {
      if (reference.kind !== 'deaths' || reference.cause === undefined || known.has(fold(reference.cause))) return [];
      return [
        { path: site.path, message: `nothing dies of ${quote(reference.cause)}; ${suggest(reference.cause, causes)}` },
      ];
    }),
  );
}

/** The notes on a checked scenario, each at its place in the tree that it was read from. */
export function notesOn(scenario: Scenario, tree: Tree, resolvers: readonly AnyResolver[]): Problem[] {
  const book = new FormulaBook(scenario, worldNamed(scenario.world));
  const onlyBuiltIns = resolversIn(choicesIn(scenario)).every((name) => Object.hasOwn(builtIn, name));
  const ofWorld = book.world.notes?.(settle(book).scenario, onlyBuiltIns) ?? [];
  return [...ofWorld, ...(onlyBuiltIns ? unknownCauses(book, resolvers) : [])]
    .slice(0, MOST_NOTES)
    .map(({ path, message }) => {
      const { source, offset } = tree.locate(path);
      return source.problem(offset, message);
    })
    .sort((a, b) => a.line - b.line || a.column - b.column);
}
