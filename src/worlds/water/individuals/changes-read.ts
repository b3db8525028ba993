// What can change the value of a trait's formula, as bits.
import { type AnimalValue, type Expression, type Use, usesIn } from '../../../model/formulas/references.ts';

export const TICKED = 1;
export const MOVED = 2;
export const RESOLVED = 4;
const LIVED = 8;
export const VARIABLE_SET = 16;
/** As a tick began, the schedule stocked or set something, or the rows were sorted, which changes the order of sums. */
export const REARRANGED = 32;

/** Between ticks, a change may do whatever a step could. */
export const EVERYTHING = TICKED | REARRANGED | MOVED | RESOLVED | LIVED;

/** A resolver or a rule can turn an animal, and fitting it to a new size can shift it. */
const BY_PLACE = MOVED | RESOLVED | LIVED;
const BY_POPULATION = REARRANGED | RESOLVED | LIVED;

const OF_ANIMAL: Readonly<Record<AnimalValue, number>> = {
  id: 0,
  generation: 0,
  age: LIVED,
  young: LIVED,
  since: LIVED,
  meals: RESOLVED,
  food: RESOLVED | LIVED,
  x: BY_PLACE,
  y: BY_PLACE,
  heading: BY_PLACE,
  plankton: BY_PLACE,
};

function changesOf({ reference, ofSpecies }: Use, ballistic: boolean): number {
  switch (reference.kind) {
    case 'animal':
      return OF_ANIMAL[reference.name];
    case 'inside':
      return BY_PLACE;
    case 'variable':
      return VARIABLE_SET;
    case 'trait':
      return reference.name === 'speed' && (ballistic || ofSpecies !== undefined) ? BY_PLACE : 0;
    case 'tank':
      return reference.name === 'tick' ? TICKED : reference.name === 'totalPlankton' ? LIVED : 0;
    case 'near':
      return BY_PLACE | BY_POPULATION;
    case 'summary':
      return reference.name === 'polarisation' ? BY_PLACE | BY_POPULATION : BY_POPULATION;
    case 'births':
    case 'deaths':
    case 'eaten':
      return BY_POPULATION;
    default:
      // A trait's draws last for life, and a new value of a parameter has every trait worked out afresh.
      return 0;
  }
}

export function changesRead(expression: Expression, ballistic: boolean): number {
  return usesIn(expression).reduce((bits, use) => bits | changesOf(use, ballistic), 0);
}
