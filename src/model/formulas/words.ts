// The names that the tank itself gives to formulas.
import type { AnimalValue, PatchValue } from './references.ts';

/** A name that a formula may use. */
export interface Word {
  readonly name: string;
  readonly kind: 'parameter' | 'measure' | 'variable' | 'trait' | 'value' | 'function' | 'species' | 'zone';
  readonly description: string;
  /** For a function. */
  readonly usage?: string;
}

export const TANK_VALUES = {
  tick: 'The number of this tick; between ticks, how many have been run.',
  width: "The tank's width.",
  height: "The tank's height.",
};

export const ANIMAL_VALUES: Readonly<Record<AnimalValue, string>> = {
  id: 'Its number. Ids count from 1 in order of creation.',
  x: 'How far right it is.',
  y: 'How far down it is.',
  heading: 'Compass degrees: 0 is up, 90 is right.',
  age: 'Ticks.',
  food: 'Its store.',
  meals: 'How many animals it has eaten.',
  generation: "0 if it was placed, or else one more than its parent's.",
  young: 'How many young it has borne.',
  since: 'Ticks in its present species.',
  plankton: 'The stock of its patch.',
};

export const PATCH_VALUES: Readonly<Record<PatchValue, string>> = {
  x: "How far right the patch's centre is.",
  y: "How far down the patch's centre is.",
  area: "The patch's area.",
  plankton: "The patch's stock.",
};

export const PLACE_VALUES = { x: 'How far right the place is.', y: 'How far down the place is.' };

/** Names that only a world which lists them in its `senses` gives. */
export const SENSES = ['plankton', 'near', 'totalPlankton', 'inside'];
