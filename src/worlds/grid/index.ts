import type { WorldKind } from '../../model/world.ts';
import { boardFormat } from './board-file.ts';
import { datFormat } from './dat-file.ts';
import { Grid } from './grid.ts';
import { check, fields, type GridScenario, placement, traits } from './schema.ts';

export const grid: WorldKind<GridScenario> = {
  name: 'grid',
  description: 'Cells that hold one animal each. Animals take whole turns, one at a time.',
  fields,
  traits,
  placement,
  formats: [boardFormat, datFormat],
  check,
  create: (life, scenario) => new Grid(life, scenario),
};
