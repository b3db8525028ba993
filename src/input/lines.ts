// The outline of a YAML text, told from its indentation alone, so that it serves when the text does not parse.

export const indentOf = (line: string): string => line.slice(0, line.length - line.trimStart().length);

/** An indentation, as advice gives it: "2 spaces". */
export function inWords(indent: string, tabs = indent.includes('\t')): string {
  return `${indent.length || 'no'} ${tabs ? 'tab' : 'space'}${indent.length === 1 ? '' : 's'}`;
}

const hasContent = (line: string): boolean => /^\s*[^\s#]/.test(line);

/** The index of the nearest line above (-1) or below (1) that is neither blank nor a comment, or else -1. */
export function neighbour(lines: readonly string[], index: number, step: -1 | 1): number {
  for (let at = index + step; at >= 0 && at < lines.length; at += step) if (hasContent(lines[at])) return at;
  return -1;
}

/** The indices of the lines that a line is indented under, nearest first. */
export function parents(lines: readonly string[], index: number): number[] {
  const found: number[] = [];
  let depth = indentOf(lines[index] ?? '').length;
  for (let at = neighbour(lines, index, -1); at >= 0 && depth > 0; at = neighbour(lines, at, -1)) {
    const { length } = indentOf(lines[at]);
    if (length >= depth) continue;
    found.push(at);
    depth = length;
  }
  return found;
}

const SHORT_LINES = 200;
const NEARBY_LINES = 20;

/** The indices of all of a short text's lines. Of a long one's: those near one line, their parents, and the top-level fields. */
export function excerpt(lines: readonly string[], index: number): number[] {
  const all = [...lines.keys()];
  if (lines.length <= SHORT_LINES) return all;
  const above = new Set(parents(lines, neighbour(lines, index - NEARBY_LINES - 1, 1)));
  return all.filter((at) => Math.abs(at - index) <= NEARBY_LINES || above.has(at) || /^\w+:[^{[]*$/.test(lines[at]));
}
