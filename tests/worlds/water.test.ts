import fc from 'fast-check';
import { createSimulator } from 'phish-tank';
import { expect, test } from 'vitest';
import { at, eventsOf, shareOf, still, straight, sum } from '../helpers.ts';

function after(ticks, scenario) {
  const simulator = createSimulator({ resolver: 'ghost', ...scenario });
  const events = eventsOf(simulator);
  simulator.run(ticks);
  return { events, animals: simulator.animals.map((animal) => animal.toJSON()) };
}

test.each([
  ['bounce', 20, { x: 84, heading: 270 }],
  ['bounce', 20 + 2 * 84, { x: 84, heading: 270 }],
  ['bounce', 20 + 84, { x: 16, heading: 90 }],
  ['wrap', 25, { x: 5, heading: 90 }],
])('%s at speed %d', (edges, speed, expected) => {
  const [fish] = after(1, {
    tank: { width: 100, height: 100, edges },
    species: { A: { ...straight, speed } },
    animals: [at('A', 80, 50, 90)],
  }).animals;
  expect(fish.x).toBeCloseTo(expected.x, 10);
  expect(fish).toMatchObject({ y: 50, heading: expected.heading, speed });
});

test('attentionSpan is the per cent chance of holding a heading, and a lapse draws a uniform one', () => {
  const scenario = { tank: { edges: 'wrap' }, species: { A: { population: 20_000, attentionSpan: 70 } } };
  const [before, now] = [0, 1].map((ticks) => after(ticks, scenario).animals);
  const turned = now.filter(({ heading }, i) => heading !== before[i].heading);
  expect(turned.length / 20_000).toBeCloseTo(0.3, 1.7);
  for (const quarter of [0, 1, 2, 3])
    expect(turned.filter(({ heading }) => Math.floor(heading / 90) === quarter).length / turned.length).toBeCloseTo(
      0.25,
      1.4,
    );
});

test.each([
  [{ foodCap: 5 }, 5, 'starved'],
  [{ foodCap: 100, metabolism: 0.1 }, 1000, 'starved'],
  [{ lifeSpan: 7 }, 7, 'aged'],
  [{ foodCap: 4, lifeSpan: 4 }, 4, 'starved'],
])('%o dies at tick %d, %s', (traits, tick, event) => {
  expect(after(2000, { species: { A: { population: 1, ...traits } } }).events).toMatchObject([{ tick, event }]);
});

test('those on one patch share it fairly, and it regrows', () => {
  const grazer = { ...still, eats: ['plankton'], foodCap: 100, metabolism: 0, bite: 10 };
  const scenario = {
    plankton: { patch: 100, capacity: 12, regrowth: 3 },
    species: { A: grazer, B: { ...grazer, eats: [] } },
    animals: ['A', 'A', 'A', 'B'].map((kind) => at(kind, 50, 50, 0, { food: 1 })),
  };
  expect([1, 2].map((ticks) => after(ticks, scenario).animals.map(({ food }) => food))).toEqual([
    [5, 5, 5, 1],
    [6, 6, 6, 1],
  ]);
});

test("a newborn appears at its parent with some of its food, takes its id in its parent's order, and waits a tick", () => {
  const { animals, events } = after(1, {
    species: { A: { ...straight, foodCap: 101, birthChance: 1, birthShare: 0.25 } },
    animals: [at('A', 500, 50, 90), at('A', 50, 50, 90, { food: 20 }), at('A', 90, 90, 90)],
  });
  expect(events.map(({ id, otherId }) => [id, otherId])).toEqual([
    [4, 1],
    [5, 3],
  ]);
  expect([animals[0], animals[3]]).toMatchObject([
    { x: 501, food: 75, age: 1 },
    { x: 501, food: 25, age: 0 },
  ]);
});

test('a mixed start spreads ages and stores evenly', () => {
  const { animals } = after(0, { species: { A: { population: 5000, foodCap: 1, lifeSpan: 100, mixedStart: true } } });
  expect(sum(animals.map(({ food }) => food)) / 5000).toBeCloseTo(0.5, 1.5);
  expect(sum(animals.map(({ age }) => age)) / 500_000).toBeCloseTo(0.495, 1.5);
});

test('schooling follows the flocking rule, for all at once', () => {
  const rule = { sight: 12, cohere: 0.03, align: 0.05, separate: 0.4, spacing: 4 };
  const holds = (seed, population) => {
    const simulator = createSimulator({
      seed,
      resolver: 'ghost',
      tank: { width: 60, height: 40, edges: 'wrap' },
      species: { A: { ...straight, ...rule, population, speed: 2 } },
    });
    const before = simulator.animals.map(({ x, y, vx, vy }) => ({ x, y, vx, vy }));
    simulator.tick();
    before.forEach((bird, i) => {
      const mates = before
        .map((other) => ({ other, x: ((other.x - bird.x + 90) % 60) - 30, y: ((other.y - bird.y + 60) % 40) - 20 }))
        .filter(({ other, x, y }) => other !== bird && Math.hypot(x, y) <= rule.sight);
      const urge = (axis) =>
        sum(
          mates.map(
            (mate) =>
              (rule.cohere - (Math.hypot(mate.x, mate.y) < rule.spacing ? rule.separate : 0)) * mate[axis] +
              rule.align * mate.other[`v${axis}`],
          ),
        ) / (mates.length || 1);
      const [vx, vy] = [bird.vx + urge('x'), bird.vy + urge('y')];
      expect(simulator.animals[i].vx).toBeCloseTo((2 * vx) / Math.hypot(vx, vy), 9);
      expect(simulator.animals[i].vy).toBeCloseTo((2 * vy) / Math.hypot(vx, vy), 9);
    });
  };
  fc.assert(fc.property(fc.nat(), fc.integer({ min: 1, max: 60 }), holds));
});

test('hunters turn to the nearest prey in sight, and prey from the nearest hunter', () => {
  const holds = (seed, kinds, sight) => {
    const prey = Array.from({ length: kinds }, (_, i) => [
      `P${i}`,
      { ...straight, population: 6, radius: 1, eats: [], sight, flee: 1e9 },
    ]);
    const simulator = createSimulator({
      seed,
      resolver: 'ghost',
      tank: { width: 1000, height: 1000, edges: 'wrap' },
      species: new Map([['H', { ...straight, population: 5, radius: 1, sight, hunt: 1e9 }], ...prey]),
    });
    const before = simulator.animals.map(({ x, y, vx, species }) => ({ x, y, vx, hunter: species.name === 'H' }));
    simulator.tick();
    before.forEach((fish, i) => {
      const offsets = before
        .filter(({ hunter }) => hunter !== fish.hunter)
        .map(({ x, y }) => [((x - fish.x + 1500) % 1000) - 500, ((y - fish.y + 1500) % 1000) - 500]);
      const [nearest] = offsets
        .filter((offset) => Math.hypot(...offset) <= sight)
        .sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
      expect(simulator.animals[i].vx).toBeCloseTo(
        nearest ? ((fish.hunter ? 1 : -1) * nearest[0]) / Math.hypot(...nearest) : fish.vx,
        6,
      );
    });
  };
  fc.assert(fc.property(fc.nat(), fc.integer({ min: 1, max: 9 }), fc.constantFrom(60, 250, 1e6), holds));
});

test('equally near prey are chased equally', () => {
  const scenario = {
    species: { H: { ...straight, sight: 99, hunt: 1 }, P: { ...still, eats: [] } },
    animals: [at('H', 100, 100), at('P', 50, 100), at('P', 150, 100)],
  };
  expect(shareOf(1500, (seed) => after(1, { ...scenario, seed }).animals[0].x < 100)).toBeCloseTo(0.5, 1);
});

test('a dropped ball follows the exact parabolas, with peaks of h·e^(2n), and comes to rest', () => {
  const simulator = createSimulator('bounce');
  const events = eventsOf(simulator);
  const [gravity, kept, floor, height] = [0.15, 0.9, 344, 300];
  const fall = Math.sqrt((2 * height) / gravity);
  const states = new Set();
  for (let tick = 1, bounces = 0, peakTime = 0; tick <= 900; tick++) {
    simulator.tick();
    while (tick > peakTime + fall * kept ** bounces) peakTime += fall * (kept ** bounces + kept ** ++bounces);
    expect(floor - simulator.animals[0].y).toBeCloseTo(
      height * kept ** (2 * bounces) - (gravity * (tick - peakTime) ** 2) / 2,
      7,
    );
    expect(events).toHaveLength(bounces);
    states.add(simulator.describe(1).facts.State);
  }
  simulator.run(500);
  expect(simulator.animals[0].toJSON()).toMatchObject({ y: floor, speed: 0 });
  expect([...states, simulator.describe(1).facts.State]).toEqual(['falling', 'rising', 'idle']);
});

test('a ball never gains energy', () => {
  const ball = fc.record({ speed: fc.integer({ min: 0, max: 300 }), restitution: fc.constantFrom(0, 0.3, 0.95, 1) });
  const holds = (seed, traits, gravity) => {
    const simulator = createSimulator({
      seed,
      tank: { width: 90, height: 70, gravity },
      species: { Ball: { ...traits, population: 1, mover: 'ballistic' } },
    });
    const energy = ([{ speed, y }] = simulator.animals) => speed ** 2 / 2 + gravity * (62 - y);
    for (let tick = 0; tick < 150; tick++) {
      const before = energy();
      simulator.tick();
      expect(energy()).toBeLessThanOrEqual(before * (1 + 1e-11) + 1e-12);
      if (traits.restitution === 1) expect(energy()).toBeCloseTo(before, 6);
    }
  };
  fc.assert(fc.property(fc.nat(), ball, fc.constantFrom(0, 0.01, 1, 40), holds));
});

test("the reef's pellets sink and are eaten", () => {
  const simulator = createSimulator('reef');
  const pellets = Array.from({ length: 20 }, (_, i) => simulator.place({ species: 'Pellet', x: 100 + 70 * i, y: 100 }));
  simulator.run(150);
  expect(pellets.filter((pellet) => pellet.alive && !(pellet.vy > 0))).toEqual([]);
  expect(simulator.tallies().get('Pellet').losses.get('eaten')).toBeGreaterThan(0);
});
