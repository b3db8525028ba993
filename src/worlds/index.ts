import type { WorldKind } from '../model/world.ts';
import { water } from './water/index.ts';

/** Every world. The first is the default. */
export const WORLDS: readonly WorldKind[] = [water];
