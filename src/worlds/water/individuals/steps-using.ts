// Which step of the tick uses which trait.

export type TickStep = 'move' | 'resolve' | 'live';

/** The move alone uses any that is not listed. */
const STEPS_USING: Readonly<Record<string, readonly TickStep[]>> = {
  foodCap: ['move', 'resolve', 'live'],
  strength: ['resolve'],
  foodValue: ['resolve'],
  handlingTime: ['resolve'],
  retryEvery: ['resolve'],
  bite: ['live'],
  metabolism: ['live'],
  lifeSpan: ['live'],
  birthChance: ['live'],
  breedAbove: ['live'],
  birthShare: ['live'],
  litter: ['live'],
};

export const isUsedIn = (step: TickStep | undefined, trait: string): boolean =>
  STEPS_USING[trait]?.some((each) => each === step) ?? step === 'move';

/** The paths of a tick were laid with these, so they keep the values of the move until its contacts are settled. */
export const OF_PATHS = ['speed', 'radius', 'restitution'];

/** Placing an animal takes these into account. A swimmer's speed is not needed until it moves. */
export const isUsedInPlacing = (trait: string, ballistic: boolean): boolean =>
  ['radius', 'foodCap', 'lifeSpan'].includes(trait) || (ballistic && trait === 'speed');
