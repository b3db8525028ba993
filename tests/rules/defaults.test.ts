import { BUNDLED, createSimulator, loadRun, readScenario, saveRun } from 'phish-tank';
import { expect, test } from 'vitest';
import { at, eventsOf, hashAfter, shareOf, still, straight, sum } from '../helpers.ts';

function after(ticks, ...start) {
  const simulator = createSimulator(...start);
  simulator.run(ticks);
  return simulator;
}

const eatenOf = (simulator, name) => simulator.tallies().get(name).losses.get('eaten') ?? 0;

test.each([{ use: 'forage', catch: 0.4 }, { use: 'lottery' }])('under $use, keener hunters catch more', (resolver) => {
  const kills = [0, 0.1, 0.3, 1].map((hunt) => {
    const species = {
      Prey: { population: 200, speed: 0, radius: 4, eats: [] },
      Pike: { population: 5, speed: 1.5, eats: ['Prey'], sight: 60, hunt },
    };
    return sum(
      [1, 2, 3, 4].map((seed) => eatenOf(after(500, { seed, tank: { edges: 'wrap' }, resolver, species }), 'Prey')),
    );
  });
  expect(kills).toEqual(kills.toSorted((a, b) => a - b));
  expect(kills[3]).toBeGreaterThan(4 * kills[0]);
});

test.each([
  ['a hunter', { speed: 1.5, hunt: 1 }],
  ['one that lies in wait', { speed: 0 }],
])('%s that is full when it meets its food eats it once it has room', (_, traits) => {
  const simulator = after(11, {
    resolver: 'forage',
    species: { Prey: { ...still, eats: [] }, Pike: { ...straight, ...traits, eats: ['Prey'], foodCap: 50 } },
    animals: [at('Prey', 100, 100), at('Pike', 100, 100)],
  });
  expect(simulator.counts()).toEqual([0, 1]);
});

test('a hunter that stays on its prey has a fresh try every retryEvery ticks, each with the chance `catch`', () => {
  const scenario = (retryEvery) => ({
    resolver: { use: 'forage', catch: 0.3 },
    species: { Prey: { ...still, eats: [] }, Pike: { ...still, eats: ['Prey'], retryEvery } },
    animals: [at('Prey', 100, 100), at('Pike', 100, 100)],
  });
  const escapes = (retryEvery) => shareOf(1500, (seed) => after(9, scenario(retryEvery), { seed }).count === 2);
  // Tries in ticks 1, 5 and 9.
  expect(escapes(4)).toBeCloseTo(0.7 ** 3, 1.2);
  expect(escapes(0)).toBeCloseTo(0.7, 1.2);
});

test.each(['strongest', 'forage', 'lottery', 'mob', 'convert'])(
  'under %s, wolves take sheep, and sheep no wolves',
  (resolver) => {
    const simulator = after(300, {
      resolver,
      species: { Sheep: { population: 100 }, Wolf: { population: 20, eats: ['Sheep'] } },
    });
    const [sheep, wolves] = [...simulator.tallies().values()];
    expect(wolves.losses.size).toBe(0);
    expect(sheep.count).toBeLessThan(80);
  },
);

test('a diet left out is every other species, until any diet names one; then it is the weaker ones', () => {
  const dietOfMiddle = (eats) => {
    const { species } = createSimulator({
      species: { Weak: { strength: 0, eats }, Equal: {}, Middle: {}, Strong: { strength: 2 } },
    });
    return [...species.values()].filter((other) => species.get('Middle').canEat(other)).map(({ name }) => name);
  };
  for (const eats of [undefined, [], ['plankton']]) expect(dietOfMiddle(eats)).toEqual(['Weak', 'Equal', 'Strong']);
  expect(dietOfMiddle(['Weak'])).toEqual(['Weak']);
});

test.each(['strongest', 'mob'])('under %s, a tie goes to the one that alone has the other on its diet', (use) => {
  const left = (eatsOfB, options = {}) =>
    after(1, {
      resolver: { use, ...options },
      species: { A: { ...still, eats: ['B'] }, B: { ...still, eats: eatsOfB } },
      animals: [at('A', 50, 50), at('B', 55, 50)],
    }).counts();
  expect([left([]), left(['A']), left([], { dietBreaksTies: false })]).toEqual([
    [1, 0],
    [1, 1],
    [1, 1],
  ]);
});

test.each([
  ['hunt', { Self: { radius: 2, hunt: 1, eats: ['Other'] }, Other: { radius: 5, eats: [] } }, 28],
  ['flee', { Self: { radius: 1, flee: 1, eats: [] }, Other: { radius: 20, eats: ['Self'] } }, 84],
  ['cohere', { Self: { radius: 3, cohere: 0.1 } }, 24],
  ['separate', { Self: { radius: 3, cohere: 0.1, separate: 0.1, spacing: 40 } }, 80],
])('%s with no sight sees four times as far as it would touch, or twice its spacing', (_, kinds, sight) => {
  const species = Object.fromEntries(Object.entries(kinds).map(([name, traits]) => [name, { ...straight, ...traits }]));
  const turns = (gap) => {
    const animals = [at('Self', 300, 300), at(kinds.Other ? 'Other' : 'Self', 300 + gap, 300)];
    return after(1, { resolver: 'ghost', species, animals }).animal(1).heading !== 0;
  };
  expect([turns(sight - 0.01), turns(sight + 0.01)]).toEqual([true, false]);
});

test('a grazer in a tank that leaves plankton out gets the default plankton, even one added in mid-run', () => {
  const Guppy = { population: 20, eats: ['plankton'], foodCap: 50, metabolism: 0.1 };
  expect(hashAfter(50, { species: { Guppy } })).toBe(hashAfter(50, { plankton: {}, species: { Guppy } }));
  const simulator = after(5, { resolver: 'ghost', species: { Eel: { population: 1 } } });
  simulator.setSpecies('Guppy', Guppy);
  simulator.run(10);
  const restored = loadRun(saveRun(simulator));
  for (const each of [simulator, restored]) each.run(600);
  expect([simulator.counts(), restored.hash()]).toEqual([[1, 20], simulator.hash()]);
  expect(after(3, { tank: { width: 1e8, height: 1e8 }, species: { Guppy } }).totals().grazed).toBeGreaterThan(0);
});

test('a contagion spreads one link a tick, whatever the order of the contacts, and across a save', () => {
  for (let seed = 0; seed < 20; seed++) {
    let simulator = createSimulator({
      seed,
      resolver: 'convert',
      species: { I: { ...still, eats: ['S'] }, S: { ...still, eats: [] } },
      animals: [20, 35, 50, 65, 80].map((x, i) => at(i === 0 ? 'I' : 'S', x, 50)),
    });
    for (let ill = 2; ill <= 5; ill++) {
      simulator.tick();
      expect(simulator.animals.map(({ species }) => species.name).join('')).toBe('I'.repeat(ill).padEnd(5, 'S'));
      simulator = loadRun(saveRun(simulator));
    }
  }
});

test('in a crowd, the ill after n ticks are those within n links of the first', () => {
  const simulator = createSimulator({
    tank: { width: 200, height: 200 },
    resolver: 'convert',
    species: { I: { ...still, population: 1, eats: ['S'] }, S: { ...still, population: 400, eats: [] } },
  });
  const all = [...simulator.records()];
  let ill = all.slice(0, 1);
  for (let tick = 0; tick < 6; tick++) {
    ill = all.filter((one) => ill.some(({ x, y }) => Math.hypot(x - one.x, y - one.y) <= 16));
    simulator.tick();
    expect(simulator.animals.filter(({ species }) => species.name === 'I').map(({ id }) => id)).toEqual(
      ill.map(({ id }) => id),
    );
  }
});

test('a contact with an animal that was eaten earlier in the tick is not logged', () => {
  const simulator = createSimulator({
    species: { Minnow: still, Shark: { ...straight, speed: 10, strength: 2 } },
    animals: [at('Minnow', 100, 100), at('Shark', 82, 100, 90), at('Shark', 100, 124)],
  });
  const events = eventsOf(simulator, { contact: true });
  simulator.tick();
  const ofMinnow = events.filter(({ id, otherId }) => id === 1 || otherId === 1);
  expect(ofMinnow.map(({ event, id, otherId }) => [event, id + otherId])).toEqual([
    ['contact', 3],
    ['eaten', 3],
  ]);
});

function notesOn(input, options = {}) {
  const notes = [];
  readScenario(input, { ...options, onNote: ({ line, message }) => notes.push(`${line}: ${message}`) });
  return notes;
}

test.each([
  ['attentionSpan: 0.95', /attentionSpan is in per cent.*did you mean 95\?/],
  ['handlingTime: 5', /handlingTime has no effect under strongest/],
  ['metabolism: 0.1', /metabolism has no effect on who lives without a foodCap/],
  ['bite: 1', /bite has no effect unless it eats plankton/],
  ['sight: 40', /sight has no effect without hunt/],
  ['hunt: 0.1', /hunt has no effect with no other species to chase/],
  ['flee: 0.1', /flee has no effect with no other species to chase it/],
  ['align: 0.1, sight: 0', /align has no effect with a sight of 0/],
  ['cohere: 0.1, mover: ballistic', /cohere has no effect on a ballistic body/],
  ['seek: 0.1', /seek has no effect in a tank without plankton/],
  ['turnLimit: 5', /turnLimit has no effect without urge, hunt/],
  ['align: 0.1, turnLimit: 360', /turnLimit has no effect above 180/],
  ['urge: { x: 1 }, turnLimit: 0', /urge has no effect with a turnLimit of 0/],
  ['blindAngle: 90', /blindAngle has no effect without hunt/],
  ['align: 0.1, blindAngle: 360', /align has no effect with a blindAngle of 360/],
  ['wobble: 5, mover: ballistic', /wobble has no effect on a ballistic body/],
  ['wobble: 5, attentionSpan: 0', /wobble has no effect with an attentionSpan of 0/],
  ['restitution: 0.5', /restitution has no effect on a swimmer/],
  ['birthShare: 0.2', /birthShare has no effect without a birthChance/],
  ['birthChance: 0.1, breedAbove: 0.2', /breedAbove has no effect without a foodCap/],
])('{ %s } gets a note on its line', (traits, message) => {
  const notes = notesOn(`species:\n  Guppy: { ${traits} }`);
  expect(notes).toEqual([expect.stringMatching(message)]);
  expect(notes[0]).toMatch(/^2: /);
});

test('a trait that is said to have no effect really has none', () => {
  const Pike = { population: 30, strength: 2 };
  const idle = {
    handlingTime: 9,
    bite: 1,
    sight: 30,
    restitution: 0.1,
    birthShare: 0.1,
    breedAbove: 0.1,
    huntBelow: 0.1,
    spacing: 3,
    turnLimit: 5,
    blindAngle: 90,
    mixedStart: true,
  };
  const [plain, noted] = [{}, idle].map((more) => ({
    species: { Pike: { ...Pike, ...more }, Guppy: { population: 90 } },
  }));
  expect(notesOn(noted)).toHaveLength(Object.keys(idle).length);
  expect([...after(200, noted).records()]).toEqual([...after(200, plain).records()]);
});

test('payoffs where food changes nothing, idle plankton and idle gravity get notes', () => {
  const text = 'tank: { gravity: 1 }\nplankton: {}\nresolver: { use: game, payoffs: { A: { A: 1 } } }\nspecies: { A: }';
  expect(notesOn(text)).toEqual(
    [/^1: gravity has no/, /^2: nobody eats/, /^3: the payoffs have no/].map((note) => expect.stringMatching(note)),
  );
});

test('what works gets no note: the bundled scenarios, a hunter that pauses, and whatever your own resolver may read', () => {
  expect([...BUNDLED.keys()].flatMap((name) => notesOn(name))).toEqual([]);
  expect(notesOn('species: { A: { bite: 1, urge: { x: bite } } }')).toEqual([]);
  expect(notesOn('species: { Pike: { hunt: 1, handlingTime: 5 }, Guppy: }')).toEqual([]);
  expect(notesOn('species: { Pike: { handlingTime: 5 } }', { resolver: { name: 'mine', resolve() {} } })).toEqual([]);
});
