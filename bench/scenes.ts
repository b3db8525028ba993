// Scenarios for the wide benchmark, each at a size `n` of about that many animals.
import { rocksFor, sideFor, WHIRL } from './workloads.ts';

const minnow = { radius: 2, eats: [] };

/** `area` is in units² an animal. */
export const tankFor = (n: number, area = 400): object => ({ width: Math.sqrt(n * area), height: Math.sqrt(n * area) });

export const minnows = (n: number, others: object = {}): object => ({
  tank: tankFor(n),
  species: { Minnow: { ...minnow, population: n }, ...others },
});

/** Two species that meet, with the diets and options that make each resolver do its work. None can win. */
export function rivals(n: number, area: number, resolver: string): object {
  const options = {
    forage: { catch: 0 },
    game: { payoffs: { A: { B: 1 }, B: { A: -1 } } },
    pairs: { table: { A: { B: 'lottery' } } },
  }[resolver];
  const kind = { population: n / 2, radius: 2 };
  const hostile = ['convert', 'strongest', 'forage'].includes(resolver);
  return {
    tank: tankFor(n, area),
    resolver: { use: resolver, ...options },
    species: {
      A: { ...kind, strength: 2, eats: hostile ? ['B'] : [] },
      B: { ...kind, strength: 2, eats: hostile ? ['A'] : [] },
    },
  };
}

/** A crowd in which one in a hundred is a hunter that wins every meeting. */
export const feast = (n: number, resolver: string): object => ({
  tank: tankFor(n, 10),
  resolver,
  species: {
    Minnow: { ...minnow, population: 0.99 * n },
    Pike: { population: 0.01 * n, radius: 2, strength: 1e6, eats: ['Minnow'] },
  },
});

/** The overrides that scale the reef to about `n` fish at its own density. */
export function reefOf(n: number): Record<string, number> {
  const scale = n / 1000;
  const populations = Object.entries({ Sardine: 900, Snapper: 90, Shark: 22 }).map(([name, count]) => [
    `species.${name}.population`,
    count * scale,
  ]);
  return {
    'tank.width': 1600 * Math.sqrt(scale),
    'tank.height': 900 * Math.sqrt(scale),
    ...Object.fromEntries(populations),
  };
}

export const handPlaced = (n: number, side = sideFor(n), corner = 0): object[] =>
  Array.from({ length: n }, () => ({
    species: 'Minnow',
    x: Math.round(100 * (corner + side * Math.random())) / 100,
    y: Math.round(100 * (corner + side * Math.random())) / 100,
    heading: 90,
  }));

export const SCENES: Record<string, (n: number) => object> = {
  minnows,
  'one whale among them': (n) => minnows(n, { Whale: { population: 1, radius: sideFor(n) / 20, eats: [] } }),
  'a very fast species among them': (n) =>
    minnows(n, { Tuna: { population: n / 1000, radius: 2, speed: 200, eats: [] } }),
  'a far-sighted hunter among them': (n) =>
    minnows(n, { Osprey: { population: n / 1000, radius: 2, sight: 1e6, hunt: 1 } }),
  'among 200 rocks': (n) => ({ ...minnows(n), zones: rocksFor(n) }),
  'in a whirling current': (n) => ({ ...minnows(n), tank: { ...tankFor(n), current: WHIRL } }),
  'a tight school in a huge tank': (n) => ({
    tank: { width: 1e8, height: 1e8 },
    species: { Minnow: minnow },
    animals: handPlaced(n, sideFor(n), 5e7),
  }),
  'a few fish in a huge tank (n/100)': (n) => ({
    tank: { width: 1e9, height: 1e9 },
    species: { Minnow: { ...minnow, population: n / 100 } },
  }),
  '200 species': (n) => ({
    tank: tankFor(n),
    species: Object.fromEntries(
      Array.from({ length: 200 }, (_, i) => [`S${i}`, { population: n / 200, radius: 1 + i / 100 }]),
    ),
  }),
  '200 species that all hunt': (n) => ({
    tank: tankFor(n),
    species: Object.fromEntries(
      Array.from({ length: 200 }, (_, i) => [`S${i}`, { population: n / 200, radius: 2, sight: 20, hunt: 0.1 }]),
    ),
  }),
  'solid bodies that cover a third of the water': (n) => rivals(n, 38, 'elastic'),
  'so fast that nearly all bounce in each tick': (n) => ({
    tank: tankFor(n),
    resolver: 'ghost',
    species: { Minnow: { ...minnow, population: n, speed: 0.75 * sideFor(n) } },
  }),
  'a mass death': (n) => ({ tank: tankFor(n), species: { Minnow: { ...minnow, population: n, lifeSpan: 2 } } }),
  'a population boom': (n) => ({
    tank: tankFor(n, 4000),
    species: { Minnow: { ...minnow, speed: 8, population: n / 4, birthChance: 0.1 } },
  }),
  'a 1000 × 1000 board': (n) => ({
    world: 'grid',
    grid: { columns: 1000, rows: 1000 },
    species: { Ant: { population: n } },
  }),
  'an unbounded grid': (n) => ({
    world: 'grid',
    grid: { columns: 1000, rows: 1000, bounded: false },
    species: { Fish: { population: n, mover: 'explore' } },
  }),
  'a ring road': (n) => ({
    world: 'streets',
    junctions: { A: { x: 0, y: 0 } },
    streets: [{ from: 'A', to: 'A', cells: 5 * n }],
    species: { Car: { population: n } },
  }),
};
