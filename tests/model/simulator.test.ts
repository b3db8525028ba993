import { createSimulator, PAnimal, PSimulator, PSpecies, RunError } from 'phish-tank';
import { expect, test } from 'vitest';
import { actOn, at, refusal, still } from '../helpers.ts';

const pair = {
  species: { Minnow: { ...still, foodValue: 7 }, Shark: { ...still, strength: 2 } },
  animals: [at('Minnow', 50, 50), at('Shark', 55, 50), at('Shark', 45, 50)],
};

test('a species with only a population swims for ever at speed 1 and radius 8, in 800 by 600', () => {
  const simulator = createSimulator('species: {Guppy: {population: 20}}');
  expect(simulator.run(2000)).toBe(true);
  expect(simulator).toBeInstanceOf(PSimulator);
  expect(simulator.animals[0]).toBeInstanceOf(PAnimal);
  expect(simulator.species.get('Guppy')).toBeInstanceOf(PSpecies);
  expect(simulator.animals.map(({ speed, food, species }) => [speed, food, species.radius])).toEqual(
    new Array(20).fill([1, 0, 8]),
  );
  expect(simulator.scenario.tank).toMatchObject({ width: 800, height: 600, edges: 'bounce' });
});

test('ids start at 1 with the hand-placed animals, and are never reused', () => {
  const simulator = createSimulator({ species: { A: { population: 2 }, B: {} }, animals: [{ species: 'B' }] });
  simulator.remove(3);
  simulator.place({ species: 'B' });
  expect(simulator.animals.map(({ id, species }) => `${species.name}${id}`)).toEqual(['B1', 'A2', 'B4']);
});

test('tick() returns false on the tick that empties the tank', () => {
  const simulator = createSimulator({ species: { A: { population: 2, lifeSpan: 3 } } });
  expect([simulator.tick(), simulator.tick(), simulator.tick()]).toEqual([true, true, false]);
});

test('a kept animal follows its fish or throws, and never becomes another', () => {
  const simulator = createSimulator('classic');
  const kept = simulator.animals;
  const species = kept.map((animal) => animal.species.name);
  simulator.run(60);
  expect(simulator.count).toBeLessThan(kept.length);
  kept.forEach((animal, i) => {
    expect(animal.alive).toBe(simulator.animal(i + 1) !== undefined);
    if (animal.alive)
      expect(animal.toJSON()).toMatchObject({ id: i + 1, species: species[i], x: simulator.animal(i + 1).x });
    else expect(() => animal.x).toThrow(/swept out/);
  });
});

test('species can be added, changed and removed, and the resolver swapped, between ticks', () => {
  const simulator = createSimulator({ ...pair, resolver: 'ghost' });
  simulator.tick();
  simulator.setSpecies('Eel', { population: 3, eats: ['Shark'], speed: 0, radius: 1 });
  simulator.setSpecies('Minnow', { foodCap: 50 });
  simulator.tick();
  expect([...simulator.census()]).toEqual([
    ['Minnow', 1],
    ['Shark', 2],
    ['Eel', 3],
  ]);
  expect(simulator.animal(1).food).toBe(49);
  simulator.setResolver('strongest');
  simulator.tick();
  simulator.removeSpecies('Shark');
  expect([...simulator.census()]).toEqual([
    ['Minnow', 0],
    ['Eel', 3],
  ]);
  expect(simulator.animals.map(({ species }) => species.name)).toEqual(['Eel', 'Eel', 'Eel']);
  expect(simulator.species.get('Eel').eats).toEqual([]);
});

test('a renamed species keeps its animals', () => {
  const simulator = createSimulator(pair);
  const [minnow, shark] = simulator.scenario.species.values();
  simulator.apply({
    type: 'revise',
    species: new Map([
      ['Minnow', minnow],
      ['Orca', shark],
    ]),
  });
  expect(simulator.census().get('Orca')).toBe(2);
});

test('a refused change changes nothing', () => {
  const simulator = createSimulator(pair);
  const before = simulator.hash();
  expect(refusal(() => simulator.setSpecies('Shark', { speed: -1 }))).toMatch(/speed must be at least 0/);
  expect(refusal(() => simulator.setResolver('lotery'))).toMatch(/did you mean "lottery"/);
  expect(refusal(() => simulator.place({ species: 'Eel' }))).toMatch(/no species "Eel"/);
  expect(refusal(() => simulator.remove(9))).toMatch(/no animal 9/);
  expect([simulator.hash(), simulator.history]).toEqual([before, []]);
});

test('two sharks cannot eat one minnow, and nothing can be done to the dead', () => {
  const simulator = actOn(pair, (tank, [minnow, first, second]) => {
    expect(tank.eat(first, minnow)).toBe(true);
    const attempts = [
      tank.eat(second, minnow),
      tank.eat(minnow, second),
      tank.kill(minnow),
      tank.feed(minnow, 1),
      tank.deflect(minnow, { vx: 1, vy: 0 }),
      tank.convert(minnow, 'Shark'),
      tank.convert(second, minnow),
    ];
    expect(attempts).toEqual(new Array(7).fill(false));
  });
  expect(simulator.animals.map(({ food, meals }) => [food, meals])).toEqual([
    [6, 1],
    [0, 0],
  ]);
});

test('contacts skip the dead, and give one object for each animal', () => {
  const seen = [];
  actOn(pair, (tank, [minnow, ...sharks], contacts) => {
    tank.kill(minnow, 'poisoned');
    for (const { a, b } of contacts) seen.push(sharks.includes(a) && sharks.includes(b));
  });
  expect(seen).toEqual([true]);
});

test('a resolver that throws stops the run with its name, the tick and the cause', () => {
  const resolve = (_, tank) => tank.tick === 3 && tank.oops();
  const simulator = createSimulator(pair, { resolver: { name: 'clumsy', resolve } });
  expect(() => simulator.run(5)).toThrow(/resolver clumsy failed at tick 3: tank.oops is not a function/);
  expect(() => simulator.tick()).toThrow(RunError);
  expect(() => simulator.snapshot()).toThrow(/the run has stopped/);
});

test.each([
  ['feeds NaN', (tank, [a]) => tank.feed(a, Number.NaN), /finite number/],
  ['deflects by NaN', (tank, [a]) => tank.deflect(a, { vx: Number.NaN, vy: 0 }), /vx must be a number/],
  ['converts to nothing', (tank, [a]) => tank.convert(a, 'Eel'), /no species Eel/],
  ['eats an id', (tank, [a]) => tank.eat(a, 2), /expected an animal/],
  ['is async', async () => {}, /cannot be async/],
])('a resolver that %s is stopped', (_, act, message) => {
  expect(() => actOn(pair, act)).toThrow(message);
});

test('a listener that throws is not taken for the resolver', () => {
  const simulator = createSimulator(pair);
  simulator.listen(() => {
    throw new Error('the disk is full');
  });
  expect(() => simulator.tick()).toThrow(/^the disk is full$/);
});

test('a population that explodes stops with a message, and drops no birth in silence', () => {
  const simulator = createSimulator(
    { resolver: 'ghost', species: { A: { population: 1, birthChance: 1 } } },
    { maxAnimals: 1000 },
  );
  simulator.run(9);
  expect(simulator.count).toBe(512);
  expect(() => simulator.tick()).toThrow(/limit of 1,000 animals at tick 10/);
});

test('too many contacts stop the run', () => {
  const crowd = createSimulator({
    tank: { width: 17, height: 17 },
    resolver: 'lottery',
    species: { A: { population: 4600, speed: 0 } },
  });
  expect(() => crowd.tick()).toThrow(/10,000,000 contacts in a tick/);
});
