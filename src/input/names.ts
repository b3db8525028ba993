import { distance } from 'fastest-levenshtein';

/** A word without the differences that people do not mean: case, separators and `colour`. */
export function fold(word: string): string {
  return word
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '')
    .replace('colour', 'color');
}

/** Users' text inside a message: quoted, short, and on one line. */
export function quote(text: unknown): string {
  const whole = String(text);
  return JSON.stringify(whole.length > 60 ? `${whole.slice(0, 60)}…` : whole);
}

/** A formula as it is kept, however its lines were broken and indented. */
export const onOneLine = (formula: string): string =>
  formula.replace(/\s+/g, (gap) => (gap.includes('\n') ? ' ' : gap)).trim();

/** The name that was meant: the one spelt exactly so, or else the only one spelt loosely so. */
export function match(typed: string, names: readonly string[]): string | undefined {
  if (names.includes(typed)) return typed;
  const folded = fold(typed);
  const alike = names.filter((name) => fold(name) === folded);
  return alike.length === 1 ? alike[0] : alike.find((name) => name === typed.normalize());
}

/** The mend for a name that matches none: the nearest if one is near, or else `otherwise`. */
export function suggestOr(typed: string, names: readonly string[], otherwise: string): string {
  const folded = fold(typed.slice(0, 100));
  const gaps = names.map((name) => distance(folded, fold(name)));
  const least = Math.min(...gaps);
  const isNear = least <= Math.max(2, folded.length / 3) && least < folded.length;
  return isNear ? `did you mean ${quote(names[gaps.indexOf(least)])}?` : otherwise;
}

/** The nearest name if one is near, or else the choices. `ifNone` is for when there are no names at all. */
export function suggest(typed: string, names: readonly string[], ifNone = 'remove it'): string {
  const choices = `use one of ${names.slice(0, 40).join(', ')}${names.length > 40 ? ', …' : ''}`;
  return suggestOr(typed, names, names.length > 0 ? choices : ifNone);
}
