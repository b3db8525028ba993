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
/** The most angles that `takeSines` takes at once. */
const MOST_ANGLES = 512;
/** By angle: what is left after whole quarter turns, and the digits which that lost. */
const lefts = new Float64Array(MOST_ANGLES);
const losts = new Float64Array(MOST_ANGLES);
/** The angles that need the sine's kernel, from the front; and the cosine's, from the back. */
const waiting = new Int32Array(MOST_ANGLES);

/**
 * Replaces the first `count` of some angles by their sines; or, with `shift` 1, their cosines. The bits are those of `sin`
 * and `cos`, in under half the time, since no branch depends on the quadrant.
 */
export function takeSines(count: number, angles: Float64Array, shift: 0 | 1): void {
  if (count > MOST_ANGLES) takeSines(count - MOST_ANGLES, angles.subarray(MOST_ANGLES), shift);
  const taken = Math.min(count, MOST_ANGLES);
  let front = 0;
  let back = taken - 1;
  for (let i = 0; i < taken; i++) {
    const angle = angles[i];
    const quarters = Math.floor(angle * (2 / Math.PI) + 0.5);
    const rough = angle - quarters * QUARTER_TURN;
    const left = rough - quarters * QUARTER_TURN_REST;
    // Near the edge of an octant, or where too many digits have cancelled, the library must take more care.
    if (Math.abs(left) < 0.785 && Math.abs(left) * 32_768 > Math.abs(angle)) {
      const quadrant = (quarters | 0) + shift;
      lefts[i] = left;
      losts[i] = rough - left - quarters * QUARTER_TURN_REST;
      angles[i] = 1 - (quadrant & 2);
      waiting[front] = waiting[back] = i;
      front += ~quadrant & 1;
      back -= quadrant & 1;
    } else angles[i] = shift === 0 ? sin(angle) : cos(angle);
  }
  for (let at = 0; at < front; at++) angles[waiting[at]] *= kernelSin(lefts[waiting[at]], losts[waiting[at]]);
  for (let at = back + 1; at < taken; at++) angles[waiting[at]] *= kernelCos(lefts[waiting[at]], losts[waiting[at]]);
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
