// Each scenario does what its notes say, over seeds that played no part in tuning it.
import { createSimulator } from 'phish-tank';
import { expect, test } from 'vitest';
import { sum } from '../helpers.ts';

const SEEDS = [701, 702, 703];

/** Moves the sliders and lets the tank settle. Then gives the mean of each count and measure, over ten readings. */
function settled(simulator, sliders, settling, reading = 50) {
  for (const [name, value] of Object.entries(sliders)) simulator.setParameter(name, value);
  simulator.run(settling);
  const rows = Array.from({ length: 10 }, () => {
    simulator.run(reading / 10);
    return Object.fromEntries([...simulator.census(), ...simulator.measures()]);
  });
  return Object.fromEntries(
    Object.keys(rows[0]).map((name) => [name, sum(rows.map((row) => row[name])) / rows.length]),
  );
}

function shapeOf({ polarisation, rotation }) {
  if (polarisation > 0.8) return 'parallel';
  if (polarisation < 0.4 && rotation > 0.6) return 'mill';
  return Math.max(polarisation, rotation) < 0.3 ? 'swarm' : `polarisation ${polarisation}, rotation ${rotation}`;
}

test.each(SEEDS)('the mill unwinds, stays unwound, and then swarms, with seed %d', (seed) => {
  const simulator = createSimulator('mill', { seed });
  const steps = [
    [{}, 800, 'mill'],
    [{ agility: 5 }, 350, 'parallel'],
    [{ agility: 1.5 }, 150, 'parallel'],
    [{ agility: 5, alignment: 0 }, 300, 'swarm'],
  ];
  for (const [sliders, ticks, shape] of steps) expect(shapeOf(settled(simulator, sliders, ticks))).toBe(shape);
});

/** The fish landed in 400 ticks, once the stock has settled. */
function catchOf(seed, sliders) {
  const simulator = createSimulator('reserve', { seed });
  const [before, after] = [700, 400].map((ticks) => settled(simulator, sliders, ticks, 0).landed);
  return after - before;
}

test.each(SEEDS)('a reserve raises the catch of heavy fishing, and lowers that of light, with seed %d', (seed) => {
  expect(catchOf(seed, {})).toBeGreaterThan(3 * catchOf(seed, { closed: false }));
  expect(catchOf(seed, { effort: 0.003 })).toBeLessThan(0.9 * catchOf(seed, { effort: 0.003, closed: false }));
});

test('a reserve gives the fleet little if its fish stay at home', () => {
  expect(catchOf(701, { roaming: 0.4 })).toBeLessThan(0.6 * catchOf(701, {}));
});

function riverAfter(ticks, seed, sliders, set = {}) {
  return settled(createSimulator('river', { seed, set }), sliders, ticks);
}

test.each(SEEDS)('trout stay in the river only if they swim upstream, with seed %d', (seed) => {
  expect(riverAfter(2000, seed, {}).Trout).toBeGreaterThan(140);
  expect(riverAfter(2000, seed, { upstream: 0 }).Trout).toBeLessThan(30);
});

test('births make up for a slow stream, and in a flood the eddies save some', () => {
  expect(riverAfter(2000, 701, { upstream: 0, flow: 0.5 }).Trout).toBeGreaterThan(140);
  const flood = riverAfter(2500, 701, { flow: 4 });
  const withoutEddies = riverAfter(2500, 701, { flow: 4 }, { 'tank.current': { x: 'flow * max(0.5, 1.3 - y / 540)' } });
  expect(flood.sheltering).toBeGreaterThan(0.35);
  expect(flood.Trout).toBeGreaterThan(Math.max(30, 2 * withoutEddies.Trout));
});
