// Scenarios for the benchmark of features, each at a size `n` of about that many animals.
import { tankFor } from './scenes.ts';
import { rocksFor, sideFor } from './workloads.ts';

/** Units² an animal. A range of 20 then takes in about 30 others. */
const CROWD = 40;

const times = <Item>(length: number, make: (nth: number) => Item): Item[] =>
  Array.from({ length }, (_, nth) => make(nth));
export const named = (length: number, prefix: string, make: (nth: number) => unknown): object =>
  Object.fromEntries(times(length, (nth) => [prefix + nth, make(nth)]));

/** One species that meets nobody, so that the time beyond the first scene's is the feature's own. */
export const fish = (n: number, traits: object = {}, area?: number): object => ({
  tank: tankFor(n, area),
  resolver: 'ghost',
  species: { Fish: { population: n, radius: 2, ...traits } },
});

/** Births just make up for deaths. */
export const BREEDING = { lifeSpan: 100, mixedStart: true, birthChance: 0.01 };
export const SPOTS = { genes: { spots: { start: 'random()', mutation: 0.01, min: 0, max: 1 } } };

const slowedBy = (n: number, near: string): object =>
  fish(n, { variables: { sick: 'random() < 0.1' }, speed: `1 + 1 / (1 + ${near})` }, CROWD);

export const FEATURES: Record<string, (n: number) => object> = {
  'no feature': fish,
  '`near` in a dense school': (n) => slowedBy(n, 'near(Fish, 20)'),
  '`near` with a condition': (n) => slowedBy(n, 'near(Fish, 20, sick)'),
  '`near` over most of the tank': (n) => slowedBy(n, 'near(Fish, 0.6 * width)'),
  'mate choice in a crowd': (n) =>
    fish(n, { ...BREEDING, ...SPOTS, mate: { within: 30, weight: '1 + spots * other.spots' } }, CROWD),
  'a total in every formula': (n) => fish(n, { speed: '1 + (x - mean(Fish, x)) / width' }),
  'a hundred rules': (n) =>
    fish(n, {
      variables: { score: 0 },
      rules: times(100, (nth) => ({
        when: `x > ${nth} and score < ${nth}`,
        chance: 0.01,
        set: { score: 'score + 1' },
      })),
    }),
  'the `rules` resolver': (n) => ({
    ...fish(n, { variables: { rank: 1 } }, 100),
    resolver: {
      use: 'rules',
      rules: [
        {
          between: ['Fish', 'Fish'],
          when: 'random() < a.rank / (a.rank + b.rank)',
          a: { set: { rank: 'a.rank + 1' } },
        },
      ],
    },
  }),
  'ten genes, with births': (n) =>
    fish(n, {
      ...BREEDING,
      genes: {
        ...named(5, 'size', () => SPOTS.genes.spots),
        ...named(5, 'fin', (nth) => ({ alleles: { [`long${nth}`]: 0.5, [`short${nth}`]: 0.5 }, mutation: 0.01 })),
      },
      speed: '1 + size0 + long0',
      mate: {},
    }),
  'a thousand rocks': (n) => ({ ...fish(n), zones: rocksFor(n, 1000) }),
  'plankton by place': (n) => ({
    ...fish(n, { eats: ['plankton'], foodCap: 100, metabolism: 0.01 }),
    plankton: { patch: 20, capacity: '20 + 10 * sin(x / 100)', regrowth: '0.02 * plankton * y / height + 0.01' },
  }),
  'a schedule that acts in every tick': (n) => ({
    ...fish(n, { speed: 'pace', lifeSpan: 100, mixedStart: true }),
    parameters: { pace: 1 },
    schedule: [{ every: 1, set: { pace: '1 + sin(tick / 10) / 2' }, stock: { Fish: n / 100 } }],
  }),
  'a hundred measures': (n) => ({
    ...fish(n),
    measures: named(100, 'band', (nth) => `mean(Fish, x, y > ${(nth * sideFor(n)) / 100})`),
  }),
};
