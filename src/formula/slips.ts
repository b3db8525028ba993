// What people type in a formula out of habit from another language, and what to write in its place.
import { quote } from '../input/names.ts';
import { FormulaError, type Token } from './tokens.ts';

const OTHER_BRACKETS = 'use round brackets';
const UNCLOSED_QUOTE = 'close the quotation marks round the name';

const MENDS = new Map(
  Object.entries({
    '**': 'write ^ for a power',
    '&&': 'write "and"',
    '&': 'write "and"',
    '||': 'write "or"',
    '|': 'write "or"',
    '!': 'write "not"',
    '=<': 'write <=',
    '=>': 'write >=',
    '%': 'write a share as a decimal, such as 0.05, and a remainder as mod(x, n)',
    '?': 'write if(test, then, else)',
    ':': 'write if(test, then, else), and check the indentation of the next line',
    ';': 'put a comma between the values of a function',
    ',': 'it belongs only between the values of a function',
    ')': 'it closes no bracket',
    '[': OTHER_BRACKETS,
    '{': OTHER_BRACKETS,
    '"': UNCLOSED_QUOTE,
    "'": UNCLOSED_QUOTE,
  }),
);

/** For a token that stands where a number, a name or a bracket must. */
export function notAValue(token: Token, previous: Token | undefined): FormulaError {
  if (token.kind === 'end') {
    return new FormulaError(
      previous ?? token,
      previous ? `a value must follow ${quote(previous.text)}` : 'it is empty',
    );
  }
  const joins = token.kind === 'word' && `write it between two tests, as "a ${token.text.toLowerCase()} b"`;
  const mend = joins || (!',)'.includes(token.text) && MENDS.get(token.text)) || 'put a number or a name before it';
  return new FormulaError(token, `${quote(token.text)} cannot stand here; ${mend}`);
}

/** What two numbers with a comma between may stand for: a decimal, or perhaps thousands. */
function joined({ text: before }: Token, { text: after }: Token): string {
  if (!/^[1-9]\d{0,2},\d{3}(?!\d)/.test(`${before},${after}`)) return `${before}.${after}`;
  return after.includes('.') ? before + after : `${before}${after} or ${Number(`${before}.${after}`)}`;
}

/** For a comma between digits, where a function could take them as two values. */
export function oneNumberOrTwo(before: Token, comma: Token, after: Token): FormulaError {
  const mend = `write ${joined(before, after)}, or put a space after the comma`;
  return new FormulaError(comma, `${quote(`${before.text},${after.text}`)} may be one number or two; ${mend}`);
}

/** For a token that follows a whole value, where an operator must. */
export function notAnOperator(previous: Token, token: Token, next: Token | undefined): FormulaError {
  if (previous.kind === 'number' && token.text === ',' && next?.kind === 'number') {
    return new FormulaError(token, `a number takes no comma; write ${joined(previous, next)}`);
  }
  const isValue = token.kind !== 'mark' || token.text === '(';
  const twoWords = token.kind === 'word' && previous.kind === 'word';
  const mend = isValue
    ? `put an operator such as * before it${twoWords ? ', or quotation marks round a name with spaces' : ''}`
    : (MENDS.get(token.text) ?? 'remove it');
  return new FormulaError(token, `${quote(token.text)} cannot follow ${quote(previous.text)}; ${mend}`);
}
