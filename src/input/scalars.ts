import 'culori/css';
import { formatHex, parse } from 'culori/fn';
import type * as z from 'zod';
import type { Field } from './field.ts';
import { formatCount } from './limits.ts';
import { fold, match, onOneLine, quote, suggest } from './names.ts';

/** What is wrong with a value, to follow the name of its field. */
export class Slip {
  readonly message: string;

  constructor(message: string) {
    this.message = message;
  }
}

const DECIMAL = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;
/** Blank, or a number with a stray mark. */
const NO_FORMULA = /^[-+]?(\.inf|\.nan|[\d.,]*\s?%?)$/i;
const THOUSANDS = /^[-+]?[1-9]\d{0,2}([.,]\d{3})+$/;

/** Text that is no number is left as it is, for the check of formulas, where one may stand. */
function numberOf(typed: string, { format, integer, formula }: Field): number | string | Slip {
  const text = typed.replace(/(?<=\d)(_|[ \u00a0\u202f](?=\d{3}\b))(?=\d)/g, '').replace(/^[−–]/, '-');
  const percent = /^(.*\d)\s?%$/.exec(text);
  const isShare = format === 'fraction' || format === 'quantity';
  if (percent && (format === 'percent' || isShare)) {
    const number = numberOf(percent[1], { formula } as Field);
    if (typeof number === 'string') return typed;
    // Rounding keeps 0.7% exactly 0.007.
    return isShare && typeof number === 'number' ? Number((number / 100).toPrecision(15)) : number;
  }
  const ratio = (format === 'fraction' || (isShare && !formula)) && /^(\d+)\s?\/\s?(\d+)$/.exec(text);
  if (ratio) return Number(ratio[1]) / Number(ratio[2]);
  if (THOUSANDS.test(text) && (integer || text.includes(','))) {
    const either = text.match(/[.,]/g)?.length === 1 ? ` or ${Number(text.replace(',', '.'))}` : '';
    return new Slip(`is ${quote(typed)}, which could be read two ways; write ${text.replace(/[.,]/g, '')}${either}`);
  }
  const pointed = text.replace(/^([-+]?\d+),(\d+)$/, '$1.$2');
  if (DECIMAL.test(pointed) || /^0x[\da-f]+$/i.test(pointed)) return Number(pointed);
  const ranOn = /\S\s+\S+\s*:(\s|$)/.test(typed.slice(0, 200).replace(/"[^"]*"/g, '')) && !typed.includes('?');
  if (formula && format === 'quantity' && /^(yes|no)$/i.test(text)) return String(booleanOf(text));
  const isTruth = /^(true|false)$/i.test(text) && format !== 'quantity';
  if (formula && !ranOn && !isTruth && !NO_FORMULA.test(text)) return onOneLine(typed);
  const hint = ranOn ? 'check the indentation of the next line' : 'write only digits, such as 2 or 0.5';
  return new Slip(`must be a number, but is ${quote(typed)}; ${hint}`);
}

function colorOf(text: string, also: readonly string[] = []): string | Slip {
  const word = match(text, also);
  if (word) return word;
  const hex = /^(?:0x)?([\da-f]{6})$/i.exec(text);
  // Other bare digits may have lost their leading zeros on the way.
  const color =
    text.length < 200 && (hex || !/^\d+$/.test(text)) && parseColor(hex ? `#${hex[1]}` : text.toLowerCase());
  return color || new Slip(`is ${quote(text)}, which is not a colour; use a CSS colour such as orange or "#ff8800"`);
}

function parseColor(text: string): string | undefined {
  try {
    // "light blue" means lightblue.
    return formatHex(parse(text) ?? parse(fold(text)));
  } catch {
    // culori throws on some malformed functions, such as "rgb(1 2 3 /)".
    return undefined;
  }
}

export function booleanOf(text: string): boolean | Slip {
  if (/^(true|yes|on)$/i.test(text)) return true;
  return /^(false|no|off)$/i.test(text) ? false : new Slip(`must be true or false, but is ${quote(text)}`);
}

function interpret(value: string | number | boolean, field: Field): unknown {
  if (field.type === 'number' && typeof value === 'number') return value;
  const text = String(value).trim();
  if (field.type === 'number') return numberOf(text, field);
  if (field.type === 'boolean') return booleanOf(text);
  if (field.choices)
    return match(text, field.choices) ?? new Slip(`cannot be ${quote(text)}; ${suggest(text, field.choices)}`);
  return field.format === 'color' ? colorOf(text, field.also) : text;
}

function complaint(issue: z.core.$ZodIssue, typed: unknown): string {
  const found = `but is ${String(typed).slice(0, 60)}`;
  if (issue.code === 'too_small') {
    return `must be ${issue.inclusive ? 'at least' : 'more than'} ${formatCount(Number(issue.minimum))}, ${found}`;
  }
  if (issue.code === 'too_big' && issue.origin === 'string') {
    const [length, limit] = [String(typed).trim().length, Number(issue.maximum)].map(formatCount);
    return `has ${length} characters, which is more than the limit of ${limit}`;
  }
  if (issue.code === 'too_big') {
    return `must be ${issue.inclusive ? 'at most' : 'less than'} ${formatCount(Number(issue.maximum))}, ${found}`;
  }
  if (issue.code !== 'invalid_type') return issue.message;
  return `must be a ${issue.expected === 'int' ? 'whole' : 'finite'} number, ${found}`;
}

/** Gives a scalar the meaning that its field calls for, and holds it to the field's schema. */
export function readScalar(typed: string | number | boolean, field: Field): unknown {
  const value = interpret(typed, field);
  if (value instanceof Slip || (field.formula && typeof value === 'string')) return value;
  const { error } = field.schema.safeParse(value);
  // Adding 0 turns -0 into 0, which is how it would be written out.
  return error ? new Slip(complaint(error.issues[0], typed)) : typeof value === 'number' ? value + 0 : value;
}
