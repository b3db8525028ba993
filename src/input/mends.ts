import { indentOf, inWords, neighbour, parents } from './lines.ts';
import { HABITS, SLIPS } from './punctuation.ts';

/** A text as it may have been meant, and what to tell its author if so. */
export interface Mend {
  readonly lines: readonly string[];
  /** The first line that differs. */
  readonly index: number;
  readonly column: number;
  readonly message: string;
}

const LONGEST_LINE = 1000;
const COMMENT = /(^|\s)#(?![\da-f]{3,8}\b).*/i;
const PROSE = /^(name|description|subject): /i;

/** A line without its comment. One too long to have been typed by hand is left alone. */
const codeOf = (line = ''): string => (line.length > LONGEST_LINE ? '' : line.replace(COMMENT, '').trimEnd());

/** Escaping the quotation marks in a text would change what is to be typed. */
const cite = (text: string): string => (text.includes('"') ? `“${text}”` : `"${text}"`);

/** Says how two lines differ, with a word on either side to find the place by. */
function difference(typed: string, meant: string): { column: number; advice: string } {
  let start = 0;
  while (start < typed.length && typed[start] === meant[start]) start++;
  let tail = 0;
  while (tail < Math.min(typed.length, meant.length) - start && typed.at(-1 - tail) === meant.at(-1 - tail)) tail++;
  const from = typed.slice(0, start).search(/\S*\s*$/);
  const rest = typed.slice(typed.length - tail).replace(/^\s*\S*/, '').length;
  const [before, after] = [typed, meant].map((line) => line.slice(from, line.length - rest).trim());
  return { column: start + 1, advice: `change ${cite(before)} to ${cite(after)}` };
}

function* repunctuated(lines: readonly string[], index: number): Generator<Mend> {
  const code = codeOf(lines[index]);
  const seen = new Set<string>();
  for (const [where, meant, cause] of SLIPS) {
    const singly = Array.from(code.matchAll(where), (match) => {
      const { 0: typed, 1: kept, index: at } = match;
      return code.slice(0, at) + meant.replace('$1', () => kept) + code.slice(at + typed.length);
    });
    // The same slip may be repeated all along the line.
    for (const mended of [...singly, code.replace(where, meant)]) {
      if (mended === code || seen.has(mended)) continue;
      seen.add(mended);
      const { column, advice } = difference(code, mended);
      yield { lines: lines.with(index, mended), index, column, message: `${cause}; ${advice}` };
    }
  }
}

function* habitsMended(lines: readonly string[]): Generator<Mend> {
  const codes = lines.map((line) => (PROSE.test(line) ? '' : codeOf(line)));
  for (const [where, meant, cause] of HABITS) {
    const mended = lines.map((line, at) => (codes[at].search(where) < 0 ? line : codes[at].replace(where, meant)));
    const [index, another] = [...lines.keys()].filter((at) => mended[at] !== lines[at]);
    if (another === undefined) continue;
    const { column, advice } = difference(codes[index], mended[index]);
    const message = `${cause}; ${advice}`;
    // What only looks like the same slip further down must be left alone, if the first mend is enough.
    yield { lines: lines.with(index, mended[index]), index, column, message };
    yield { lines: mended, index, column, message: `${message}, and likewise below` };
  }
}

const isEntry = (line = ''): boolean => /^\s*(- |[^#]*:(\s|$))/.test(line);

/** Whether a line holds only a value, or part of one, whose name is above it: in brackets, or in a `|` or `>` block. */
export function continuesValue(lines: readonly string[], index: number): boolean {
  if (/^\s*[[\]{}]/.test(lines[index] ?? '')) return true;
  const owner = lines.findLast((line, at) => at <= index && isEntry(codeOf(line)));
  return owner !== lines[index] && /: +[|>][-+]?$/.test(codeOf(owner));
}

/** The indentations that a line may have been meant to have, the likelier first. */
function indentsFor(lines: readonly string[], index: number): string[] {
  const [above, below] = [neighbour(lines, index, -1), neighbour(lines, index, 1)];
  const isValue = continuesValue(lines, index);
  // Any other line could be taken into the text above it, which would hide its slip.
  if (!isValue && !isEntry(codeOf(lines[index]))) return [];
  const near = [above, below, ...parents(lines, above)].filter((at) => at >= 0 && (isValue || isEntry(lines[at])));
  const indents = near.map((at) => indentOf(lines[at]));
  const deeper = (indents[0] ?? '') + (indents.some((indent) => indent.includes('\t')) ? '\t' : '  ');
  // A top-level field could pass for one of the freely chosen names above it, but seldom the other way round.
  return [...(indentOf(lines[index]) === ' ' && indents.includes('') ? [''] : []), ...indents, deeper];
}

function* reindented(lines: readonly string[], index: number): Generator<Mend> {
  const typed = indentOf(lines[index]);
  const indents = indentsFor(lines, index);
  const tabs = indents.some((indent) => indent.includes('\t'));
  for (const indent of new Set(indents)) {
    if (indent === typed) continue;
    const { length } = indent;
    const cause = typed.includes('\t') && !tabs ? 'with a tab' : length > typed.length ? 'too little' : 'too far';
    const message = `this line is indented ${cause}; start it with ${inWords(indent, tabs)}`;
    yield { lines: lines.with(index, indent + lines[index].trimStart()), index, column: 1, message };
  }
}

/** Whether a line opens more brackets than it closes, other than by one at its end. */
function leavesBracketOpen(line: string): boolean {
  const code = codeOf(line).replace(/[[{]$/, '');
  return code.split(/[[{]/).length > code.split(/[\]}]/).length;
}

/** Ranks lines that disagree. The likelier slip is indented by an odd number, or else is out of step with a neighbour. */
function oddness(lines: readonly string[], index: number): number {
  const [above, line, below] = [neighbour(lines, index, -1), index, neighbour(lines, index, 1)].map(
    (at) => lines[at] ?? '',
  );
  const depth = indentOf(line).length;
  const isFlushDash = /^\s*- /.test(line) && codeOf(above).endsWith(':') && indentOf(above).length === depth;
  const isFarFromFields = /^\s*\w.*:$/.test(codeOf(line)) && indentOf(below).length === depth + 4;
  return 2 * (depth % 2) + Number(isFlushDash || isFarFromFields);
}

/** The lines whose slip could stop the parser at a line, since it often notices late. */
export function suspectsFor(lines: readonly string[], index: number): number[] {
  const above = neighbour(lines, index, -1);
  // In a list of several lines, an item left open is noticed only at the list's end.
  const open = lines.findLastIndex((line, at) => at <= index && leavesBracketOpen(line));
  const near = [open, index, above, neighbour(lines, index, 1), neighbour(lines, above, -1), ...parents(lines, above)];
  return near.sort((a, b) => oddness(lines, b) - oddness(lines, a));
}

/** Each small change that might cure a slip on one of the suspect lines, or a habit. */
export function* mendsOf(lines: readonly string[], suspects: readonly number[]): Generator<Mend> {
  yield* habitsMended(lines);
  for (const index of new Set(suspects)) {
    if (!codeOf(lines[index])) continue;
    yield* repunctuated(lines, index);
    yield* reindented(lines, index);
  }
}
