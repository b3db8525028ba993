// Scenarios for the page's benchmark, each of about `n` animals. Each has the parameter `pace`, to be dragged.
import { tankFor } from '../scenes.ts';

const parameters = { pace: { value: 1, min: 0.5, max: 2.5, step: 0.001 } };

const tankOf = (n: number, traits: object, more: object = {}): object => ({
  parameters,
  tank: tankFor(n),
  resolver: 'ghost',
  species: { Minnow: { population: n, radius: 2, speed: 'pace', eats: [], ...traits } },
  ...more,
});

/** They cover a tenth of the tank. */
function rocks(n: number, count: number): object {
  const side = Math.sqrt(400 * n);
  const circle = (nth: number): number[] =>
    [(0.5 + nth * 0.7548776662) % 1, (0.5 + nth * 0.569840291) % 1, Math.sqrt(0.1 / Math.PI / count)].map((share) =>
      Number((side * share).toFixed(1)),
    );
  return Object.fromEntries(
    Array.from({ length: count }, (_, nth) => [`Rock ${nth}`, { circle: circle(nth), blocks: 'all' }]),
  );
}

/** Three genes that drift, at a steady population. */
export const evolving = (n: number): object =>
  tankOf(n, {
    genes: Object.fromEntries(
      ['boldness', 'spots', 'tail'].map((name) => [name, { start: 'random()', mutation: 0.05 }]),
    ),
    lifeSpan: 200,
    mixedStart: true,
    birthChance: `0.01 * (2 - count(Minnow) / ${(n * 2) / 3})`,
  });

export const SCENES: Record<string, (n: number) => object> = {
  'plain minnows': (n) => tankOf(n, {}),
  'near in a dense school': (n) =>
    tankOf(n, { speed: 'pace * (1 + 1 / (1 + near(Minnow, 20)))' }, { tank: tankFor(n, 40) }),
  'mate choice in a crowd': (n) =>
    tankOf(
      n,
      {
        genes: { spots: { start: 'random()', mutation: 0.05, min: 0, max: 1 } },
        lifeSpan: 200,
        mixedStart: true,
        birthChance: `0.01 * (2 - count(Minnow) / ${(n * 2) / 3})`,
        mate: { within: 30, weight: '1 + 4 * other.spots' },
      },
      { tank: tankFor(n, 40) },
    ),
  'a total in every formula': (n) =>
    tankOf(n, { variables: { size: 'uniform(1, 3)' }, speed: 'pace * size / mean(Minnow, size, age >= 0)' }),
  'a hundred rules': (n) =>
    tankOf(n, {
      variables: { mood: 'random()' },
      rules: Array.from({ length: 100 }, (_, nth) => ({
        when: `mood > ${nth / 100} and mod(age, 100) = ${nth}`,
        chance: 0.5,
        set: { mood: 'random()' },
      })),
    }),
  'a thousand rocks': (n) => tankOf(n, {}, { zones: rocks(n, 1000) }),
};

/** A run of this takes a fraction of a millisecond. */
export const TINY = {
  ...tankOf(10, { birthChance: 'births', lifeSpan: 20, mixedStart: true }),
  parameters: { ...parameters, births: { value: 0.05, min: 0, max: 0.1 } },
};

/** A Sobol design of two values takes four runs a sample. */
export const sobolPlan = (runs: number): string => `ticks: 10
replicates: 1
design: { method: sobol, samples: ${runs / 4} }
vary:
  pace: { from: 0.5, to: 2.5 }
  births: { from: 0, to: 0.1 }
`;
