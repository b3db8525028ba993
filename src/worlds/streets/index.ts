import type { WorldKind } from '../../model/world.ts';
import { check } from './check.ts';
import { fields, placement, type StreetScenario, traits } from './schema.ts';
import { Streets } from './streets.ts';

export const streets: WorldKind<StreetScenario> = {
  name: 'streets',
  description: 'A graph of lanes, on which all vehicles move at once and never overlap.',
  fields,
  traits,
  placement,
  check,
  create: (life, scenario) => new Streets(life, scenario),
};
