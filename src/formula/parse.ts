// Written here since the libraries for this keep no token's place, and look names up only afterwards.
import { formatCount, LIMITS } from '../input/limits.ts';
import { fold, quote } from '../input/names.ts';
import { NUMBER_FUNCTIONS } from './functions.ts';
import type { Arguments, Callable, Scope } from './scope.ts';
import { notAnOperator, notAValue, oneNumberOrTwo } from './slips.ts';
import { apply, constant, type Operation, type Term } from './term.ts';
import { FormulaError, isKeyword, type Token, tokensOf } from './tokens.ts';

// How tightly each operator holds its operands.
const NOT = 3;
const COMPARISON = 4;
const SIGN = 7;
const BINDING = new Map<string, number>([
  ['or', 1],
  ['and', 2],
  ...['<', '<=', '>', '>=', '=', '!='].map((mark) => [mark, COMPARISON] as const),
  ['+', 5],
  ['-', 5],
  ['*', 6],
  ['/', 6],
  ['^', 8],
]);

const CONSTANTS = new Map(Object.entries({ true: 1, false: 0, pi: Math.PI }));

/** A token as an operator or a keyword. A quoted name is neither. */
const symbolOf = ({ kind, text }: Token): string => (kind === 'quoted' ? '' : text.toLowerCase());

const isName = ({ kind, text }: Token): boolean => kind === 'quoted' || (kind === 'word' && !isKeyword(text));

/** Reads by precedence climbing, and looks each name up as it comes, so the first problem is the one reported. */
class Parser<Leaf> {
  readonly #text: string;
  readonly #tokens: readonly Token[];
  #at = 0;
  #depth = 0;
  #draws = 0;

  constructor(text: string) {
    this.#text = text;
    this.#tokens = tokensOf(text);
  }

  whole(scope: Scope<Leaf>): Term<Leaf> {
    this.#accept('=');
    const term = this.#expression(scope, 0);
    if (this.#next.kind !== 'end') throw this.#strayToken();
    return term;
  }

  get #next(): Token {
    return this.#tokens[this.#at];
  }

  get #previous(): Token {
    return this.#tokens[this.#at - 1];
  }

  #strayToken(): FormulaError {
    return notAnOperator(this.#previous, this.#next, this.#tokens[this.#at + 1]);
  }

  #accept(symbol: string): boolean {
    const found = symbolOf(this.#next) === symbol;
    if (found) this.#at++;
    return found;
  }

  /** Reads for as long as the operators hold tighter than `above`. */
  #expression(scope: Scope<Leaf>, above: number): Term<Leaf> {
    if (this.#depth++ > LIMITS.formulaDepth) {
      throw new FormulaError(this.#previous, `it is nested more than the limit of ${LIMITS.formulaDepth} deep`);
    }
    const first = this.#next;
    let left = this.#operand(scope);
    for (let comparison: Token | undefined; (BINDING.get(symbolOf(this.#next)) ?? 0) > above; ) {
      const operator = this.#tokens[this.#at++];
      const binding = BINDING.get(symbolOf(operator)) as number;
      // A power groups from the right, and its exponent may have a sign.
      const right = this.#expression(scope, Math.min(binding, SIGN));
      if (binding === COMPARISON && comparison) throw this.#chained(first, comparison, operator);
      comparison = binding === COMPARISON ? operator : undefined;
      left = apply(symbolOf(operator) as Operation, left, right);
    }
    this.#depth--;
    return left;
  }

  #chained(first: Token, one: Token, other: Token): FormulaError {
    const text = this.#text;
    const mend = `${text.slice(first.start, other.start).trim()} and ${text.slice(one.end, this.#previous.end).trim()}`;
    return new FormulaError(other, `comparisons cannot be chained; write ${quote(mend)}`);
  }

  #operand(scope: Scope<Leaf>): Term<Leaf> {
    const token = this.#next;
    if (this.#accept('not')) return apply('not', this.#expression(scope, NOT));
    if (this.#accept('-')) return apply('negate', this.#expression(scope, SIGN));
    if (this.#accept('+')) return this.#expression(scope, SIGN);
    if (this.#accept('(')) return this.#closed(token, this.#expression(scope, 0));
    if (isName(token)) return this.#named(scope);
    const value = token.kind === 'number' ? Number(token.text.replaceAll('_', '')) : CONSTANTS.get(symbolOf(token));
    if (value === undefined) throw notAValue(token, this.#tokens[this.#at - 1]);
    if (value === Infinity) throw new FormulaError(token, `${quote(token.text)} is too large a number`);
    this.#at++;
    // A spreadsheet writes PI().
    if (token.kind === 'word' && this.#accept('(')) this.#closed(this.#previous, undefined);
    return constant(value);
  }

  #closed<Result>(opening: Token, result: Result): Result {
    if (this.#accept(')')) return result;
    if (this.#next.kind === 'end') throw new FormulaError(opening, 'this "(" is not closed; add a ")"');
    throw this.#strayToken();
  }

  #named(scope: Scope<Leaf>): Term<Leaf> {
    let name = this.#tokens[this.#at++];
    let owner: Token | undefined;
    if (this.#accept('.')) {
      if (!isName(this.#next)) throw new FormulaError(this.#previous, 'a name must follow the dot');
      [owner, name] = [name, this.#tokens[this.#at++]];
    }
    if (!this.#accept('(')) return scope.value(name, owner);
    return this.#call(name, (!owner && this.#numberFunction(name, scope)) || scope.function(name, owner));
  }

  /** Reads from after the opening bracket. */
  #call(name: Token, { usage, read }: Callable<Leaf>): Term<Leaf> {
    const opening = this.#previous;
    const commas: number[] = [];
    let tookOptional = false;
    const more = (): boolean => {
      const follows = symbolOf(this.#next) === ',';
      tookOptional ||= follows;
      return follows;
    };
    const advance = (): void => {
      if (symbolOf(this.#next) === ')') throw new FormulaError(name, `${name.text} needs more values; write ${usage}`);
      if (this.#previous === opening) return;
      commas.push(this.#at);
      if (!this.#accept(',')) this.#closed(opening, undefined);
    };
    const term = read({
      more,
      name: () => {
        advance();
        // A species may be called 10, or Pi.
        if (this.#next.kind !== 'mark' && this.#next.kind !== 'end') return this.#tokens[this.#at++];
        throw new FormulaError(this.#next.kind === 'end' ? opening : this.#next, `a name belongs here; write ${usage}`);
      },
      formula: (scope) => {
        advance();
        return this.#expression(scope, 0);
      },
    });
    if (more() || (this.#previous === opening && !['', ')'].includes(this.#next.text))) {
      throw new FormulaError(name, `${name.text} is given too many values; write ${usage}, and a decimal as 1.5`);
    }
    if (tookOptional) this.#refuseCommaInNumber(commas);
    return this.#closed(opening, term);
  }

  /**
   * Where a call may take one more value, `1,500` would pass for two. It is refused if another of the call's commas has a
   * space after it, or if a zero leads the second number. `commas` are places among the tokens.
   */
  #refuseCommaInNumber(commas: readonly number[]): void {
    const tokens = this.#tokens;
    const anySpaced = commas.some((at) => tokens[at].end < tokens[at + 1].start);
    for (const at of commas) {
      const [before, comma, after] = tokens.slice(at - 1, at + 2);
      const joinsDigits = /^[\d_]+,\d/.test(this.#text.slice(before.start, after.end));
      if (joinsDigits && (anySpaced || /^0\d/.test(after.text))) throw oneNumberOrTwo(before, comma, after);
    }
  }

  #numberFunction(name: Token, scope: Scope<Leaf>): Callable<Leaf> | undefined {
    const known = NUMBER_FUNCTIONS.get(fold(name.text));
    if (!known) return undefined;
    const [least, most] = known.takes;
    const read = ({ more, formula }: Arguments<Leaf>): Term<Leaf> => {
      const values: Term<Leaf>[] = [];
      while (values.length < least || (values.length < most && more())) values.push(formula(scope));
      return known.build(values, () => scope.roll(name, this.#draws++));
    };
    return { usage: known.usage, read };
  }
}

/** Reads a formula's text, and looks up its names. Throws a `FormulaError` for the first thing that is wrong. */
export function parse<Leaf>(text: string, scope: Scope<Leaf>): Term<Leaf> {
  const { formulaLength: limit } = LIMITS;
  if (text.length <= limit) return new Parser<Leaf>(text).whole(scope);
  throw new FormulaError({ start: 0, end: 1 }, `it is longer than the limit of ${formatCount(limit)} characters`);
}
