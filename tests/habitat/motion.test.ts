import { createSimulator } from 'phish-tank';
import { describe, expect, test } from 'vitest';
import { at, eventsOf, spyOn, still, straight } from '../helpers.ts';

const rock = (outline) => ({ ...outline, blocks: 'all' });
const near = (...values) => values.map((value) => expect.closeTo(value, 8));

/** The first animal after some ticks. */
function after(ticks, scenario) {
  const simulator = createSimulator(scenario);
  simulator.run(ticks);
  return simulator.animals[0];
}

describe('a rock', () => {
  test.each(['swim', 'ballistic'])('turns a body that goes by %s just as the glass does', (mover) => {
    const scenario = {
      species: { A: { ...straight, mover, speed: 37, restitution: 0.9 } },
      animals: [at('A', 100, 100, 70)],
    };
    const glass = after(50, { ...scenario, tank: { width: 300 } });
    const { x, y, vx, vy } = after(50, { ...scenario, zones: { Wall: rock({ rectangle: [300, -50, 0.001, 700] }) } });
    expect([x, y, vx, vy]).toEqual(near(glass.x, glass.y, glass.vx, glass.vy));
  });

  test('lets by a species that it does not block', () => {
    const zones = { Coral: { circle: [200, 100, 50], blocks: ['B'] } };
    const xOf = (name) =>
      after(100, { zones, species: { A: straight, B: straight }, animals: [at(name, 100, 100, 90)] }).x;
    expect([xOf('A'), xOf('B')]).toEqual(near(200, 142 - 58));
  });

  test('holds up a pellet, which then lies still and silent', () => {
    const simulator = createSimulator({
      tank: { gravity: 0.5 },
      zones: { Ledge: rock({ rectangle: [50, 300, 100, 1] }) },
      species: { Pellet: { mover: 'ballistic', speed: 0, restitution: 0.5 } },
      animals: [at('Pellet', 100, 100)],
    });
    const events = eventsOf(simulator);
    simulator.run(200);
    expect(events.splice(0).filter(({ event }) => event === 'bounced').length).toBeGreaterThan(3);
    simulator.run(20);
    const [{ x, y, speed }] = simulator.animals;
    expect([x, y, speed, events.length]).toEqual(near(100, 292, 0, 0));
  });

  test('lets a pellet slide down a slope as g sin θ says', () => {
    const { speed } = after(20, {
      tank: { gravity: 0.5 },
      zones: {
        Slope: rock({
          polygon: [
            [0, 0],
            [800, 600],
            [0, 600],
          ],
        }),
      },
      species: { Pellet: { mover: 'ballistic', speed: 0, restitution: 0 } },
      animals: [at('Pellet', 100, 75 - 8 / 0.8)],
    });
    expect(speed).toBeCloseTo(20 * 0.5 * 0.6, 8);
  });

  test('bears a pile in a funnel, which comes to rest', () => {
    const simulator = createSimulator({
      tank: { width: 200, height: 300, gravity: 0.3 },
      zones: {
        Funnel: rock({
          polygon: [
            [-10, 150],
            [100, 280],
            [210, 150],
            [100, 281],
          ],
        }),
        Top: { rectangle: [0, 0, 200, 100] },
      },
      resolver: 'elastic',
      species: { Ball: { population: 30, mover: 'ballistic', radius: 6, restitution: 0.3, start: { zone: 'Top' } } },
    });
    simulator.run(900);
    const before = simulator.animals.map(({ x, y }) => [x, y]);
    simulator.run(10);
    expect(
      Math.max(...simulator.animals.map(({ x, y }, nth) => Math.hypot(x - before[nth][0], y - before[nth][1]))),
    ).toBeLessThan(0.5);
    expect(simulator.animals.filter(({ x, y }) => y > 280 - (13 / 11) * Math.abs(x - 100))).toEqual([]);
  });

  test('does not hang a swimmer in a gap that it only just fits', () => {
    const zones = { Left: rock({ rectangle: [0, 100, 92, 400] }), Right: rock({ rectangle: [108, 100, 92, 400] }) };
    const { x, y } = after(20, { zones, species: { A: straight }, animals: [at('A', 100, 300, 45)] });
    expect([x, y]).toEqual(near(100, 280));
  });
});

describe('a current', () => {
  test('carries an animal by its drift, without turning it', () => {
    const { x, y, heading } = after(10, {
      tank: { current: { x: 3, y: 'tick' } },
      species: { A: { ...straight, drift: 0.5 } },
      animals: [at('A', 100, 100, 0)],
    });
    expect([x, y, heading]).toEqual(near(115, 100 - 10 + 55 / 2, 0));
  });

  test('sweeps a drifter into one that is anchored, at the right moment', () => {
    const { tick } = spyOn({
      tank: { current: { x: 200 } },
      species: { Egg: still, Polyp: { ...still, drift: 0 } },
      animals: [at('Egg', 100, 100), at('Polyp', 166, 100)],
    });
    expect(tick().map(({ time }) => time)).toEqual(near(0.25));
  });

  test('holds a drifter to the glass, and slides it along', () => {
    const { x, y } = after(10, {
      tank: { current: { x: 7, y: 1 } },
      species: { A: still },
      animals: [at('A', 780, 100)],
    });
    expect([x, y]).toEqual(near(792, 110));
  });

  test('takes a drifter round a boulder', () => {
    const zones = { Boulder: rock({ circle: [300, 300, 60] }) };
    const { x, y } = after(300, {
      tank: { current: { x: 2 } },
      zones,
      species: { A: still },
      animals: [at('A', 200, 295)],
    });
    expect([x > 500, Math.round(y)]).toEqual([true, 232]);
  });

  test('counts in an elastic bounce', () => {
    const ball = { mover: 'ballistic', speed: 0 };
    const simulator = createSimulator({
      tank: { current: { x: 4 } },
      resolver: 'elastic',
      species: { Light: ball, Heavy: { ...ball, drift: 0 } },
      animals: [at('Light', 100, 100), at('Heavy', 122, 100)],
    });
    simulator.run(5);
    // Equal masses swap their speeds over the ground, after a tick and a half.
    expect(simulator.animals.map(({ x }) => x)).toEqual(near(106, 136));
  });

  test('that lifts a pellet does not make it hop ever higher', () => {
    const species = { A: { mover: 'ballistic', speed: 0, restitution: 0.8 } };
    const { y } = after(600, { tank: { gravity: 0.5, current: { y: -2 } }, species, animals: [at('A', 100, 500)] });
    expect(y).toBe(592);
  });

  test('that is too fast stops the run', () => {
    const simulator = createSimulator({ tank: { current: { x: '10^tick' } }, species: { A: { population: 1 } } });
    expect(() => simulator.run(9)).toThrow(/current is too fast at tick 5/);
  });
});

describe('an animal that steers', () => {
  const SHAPES = [
    ['boulder', { circle: [400, 300, 80] }],
    ['block', { rectangle: [340, 200, 120, 200] }],
    ['thin wall', { rectangle: [440, 150, 2, 300] }],
    [
      'hollow',
      {
        polygon: [
          [320, 200],
          [460, 200],
          [460, 400],
          [320, 400],
          [420, 300],
        ],
      },
    ],
  ];

  test.each(SHAPES.flatMap(([name, outline]) => [0.1, 1, 20].map((hunt) => [name, hunt, outline])))(
    'gets round a %s to its prey, with a hunt of %d',
    (_, hunt, outline) => {
      const simulator = createSimulator({
        zones: { Rock: rock(outline) },
        species: {
          Pike: { ...straight, strength: 2, speed: 2, hunt, sight: 900, eats: ['Guppy'] },
          Guppy: { ...still, eats: [] },
        },
        animals: [at('Pike', 100, 300, 90), at('Guppy', 520, 300)],
      });
      simulator.run(600);
      expect(simulator.counts()).toEqual([1, 0]);
    },
  );

  test.each(SHAPES.slice(0, 3))('is not held against a %s by a current that it faces', (_, outline) => {
    const { x } = after(900, {
      tank: { current: { x: 2 } },
      zones: { Rock: rock(outline) },
      species: { Trout: { ...straight, urge: { x: -3 } } },
      animals: [at('Trout', 250, 300, 270)],
    });
    expect(x).toBeGreaterThan(600);
  });

  test('does not stay in the corner where a wall meets the glass', () => {
    const simulator = createSimulator({
      tank: { current: { x: 1 } },
      zones: { Wall: rock({ rectangle: [440, -10, 5, 620] }) },
      species: { Trout: { ...straight, speed: 2, urge: { x: 40, y: '(300 - y) / 5' } } },
      animals: [at('Trout', 100, 290, 90), at('Trout', 100, 310, 90)],
    });
    simulator.run(1500);
    const depths = Array.from({ length: 300 }, () => simulator.tick() && simulator.animals.map(({ y }) => y));
    for (const nth of [0, 1])
      expect(Math.max(...depths.map((each) => Math.abs(each[nth] - depths[0][nth])))).toBeGreaterThan(200);
  });

  const refuge = (x) => {
    const simulator = createSimulator({
      zones: { Coral: { circle: [400, 300, 60], blocks: ['Pike'] } },
      species: {
        Pike: { ...straight, strength: 2, speed: 3, hunt: 2, sight: 900, eats: ['Sardine'] },
        Sardine: { ...still, radius: 4, eats: [] },
      },
      animals: [at('Pike', 100, 300, 90), at('Sardine', x, 300), at('Sardine', 100, 560)],
    });
    const meals = eventsOf(simulator);
    simulator.run(2000);
    return meals.map(({ id }) => id);
  };

  test('cannot see or reach prey that is wholly in a refuge, and hunts what it can', () => {
    expect([refuge(344.01), refuge(339)]).toEqual([[3], [2, 3]]);
  });
});

test('one that outgrows every gap stops the run', () => {
  const simulator = createSimulator({
    zones: { Rock: rock({ rectangle: [40, 0, 800, 600] }) },
    species: { A: { population: 1, radius: '1 + age' } },
  });
  expect(() => simulator.run(50)).toThrow(/A 1 has nowhere to be at tick 20: .* radius of 21/);
});

test("a resolver's animal is placed clear of a rock", () => {
  const resolve = (_, tank) => tank.place({ species: 'A', x: 410, y: 300 });
  const simulator = createSimulator(
    { zones: { Rock: rock({ circle: [400, 300, 50] }) }, species: { A: still } },
    { resolver: { name: 'placer', resolve } },
  );
  simulator.tick();
  expect(simulator.animals.map(({ x, y }) => [x, y])).toEqual([near(458, 300)]);
});
