import { formatCount } from '../../input/limits.ts';
import { quote } from '../../input/names.ts';
import type { Fault } from '../../model/world.ts';
import { cellsOf, EMPTY_SYMBOL, type GridScenario, isOnGrid, offGrid, symbolOf } from './schema.ts';

export function check({ grid, species, animals, board }: GridScenario): Fault[] {
  const faults: Fault[] = [];
  const fault = (message: string, ...path: Fault['path']): number => faults.push({ path, message });
  const symbols = [...species].map(([name, kind]) => symbolOf(name, kind));
  const drawn = cellsOf(board);
  let count = animals.length;

  drawn.forEach((line, y) => {
    const marks = line.filter((mark) => mark !== EMPTY_SYMBOL);
    const stray = [...new Set(marks)].find((mark) => symbols.filter((symbol) => symbol === mark).length !== 1);
    count += marks.length;
    if (stray)
      fault(
        `${quote(stray)} in row ${y} of the board is not the symbol of exactly one species; set their symbols`,
        'board',
      );
    if (line.length !== grid.columns)
      fault(`row ${y} of the board has ${line.length} cells, but the grid has ${grid.columns} columns`, 'board');
  });
  if (drawn.length > 0 && drawn.length !== grid.rows)
    fault(`the board has ${drawn.length} rows, but the grid has ${grid.rows}`, 'board');

  const taken = new Set<string>();
  animals.forEach((animal, index) => {
    const [x, y] = [Math.round(animal.x), Math.round(animal.y)];
    if (!isOnGrid(grid, x, y)) fault(offGrid(grid, x, y), 'animals', index);
    else if (taken.has(`${x},${y}`) || (drawn[y]?.[x] ?? EMPTY_SYMBOL) !== EMPTY_SYMBOL) {
      fault(`row ${y}, column ${x} already holds an animal; move or remove one`, 'animals', index);
    }
    taken.add(`${x},${y}`);
  });

  const stocked = [...species.values()].reduce((sum, { population }) => sum + population, 0);
  const cells = grid.columns * grid.rows;
  if (stocked > 0 && count + stocked > cells) {
    fault(
      `${formatCount(count + stocked)} animals do not fit in ${formatCount(cells)} cells; lower a population, or enlarge the grid`,
      'species',
    );
  }
  return faults;
}
