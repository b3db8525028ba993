import fc from 'fast-check';
import { BUNDLED, createSimulator, loadRun, replayTo, resolvers, resume, saveRun } from 'phish-tank';
import { expect, test } from 'vitest';
import { scenarios } from '../../src/testing/index.ts';
import { eventsOf, hashAfter, sum } from '../helpers.ts';

const WITH_FORMULAS = { formulas: true, variables: ['rank'], parameters: ['level'] };
const anyTank = fc.oneof(
  ...Object.values(resolvers).flatMap((resolver) => [
    scenarios({ resolver }),
    scenarios({ resolver, ...WITH_FORMULAS }),
    scenarios({ resolver, ...WITH_FORMULAS, genes: true }),
    scenarios({ resolver, ...WITH_FORMULAS, genes: true, habitat: true }),
  ]),
);

/** Calls the function that `watch` returns after each of 25 ticks of random scenarios. */
function always(watch, numRuns = 150) {
  const holds = (scenario) => {
    const simulator = createSimulator(scenario);
    const check = watch(simulator, scenario);
    for (let tick = 0; tick < 25; tick++) {
      simulator.tick();
      check();
    }
  };
  fc.assert(fc.property(anyTank, holds), { numRuns });
}

test('animals stay in the tank', () => {
  always((simulator, { tank: { width, height, edges } }) => () => {
    const outside = ({ x, y, species, traits }) => {
      // One that has just grown is brought inside as the next tick begins.
      const radius = species.varying?.includes('radius') ? 1 : traits.radius;
      return edges === 'wrap'
        ? !(x >= 0 && x < width && y >= 0 && y < height)
        : !(x >= radius && x <= width - radius && y >= radius && y <= height - radius);
    };
    expect(simulator.animals.filter(outside)).toEqual([]);
  });
});

test("each species' census balances", () => {
  always((simulator) => () => {
    for (const [name, { count, placed, born, joined, losses }] of simulator.tallies()) {
      expect(simulator.animals.filter(({ species }) => species.name === name)).toHaveLength(count);
      expect(placed + born + joined - sum([...losses.values()])).toBe(count);
    }
  });
});

test('the dead never act, and each survivor ages once a tick', () => {
  always((simulator) => {
    const events = eventsOf(simulator, { contact: true, moved: true });
    const dead = new Set();
    const bornAt = new Map(simulator.animals.map(({ id, age }) => [id, 0 - age]));
    return () => {
      for (const { id, otherId, fatal, event, tick } of events.splice(0)) {
        expect(dead.has(id) || dead.has(otherId)).toBe(false);
        if (fatal) dead.add(id);
        if (event === 'born') bornAt.set(id, tick);
        if (event === 'placed' && simulator.animal(id)) bornAt.set(id, tick - simulator.animal(id).age);
      }
      expect(
        simulator.animals.filter(({ id, age }) => dead.has(id) || age !== simulator.ticks - bornAt.get(id)),
      ).toEqual([]);
    };
  });
});

test('food is accounted for', () => {
  always((simulator) => () => {
    const { stocked, grazed, eaten, fed, burnt, lost } = simulator.totals();
    expect(sum(simulator.animals.map(({ food }) => food))).toBeCloseTo(
      stocked + grazed + eaten + fed - burnt - lost,
      7,
    );
    const capOf = ({ species, traits }) => (species.varying?.includes('foodCap') ? 60 : traits.foodCap);
    expect(simulator.animals.filter((animal) => !(animal.food >= 0 && animal.food <= capOf(animal)))).toEqual([]);
  });
});

test('a seed fixes the run, and watching changes nothing', () => {
  always((simulator, scenario) => {
    const watched = createSimulator({
      ...scenario,
      measures: { line: 'mean(Minnow, young + near(Minnow, 9) + random())' },
    });
    eventsOf(watched, { contact: true, moved: true });
    return () => {
      watched.frame();
      watched.measures();
      watched.animals.map(({ id }) => watched.describe(id));
      watched.tick();
      expect(watched.hash()).toBe(simulator.hash());
    };
  });
  expect(hashAfter(5, 'classic', { seed: 2 })).not.toBe(hashAfter(5, 'classic'));
});

test('a tank that is restored at every tick runs as an unbroken one, and looks the same', () => {
  always((simulator) => {
    let restored = loadRun(saveRun(simulator));
    const looksOf = (each) => [each.hash(), [...each.records()], each.measures(), each.parameters(), each.resolver];
    return () => {
      restored.tick();
      restored = resume(restored.snapshot());
      expect(looksOf(restored)).toEqual(looksOf(simulator));
    };
  }, 100);
});

test.each([...BUNDLED.keys()])('%s: 100 ticks, a save and 100 more equal 200, as does a replay', (name) => {
  const unbroken = createSimulator(name);
  const [species] = unbroken.species.keys();
  unbroken.run(40);
  unbroken.setSpecies(species, { color: 'red' });
  unbroken.remove(unbroken.animals[0].id);
  unbroken.run(60);
  unbroken.apply({ type: 'stock', species, count: 2 });
  const restored = loadRun(saveRun(unbroken));
  for (const simulator of [unbroken, restored]) simulator.run(100);
  expect(restored.hash()).toBe(unbroken.hash());
  expect(restored.tallies()).toEqual(unbroken.tallies());
  const replayed = createSimulator(restored.origin);
  replayTo(replayed, restored.history, restored.ticks);
  expect(replayed.hash()).toBe(unbroken.hash());
});

test('a herd large enough to be sorted by place saves and restores exactly', () => {
  const unbroken = createSimulator('reef', {
    set: { 'species.Sardine.population': 8000, tank: { width: 5000, height: 3000 } },
  });
  unbroken.run(20);
  const restored = loadRun(saveRun(unbroken));
  eventsOf(restored, { contact: true });
  for (const simulator of [unbroken, restored]) simulator.run(50);
  expect(restored.hash()).toBe(unbroken.hash());
});

test('two runs that differ in their resolver stay alike until it makes a difference', () => {
  const [eaten, spared] = ['strongest', 'ghost'].map((resolver) => createSimulator('classic', { resolver }));
  for (const simulator of [eaten, spared]) simulator.run(50);
  expect(eaten.count).toBeLessThan(spared.count);
  for (const { id, x, y } of eaten.animals) expect(spared.animal(id).toJSON()).toMatchObject({ x, y });
});
