import { createSimulator, RunError } from 'phish-tank';
import { expect, test } from 'vitest';
import { actOn, at, refusal, still } from '../helpers.ts';

test('animals can be removed and placed while their records are being read', () => {
  const simulator = createSimulator('classic');
  const ids = [];
  for (const { id, species } of simulator.records()) {
    ids.push(id);
    if (species === 'Minnow') simulator.remove(id);
    if (id === 1)
      for (const change of [() => simulator.remove(194), () => simulator.place({ species: 'Shark' })]) change();
  }
  expect(ids).toEqual(Array.from({ length: 193 }, (_, i) => i + 1));
  expect(simulator.counts()).toEqual([50, 0, 50]);
});

test.each([
  ['classic', { maxAnimals: 200 }, 50, /limit here of 200/],
  ['marine-biology', {}, 350, /do not fit/],
  ['traffic', {}, 220, /room for|do not fit/],
])('in %s, a new species whose animals do not fit changes nothing', (name, options, population, message) => {
  const [simulator, untouched] = [0, 1].map(() => createSimulator(name, options));
  for (const each of [simulator, untouched])
    each.apply({ type: 'stock', species: [...each.species.keys()].at(-1), count: 5 });
  expect(refusal(() => simulator.setSpecies('Eel', { population }))).toMatch(message);
  for (const each of [simulator, untouched]) each.run(5);
  expect(simulator.snapshot()).toEqual(untouched.snapshot());
});

test('species and traits may be spelt as loosely as in a file', () => {
  const [loose, exact] = [0, 1].map(() => createSimulator('classic'));
  loose.setSpecies('shark', { lifespan: 5, Colour: 'red', food_cap: null });
  loose.apply({ type: 'stock', species: 'SHARK', count: 2 });
  loose.removeSpecies('minnow');
  exact.setSpecies('Shark', { lifeSpan: 5, color: 'red', foodCap: undefined });
  exact.apply({ type: 'stock', species: 'Shark', count: 2 });
  exact.removeSpecies('Minnow');
  expect(loose.snapshot()).toEqual(exact.snapshot());
  expect(loose.species.get('Shark')).toMatchObject({ lifeSpan: 5, color: '#ff0000', foodCap: Infinity });
  expect(refusal(() => loose.removeSpecies('Shrak'))).toMatch(/did you mean "Shark"/);
});

test('removing a species leaves a junction of the same name on the routes of others', () => {
  const simulator = createSimulator(`world: streets
junctions: { Bus: { x: 0, y: 0 }, B: { x: 20, y: 0 }, C: { x: 0, y: 20 } }
streets: [{ from: Bus, to: B }, { from: B, to: C, twoWay: true }, { from: C, to: Bus }]
species: { Bus: { population: 1 }, Taxi: { population: 1, route: [Bus, B, C] } }`);
  simulator.removeSpecies('Bus');
  expect([...simulator.scenario.species].map(([name, { route }]) => [name, route])).toEqual([
    ['Taxi', ['Bus', 'B', 'C']],
  ]);
});

test('naming the resolver in use keeps the options that are not given, as the `resolver` option does', () => {
  const simulator = createSimulator('reef');
  const catchAfter = (...swap) => {
    simulator.setResolver(...swap);
    return simulator.scenario.resolver.catch;
  };
  expect([
    catchAfter('forage'),
    catchAfter('Forage', { Catch: 0.2 }),
    catchAfter('ghost'),
    catchAfter('forage'),
  ]).toEqual([0.4, 0.2, undefined, 1]);
});

test('a refused version of a resolver does not replace the one in use', () => {
  const version = (cause) => ({
    name: 'mine',
    options: { n: { type: 'integer', default: 1 } },
    resolve: (_, tank) => tank.kill(simulator.animals[0], cause),
  });
  const simulator = createSimulator('classic', { resolver: version('old') });
  expect(refusal(() => simulator.setResolver(version('new'), { n: 0.5 }))).toMatch(/whole number/);
  simulator.setSpecies('Shark', { speed: 2 });
  simulator.tick();
  expect([...simulator.tallies().get('Halibut').losses.keys()]).toEqual(['old']);
});

const pair = { species: { A: still }, animals: [at('A', 50, 50), at('A', 55, 50)] };

test.each([
  ['the tank', (tank, [a]) => tank.kill(a)],
  ['a draw', (tank) => tank.random()],
  ['the contacts', (_, __, contacts) => [...contacts]],
])('a resolver that uses %s after its tick stops the run', (_, act) => {
  let late = () => {};
  const simulator = actOn(pair, (...given) => {
    late = () => act(...given);
  });
  expect(late).toThrow(/resolver actor used the tank or its contacts after their tick had ended/);
  for (const next of ['tick', 'hash', 'snapshot']) expect(() => simulator[next]()).toThrow(RunError);
});

test.each([
  { name: 'lazy', *resolve() {} },
  { name: 'lazier', async *resolve() {} },
])('the generator $name is refused in its first tick', (resolver) => {
  expect(() => createSimulator(pair, { resolver }).tick()).toThrow(/at tick 1: resolve cannot be a generator/);
});
