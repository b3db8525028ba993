// Numbers and lists as people read them.
import { formatCount } from '../input/limits.ts';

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
