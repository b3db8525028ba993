import { Source } from '../input/source.ts';
import { sourceOf } from '../scenario/parse.ts';
import type { Text } from './experiment.ts';
import type { Plan } from './plan.ts';
import { type PointsTable, readPointsTable } from './points-table.ts';
import type { Paths } from './scenario-paths.ts';

/** A plan's table of points, which has no columns if there is none. `given` is the file that it names. */
export function pointsTableOf({ table, tree }: Plan, paths: Paths, given?: Text): PointsTable {
  if (!table) return { axes: [] };
  const { source, offset } = tree.locate(['design', 'table']);
  if ('text' in table) {
    // Blank lines before it give its rows the plan's line numbers.
    const above = '\n'.repeat(source.problem(offset, '').line);
    return readPointsTable(new Source(source.name, above + table.text), paths);
  }
  if (!given) return source.refuse(offset, `the table ${table.file} has not been given; choose its file`);
  return readPointsTable(sourceOf(given.text, given.file), paths);
}
