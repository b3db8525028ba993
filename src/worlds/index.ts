import type { WorldKind } from '../model/world.ts';
import { grid } from './grid/index.ts';
import { streets } from './streets/index.ts';
import { water } from './water/index.ts';

/** Every world. The first is the default. */
export const WORLDS: readonly WorldKind[] = [water, grid, streets];
