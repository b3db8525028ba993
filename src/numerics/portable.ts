// The functions that `Math` gives differently in each JavaScript engine, from + - * / and sqrt alone.
import cos from '@stdlib/math-base-special-cos';
import erfinv from '@stdlib/math-base-special-erfinv';
import kernelCos from '@stdlib/math-base-special-kernel-cos';
import kernelSin from '@stdlib/math-base-special-kernel-sin';
import pow from '@stdlib/math-base-special-pow';
import sin from '@stdlib/math-base-special-sin';

export { default as exp } from '@stdlib/math-base-special-exp';
export { default as ln } from '@stdlib/math-base-special-ln';
export { cos, sin };

/** π/2 as its first 33 bits, so that a whole multiple is exact, and the rest. */
const [QUARTER_TURN, QUARTER_TURN_REST] = [1.5707963267341256, 6.077100506506192e-11];
const sineAndCosine = new Float64Array(2);

/**
 * Replaces the first `count` of some angles by their sines; or, with `shift` 1, their cosines. The bits are those of `sin`
 * and `cos`, in under half the time, since no branch depends on the quadrant.
 */
export function takeSines(count: number, angles: Float64Array, shift: 0 | 1): void {
  for (let i = 0; i < count; i++) {
    const angle = angles[i];
    const quarters = Math.floor(angle * (2 / Math.PI) + 0.5);
    const rough = angle - quarters * QUARTER_TURN;
    const left = rough - quarters * QUARTER_TURN_REST;
    // Near the edge of an octant, or where too many digits have cancelled, the library must take more care.
    if (Math.abs(left) < 0.785 && Math.abs(left) * 32_768 > Math.abs(angle)) {
      const lost = rough - left - quarters * QUARTER_TURN_REST;
      sineAndCosine[0] = kernelSin(left, lost);
      sineAndCosine[1] = kernelCos(left, lost);
      angles[i] = sineAndCosine[(quarters + shift) & 1] * (1 - ((quarters + shift) & 2));
    } else angles[i] = shift === 0 ? sin(angle) : cos(angle);
  }
}

/** Whole powers up to this are multiplied out, which is many times faster. It decides stored runs. */
const MOST_MULTIPLIED = 8;

export function power(base: number, exponent: number): number {
  if (!(Number.isInteger(exponent) && exponent >= 1 && exponent <= MOST_MULTIPLIED)) return pow(base, exponent);
  let product = base;
  for (let times = 1; times < exponent; times++) product *= base;
  return product;
}

/** Half the gap between two rolls of `Dice`. */
const HALF_STEP = 1 / 8589934592;

/** The standard normal value with the rank of a roll. The middle of the roll's step keeps 0 finite. */
export const normalOf = (roll: number): number => Math.SQRT2 * erfinv(2 * (roll + HALF_STEP) - 1);
