// Every result that a lesson's page promises, for the seeds that a class is given.
import { createSimulator } from 'phish-tank';
import { expect, test } from 'vitest';

const SEEDS = Array.from({ length: 20 }, (_, nth) => nth + 1);

/** A run to its end: what a student can read then, each species' peak, and the tick at which each died out. */
function run(lesson, seed, parameters = {}, more = {}) {
  const set = Object.fromEntries(Object.entries(parameters).map(([name, value]) => [`parameters.${name}`, value]));
  const simulator = createSimulator(lesson, { seed, set: { ...set, ...more } });
  const [peak, gone] = [{}, {}];
  for (let goesOn = true; goesOn; ) {
    goesOn = simulator.run(10);
    for (const [name, count] of simulator.census()) {
      peak[name] = Math.max(peak[name] ?? 0, count);
      if (count === 0) gone[name] ??= simulator.ticks;
    }
  }
  return {
    ...Object.fromEntries([...simulator.census(), ...simulator.measures()]),
    ticks: simulator.ticks,
    peak,
    gone,
  };
}

/** `promisesOf` gives, by name, whether each promise held for a seed. */
function expectKept(promisesOf) {
  const results = SEEDS.map(promisesOf);
  const broken = Object.keys(results[0]).filter((name) => results.filter((each) => each[name]).length < 19);
  expect(broken).toEqual([]);
}

const within = (value, low, high) => value > low && value < high;

test('food chains', () => {
  const meals = {
    'measures.sardineMeals': 'eaten(Sardine, Snapper)',
    'measures.snapperMeals': 'eaten(Snapper, Shark)',
    'measures.strayMeals': 'eaten(Sardine, Shark)',
  };
  expectKept((seed) => {
    const a = run('lesson-food-chains', seed, {}, meals);
    const [b, c, d] = [{ sharks: 0 }, { sunlight: 50 }, { sunlight: 0 }].map((each) =>
      run('lesson-food-chains', seed, each),
    );
    return {
      chain: a.strayMeals === 0 && a.snapperMeals > 0 && 4 * a.snapperMeals < a.sardineMeals / 2,
      pyramid: a.Sardine > a.Snapper && a.Snapper > a.Shark && a.Shark > 0,
      cascade: b.Snapper > a.Snapper && b.Sardine < a.Sardine && b['Plankton left'] > a['Plankton left'],
      dim: c.Sardine < a.Sardine && c.Snapper < a.Snapper,
      dark: d.gone.Sardine < d.gone.Snapper && d.gone.Snapper < (d.gone.Shark ?? Infinity),
    };
  });
});

test('natural selection', () => {
  const drifts = [];
  expectKept((seed) => {
    const [a, b, c, d, e, f] = [
      {},
      { hunters: 0 },
      { varied: false },
      { inherited: false },
      { varied: false, mutation: true },
      { invaders: true },
    ].map((each) => run('lesson-selection', seed, each)['Mean gold']);
    drifts.push(Math.sign(b - 50));
    return { a: a < 30, b: within(b, 35, 65), c: c === 50, d: within(d, 40, 55), e: e < 42, f: f > 70 };
  });
  expect(new Set(drifts.slice(0, 8))).toEqual(new Set([-1, 1]));
});

test('an epidemic', () => {
  expectKept((seed) => {
    const runs = [{}, { mixing: 60 }, { vaccinated: 40 }, { vaccinated: 80 }, { vaccinated: 50, mixing: 50 }].map(
      (each) => run('lesson-epidemic', seed, each),
    );
    const [a, b, c, d, e] = runs.map((each) => each['Per cent caught']);
    return {
      a: within(a, 85, 100) && runs[0].peak.Sick > 270,
      b: within(b, 55, 85) && runs[1].peak.Sick < 270 && runs[1].ticks > runs[0].ticks,
      c: within(c, 55, 85),
      d: d < 25,
      e: e < 25,
    };
  });
});

test("the epidemic's sick fish meets enough others to infect about three", () => {
  const simulator = createSimulator('lesson-epidemic', {
    set: {
      'resolver.rules': [{ between: ['Healthy', 'Healthy'], a: { set: { met: 'a.met + 1' } } }],
      'species.Healthy.variables.met': 0,
      'measures.met': 'mean(Healthy, met)',
    },
  });
  simulator.run(99);
  // A meeting is counted for one of its two.
  expect(2 * simulator.measures().get('met') * 0.36).toBeCloseTo(3, 0);
});
