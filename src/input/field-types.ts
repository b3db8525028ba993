import * as z from 'zod';
import type { Subject } from './field.ts';
import { LIMITS } from './limits.ts';

// The building blocks of every world's schema. `format` tells the reader, the editor and the forms
// how to treat a value.

export const amount = (): z.ZodNumber => z.number().min(0).max(LIMITS.magnitude);
export const size = (): z.ZodNumber => z.number().min(0.001).max(LIMITS.magnitude);
export const coordinate = (): z.ZodNumber => z.number().min(-LIMITS.magnitude).max(LIMITS.magnitude);
export const whole = (least = 0, most: number = LIMITS.counter): z.ZodInt => z.int().min(least).max(most);
/** From 0 to 1; `25%` and `1/4` read as 0.25. */
export const fraction = (): z.ZodNumber => z.number().min(0).max(1).meta({ format: 'fraction' });
/** From 0 to 100; `25%` reads as 25. */
export const percent = (): z.ZodNumber => z.number().min(0).max(100).meta({ format: 'percent' });
export const text = (longest: number): z.ZodString => z.string().max(longest);
/** The name of one of the scenario's species, or one of the words in `also`. */
export const speciesName = (...also: string[]): z.ZodString => z.string().meta({ format: 'species', also });
/** A name that the scenario gives to something of its own, such as a parameter. */
export const newName = (): z.ZodString => z.string().meta({ format: 'new-name' });
/** A resolver's name, or `{ use, ...options }`. */
export const resolverChoice = (): z.ZodUnknown => z.unknown().meta({ format: 'resolver' });
/** Any CSS colour, read as `#rrggbb`, or one of the words in `also`. */
export const color = (...also: string[]): z.ZodString => z.string().meta({ format: 'color', also });

/** Any number, or `true` or `false`. */
export const quantity = (): z.ZodNumber => z.number().meta({ format: 'quantity' });

type FormulaType = z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>;

/** A number, or a formula whose value is held within that number's range. `parties` are as in `Field`. */
export function formula(subject: Subject, number: z.ZodNumber, parties?: readonly string[]): FormulaType {
  return z.union([number, z.string()]).meta({ formula: subject, parties });
}

export type Fields = Record<string, z.ZodType>;

function withMeta<Shape extends Fields>(meta: object, shape: Shape): Shape {
  const entries = Object.entries(shape).map(([name, field]) => [name, field.meta({ ...meta, ...field.meta() })]);
  return Object.fromEntries(entries);
}

/** Marks fields that a running tank cannot change, unless they say that it can. */
export const onReset = <Shape extends Fields>(shape: Shape): Shape => withMeta({ onReset: true }, shape);

/** Files fields under a heading. Forms fold them away, and YAML omits them while at their defaults. */
export const grouped = <Shape extends Fields>(group: string, shape: Shape): Shape => withMeta({ group }, shape);
