import { fold } from '../input/names.ts';
import { Source } from '../input/source.ts';
import type { Tree } from '../input/tree.ts';
import { sourceOf } from '../scenario/parse.ts';
import { scenarioFieldOf } from '../scenario/schema.ts';
import type { WrittenAxis } from './axes.ts';
import type { Text } from './experiment.ts';
import type { Plan } from './plan.ts';
import { type PathOf, readPointsTable } from './points-table.ts';

/** A heading is a path, or the bare name of a parameter. */
function pathsIn(scenario: Tree): PathOf {
  const { spellings } = scenarioFieldOf(scenario);
  return (heading) => {
    const parameter = scenario.entry('parameters')?.value.entry(heading);
    if (parameter) return `parameters.${parameter.key}`;
    return spellings?.has(fold(heading.split('.')[0])) ? heading : undefined;
  };
}

/** The columns of a plan's table of points, if it has one. `given` is the file that it names. */
export function tableAxes({ table, tree }: Plan, scenario: Tree, given?: Text): WrittenAxis[] {
  if (!table) return [];
  const { source, offset } = tree.locate(['design', 'table']);
  if ('text' in table) {
    // Blank lines before it give its rows the plan's line numbers.
    const above = '\n'.repeat(source.problem(offset, '').line);
    return readPointsTable(new Source(source.name, above + table.text), pathsIn(scenario));
  }
  if (!given) return source.refuse(offset, `the table ${table.file} has not been given; choose its file`);
  return readPointsTable(sourceOf(given.text, given.file), pathsIn(scenario));
}
