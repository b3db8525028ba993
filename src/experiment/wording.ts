// Numbers and lists as people read them.
import { formatCount } from '../input/limits.ts';
import type { Axis } from './design.ts';

export const countOf = (count: number, noun: string): string =>
  `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;

/** To three figures, or to the unit if that is finer. */
export function figure(number: number): string {
  const size = Math.abs(number);
  return size >= 100 && size < 1e15 ? formatCount(Math.round(number)) : String(Number(number.toPrecision(3)));
}

/** Such as "a, b and c", or "a, b and 5 more". */
export function listOf(names: readonly string[], most = 12): string {
  const shown = names.length > most + 1 ? [...names.slice(0, most), `${formatCount(names.length - most)} more`] : names;
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}` : shown.join('');
}

/** It is empty in a world that has no resolver. */
export const resolversSentence = (names: readonly string[]): string =>
  names.length === 0 ? '' : `${names.length === 1 ? 'Resolver' : 'Resolvers'}: ${names.join(', ')}.`;

/** Paths without their usual first word, unless two would then be alike. */
export function shortNames(axes: readonly Axis[]): (axis: Axis) => string {
  const shortOf = ({ path }: Axis): string => path.replace(/^(species|parameters)\./i, '');
  return new Set(axes.map(shortOf)).size === axes.length ? shortOf : ({ path }) => path;
}
