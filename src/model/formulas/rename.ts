import { type Token, tokensOf, written } from '../../formula/tokens.ts';
import { fold } from '../../input/names.ts';
import { functionKey, TANK_FUNCTIONS } from './tank-functions.ts';

/** By folded name: how many of a function's first values are species. Its usage writes those, and a zone, with a capital. */
const SPECIES_TAKEN = new Map(
  Object.entries(TANK_FUNCTIONS).map(([name, { usage }]) => [
    fold(name),
    usage.match(/[( ](?!Zone)[A-Z]/g)?.length ?? 0,
  ]),
);

/** The tokens of a formula that name species. */
export function speciesTokens(text: string): Token[] {
  const tokens = tokensOf(text);
  return tokens.flatMap(({ text: name }, at) => {
    const taken = tokens[at + 1]?.text === '(' ? (SPECIES_TAKEN.get(functionKey(name)) ?? 0) : 0;
    return Array.from({ length: taken }, (_, nth) => tokens[at + 2 + 2 * nth]).filter((token) => token?.text);
  });
}

/** A formula's text with a species under another name. A variable or a parameter of the old name is left alone. */
export function renameInFormula(text: string, from: string, to: string): string {
  return speciesTokens(text)
    .filter((token) => fold(token.text) === fold(from))
    .reduceRight((result, { start, end }) => result.slice(0, start) + written(to) + result.slice(end), text);
}
