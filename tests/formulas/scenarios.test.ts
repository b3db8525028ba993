import { readFileSync } from 'node:fs';
import { createSimulator } from 'phish-tank';
import { expect, test } from 'vitest';
import titForTat from '../../examples/tit-for-tat.mjs';
import { sum } from '../helpers.ts';
import { after, each } from './helpers.ts';

// Each scenario does what its comments say, over seeds that played no part in tuning it.
const SEEDS = [501, 502, 503, 504, 505];

const mean = (values) => sum(values) / values.length;
const start = (name, seed, parameters = {}) =>
  createSimulator(name, {
    seed,
    set: Object.fromEntries(Object.entries(parameters).map(([key, value]) => [`parameters.${key}`, value])),
  });

/** A measure at every 100th of some ticks. */
const curve = (simulator, name, ticks) =>
  Array.from({ length: ticks / 100 }, () => after(100, simulator).measures().get(name));

test.each(SEEDS)(
  'the epidemic comes in a great wave, stays, and leaves only once most are vaccinated (seed %d)',
  (seed) => {
    const simulator = start('epidemic', seed);
    const [first, later] = [curve(simulator, 'infected', 1500), curve(simulator, 'infected', 2500)];
    expect(Math.max(...first)).toBeGreaterThan(1.5 * Math.max(...later));
    expect(Math.min(...later)).toBeGreaterThan(20);
    // A disease that neither grows nor shrinks has R = 1.
    expect(mean(curve(simulator, 'R', 1500))).toBeCloseTo(1, 0.6);
    simulator.setParameter('vaccination', 0.4);
    expect(Math.min(...curve(simulator, 'infected', 2500))).toBeGreaterThan(0);
    simulator.setParameter('vaccination', 0.8);
    expect(curve(simulator, 'infected', 6000).at(-1)).toBe(0);
    simulator.press('Bring in sick fish');
    expect(Math.max(...curve(simulator, 'infected', 2000))).toBeLessThan(20);
  },
);

test.each(SEEDS)(
  "the manual's tank falls wholly sick without recovery, and with it only past a threshold (seed %d)",
  (seed) => {
    const page = readFileSync('docs/tutorial.md', 'utf8');
    const run = (title, set) => {
      const simulator = createSimulator(page.split(`title="${title}"\n`)[1].split('```')[0], { seed, set });
      simulator.run(5000);
      return simulator;
    };
    expect(run('spread.yaml').counts()).toEqual([0, 500]);
    const [weak, usual, strong] = [0.1, 0.3, 0.6].map((contagion) =>
      run('outbreak.yaml', { 'parameters.contagion': contagion }),
    );
    const reached = (simulator) => simulator.measures().get('reached');
    expect([usual.stopped, reached(weak) < 0.1, reached(usual) < 1, reached(strong) > 0.8]).toEqual([
      true,
      true,
      true,
      true,
    ]);
  },
);

function correlation(xs, ys) {
  const [a, b] = [xs, ys].map((values) => values.map((value) => value - mean(values)));
  return sum(a.map((value, nth) => value * b[nth])) / Math.hypot(...a) / Math.hypot(...b);
}

test.each(SEEDS)('a lasting pecking order appears among equals, but only if boldness wins (seed %d)', (seed) => {
  const [bold, even] = [{}, { swagger: 0 }].map((parameters) => {
    const simulator = start('pecking-order', seed, parameters);
    expect(simulator.measures().get('inequality')).toBe(0);
    const early = each(after(3000, simulator), 'boldness');
    const lasting = correlation(early, each(after(3000, simulator), 'boldness'));
    return { lasting, inequality: simulator.measures().get('inequality') };
  });
  expect(bold.inequality).toBeGreaterThan(3 * even.inequality);
  expect(bold.lasting).toBeGreaterThan(0.7);
  expect(even.lasting).toBeLessThan(0.4);
});

test.each(SEEDS)("the fishery's lasting yield peaks at half of growth, and collapses past it (seed %d)", (seed) => {
  const [low, best, high, ruin] = [0.002, 0.005, 0.008, 0.013].map((effort) => {
    const simulator = after(2000, start('fishery', seed, { effort }));
    const before = simulator.measures().get('landed');
    return (after(2000, simulator).measures().get('landed') - before) / 2000;
  });
  expect(best).toBeGreaterThan(1.25 * Math.max(low, high));
  expect(ruin).toBeLessThan(0.01 * best);
});

test.each(SEEDS)('cheats do best among strangers, and tit for tat once all have met (seed %d)', (seed) => {
  const simulator = createSimulator(readFileSync('examples/tit-for-tat.yaml', 'utf8'), {
    seed,
    resolvers: [titForTat],
  });
  const pay = (ticks) => [...after(ticks, simulator).measures().values()];
  const [[fairAtFirst, cheatAtFirst], [fair, cheat]] = [pay(100), pay(20_000)];
  expect(cheatAtFirst).toBeGreaterThan(fairAtFirst + 0.5);
  // The fair get 3 from each other and 1 from cheats; cheats get 1 from everybody.
  expect([fair, cheat]).toEqual([expect.closeTo((19 * 3 + 20) / 39, 0.7), expect.closeTo(1, 0.6)]);
});
