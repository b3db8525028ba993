import type { Columns } from '../../../model/animal-table.ts';
import { eastward, southward } from '../../../numerics/compass.ts';

export const cosineOf = (degrees: number): number => -southward(degrees);

/** Turns swimmers clockwise. It keeps the latest angle's sine and cosine, since many in a row may turn by the same. */
export class Turner {
  #degrees = NaN;
  #sine = NaN;
  #cosine = NaN;

  turn({ dx, dy }: Columns, row: number, degrees: number): void {
    if (degrees !== this.#degrees) {
      this.#degrees = degrees;
      this.#sine = eastward(degrees);
      this.#cosine = cosineOf(degrees);
    }
    const x = dx[row] * this.#cosine - dy[row] * this.#sine;
    const y = dx[row] * this.#sine + dy[row] * this.#cosine;
    // Otherwise rounding would add up, turn after turn, and change its speed.
    const length = Math.sqrt(x * x + y * y);
    dx[row] = x / length;
    dy[row] = y / length;
  }
}
