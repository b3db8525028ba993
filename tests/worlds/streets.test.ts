import fc from 'fast-check';
import { BUNDLED, createSimulator, readScenario } from 'phish-tank';
import { expect, test } from 'vitest';
import { eventsOf, refusal, shareOf } from '../helpers.ts';

const streetOf = (simulator, id) => simulator.describe(id).facts.Street;

test('vehicles never overlap, and leave only at exits', () => {
  const town = fc.record({
    seed: fc.nat(),
    'species.Car.population': fc.nat(150),
    'species.Car.speed': fc.integer({ min: 1, max: 30 }),
    'species.Car.arrivals': fc.constantFrom(0, 0.2, 1),
    'junctions.Market.grant': fc.constantFrom('random', 'first-come', 'lights'),
    'streets.0.cells': fc.integer({ min: 1, max: 9 }),
  });
  const holds = (set) => {
    const simulator = createSimulator('traffic', { set });
    const events = eventsOf(simulator);
    for (let tick = 0; tick < 40; tick++) {
      const before = new Map(simulator.animals.map(({ id }) => [id, streetOf(simulator, id)]));
      simulator.tick();
      expect(new Set(simulator.animals.map(({ id }) => JSON.stringify(simulator.describe(id).facts))).size).toBe(
        simulator.count,
      );
      const gone = [...before.keys()].filter((id) => !simulator.animal(id));
      expect(
        events
          .splice(0)
          .filter(({ fatal }) => fatal)
          .map(({ id }) => id)
          .sort(),
      ).toEqual(gone.sort());
      for (const id of gone) expect(before.get(id)).toMatch(/to (West|North|East|South)$/);
    }
  };
  fc.assert(fc.property(town, holds), { numRuns: 40 });
});

test('a bus goes round its circuit', () => {
  const simulator = createSimulator('traffic');
  const route = ['Market to Church', 'Church to Station', 'Station to School', 'School to Market'];
  const visited = [];
  while (simulator.ticks < 1000) {
    if (visited.at(-1) !== streetOf(simulator, 1)) visited.push(streetOf(simulator, 1));
    simulator.tick();
  }
  expect(visited.length).toBeGreaterThan(12);
  expect(visited).toEqual(visited.map((_, i) => route[(route.indexOf(visited[0]) + i) % 4]));
});

/** Streets from the west and from the north that meet at X, and one that leaves. */
function merging(grant, animals, seed = 1) {
  const junctions = {
    W: { x: 0, y: 9 },
    N: { x: 9, y: 0 },
    X: { x: 9, y: 9, grant, green: 5 },
    E: { x: 99, y: 9, exit: true },
  };
  const streets = [
    { from: 'W', to: 'X' },
    { from: 'N', to: 'X' },
    { from: 'X', to: 'E' },
  ];
  return createSimulator({
    world: 'streets',
    seed,
    junctions,
    streets,
    species: { Car: { speed: 1, braking: 0 } },
    animals: animals.map(([x, y]) => ({ species: 'Car', x, y })),
  });
}

function crossingTicks(simulator) {
  const ticks = simulator.animals.map(() => 0);
  while (simulator.tick() && ticks.includes(0))
    ticks.forEach(
      (tick, i) => void ticks.splice(i, 1, tick || (streetOf(simulator, i + 1) === 'X to E' ? simulator.ticks : 0)),
    );
  return ticks;
}

test('lights hold one way while the other goes', () => {
  expect(
    crossingTicks(
      merging('lights', [
        [7, 9],
        [9, 7],
      ]),
    ),
  ).toEqual([1, 6]);
});

test('a random junction favours neither street, and a first-come one favours whoever has waited', () => {
  expect(
    shareOf(
      600,
      (seed) =>
        crossingTicks(
          merging(
            'random',
            [
              [7, 9],
              [9, 7],
            ],
            seed,
          ),
        )[0] === 1,
    ),
  ).toBeCloseTo(0.5, 0.9);
  const queueJumped = (grant) => (seed) => {
    const [west, north, secondWest] = crossingTicks(
      merging(
        grant,
        [
          [7, 9],
          [9, 7],
          [6, 9],
        ],
        seed,
      ),
    );
    return west < north && secondWest < north;
  };
  expect(shareOf(100, queueJumped('first-come'))).toBe(0);
  expect(shareOf(100, queueJumped('random'))).toBeGreaterThan(0.1);
});

test('an empty town with sources goes on', () => {
  const simulator = createSimulator('traffic', { set: { 'species.Car.population': 0, 'species.Bus.population': 0 } });
  simulator.run(50);
  expect(simulator.census().get('Car')).toBeGreaterThan(0);
});

test.each([
  ['to: Market, twoWay', 'to: Markit, twoWay', /no junction "Markit"; did you mean "Market"/],
  ['[Market, Church, Station, School]', '[Market, Station, School]', /no street leads from Market to Station/],
  [
    '{ from: School, to: Market, twoWay: true }',
    '{ from: West, to: Market }',
    /a street already leads from West to Market/,
  ],
  ['population: 3\n', 'population: 300\n', /300 do not fit on the route/],
])('a map with %s as %s is refused on that line', (good, bad, message) => {
  const text = BUNDLED.get('traffic');
  const line = text.slice(0, text.indexOf(good)).split('\n').length;
  expect(refusal(() => readScenario(text.replace(good, bad)))).toMatch(
    new RegExp(`^${line}:\\d+: .*${message.source}`, 'm'),
  );
});

test('a dead end is refused', () => {
  expect(
    refusal(() =>
      readScenario(
        'world: streets\njunctions: {A: {x: 0, y: 0}, B: {x: 9, y: 0}}\nstreets:\n- {from: A, to: B}\nspecies: {Car: {}}',
      ),
    ),
  ).toMatch(/^4:3: no street leads on from B/);
});
