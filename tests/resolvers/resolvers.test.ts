import { createSimulator, resolvers } from 'phish-tank';
import { expect, test } from 'vitest';
import { mechanics } from '../../validation/experiments.ts';
import { at, eventsOf, refusal, shareOf, still, straight } from '../helpers.ts';

/** Some still animals in a row, each touching only the next. Returns the species left after some ticks. */
function meet(resolver, species, row = 'AB', { seed = 1, ticks = 1, gap = 12, food = undefined } = {}) {
  const kinds = Object.fromEntries(Object.entries(species).map(([name, traits]) => [name, { ...still, ...traits }]));
  const simulator = createSimulator({
    seed,
    resolver,
    species: kinds,
    animals: [...row].map((name, i) => at(name, 50 + gap * i, 50, 0, { food })),
  });
  simulator.run(ticks);
  return simulator.animals.map((animal) => animal.species.name).join('');
}

const strong = { strength: 3 };

test.each(Object.keys(resolvers))('%s: animals at one point make one contact and no NaN', (resolver) => {
  const simulator = createSimulator({
    resolver,
    species: { A: strong, B: {} },
    animals: [at('A', 50, 50), at('B', 50, 50)],
  });
  const events = eventsOf(simulator, { contact: true });
  simulator.tick();
  expect(events.filter(({ event }) => event === 'contact')).toHaveLength(1);
  expect(JSON.stringify(simulator.animals)).not.toContain('null');
});

test('strongest: the stronger eats the weaker if it is on its diet, and equals pass', () => {
  expect(meet('strongest', { A: strong, B: {} })).toBe('A');
  expect(meet('strongest', { A: { ...strong, eats: [] }, B: {} })).toBe('AB');
  expect(meet('strongest', { A: {}, B: {} })).toBe('AB');
});

test('ghost: nothing happens', () => {
  expect(meet('ghost', { A: strong, B: {} })).toBe('AB');
});

test('lottery: wins are in proportion to strength, once a meeting', () => {
  expect(shareOf(2000, (seed) => meet('lottery', { A: strong, B: {} }, 'AB', { seed }) === 'A')).toBeCloseTo(0.75, 1.3);
  expect(
    shareOf(2000, (seed) => meet('lottery', { A: strong, B: { eats: [] } }, 'AB', { seed, ticks: 5 }) === 'AB'),
  ).toBeCloseTo(0.25, 1.3);
});

test.each(['lottery', 'forage', 'convert'])('%s: twin species win equally in either file order', (resolver) => {
  for (const species of [
    { A: {}, B: {} },
    { B: {}, A: {} },
  ]) {
    expect(shareOf(1500, (seed) => meet(resolver, species, 'AB', { seed })[0] === 'A')).toBeCloseTo(0.5, 1);
  }
});

test('forage: by diet, with chance `catch`, unless full or handling', () => {
  expect(meet('forage', { A: { ...strong, eats: [] }, B: {} })).toBe('B');
  expect(meet('forage', { A: { ...strong, foodCap: 9 }, B: {} })).toBe('AB');
  expect(meet('forage', { A: { ...strong, foodCap: 9 }, B: {} }, 'AB', { food: 5 })).toBe('A');
  expect(meet('forage', { A: strong, B: {} }, 'BAB')).toBe('A');
  expect(meet('forage', { A: { ...strong, handlingTime: 1 }, B: {} }, 'BAB')).toHaveLength(2);
  expect(
    shareOf(
      2000,
      (seed) => meet({ use: 'forage', catch: 0.3 }, { A: strong, B: {} }, 'AB', { seed, ticks: 3 }) === 'A',
    ),
  ).toBeCloseTo(0.3, 1.3);
});

test("mob: a knot's strengths add up, and the strongest side eats only what it touches", () => {
  const species = { A: strong, B: {} };
  expect(meet('mob', species, 'ABB')).toBe('AB');
  expect(meet('mob', species, 'ABBB')).toBe('ABBB');
  expect(meet('mob', species, 'ABBBB')).toBe('BBBB');
});

test('game: both are paid by the table, once a meeting', () => {
  const player = { ...still, foodCap: 100, metabolism: 0 };
  const animals = [at('A', 50, 50, 0, { food: 10 }), at('B', 55, 50, 0, { food: 10 })];
  const simulator = createSimulator({
    resolver: { use: 'game', payoffs: { A: { B: 5 }, B: { A: -2 } } },
    species: { A: player, B: player },
    animals,
  });
  simulator.run(3);
  expect(simulator.animals.map(({ food }) => food)).toEqual([15, 8]);
});

test('convert: prey joins its eater, keeping its id, age and place, at most once a tick', () => {
  const species = { R: { ...still, eats: ['S'] }, P: { ...still, eats: ['R'] }, S: { ...still, eats: ['P'] } };
  for (let seed = 0; seed < 30; seed++) {
    const simulator = createSimulator({
      seed,
      resolver: 'convert',
      species,
      animals: [at('R', 38, 50), at('S', 50, 50, 0, { age: 4 }), at('P', 62, 50)],
    });
    const events = eventsOf(simulator);
    simulator.tick();
    expect(simulator.animal(2).toJSON()).toMatchObject({ species: 'R', age: 5, x: 50 });
    expect(events.filter(({ id }) => id === 2)).toHaveLength(1);
  }
});

test('pairs: each contact goes to the resolver for its species, and a whole-set resolver is refused', () => {
  const species = { A: strong, B: {}, C: {} };
  expect(meet({ use: 'pairs', table: { B: { A: 'convert' } } }, species, 'BAC')).toBe('AA');
  expect(
    meet({ use: 'pairs', default: 'ghost', table: { A: { C: { use: 'forage', catch: 1 } } } }, species, 'BAC'),
  ).toBe('BA');
  expect(refusal(() => meet({ use: 'pairs', default: 'mob' }, species))).toMatch(/mob needs all of a tick's contacts/);
  expect(refusal(() => meet({ use: 'pairs', table: { A: { B: 'ghost' }, B: { A: 'forage' } } }, species))).toMatch(
    /paired twice/,
  );
});

test.each([
  ['in mid-tank', 400],
  ['across the seam', 790],
])('elastic: unequal bodies bounce where they met, %s', (_, x) => {
  const body = { mover: 'ballistic' };
  const species = { A: { ...body, radius: 4, speed: 10 }, B: { ...body, radius: 8, speed: 0 } };
  const simulator = createSimulator({
    tank: { edges: 'wrap' },
    resolver: 'elastic',
    species,
    animals: [at('A', x, 50, 90), at('B', x + 17, 50)],
  });
  simulator.tick();
  // Masses 1 and 4, meeting half-way through the tick: the textbook gives -3/5 and 2/5 of the first speed.
  expect(simulator.animals.map(({ x: now, vx }) => [now, vx])).toEqual([
    [x + 5 - 3, -6],
    [(x + 17 + 2) % 800, 4],
  ]);
});

test('elastic: a swimmer keeps the new heading and resumes its own speed', () => {
  const simulator = createSimulator({
    resolver: 'elastic',
    species: { A: { ...straight, speed: 1 }, B: { ...straight, speed: 5 } },
    animals: [at('A', 50, 50, 90), at('B', 69, 50, 270)],
  });
  simulator.run(2);
  expect(simulator.animals.map(({ heading, speed }) => [heading, speed])).toEqual([
    [270, 1],
    [90, 5],
  ]);
});

test('elastic: energy is kept against the glass, and under gravity', () => {
  const simulator = createSimulator('billiards', { set: { 'tank.gravity': 0.05 } });
  const energy = () =>
    simulator.animals.reduce(
      (total, { y, species }) => total + 0.05 * species.radius ** 2 * (500 - y),
      mechanics(simulator).energy,
    );
  const before = energy();
  simulator.run(1000);
  expect(energy() / before).toBeCloseTo(1, 6);
});
