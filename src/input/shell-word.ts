/** A path or a value as one word of a suggested command. */
export function shellWord(word: string): string {
  if (/^[\p{L}\d_./\\:=-]+$/u.test(word)) return word;
  // Double quotes suit every shell, but leave these marks their meaning.
  return /[$`"!]|\\$/.test(word) ? `'${word.replaceAll("'", `'\\''`)}'` : `"${word}"`;
}
