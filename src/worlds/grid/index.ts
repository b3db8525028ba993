import type { WorldKind } from '../../model/world.ts';
import { boardFormat } from './board-file.ts';
import { check } from './check.ts';
import { datFormat } from './dat-file.ts';
import { Grid } from './grid.ts';
import { fields, type GridScenario, placement, traits } from './schema.ts';
import { type GridTraits, speciesOf } from './species.ts';

export const grid: WorldKind<GridScenario, GridTraits> = {
  name: 'grid',
  description: 'Cells that hold one animal each. Animals take whole turns, one at a time.',
  fields,
  traits,
  placement,
  formats: [boardFormat, datFormat],
  check,
  speciesOf,
  create: (parts, scenario) => new Grid(parts, scenario),
};
