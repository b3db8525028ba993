import { readFileSync } from 'node:fs';
import { createSimulator } from 'phish-tank';
import { expect, test } from 'vitest';
import { hashAfter, sum } from '../helpers.ts';

// Each bundled scenario does what its comments say.

/** Each species' count at every `every`-th tick. */
function curvesOf(simulator, ticks, every) {
  const rows = Array.from({ length: ticks / every }, () => {
    simulator.run(every);
    return simulator.counts();
  });
  return rows[0].map((_, kind) => rows.map((row) => row[kind]));
}

const curves = (name, ticks, every, options) => curvesOf(createSimulator(name, options), ticks, every);

const mean = (values) => sum(values) / values.length;
const swing = (values) => Math.max(...values) / Math.min(...values);

function correlation(xs, ys, lag) {
  const [a, b] = [xs.slice(0, xs.length - lag), ys.slice(lag)].map((values) =>
    values.map((value) => value - mean(values)),
  );
  return sum(a.map((value, i) => value * b[i])) / Math.hypot(...a) / Math.hypot(...b);
}

/** The mean agreement in heading of pairs of one species within 30 units. */
function alignment(simulator) {
  const fish = simulator.animals
    .filter(({ species }) => species.index === 0)
    .map(({ x, y, heading }) => ({ x, y, angle: (heading * Math.PI) / 180 }));
  return mean(
    fish.flatMap((a) =>
      fish.filter((b) => b !== a && Math.hypot(a.x - b.x, a.y - b.y) < 30).map((b) => Math.cos(a.angle - b.angle)),
    ),
  );
}

test('classic is the original file, and lasts about 285 ticks', () => {
  const original = readFileSync('tests/fixtures/classic.phi', 'utf8');
  expect(hashAfter(120, original)).toBe(hashAfter(120, 'classic'));
  expect([...createSimulator(original).species.values()].map(({ color }) => color)).toEqual([
    '#0000ff',
    '#ff0080',
    '#400040',
  ]);
  const ends = Array.from({ length: 30 }, (_, seed) => createSimulator('classic', { seed })).map(
    (simulator) => simulator.run(1000) || simulator.ticks,
  );
  expect(Math.abs(mean(ends) - 285)).toBeLessThan(25);
});

test('the reef lives on, at about a thousand fish, with seasons and no cannibals, and its sharks protect its sardines', () => {
  const simulator = createSimulator('reef', { seed: 77 });
  const [sardines, snappers, sharks] = curvesOf(simulator, 10_000, 100);
  expect(Math.min(...sardines, ...snappers, ...sharks)).toBeGreaterThan(0);
  expect(Math.abs(mean(sardines) + mean(snappers) + mean(sharks) - 1000)).toBeLessThan(300);
  // A year is 20 readings.
  for (let year = 0; year < 5; year++) expect(swing(sardines.slice(20 * year, 20 * year + 30))).toBeGreaterThan(2);
  expect(correlation(sardines, sardines, 20)).toBeGreaterThan(0.6);
  expect([...simulator.species.values()].filter((kind) => kind.canEat(kind))).toEqual([]);

  const fished = createSimulator('reef', { seed: 77, set: { 'parameters.fishing': 1 } });
  fished.run(3400);
  expect(fished.census().get('Snapper')).toBeGreaterThan(1.3 * snappers[33]);
  expect(fished.census().get('Sardine')).toBeLessThan(0.6 * sardines[33]);
});

test("the reef's sardines take to the coral only when there are snappers", () => {
  const [safe, hunted] = [{ 'species.Snapper.population': 0 }, {}].map((set) => {
    const simulator = createSimulator('reef', { seed: 77, set });
    simulator.run(500);
    return simulator.measures().get('hiding');
  });
  expect(safe).toBeLessThan(0.05);
  expect(hunted).toBeGreaterThan(0.2);
});

test("the reef's sardines school, and keep clear of hunters", () => {
  const crowding = (flee) => {
    const simulator = createSimulator('reef', {
      resolver: 'ghost',
      set: {
        'species.Sardine.flee': flee,
        'species.Snapper.hunt': 0,
        'measures.close': 'mean(Sardine, near(Snapper, 18) > 0)',
      },
    });
    const shares = Array.from({ length: 30 }, () => {
      simulator.run(20);
      return simulator.measures().get('close');
    });
    expect(alignment(simulator)).toBeGreaterThan(0.6);
    return mean(shares);
  };
  expect(crowding(0.3)).toBeLessThan(0.7 * crowding(0));
});

test("swapping the resolver changes the reef's census", () => {
  const census = (resolver) => curves('reef', 3000, 3000, { resolver }).slice(0, 3).flat();
  const usual = census('forage');
  for (const resolver of ['ghost', 'strongest', 'convert']) {
    expect(Math.max(...census(resolver).map((count, kind) => Math.abs(count / usual[kind] - 1)))).toBeGreaterThan(0.25);
  }
});

test('predator-prey cycles, with the cod about a quarter of a cycle behind, and calms with less plankton', () => {
  const [herring, cod] = curves('predator-prey', 5000, 20);
  const lags = Array.from({ length: 60 }, (_, lag) => lag);
  const peak = (xs, ys, from) =>
    lags
      .slice(from, from + 30)
      .reduce((best, lag) => (correlation(xs, ys, lag) > correlation(xs, ys, best) ? lag : best));
  const period = peak(herring, herring, 30);
  expect(correlation(herring, herring, period)).toBeGreaterThan(0.7);
  expect(Math.abs(peak(herring, cod, 0) / period - 0.25)).toBeLessThan(0.1);
  expect(Math.min(swing(herring), swing(cod))).toBeGreaterThan(2.5);
  expect(swing(curves('predator-prey', 3000, 20, { set: { 'plankton.regrowth': 0.3 } })[0].slice(50))).toBeLessThan(
    1.5,
  );
});

test('schooling brings order from disorder, but not without alignment', () => {
  const [free, blind] = [{}, { 'species.Anchovy.align': 0 }].map((set) => createSimulator('schooling', { set }));
  expect(Math.abs(alignment(free))).toBeLessThan(0.1);
  for (const simulator of [free, blind]) simulator.run(600);
  expect(alignment(free)).toBeGreaterThan(0.9);
  expect(alignment(blind)).toBeLessThan(0.5);
});

test('hawks settle at a half from above too', () => {
  const [hawks, doves] = curves('hawk-dove', 8000, 100, {
    set: { 'species.Hawk.population': 600, 'species.Dove.population': 100 },
  }).map((curve) => mean(curve.slice(40)));
  expect(hawks / (hawks + doves)).toBeCloseTo(0.5, 1);
});

test('rock, paper and scissors all last and take turns to lead, unless one is missing', () => {
  const kinds = curves('rock-paper-scissors', 3000, 20);
  const rows = kinds[0].map((_, i) => kinds.map((curve) => curve[i]));
  expect(new Set(rows.map(sum))).toEqual(new Set([2700]));
  expect(Math.min(...rows.flat())).toBeGreaterThan(300);
  expect(new Set(rows.map((row) => row.indexOf(Math.max(...row)))).size).toBe(3);
  expect(curves('rock-paper-scissors', 600, 600, { set: { 'species.Paper.population': 0 } }).flat()).toEqual([
    1800, 0, 0,
  ]);
});

test('billiard balls share their energy equally', () => {
  const simulator = createSimulator('billiards');
  simulator.run(2000);
  const energies = [0, 0, 0];
  for (let sample = 0; sample < 400; sample++) {
    simulator.run(25);
    for (const { species, speed } of simulator.animals)
      energies[species.index] += (species.radius * speed) ** 2 / species.population;
  }
  expect(swing(energies)).toBeLessThan(1.12);
});
