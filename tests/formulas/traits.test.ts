import { createSimulator, RunError, readScenario, toYaml } from 'phish-tank';
import { expect, test } from 'vitest';
import { speciesIn } from '../../src/scenario/settled.ts';
import { at, eventsOf, hashAfter, still, straight, sum } from '../helpers.ts';
import { after, each, fish, tankOf } from './helpers.ts';

const mean = (values) => sum(values) / values.length;
const sd = (values) => Math.sqrt(mean(values.map((value) => value ** 2)) - mean(values) ** 2);

test.each([
  ['reef', { 'species.Shark.radius': 20, 'species.Sardine.flee': 0.5, 'species.Snapper.population': 40 }],
  ['doodlebugs', { 'species.Ant.breedEvery': 4 }],
  ['traffic', { 'species.Car.braking': 0.5 }],
])('in %s, a formula of parameters runs exactly as its number does', (name, numbers) => {
  const entries = Object.entries(numbers).flatMap(([path, value], nth) => [
    [path, `2 * half${nth}`],
    [`parameters.half${nth}`, value / 2],
  ]);
  expect(hashAfter(60, name, { set: Object.fromEntries(entries) })).toBe(hashAfter(60, name, { set: numbers }));
  expect(hashAfter(60, name, { set: numbers })).not.toBe(hashAfter(60, name));
});

test('a draw in a trait has its distribution, and lasts for life, through a change of species', () => {
  const traits = { speed: 'normal(5, 0.5)', strength: 'uniform(2, 4)' };
  const simulator = tankOf({
    Young: fish({ ...traits, rules: [{ when: 'age = 3', become: 'Old' }] }, 4000),
    Old: traits,
  });
  const [speeds, strengths] = [each(simulator, 'speed'), each(simulator, 'strength')];
  expect([mean(speeds), sd(speeds), mean(strengths), sd(strengths)]).toEqual(
    [5, 0.5, 3, 2 / Math.sqrt(12)].map((value) => expect.closeTo(value, 1.2)),
  );
  expect(speeds.filter((speed) => Math.abs(speed - 5) > 1.96 * 0.5).length / 4000).toBeCloseTo(0.05, 1.8);
  expect(mean(speeds.map((speed, nth) => (speed - 5) * (strengths[nth] - 3)))).toBeCloseTo(0, 1.5);
  expect(after(5, simulator).counts()).toEqual([0, 4000]);
  expect(each(simulator, 'speed')).toEqual(speeds);
});

test('a drawn lifeSpan is the age at which each dies', () => {
  const simulator = tankOf({ Fish: fish({ lifeSpan: 'normal(50, 5)' }, 200) });
  const spans = each(simulator, 'lifeSpan');
  const events = eventsOf(simulator);
  simulator.run(100);
  expect(events.sort((a, b) => a.id - b.id).map(({ tick }) => tick)).toEqual(spans);
  expect(new Set(spans).size).toBeGreaterThan(15);
});

test('a trait has the value that its formula gives at the start of the step that uses it', () => {
  const Fish = { ...straight, speed: 'tick + age', foodCap: 1000, metabolism: 'x + age / 2' };
  const [{ x, food }] = after(3, tankOf({ Fish }, { animals: [at('Fish', 10, 10, 90)] })).animals;
  // It moves 1, 3 and 5, and burns by where it has arrived and by its age before ageing.
  expect([x, food]).toEqual([19, 1000 - 11 - 14.5 - 20]);
});

test('a trait follows a variable, another trait and the head count', () => {
  const Fish = fish(
    {
      variables: { size: 1 },
      radius: '2 * size',
      strength: 'radius * count(Fish)',
      rules: [{ set: { size: 'size + id' } }],
    },
    3,
  );
  const simulator = after(2, tankOf({ Fish }));
  expect(each(simulator, 'strength')).toEqual([18, 30, 42]);
  simulator.remove(1);
  expect(each(simulator, 'strength')).toEqual([20, 28]);
  expect([...simulator.frame().radius].sort()).toEqual([10, 14]);
  expect(simulator.describe(2).facts).toMatchObject({ size: '5', radius: '10', strength: '20' });
});

test("a value is held within its field's range, and within what the tank allows", () => {
  const Fish = fish({ birthChance: 'x - 9999', breedAbove: '2 + x', lifeSpan: '9.6 + 0 * x', speed: '1e9 + x' });
  expect(tankOf({ Fish }).animal(1).traits).toMatchObject({
    birthChance: 0,
    breedAbove: 1,
    lifeSpan: 10,
    speed: 30_000,
  });
});

test('a value that is no number stops the run, and names the line, the animal and the tick', () => {
  const simulator = createSimulator('species:\n  Guppy:\n    population: 3\n    speed: sqrt(9 - age - id)', {
    file: 'a.yaml',
  });
  expect(() => simulator.run(20)).toThrow(/^a\.yaml:4:12: species\.Guppy\.speed is not a number for Guppy 3 at tick 8/);
  expect(() => simulator.tick()).toThrow(RunError);
});

test('a formula fails only in a step that uses its trait, so an animal may die first', () => {
  const Fish = { ...straight, speed: '1 + sqrt(20 - x)', rules: [{ when: 'x > 20', die: 'beached' }] };
  const simulator = tankOf({ Fish }, { animals: [at('Fish', 10, 10, 90)] });
  expect([simulator.run(20), simulator.tallies().get('Fish').losses]).toEqual([false, new Map([['beached', 1]])]);
});

test('a trait that averages a species not yet placed does not fail for that', () => {
  const simulator = tankOf({ Pilot: fish({ speed: 'mean(Shark, speed)' }), Shark: fish({ speed: 'id' }, 2) });
  expect(after(1, simulator).animal(1).speed).toBe(2.5);
});

test('a body that grows is brought inside the glass, and a store that shrinks loses its excess', () => {
  const Fish = { ...still, radius: '1 + 4 * tick', foodCap: '100 - 10 * tick', metabolism: 0 };
  const simulator = after(3, createSimulator({ species: { Fish }, animals: [at('Fish', 0, 0)] }));
  expect(simulator.animal(1).toJSON()).toMatchObject({ x: 13, y: 13, food: 70 });
  expect(simulator.totals()).toMatchObject({ stocked: 100, lost: 30 });
});

test('an urge that is a formula gets the default sight', () => {
  const species = { Pike: { ...straight, eats: ['Guppy'], hunt: 'if(tick > 0, 9, 0)' }, Guppy: { ...still, eats: [] } };
  const simulator = after(1, tankOf(species, { animals: [at('Pike', 100, 100, 0), at('Guppy', 150, 100)] }));
  expect(simulator.animal(1).heading).toBeCloseTo(90 - (Math.atan(1 / 9) * 180) / Math.PI);
});

test('variables, start and traits may each follow from the others, and listeners hear of whole animals', () => {
  const start = { x: '10 * size', y: 'x + 1', heading: 90, food: 'foodCap / 2', age: 'size' };
  const Fish = fish({ variables: { home: 'y', size: 'id + 1', first: 'food' }, start, foodCap: '10 * size' }, 0);
  const simulator = tankOf({ Fish });
  const events = eventsOf(simulator);
  simulator.apply({ type: 'stock', species: 'Fish', count: 2 });
  const own = { home: 31, size: 3, first: 15, foodCap: 30 };
  expect(simulator.animal(2).toJSON()).toMatchObject({ x: 30, y: 31, heading: 90, food: 15, age: 3, own });
  expect(events.map(({ x }) => x)).toEqual([20, 30]);
  // By hand is not at random, so only the variables and traits apply.
  expect(simulator.place(at('Fish', 5, 6)).toJSON()).toMatchObject({ x: 5, food: 40, age: 0, own: { home: 6 } });
});

test('a newborn gets variables and draws of its own, and its generation', () => {
  const Fish = fish({ birthChance: 'age = 0', variables: { born: 'tick', line: 'generation' }, strength: 'random()' });
  const simulator = after(3, tankOf({ Fish }, { measures: { most: 'highest(Fish, young)', all: 'births(Fish)' } }));
  expect([each(simulator, 'born'), each(simulator, 'line')]).toEqual(Array(2).fill([0, 1, 2, 3]));
  expect(new Set(each(simulator, 'strength')).size).toBe(4);
  expect([...simulator.measures().values()]).toEqual([1, 3]);
});

test("plankton follows its formulas, by the patch's place and the stock as the live step begins", () => {
  const plankton = { patch: 100, capacity: 'if(tick = 0, 1, x + area / 1000)', regrowth: 'plankton * (y < 100)' };
  const measures = { here: 'sum(Fish, plankton)', all: 'totalPlankton()' };
  const simulator = tankOf({ Fish: still }, { plankton, measures, animals: [at('Fish', 10, 10)] });
  const values = (ticks) => [...after(ticks, simulator).measures().values()];
  expect(values(0)).toEqual([1, 12]);
  expect(values(3)).toEqual([8, 4 * 8 + 8]);
  expect(values(20)).toEqual([60, 60 + 160 + 260 + 360 + 8]);
});

test("forage's catch is a formula of the eater and the prey", () => {
  const meals = (species) => {
    const animals = Array.from({ length: 2000 }, (_, nth) => at(nth % 2 ? 'Guppy' : 'Pike', 10 * (nth >> 1), 0));
    const resolver = { use: 'forage', catch: 'eater.strength * prey.spots' };
    return after(1, tankOf(species, { tank: { width: 20_000, edges: 'wrap' }, animals, resolver }));
  };
  const Pike = { ...still, radius: 1, eats: ['Guppy'], strength: 0.6 };
  const Guppy = { ...still, radius: 1, eats: [] };
  const left = meals({ Pike, Guppy: { ...Guppy, variables: { spots: 'x < 5000' } } }).animals.filter(
    ({ id }) => id % 2 === 0,
  );
  expect(left.filter(({ x }) => x >= 5000)).toHaveLength(500);
  expect(left.filter(({ x }) => x < 5000).length / 500).toBeCloseTo(0.4, 1);
  expect(() => meals({ Pike: { ...Pike, variables: { spots: 1 } }, Guppy })).toThrow(
    /give Guppy the variable "spots" too/,
  );
});

test('a species has no one value for a formula, but has a look, and is written out as it was read', () => {
  const scenario = readScenario(
    'parameters: { k: 3 }\nspecies: { A: { population: k, radius: normal(k, 1) + age, speed: k } }',
  );
  const [species] = createSimulator(scenario).species.values();
  expect(() => species.speed).toThrow(/animal\.traits\.speed/);
  expect([species, ...speciesIn(scenario)].map((kind) => kind.look().radius)).toEqual(
    Array(2).fill(expect.closeTo(3, 6)),
  );
  expect(structuredClone(scenario).species.get('A').radius).toBe('normal(k, 1) + age');
  expect(readScenario(toYaml(scenario))).toEqual(scenario);
});

test('animals placed by hand see each other at the start, and a variable sees those placed so far', () => {
  const traits = { speed: 'near(Fish, 50)', strength: 'near(Fish, 50)', variables: { earlier: 'strength' } };
  const animals = [10, 20, 30].map((x) => ({ species: 'Fish', x, y: 10 }));
  const simulator = tankOf({ Fish: fish(traits, 0) }, { animals });
  expect([each(simulator, 'speed'), each(simulator, 'earlier')]).toEqual([
    [2, 2, 2],
    [0, 1, 2],
  ]);
});

test('a near or a total counts those that the schedule has just stocked', () => {
  for (const speed of ['near(Newcomer, 999)', 'count(Newcomer)']) {
    const more = {
      animals: [{ species: 'Fish', x: 10, y: 10, heading: 90 }],
      schedule: [{ at: 3, stock: { Newcomer: 4 } }],
    };
    expect(after(3, tankOf({ Fish: fish({ speed }, 0), Newcomer: fish({}, 0) }, more)).animal(1).x).toBe(14);
  }
});

test('a rule reads a speed as it is after the move', () => {
  const traits = { speed: 'x / 10', variables: { seen: 0 }, rules: [{ set: { seen: 'speed' } }] };
  const animals = [{ species: 'Fish', x: 100, y: 10, heading: 90 }];
  expect(each(after(1, tankOf({ Fish: fish(traits, 0) }, { animals })), 'seen')).toEqual([11]);
});
