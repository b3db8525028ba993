// Three models at the density of the contact workload. Each settles near the number of animals that it starts with.

export const EPIDEMIC = { contagion: 0.3, illness: 100, waning: 0.005, firstCases: 0.2 };

export const FORAGERS = {
  patch: 48,
  capacity: 20,
  regrowth: 0.75,
  foodCap: 60,
  /** The share of its patch's stock that a forager takes for each unit of speed. */
  sweep: 0.02,
  resting: 0.05,
  drag: 0.02,
  /** The sd of the step by which a newborn's speed differs from its parent's. */
  mutation: 0.05,
  birthChance: 0.02,
  deathChance: 0.002,
};

/** The range of the first foragers' speeds, and that within which speeds evolve. */
export const PACES = { first: [0.5, 1], min: 0.1, max: 4 };

/** `room` is in multiples of the first population. */
export const FISHERY = { growth: 0.01, effort: 0.005, room: 2 };

/** Sets a model up. The function runs a tick, and returns how many animals there are and one figure to compare. */
export type Model = (animals: number, seed: number) => () => readonly [animals: number, figure: number];
