import { fieldOf } from '../../../input/field.ts';
import { quote, suggest } from '../../../input/names.ts';
import { readScalar, Slip } from '../../../input/scalars.ts';
import type { Placement } from '../../../model/scenario.ts';
import { placement, type WaterPlacement } from '../schema.ts';

/** Holds an animal that a resolver places to the schema, without the cost of checking a whole scenario. */
export function checkedPlacement(given: Placement): WaterPlacement {
  if (typeof given?.species !== 'string')
    throw new TypeError("place takes an animal, as { species: 'Guppy', x: 10, y: 20 }");
  const { species, ...rest } = given;
  const names = Object.keys(placement);
  const entries = Object.entries(rest).filter(([, value]) => value !== undefined);
  const checked = entries.map(([name, value]) => {
    if (!names.includes(name)) throw new TypeError(`a placed animal has no ${quote(name)}; ${suggest(name, names)}`);
    const read = readScalar(value, fieldOf(placement[name as keyof typeof placement]));
    if (read instanceof Slip) throw new RangeError(`a placed animal's ${name} ${read.message}`);
    return [name, read];
  });
  return { species, ...Object.fromEntries(checked) };
}
