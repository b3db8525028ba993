import type { AnyResolver } from '../model/resolver.ts';
import { convert } from './convert.ts';
import { elastic } from './elastic.ts';
import { forage } from './forage.ts';
import { game } from './game.ts';
import { ghost } from './ghost.ts';
import { lottery } from './lottery.ts';
import { mob } from './mob.ts';
import { pairs } from './pairs.ts';
import { rules } from './rules.ts';
import { strongest } from './strongest.ts';

/** The built-in resolvers, by name. */
export const resolvers = { strongest, lottery, ghost, forage, mob, elastic, game, convert, pairs, rules };

export const BUILT_IN: readonly AnyResolver[] = Object.values(resolvers);

/** See `BoundResolver`. It goes by the method, so that a copy of one of these with another `resolve` gets every contact. */
export const onlyFeeds = ({ resolve }: AnyResolver): boolean =>
  resolve === strongest.resolve || resolve === forage.resolve;
