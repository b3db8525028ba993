import type { WorldKind } from '../model/world.ts';
import { grid } from './grid/index.ts';
import { streets } from './streets/index.ts';
import { water } from './water/index.ts';

/** Every world. The first is the default. */
export const WORLDS: readonly WorldKind[] = [water, grid, streets];

/** The world of a name, or the default one if there is none such. */
export const worldNamed = (name?: string): WorldKind => WORLDS.find((world) => world.name === name) ?? WORLDS[0];
