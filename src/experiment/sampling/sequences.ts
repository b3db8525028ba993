// Even spreads of numbers in [0, 1), each found from its index by whole-number arithmetic. They decide stored sweeps.
import { type Dice, mix } from '../../numerics/dice.ts';
import { DIRECTION_NUMBERS } from './direction-numbers.ts';

export type Sequence = (index: number) => number;

const BITS = 32;
const TWO_32 = 4294967296;
const SHUFFLE_ROUNDS = 8;

/** Where `index` goes in a shuffle of `count` places. A Feistel network is applied until it lands within them. */
function shuffled(index: number, count: number, dice: Dice): number {
  const half = Math.max(2, (BITS + 1 - Math.clz32(count - 1)) >> 1);
  const mask = (1 << half) - 1;
  let place = index;
  do {
    let [left, right] = [place >>> half, place & mask];
    for (let round = 0; round < SHUFFLE_ROUNDS; round++)
      [left, right] = [right, (left + dice.pairBits(round, right)) & mask];
    place = (left << half) | right;
  } while (place >= count);
  return place;
}

/** One number in each of `count` equal stretches, in a random order. */
export function latinSequence(count: number, dice: Dice): Sequence {
  return (index) => (shuffled(index, count, dice) + dice.roll(index)) / count;
}

/** What each bit of an index adds, by exclusive or, to a dimension of Sobol's sequence. */
function directionsOf(dimension: number): Int32Array {
  const directions = new Int32Array(BITS);
  if (dimension === 0) return directions.map((_, bit) => 1 << (BITS - 1 - bit));
  const [polynomial, ...first] = DIRECTION_NUMBERS[dimension - 1];
  const degree = first.length;
  for (let bit = 0; bit < degree; bit++) directions[bit] = first[bit] << (BITS - 1 - bit);
  for (let bit = degree; bit < BITS; bit++) {
    directions[bit] = directions[bit - degree] >>> degree;
    for (let back = 1; back <= degree; back++)
      if ((polynomial >>> (degree - back)) & 1) directions[bit] ^= directions[bit - back];
  }
  return directions;
}

/** Owen's scramble: each bit is flipped by a hash of those above it, which keeps the spread even and makes it unbiased. */
function scrambled(bits: number, key: number): number {
  let flips = 0;
  for (let bit = 0, above = key; bit < BITS; bit++) {
    flips = (flips << 1) | (above >>> (BITS - 1));
    above = mix(above ^ key ^ (((bits >>> (BITS - 1 - bit)) & 1) + 1));
  }
  return (bits ^ flips) >>> 0;
}

/** A dimension of Sobol's sequence, scrambled. Past the dimensions that we hold, it is a Latin one. */
export function sobolSequence(dimension: number, count: number, dice: Dice): Sequence {
  if (dimension > DIRECTION_NUMBERS.length) return latinSequence(count, dice);
  const directions = directionsOf(dimension);
  return (index) => {
    let bits = 0;
    for (let bit = 0; index >>> bit > 0; bit++) if ((index >>> bit) & 1) bits ^= directions[bit];
    return scrambled(bits, dice.bits(0)) / TWO_32;
  };
}
