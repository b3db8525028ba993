// The points of each sampling method, in the unit cube.
import { Dice } from '../../numerics/dice.ts';
import { latinSequence, sobolSequence } from './sequences.ts';

export const METHODS = ['latin', 'morris', 'sobol'] as const;
export type Method = (typeof METHODS)[number];

/** A point's place along each factor, from 0 to 1. */
export type UnitPoint = readonly number[];

/** The points of one sample. They share their seeds, and no other sample does. */
export type Sampler = (sample: number) => UnitPoint[];

/** Places that a Morris design gives each factor, ends included. A step passes over half of them. */
const MORRIS_LEVELS = 4;

export const pointsInSample = (method: Method, factors: number): number =>
  ({ latin: 1, morris: factors + 1, sobol: factors + 2 })[method];

type Maker = (factors: readonly number[], samples: number, diceFor: (purpose: string, nth: number) => Dice) => Sampler;

const latin: Maker = (factors, samples, diceFor) => {
  const columns = factors.map((factor) => latinSequence(samples, diceFor('latin', factor)));
  return (sample) => [columns.map((column) => column(sample))];
};

/** A path from a start on a lattice, which steps once along each factor, in a random order. */
const morris: Maker = (factors, samples, diceFor) => {
  const starts = factors.map((factor) => latinSequence(samples, diceFor('morris start', factor)));
  const lots = diceFor('morris order', 0);
  return (sample) => {
    const path = [starts.map((start) => Math.floor(start(sample) * MORRIS_LEVELS))];
    for (const factor of factors.toSorted((a, b) => lots.pairRoll(sample, a) - lots.pairRoll(sample, b))) {
      const last = path[path.length - 1];
      path.push(last.with(factor, (last[factor] + MORRIS_LEVELS / 2) % MORRIS_LEVELS));
    }
    return path.map((levels) => levels.map((level) => level / (MORRIS_LEVELS - 1)));
  };
};

/** Saltelli's scheme: a point A, then A with each factor in turn taken from a point B, and then B. */
const sobol: Maker = (factors, samples, diceFor) => {
  const columnOf = (dimension: number) => sobolSequence(dimension, samples, diceFor('sobol', dimension));
  const halves = [0, 1].map((half) => factors.map((factor) => columnOf(2 * factor + half)));
  return (sample) => {
    const [a, b] = halves.map((columns) => columns.map((column) => column(sample)));
    return [a, ...factors.map((factor) => a.with(factor, b[factor])), b];
  };
};

export function samplerOf(method: Method, factors: number, samples: number, seed: number): Sampler {
  const diceFor = (purpose: string, nth: number): Dice => new Dice(seed, nth, purpose);
  return { latin, morris, sobol }[method]([...Array(factors).keys()], samples, diceFor);
}
