import { Source } from '../input/source.ts';
import { sourceOf } from '../scenario/parse.ts';
import type { WrittenAxis } from './axes.ts';
import type { Text } from './experiment.ts';
import type { Plan } from './plan.ts';
import { readPointsTable } from './points-table.ts';
import type { Paths } from './scenario-paths.ts';

/** The columns of a plan's table of points, if it has one. `given` is the file that it names. */
export function tableAxes({ table, tree }: Plan, paths: Paths, given?: Text): WrittenAxis[] {
  if (!table) return [];
  const { source, offset } = tree.locate(['design', 'table']);
  if ('text' in table) {
    // Blank lines before it give its rows the plan's line numbers.
    const above = '\n'.repeat(source.problem(offset, '').line);
    return readPointsTable(new Source(source.name, above + table.text), paths);
  }
  if (!given) return source.refuse(offset, `the table ${table.file} has not been given; choose its file`);
  return readPointsTable(sourceOf(given.text, given.file), paths);
}
