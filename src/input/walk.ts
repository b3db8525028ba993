import { type Field, fieldBelow } from './field.ts';

export type Path = readonly (string | number)[];

/** One value in checked data, with what the schema says of it. */
export interface Spot {
  readonly value: unknown;
  readonly field: Field;
  readonly path: Path;
  readonly parent?: Spot;
}

/** Gives the field of the value that lies one step below a spot, if the schema has one. */
export type FieldFinder = (spot: Spot, step: Path[number]) => Field | undefined;

/** A copy of checked data. Wherever `replace` gives a value, that takes the place of the spot and all below it. */
export function mapSpots(
  spot: Spot,
  replace: (spot: Spot) => unknown,
  findField: FieldFinder = ({ field }, step) => fieldBelow(field, step),
): unknown {
  if (spot.value === undefined) return undefined;
  return replace(spot) ?? mapBelow(spot, replace, findField);
}

/** As `mapSpots`, but the spot itself is not offered to `replace`. */
export function mapBelow(spot: Spot, replace: (spot: Spot) => unknown, findField: FieldFinder): unknown {
  const { value, path } = spot;
  if (typeof value !== 'object' || value === null) return value;
  const below = (step: Path[number], item: unknown): unknown => {
    const field = findField(spot, step);
    return field ? mapSpots({ value: item, field, path: [...path, step], parent: spot }, replace, findField) : item;
  };
  if (value instanceof Map) return new Map([...value].map(([key, item]) => [key, below(key, item)]));
  if (Array.isArray(value)) return value.map((item, index) => below(index, item));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, below(key, item)]));
}
