import fc from 'fast-check';
import { createSimulator, loadRun, saveRun } from 'phish-tank';
import { expect, test } from 'vitest';
import { currents, outlines } from '../../src/testing/habitat-arbitraries.ts';
import { spyOn, sum } from '../helpers.ts';
import { bodyOf, deepest, distanceIn, legsOf, nearestSurface, placeAt } from './oracle.ts';

const runs = (usual) => ({ numRuns: Number(process.env.FUZZ_RUNS) || usual });
const one = fc.constantFrom;

const zones = fc
  .array(fc.tuple(outlines(130, 60), one('all', 'all', ['A'])), { minLength: 1, maxLength: 7 })
  .map((all) => Object.fromEntries(all.map(([outline, blocks], nth) => [`Z${nth}`, { ...outline, blocks }])));
const tanks = fc.record({ width: one(130, 150), height: one(110, 140), edges: one('bounce', 'wrap') });
const straight = fc.record({
  population: one(3, 8),
  radius: one(0.5, 3, 6),
  speed: one(1, 7, 40, 150),
  attentionSpan: one(100),
  eats: one([]),
});
const any = fc
  .tuple(
    straight,
    one(
      {},
      { speed: 0 },
      { speed: 2000 },
      { attentionSpan: 50, drift: 0.5 },
      { cohere: 0.1, align: 0.5, sight: 40 },
      { urge: { x: '(60 - x) / 5', y: '(60 - y) / 5' } },
      { radius: 'min(1 + age / 2, 6)', birthChance: 0.03 },
      { rules: [{ chance: 0.1, become: 'A' }], offspring: 'A', birthChance: 0.02 },
      ...[0, 0.5, 1].map((restitution) => ({ mover: 'ballistic', restitution })),
    ),
  )
  .map(([kind, more]) => ({ ...kind, ...more }));

const anything = fc
  .record({
    seed: fc.nat(),
    tank: tanks,
    zones,
    species: fc.record({ A: any, B: any }),
    resolver: one('ghost', 'elastic'),
  })
  // A swimmer gets its speed back after each bounce, so a very fast one would drive a ball past the limit.
  .filter(({ resolver, species }) => resolver === 'ghost' || Math.max(species.A.speed, species.B.speed) < 100)
  .chain((scenario) =>
    fc
      .record({
        gravity: scenario.tank.edges === 'wrap' ? one(0) : one(0, 0.3, 5),
        current: fc.option(currents(), { freq: 2 }),
      })
      .map((more) => ({ ...scenario, tank: { ...scenario.tank, ...more } })),
  );

test('no animal is ever inside what blocks it, and a run that is saved goes on to the same bits', () => {
  const holds = (scenario) => {
    const simulator = createSimulator(scenario);
    let loaded = simulator;
    for (let tick = 0; tick < 20; tick++) {
      expect(deepest(scenario, simulator)).toBeLessThan(1e-8);
      if (tick === 12) loaded = loadRun(saveRun(simulator));
      simulator.tick();
    }
    loaded.run(8);
    expect(loaded.hash()).toBe(simulator.hash());
  };
  fc.assert(fc.property(anything, holds), runs(60));
});

test('no animal gets through a thin wall, however it is driven or pushed', () => {
  const holds = (given, slant) => {
    // Two walls, so that they part a wrapped tank too. The second lies across its edge.
    const { height } = given.tank;
    const kinked = [
      [60, -1],
      [60, 0],
      [60 + slant, 50],
      [60, height],
      [60, height + 1],
    ];
    const polygon = [...kinked, ...kinked.map(([x, y]) => [x + 0.01, y]).reverse()];
    const walls = {
      Kinked: { polygon, blocks: 'all' },
      Edge: { rectangle: [-0.005, -1, 0.01, height + 2], blocks: 'all' },
    };
    const simulator = createSimulator({ ...given, zones: { ...given.zones, ...walls } });
    const isLeft = ({ x, y }) => x < 60 + slant * (y < 50 ? y / 50 : (height - y) / (height - 50));
    const sides = new Map(simulator.animals.map((animal) => [animal.id, isLeft(animal)]));
    for (let tick = 0; tick < 30; tick++) {
      simulator.tick();
      expect(simulator.animals.filter((animal) => sides.get(animal.id) === !isLeft(animal))).toEqual([]);
    }
  };
  // One that grows or changes is moved to the nearest free place, which may be beyond a wall.
  const steady = anything.filter(({ species }) => Object.values(species).every(({ birthChance }) => !birthChance));
  fc.assert(fc.property(steady, one(0, 30, -45), holds), runs(50));
});

test('paths and contacts equal brute force, round rocks, across edges and in a current', () => {
  const SAMPLES = 100;
  let bent = 0;
  const holds = (seed, tank, zones, species, flow) => {
    const scenario = { seed, tank: { ...tank, current: { x: flow[0], y: flow[1] } }, zones, species };
    const { simulator, tick } = spyOn(scenario);
    for (let ticks = 0; ticks < 2; ticks++) {
      const all = simulator.animals.map(bodyOf).map((body) => ({ ...body, legs: legsOf(scenario, body, flow) }));
      const known = all.filter(({ legs }) => legs);
      const contacts = tick();
      for (const a of known) {
        const { x, y } = simulator.animal(a.id);
        expect(distanceIn(tank, placeAt(a.legs, 1), [x, y])).toBeLessThan(1e-4);
        for (const b of known.filter(({ id }) => id > a.id)) {
          const gap = (time) => distanceIn(tank, placeAt(a.legs, time), placeAt(b.legs, time)) - a.radius - b.radius;
          let touch = 0;
          while (touch <= SAMPLES && gap(touch / SAMPLES) > -1e-4) touch++;
          const contact = contacts.find(
            (each) => Math.min(each.a, each.b) === a.id && Math.max(each.a, each.b) === b.id,
          );
          // Sampling can miss a graze, so a contact must be real, and no later than any that sampling finds.
          if (touch <= SAMPLES) expect(contact?.time).toBeLessThanOrEqual(touch / SAMPLES);
          if (contact?.time > 0) expect(Math.abs(gap(contact.time))).toBeLessThan(1e-4);
          if (contact?.time > (a.legs[1]?.time ?? 1)) bent++;
        }
      }
    }
  };
  const flows = one([0, 0], [0, 0], [3, -1], [-25, 10]);
  fc.assert(fc.property(fc.nat(), tanks, zones, fc.record({ A: straight, B: straight }), flows, holds), runs(60));
  expect(bent).toBeGreaterThan(30);
});

test('billiard balls keep their energy among rocks, and none hangs in a corner', () => {
  const holds = (seed, tank, zones, kind, falls, resolver) => {
    const gravity = tank.edges === 'wrap' || resolver === 'elastic' ? 0 : falls;
    const simulator = createSimulator({
      seed,
      tank: { ...tank, gravity },
      zones,
      resolver,
      species: { A: { ...kind, mover: 'ballistic' } },
    });
    const energy = () =>
      sum(simulator.animals.map(({ speed, y }) => (speed * speed) / 2 + gravity * (tank.height - y)));
    const before = energy();
    for (let tick = 0; tick < 60; tick++) {
      const places = simulator.animals.map(({ x, y }) => `${x} ${y}`);
      simulator.tick();
      expect(simulator.animals.filter(({ x, y }, nth) => places[nth] === `${x} ${y}`).map(bodyOf)).toEqual([]);
    }
    expect(energy() / before).toBeCloseTo(1, 8);
  };
  fc.assert(fc.property(fc.nat(), tanks, zones, straight, one(0, 0.5), one('ghost', 'elastic'), holds), runs(60));
});

test('pellets come to rest, on a rock or below it', () => {
  const holds = (seed, zones, restitution, gravity) => {
    const Pellet = { population: 6, radius: 3, speed: 0, mover: 'ballistic', restitution, eats: [] };
    const scenario = { seed, tank: { width: 130, height: 140, gravity }, zones, species: { A: Pellet } };
    const simulator = createSimulator(scenario);
    simulator.run(1500);
    const before = simulator.animals.map(bodyOf);
    simulator.tick();
    simulator.animals.forEach(({ x, y, vy }, nth) => {
      // With no friction it may still glide along a level surface.
      expect(Math.max(Math.abs(y - before[nth].y), Math.abs(vy))).toBeLessThan(0.01);
      expect(nearestSurface(scenario, before[nth], x, y).gap).toBeCloseTo(0, 2);
    });
  };
  fc.assert(fc.property(fc.nat(), zones, one(0, 0.3, 0.6), one(0.3, 2), holds), runs(25));
});

test('an animal that is put in a zone goes to the nearest free place', () => {
  const holds = (tank, zones, radius, x, y) => {
    const scenario = { tank, zones, species: { A: { radius } }, animals: [{ species: 'A', x, y }] };
    const [animal] = createSimulator(scenario).animals.map(bodyOf);
    expect(nearestSurface(scenario, animal, animal.x, animal.y).gap).toBeGreaterThan(-1e-8);
    const moved = distanceIn(tank, [x, y], [animal.x, animal.y]);
    for (let nth = 0; nth < 300 && moved > 0; nth++) {
      const far = moved * (nth < 150 ? 0.999 : Math.sqrt((nth - 150) / 150));
      expect(
        nearestSurface(scenario, animal, x + far * Math.cos(2.4 * nth), y + far * Math.sin(2.4 * nth)).gap,
      ).toBeLessThan(0);
    }
  };
  const within = fc.integer({ min: 12, max: 98 });
  fc.assert(fc.property(tanks, zones, one(0.5, 6, 12), within, within, holds), runs(150));
});

test('a crowd of rocks in one corner of a vast tank blocks as it does in a small one', () => {
  const pebbles = Array.from({ length: 400 }, (_, nth) => [
    `Z${nth}`,
    { circle: [20 + (nth % 20) * 9, 20 + Math.floor(nth / 20) * 9, 2], blocks: 'all' },
  ]);
  const placesIn = (side) => {
    const simulator = createSimulator({
      tank: { width: side, height: side },
      zones: Object.fromEntries(pebbles),
      species: { A: { population: 100, radius: 1, speed: 3, start: { x: 'uniform(20, 200)', y: 'uniform(20, 200)' } } },
    });
    simulator.run(3);
    return simulator.animals.flatMap(({ x, y }) => [x, y]);
  };
  expect(placesIn(1e5)).toEqual(placesIn(300).map((value) => expect.closeTo(value, 3)));
});

test('solid balls that rocks turn into each other still do not overlap', () => {
  const holds = (seed, tank, zones, speed, flow) => {
    const A = { population: 12, radius: 4, speed, mover: 'ballistic', eats: [] };
    const simulator = createSimulator({
      seed,
      tank: { ...tank, current: { x: flow } },
      zones,
      resolver: 'elastic',
      species: { A },
    });
    const overlaps = () =>
      simulator.animals.flatMap((a, _, all) =>
        all.filter((b) => a.id < b.id && distanceIn(tank, [a.x, a.y], [b.x, b.y]) < 7.9).map((b) => `${a.id} ${b.id}`),
      );
    for (let tick = 0; tick < 30; tick++) {
      const before = overlaps();
      simulator.tick();
      // Those that were placed on each other pass until they are apart.
      if (before.length === 0) expect(overlaps()).toEqual([]);
    }
  };
  fc.assert(fc.property(fc.nat(), tanks, zones, one(3, 20), one(0, 0, 2), holds), runs(25));
});
