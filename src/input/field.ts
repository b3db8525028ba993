import type * as z from 'zod';
import { fold } from './names.ts';

/** What a formula speaks of, which decides the names that it may use. Each may use those of the ones before `animal`. */
export type Subject = 'parameters' | 'tank' | 'animal' | 'patch' | 'place' | 'pair';

/** What a zod schema says of one value, in the form that the reader, the forms and the reference use. */
export interface Field {
  readonly type: 'object' | 'map' | 'array' | 'number' | 'boolean' | 'string' | 'enum' | 'unknown';
  /** The schema without its default. */
  readonly schema: z.ZodType;
  readonly optional: boolean;
  readonly default?: unknown;
  readonly description?: string;
  readonly format?: string;
  readonly group?: string;
  readonly onReset?: boolean;
  /** A formula may stand for this number. */
  readonly formula?: Subject;
  /** What a formula of a pair calls its two animals; or what a formula of one animal calls a second. */
  readonly parties?: readonly string[];
  /** Words allowed beside those that the format allows. */
  readonly also?: readonly string[];
  /** Of an object: the field that a lone value in its place was most likely meant for. */
  readonly chief?: string;
  readonly choices?: readonly string[];
  readonly integer?: boolean;
  readonly min?: number;
  readonly max?: number;
  /** An object's fields, and their names by folded spelling. */
  readonly fields?: ReadonlyMap<string, Field>;
  readonly spellings?: ReadonlyMap<string, string>;
  /** A map's keys. */
  readonly key?: Field;
  /** A map's values, or an array's items. */
  readonly item?: Field;
}

const known = new WeakMap<z.ZodType, Field>();

function describe(schema: z.ZodType): Field {
  const { type } = schema.def;
  const meta = schema.meta();
  if (type === 'optional' || type === 'default' || type === 'prefault') {
    const { innerType, defaultValue } = (schema as z.ZodDefault<z.ZodType>).def;
    return { ...fieldOf(innerType), ...meta, optional: true, default: defaultValue };
  }
  // The only union is of a number and a formula for it.
  if (type === 'union') return { ...fieldOf((schema as z.ZodUnion<z.ZodType[]>).options[0]), ...meta };
  const field = { type, schema, optional: false, ...meta } as Field;
  switch (type) {
    case 'object': {
      const shape = Object.entries((schema as z.ZodObject<Record<string, z.ZodType>>).shape);
      const fields = new Map(shape.map(([name, member]) => [name, fieldOf(member)]));
      return { ...field, fields, spellings: new Map(shape.map(([name]) => [fold(name), name])) };
    }
    case 'map': {
      const { keyType, valueType } = schema as z.ZodMap<z.ZodType, z.ZodType>;
      return { ...field, key: fieldOf(keyType), item: fieldOf(valueType) };
    }
    case 'array':
      return { ...field, item: fieldOf((schema as z.ZodArray<z.ZodType>).element) };
    case 'enum':
      return { ...field, choices: (schema as z.ZodEnum).options as string[] };
    case 'number': {
      const { minValue, maxValue, isInt } = schema as z.ZodNumber;
      return { ...field, min: minValue ?? -Infinity, max: maxValue ?? Infinity, integer: isInt };
    }
    default:
      return field;
  }
}

export function fieldOf(schema: z.ZodType): Field {
  let field = known.get(schema);
  if (!field) {
    field = describe(schema);
    known.set(schema, field);
  }
  return field;
}

/** The field under a key or an index, however it was spelt. */
export const fieldBelow = ({ item, fields, spellings }: Field, step: string | number): Field | undefined =>
  item ?? fields?.get(String(step)) ?? fields?.get(spellings?.get(fold(String(step))) ?? '');
