import type { Columns } from '../../../model/animal-table.ts';
import { eastward, southward } from '../../../numerics/compass.ts';

export const cosineOf = (degrees: number): number => -southward(degrees);

/** Turns a swimmer clockwise. */
export function turnBy({ dx, dy }: Columns, row: number, degrees: number): void {
  const sine = eastward(degrees);
  const cosine = cosineOf(degrees);
  const x = dx[row] * cosine - dy[row] * sine;
  const y = dx[row] * sine + dy[row] * cosine;
  // Otherwise rounding would add up, turn after turn, and change its speed.
  const length = Math.sqrt(x * x + y * y);
  dx[row] = x / length;
  dy[row] = y / length;
}
