// Zones, set beside the textbook.
import { createSimulator } from 'phish-tank';
import type { Check, Point } from './experiments.ts';

/** The width of a strip in which a population just holds its own, if it dies outside. `birthChance` gives r. */
export function smallestReserve(birthChance: number): Point {
  const speed = 2;
  // A step of that length, in a new direction each tick.
  const diffusion = (speed * speed) / 4;
  const rate = Math.log(1 + birthChance);
  const theory = Math.PI * Math.sqrt(diffusion / rate);
  const growthIn = (width: number): number => {
    const Fish = { population: 6000, radius: 0.5, speed, attentionSpan: 0, birthChance, start: { zone: 'Reserve' } };
    const simulator = createSimulator({
      tank: { width: 400, height: 400, edges: 'wrap' },
      zones: { Reserve: { rectangle: [100, 0, width, 400] } },
      resolver: 'ghost',
      species: { Fish: { ...Fish, rules: [{ when: 'not inside(Reserve)', die: 'fished' }] } },
    });
    // They start evenly spread, and must first thin out towards the edges.
    simulator.run(Math.round(0.5 / rate));
    const before = simulator.count;
    simulator.run(Math.round(1.5 / rate));
    return Math.log(simulator.count / before);
  };
  const [narrow, wide] = [0.9 * theory, 1.1 * theory];
  const [loss, gain] = [growthIn(narrow), growthIn(wide)];
  return { x: birthChance, measured: narrow + ((wide - narrow) * loss) / (loss - gain), theory };
}

/** How far straight swimmers of a radius go between bounces, among round, square and three-cornered rocks. */
export function freePath(radius: number): Point {
  const [across, spacing, population, speed, ticks] = [6, 100, 1000, 5, 600];
  const rocks = Array.from({ length: across * across }, (_, nth) => {
    // Every other line is shifted, so that some rocks lie across the wrapped edge.
    const line = Math.floor(nth / across);
    const [x, y] = [spacing * ((nth % across) + (line % 2) / 2), spacing * line];
    const triangle = [
      [x - 20, y - 15],
      [x + 20, y - 15],
      [x - 20, y + 15],
    ];
    return [
      { outline: { circle: [x, y, 25] }, area: Math.PI * 25 * 25, perimeter: 2 * Math.PI * 25 },
      { outline: { rectangle: [x - 25, y - 10, 50, 20] }, area: 1000, perimeter: 140 },
      { outline: { polygon: triangle }, area: 600, perimeter: 120 },
    ][(nth + line) % 3];
  });
  const side = across * spacing;
  // The rocks are further apart than a step, so nobody bounces twice in a tick.
  const counting = { when: 'heading != last', set: { last: 'heading', turns: 'turns + 1' } };
  const Fish = {
    population,
    radius,
    speed,
    attentionSpan: 100,
    variables: { last: 'heading', turns: 0 },
    rules: [counting],
  };
  const simulator = createSimulator({
    tank: { width: side, height: side, edges: 'wrap' },
    zones: Object.fromEntries(rocks.map(({ outline }, nth) => [`Rock ${nth}`, { ...outline, blocks: 'all' }])),
    resolver: 'ghost',
    species: { Fish },
    measures: { turns: 'sum(Fish, turns)' },
  });
  simulator.run(ticks);
  // Steiner's formulas, for a convex shape grown by the radius.
  const covered = rocks.reduce(
    (sum, { area, perimeter }) => sum + area + perimeter * radius + Math.PI * radius * radius,
    0,
  );
  const shore = rocks.reduce((sum, { perimeter }) => sum + perimeter + 2 * Math.PI * radius, 0);
  return {
    x: radius,
    measured: (population * speed * ticks) / Number(simulator.measures().get('turns')),
    theory: (Math.PI * (side * side - covered)) / shore,
  };
}

export const HABITAT_CHECKS: Record<string, Check> = {
  reserve: {
    title: 'Width of the smallest reserve',
    law: 'Skellam: π√(D/r)',
    xLabel: 'Chance of birth',
    xs: [0.0005, 0.001, 0.002, 0.004],
    measure: smallestReserve,
    tolerance: 0.1,
  },
  'free-path': {
    title: 'Mean free path among rocks',
    law: 'Santaló: π × free area / perimeter',
    xLabel: 'Radius',
    xs: [1, 4, 8, 12, 16],
    measure: freePath,
    tolerance: 0.03,
  },
};
