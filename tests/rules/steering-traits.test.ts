import fc from 'fast-check';
import { createSimulator, loadRun, readScenario, saveRun } from 'phish-tank';
import { expect, test } from 'vitest';
import { at, refusal, shareOf, straight, sum } from '../helpers.ts';

const swimmer = { ...straight, eats: [], radius: 0.01, speed: 0.001, metabolism: 0 };
const RADIANS = Math.PI / 180;

/** From one heading to another, in (-180, 180]. */
const turnBetween = (from, to) => 180 - ((((180 - to + from) % 360) + 360) % 360);
const bearingOf = ([x, y]) => Math.atan2(x, -y) / RADIANS;
const unitOf = (heading) => [Math.sin(heading * RADIANS), -Math.cos(heading * RADIANS)];
const sees = (heading, blindAngle, offset) => Math.abs(turnBetween(heading, bearingOf(offset))) <= 180 - blindAngle / 2;

function headingsAfter(ticks, scenario, options) {
  const simulator = createSimulator({ resolver: 'ghost', ...scenario }, options);
  simulator.run(ticks);
  return simulator.animals.map(({ heading }) => heading);
}

/** An urge is a share of the swimmer's speed here. */
function expectUrged(heading, before, [x, y]) {
  const [aheadX, aheadY] = unitOf(before);
  expect(turnBetween(heading, bearingOf([aheadX + x, aheadY + y]))).toBeCloseTo(0, 6);
}

const [WIDTH, HEIGHT] = [130, 70];
const edges = fc.constantFrom('bounce', 'wrap');
/** No two of these make a round number, so a case is never on the edge of sight or of a blind angle. */
const between = (least, most) =>
  fc.noBias(fc.integer({ min: 1, max: 999_982 })).map((n) => least + ((most - least) * n) / 999_983);
const fish = fc.record({ x: between(1, WIDTH - 1), y: between(1, HEIGHT - 1), heading: between(0, 360) });
const shoal = fc.array(fish, { minLength: 1, maxLength: 25, size: 'max' });
const blindAngles = fc.oneof(between(0, 360), between(0, 360), fc.constantFrom(0, 360));

function offsetOf(from, to, edge) {
  const shortest = (offset, period) => (edge === 'wrap' ? offset - period * Math.round(offset / period) : offset);
  return [shortest(to.x - from.x, WIDTH), shortest(to.y - from.y, HEIGHT)];
}

const towards = (offset, share) => (offset ? offset.map((part) => (share * part) / Math.hypot(...offset)) : [0, 0]);
const byLength = (a, b) => Math.hypot(...a) - Math.hypot(...b);

test('a school heeds only those outside its blind angle, which may be its own', () => {
  const holds = (school, edge, sight, widest, varies) => {
    const headings = headingsAfter(1, {
      tank: { width: WIDTH, height: HEIGHT, edges: edge },
      species: {
        A: { ...swimmer, sight, cohere: 1e-5, align: 0.5, blindAngle: varies ? `${widest} / id` : widest },
      },
      animals: school.map((one) => ({ species: 'A', ...one })),
    });
    school.forEach((one, i) => {
      const mates = school.filter((other) => {
        const offset = offsetOf(one, other, edge);
        return (
          other !== one && Math.hypot(...offset) <= sight && sees(one.heading, widest / (varies ? i + 1 : 1), offset)
        );
      });
      const urge = [0, 1].map(
        (axis) =>
          sum(mates.map((mate) => 0.01 * offsetOf(one, mate, edge)[axis] + 0.5 * unitOf(mate.heading)[axis])) /
          (mates.length || 1),
      );
      expectUrged(headings[i], one.heading, urge);
    });
  };
  fc.assert(fc.property(shoal, edges, between(5, 150), blindAngles, fc.boolean(), holds), { numRuns: 80 });
});

test('hunters and their prey go by the nearest that is outside their blind angle', () => {
  const holds = (pikes, guppies, edge, sight, blindAngle) => {
    const headings = headingsAfter(1, {
      tank: { width: WIDTH, height: HEIGHT, edges: edge },
      species: {
        Pike: { ...swimmer, eats: ['Guppy'], sight, blindAngle, hunt: 0.7 },
        Guppy: { ...swimmer, sight, blindAngle, flee: 0.7, align: 1e-12 },
      },
      animals: [
        ...pikes.map((one) => ({ species: 'Pike', ...one })),
        ...guppies.map((one) => ({ species: 'Guppy', ...one })),
      ],
    });
    [...pikes, ...guppies].forEach((one, i) => {
      const [others, share] = i < pikes.length ? [guppies, 0.7] : [pikes, -0.7];
      const [nearest] = others
        .map((other) => offsetOf(one, other, edge))
        .filter((offset) => Math.hypot(...offset) <= sight && sees(one.heading, blindAngle, offset))
        .sort(byLength);
      expectUrged(headings[i], one.heading, towards(nearest, share));
    });
  };
  fc.assert(fc.property(shoal, shoal, edges, between(5, 150), blindAngles, holds), { numRuns: 80 });
});

const MEADOWS = {
  rough: [
    'mod(floor(x) * 37 + floor(y)^2 * 11, 101) + 1',
    (x, y) => ((Math.floor(x) * 37 + Math.floor(y) ** 2 * 11) % 101) + 1,
  ],
  sloping: ['x + 2.1 * y', (x, y) => x + 2.1 * y],
  terraced: ['1 + floor(x / 47) + floor(y / 29)', (x, y) => 1 + Math.floor(x / 47) + Math.floor(y / 29)],
  level: ['5', () => 5],
};

test.each(Object.keys(MEADOWS))('seek finds the nearest of the richest patches in sight, in a %s meadow', (name) => {
  const [capacity, stockAt] = MEADOWS[name];
  const holds = (seekers, edge, patch, sight, blindAngle) => {
    const headings = headingsAfter(1, {
      tank: { width: WIDTH, height: HEIGHT, edges: edge },
      plankton: { patch, capacity },
      species: { A: { ...swimmer, sight, blindAngle, seek: 0.7 } },
      animals: seekers.map((one) => ({ species: 'A', ...one })),
    });
    const [across, down] = [WIDTH, HEIGHT].map((side) => Math.round(side / patch));
    const [width, height] = [WIDTH / across, HEIGHT / down];
    const patches = Array.from({ length: across * down }, (_, i) => {
      const [x, y] = [((i % across) + 0.5) * width, (Math.floor(i / across) + 0.5) * height];
      return { x, y, stock: stockAt(x, y) };
    });
    seekers.forEach((one, i) => {
      const own = patches[Math.floor(one.y / height) * across + Math.floor(one.x / width)];
      const gapTo = ([x, y]) => Math.hypot(Math.max(0, Math.abs(x) - width / 2), Math.max(0, Math.abs(y) - height / 2));
      const [best] = patches
        .map((each) => ({ stock: each.stock, offset: offsetOf(one, each, edge) }))
        .filter(
          ({ stock, offset }) => stock > own.stock && gapTo(offset) <= sight && sees(one.heading, blindAngle, offset),
        )
        .sort((a, b) => b.stock - a.stock || byLength(a.offset, b.offset));
      expectUrged(headings[i], one.heading, towards(best?.offset, 0.7));
    });
  };
  const sights = fc.oneof(between(0.1, 40), between(40, 300));
  fc.assert(fc.property(shoal, edges, fc.constantFrom(2, 3.3, 10, 45, 100), sights, blindAngles, holds), {
    numRuns: 50,
  });
});

test.each([
  ['in the middle', 50, 'bounce'],
  ['across the seams', 10, 'wrap'],
])('seek takes each of four equal patches equally often, %s', (_, place, edge) => {
  const headings = headingsAfter(1, {
    tank: { width: 100, height: 100, edges: edge },
    plankton: { patch: 20, capacity: `if(x = ${place} and y = ${place}, 1, 2)` },
    species: { A: { ...swimmer, population: 2000, start: { x: place, y: place }, sight: 90, seek: 1e6 } },
    resolver: 'ghost',
  });
  for (const way of [0, 90, 180, 270]) {
    const share = headings.filter((heading) => Math.abs(turnBetween(heading, way)) < 1).length / headings.length;
    expect(Math.abs(share - 0.25)).toBeLessThan(0.03);
  }
});

test.each([['all'], [['A']]])('seek passes over plankton in a zone that blocks %j, until the zone goes', (blocks) => {
  const seeker = { ...swimmer, sight: 200, seek: 1e9 };
  const simulator = createSimulator({
    resolver: 'ghost',
    plankton: { patch: 40, capacity: 'if(y = 100, if(x = 220, 9, if(x = 20, 5, 1)), 1)' },
    zones: { Rock: { circle: [220, 100, 30], blocks } },
    species: { A: seeker, B: seeker },
    animals: [at('A', 100, 100), at('B', 100, 100)],
  });
  const headings = () => simulator.animals.map(({ heading }) => Math.round(heading));
  simulator.tick();
  expect(headings()).toEqual([270, blocks === 'all' ? 270 : 90]);
  simulator.removeZone('Rock');
  simulator.tick();
  expect(headings()).toEqual([90, 90]);
});

test('grazers that seek eat more than those that do not, with the sight that is theirs by default', () => {
  const grazed = (seek) => {
    const simulator = createSimulator({
      resolver: 'ghost',
      plankton: { regrowth: 0.005 },
      species: { A: { population: 10, eats: ['plankton'], seek } },
    });
    simulator.run(500);
    return simulator.totals().grazed;
  };
  expect(grazed(1)).toBeGreaterThan(1.3 * grazed(0));
});

test('urge is added to its velocity, needs no sight, and may read the animal', () => {
  const [first, second] = headingsAfter(1, {
    species: { A: { ...swimmer, speed: 4, urge: { x: '(x - 100) / 10', y: 1 } } },
    animals: [at('A', 130, 100), at('A', 70, 100, 180)],
  });
  expectUrged(first, 0, [3 / 4, 1 / 4]);
  expectUrged(second, 180, [-3 / 4, 1 / 4]);
});

test('urge adds to schooling, and reads the headings with which the tick began', () => {
  const [leader, follower] = headingsAfter(1, {
    species: {
      A: { ...swimmer, speed: 1, urge: { x: 1 } },
      B: { ...swimmer, speed: 1, sight: 20, cohere: 0.1, urge: { y: 'mean(A, heading) / 100' } },
    },
    animals: [at('A', 50, 50, 30), at('B', 100, 100), at('B', 110, 100)],
  });
  expectUrged(leader, 30, [1, 0]);
  expectUrged(follower, 0, [1, 0.3]);
});

test('a draw in an urge is made once for life', () => {
  const scenario = {
    tank: { edges: 'wrap' },
    species: { A: { ...swimmer, population: 40, urge: { x: 'uniform(-1e3, 1e3)' } } },
  };
  const [early, late] = [2, 9].map((ticks) => headingsAfter(ticks, scenario).map(Math.round));
  expect(late).toEqual(early);
  expect(new Set(early)).toEqual(new Set([90, 270]));
});

test('an urge that is no number stops the run, and one with an unknown name is refused', () => {
  const withUrge = (x) => `species:\n  A: { population: 1, urge: { x: ${x} } }`;
  expect(() => createSimulator(withUrge('1 / (tick - 2)')).run(5)).toThrow(
    /A.urge.x is not a number for A 1 at tick 2/,
  );
  expect(refusal(() => readScenario(withUrge('wdth')))).toMatch(/^2:\d+: .*"width"/);
});

test('turnLimit turns it the shorter way, and no further than it wants or may', () => {
  const holds = (heading, way, limit, speed) => {
    const [x, y] = unitOf(way).map((part) => 1e10 * part);
    const [after] = headingsAfter(1, {
      species: { A: { ...swimmer, speed, turnLimit: limit, urge: { x, y } } },
      animals: [at('A', 100, 100, heading)],
    });
    expect(turnBetween(heading, after)).toBeCloseTo(Math.max(-limit, Math.min(limit, turnBetween(heading, way))), 6);
  };
  const limits = fc.oneof(between(0, 180), between(0, 10), fc.constantFrom(0, 180, 360));
  fc.assert(fc.property(between(0, 360), between(0, 360), limits, fc.constantFrom(0, 2), holds));
});

test('urged dead astern, it turns left as often as right', () => {
  const headings = headingsAfter(1, {
    species: { A: { ...swimmer, population: 2000, start: { heading: 0 }, turnLimit: 10, urge: { y: 1 } } },
  }).map(Math.round);
  expect(new Set(headings)).toEqual(new Set([10, 350]));
  expect(Math.abs(shareOf(2000, (i) => headings[i] === 10) - 0.5)).toBeLessThan(0.03);
});

test.each([0, 90, 217])('wobble is uniform about a heading of %d, and is not held back by turnLimit', (heading) => {
  const turns = headingsAfter(1, {
    species: { A: { ...swimmer, population: 3000, start: { heading }, wobble: 40, turnLimit: 1, urge: { x: 1e-15 } } },
  })
    .map((after) => turnBetween(heading, after))
    .sort((a, b) => a - b);
  // Kolmogorov and Smirnov's distance, against its 1% point.
  const distance = Math.max(...turns.map((turn, i) => Math.abs((turn + 40) / 80 - (i + 0.5) / turns.length)));
  expect(distance).toBeLessThan(1.63 / Math.sqrt(turns.length));
  expect(Math.max(...turns.map(Math.abs))).toBeLessThanOrEqual(40);
});

test("Vicsek's flock falls from order to disorder as wobble rises", () => {
  const polarisations = [10, 60, 100, 150].map((wobble) => {
    const simulator = createSimulator({
      tank: { width: 100, height: 100, edges: 'wrap' },
      resolver: 'ghost',
      species: { Fish: { ...swimmer, population: 400, speed: 2, sight: 10, align: 1000, wobble } },
      measures: { order: 'polarisation(Fish)' },
    });
    simulator.run(400);
    return simulator.measures().get('order');
  });
  expect(polarisations).toEqual(polarisations.toSorted((a, b) => b - a));
  expect(polarisations[0]).toBeGreaterThan(0.9);
  expect(polarisations[3]).toBeLessThan(0.2);
});

const ALL_FIVE = {
  seek: 0.3,
  urge: { x: 'sin(y / 50) / 9' },
  turnLimit: 'uniform(5, 20)',
  blindAngle: 90,
  wobble: 'age / 9',
};

test('a run with all five goes on from a save, bit for bit', () => {
  const simulator = createSimulator({
    species: { A: { population: 60, eats: ['plankton'], align: 0.2, ...ALL_FIVE } },
  });
  simulator.run(20);
  const reopened = loadRun(saveRun(simulator));
  for (const each of [simulator, reopened]) each.run(20);
  expect(reopened.hash()).toBe(simulator.hash());
});

test('none of the five moves a ballistic body', () => {
  const [plain, given] = [{}, ALL_FIVE].map((more) =>
    headingsAfter(20, { species: { A: { population: 20, mover: 'ballistic', eats: ['plankton'], ...more } } }),
  );
  expect(given).toEqual(plain);
});
