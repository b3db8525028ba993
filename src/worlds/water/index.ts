import type { WorldKind } from '../../model/world.ts';
import { phiFormat } from './phi.ts';
import { check, fields, placement, traits, type WaterScenario } from './schema.ts';
import { Water } from './water.ts';

export const water: WorldKind<WaterScenario> = {
  name: 'water',
  description: 'Continuous space. Animals swim or fly, and a resolver settles their contacts.',
  fields,
  traits,
  placement,
  defaultResolver: 'strongest',
  formats: [phiFormat],
  check,
  create: (life, scenario) => new Water(life, scenario),
};
