import type { Field } from '../../input/field.ts';
import { clamp } from '../../numerics/space.ts';

/** Holds the first `count` values within a field's range. Any that is not finite becomes NaN. Returns the place of the first such, or -1. */
export function holdWithin(field: Field, values: Float64Array, count: number): number {
  // A leading `+` tells the engine a number's type, which spares a check at each use.
  const min = +(field.min ?? -Infinity);
  const max = +(field.max ?? Infinity);
  const integer = field.integer === true;
  let failed = -1;
  for (let i = count - 1; i >= 0; i--) {
    const value = integer ? Math.round(values[i]) : values[i];
    // Adding 0 turns -0 into 0. The two are equal, but hash differently.
    if (value > min && value < max) values[i] = value + 0;
    else if (Number.isFinite(value)) values[i] = clamp(value, min, max) + 0;
    else {
      values[i] = NaN;
      failed = i;
    }
  }
  return failed;
}

export const NOT_A_NUMBER = 'look for a division by 0, the root or logarithm of a negative, or a mean of nobody';
