import { BUNDLED, createSimulator, loadRun, readScenario, replayTo, saveRun } from 'phish-tank';
import { expect, test } from 'vitest';
import { revisionTo } from '../../src/model/change.ts';
import { fixedChanges, sameLiveParts } from '../../src/scenario/compare.ts';
import { wordsAt } from '../../src/scenario/formula-words.ts';
import { linkTo, readLink } from '../../src/storage/link.ts';
import { latestScenario } from '../../src/storage/replay.ts';
import { at, eventsOf, hashAfter, refusal, still } from '../helpers.ts';
import { after, each, fish, refusalOf, tankOf } from './helpers.ts';

test('summaries take a species, and those of nobody are empty', () => {
  const measures = {
    age: 'mean(Fish, age)',
    older: 'count(Fish, id > total / 4)',
    spread: 'sd(Fish, 2 * id, id != 2)',
    range: 'highest(Fish, age) - lowest(Fish, age)',
    order: 'polarisation(Fish)',
    ...{ none: 'sum(Eel, x) + count(Eel)', nobody: 'mean(Eel, x)', aimless: 'polarization(Eel)', later: 'nobody + 1' },
  };
  const animals = [0, 90, 90].map((heading, nth) => at('Fish', 9, 9, heading, { age: 10 * nth }));
  const simulator = tankOf({ Fish: still, Eel: {} }, { animals, measures: { total: 'sum(Fish, id)', ...measures } });
  expect([...simulator.measures().values()]).toEqual([
    6,
    10,
    2,
    2,
    20,
    expect.closeTo(Math.sqrt(5) / 3, 12),
    0,
    null,
    null,
    null,
  ]);
});

test.each(['classic', 'doodlebugs', 'traffic'])(
  'in %s, measures count what the tallies do and change nothing',
  (name) => {
    const [first] = readScenario(name).species.keys();
    const measures = {
      n: `count(${first}, x <= width + 99)`,
      balance: `births(${first}) - deaths(${first})`,
      line: `sum(${first}, young)`,
    };
    const simulator = createSimulator(name, { set: { measures } });
    for (let tick = 0; tick < 30; tick++) after(1, simulator).measures();
    const { count, placed } = simulator.tallies().get(first);
    expect([...simulator.measures().values()].slice(0, 2)).toEqual([count, count - placed]);
    expect(simulator.hash()).toBe(hashAfter(30, name));
  },
);

test.each(['classic', 'doodlebugs', 'traffic'])('in %s, the schedule stocks and stop ends the run', (name) => {
  const [first] = readScenario(name).species.keys();
  const set = {
    parameters: { more: 2 },
    schedule: [{ at: 3, stock: { [first]: 'more + 1' } }],
    stop: 'tick >= 5 * more',
  };
  const [plain, scheduled] = [{}, { set }].map((options) => after(3, createSimulator(name, options)));
  expect(scheduled.tallies().get(first).placed).toBe(plain.tallies().get(first).placed + 3);
  expect([scheduled.run(100), scheduled.ticks, scheduled.stopped]).toEqual([false, 10, true]);
  scheduled.setParameter('more', 3);
  expect([scheduled.over, scheduled.run(100), scheduled.ticks]).toEqual([false, false, 15]);
});

test('stop is first asked after a tick, may use measures, and does not hold where it is no number', () => {
  const endOf = (stop) => {
    const simulator = tankOf({ Fish: fish(), Eel: {} }, { measures: { twice: '2 * tick' }, stop });
    simulator.run(20);
    return simulator.ticks;
  };
  expect(['true', 'twice > 9', 'mean(Eel, age) >= 0'].map(endOf)).toEqual([1, 5, 20]);
});

test('an entry acts before the move of its tick, again until its end, and keeps an empty tank from being over', () => {
  const schedule = [
    { at: 4, every: 3, until: 10, stock: { Fish: 'tick' } },
    { at: 0, stock: { Fish: 1 } },
  ];
  const simulator = tankOf({ Fish: { lifeSpan: 2 } }, { schedule });
  const counts = [simulator.count];
  while (simulator.tick()) counts.push(simulator.count);
  expect(counts).toEqual([1, 1, 0, 0, 4, 0, 0, 7, 0, 0, 10]);
  expect(simulator.history).toEqual([]);
});

const PLANNED = `
parameters:
  pace: { value: 1, min: 0, max: 4 }
  eager: false
resolver: ghost
species:
  Guppy: { population: 60, speed: pace + eager, eats: [], variables: { luck: random() } }
  Pike: { population: 5, strength: 2 }
measures: { meals: eaten(Guppy, Pike) }
schedule:
  - { every: 10, set: { pace: pace + 1 } }
  - { at: 15, resolver: { use: forage, catch: prey.luck } }
  - { button: More pike, stock: { Pike: 2 }, set: { eager: true } }`;

test('the schedule does what the same changes by hand would, within the range of each parameter', () => {
  const byHand = createSimulator(PLANNED, { set: { schedule: [] } });
  after(9, byHand).setParameter('pace', 2);
  after(5, byHand).setResolver('forage', { catch: 'prey.luck' });
  after(5, byHand).setParameter('PACE', 3);
  after(10, byHand).setParameter('pace', 4);
  const planned = after(80, createSimulator(PLANNED));
  expect(planned.hash()).toBe(after(51, byHand).hash());
  expect([planned.parameters().get('pace'), planned.resolver.use]).toEqual([{ value: 4, min: 0, max: 4 }, 'forage']);
  expect(planned.measures().get('meals')).toBe(60 - planned.counts()[0]);
  expect(planned.counts()[0]).toBeLessThan(60);
});

test('parameters, presses and edits go through a link, a save and a rewind', () => {
  const simulator = after(17, createSimulator(PLANNED));
  simulator.press('more pike');
  after(5, simulator).setParameter('pace', 0.5);
  const edited = readScenario(
    PLANNED.replace('luck: random()', 'luck: 0, mood: luck + tick').replace('value: 1', 'value: 0.5'),
  );
  after(2, simulator).apply(revisionTo(edited));
  expect([simulator.buttons(), simulator.parameters().get('eager').value, simulator.resolver.use]).toEqual([
    ['More pike'],
    true,
    'forage',
  ]);
  expect(simulator.animal(1).get('mood')).toBe(simulator.animal(1).get('luck') + 24);
  expect(simulator.animal(1).get('luck')).toBeGreaterThan(0);

  const restored = loadRun(saveRun(simulator));
  const link = readLink(linkTo(after(30, simulator)));
  const replayed = createSimulator(link.origin);
  replayTo(replayed, link.history, link.tick);
  for (const twin of [after(30, restored), replayed]) {
    expect([twin.hash(), twin.measures(), twin.parameters()]).toEqual([
      simulator.hash(),
      simulator.measures(),
      simulator.parameters(),
    ]);
  }
  expect(link.history.map(({ type }) => type)).toEqual(['press', 'parameter', 'revise']);
  expect([latestScenario(link), simulator.scenario].map((scenario) => sameLiveParts(scenario, edited))).toEqual([
    true,
    true,
  ]);
});

test('a save goes on under a parameter that is set as it is opened', () => {
  const simulator = after(12, createSimulator(PLANNED));
  const restored = loadRun(saveRun(simulator), { set: { 'parameters.pace': 3 } });
  simulator.setParameter('pace', 3);
  expect(after(5, restored).hash()).toBe(after(5, simulator).hash());
});

test('a change that is refused changes nothing', () => {
  const simulator = createSimulator(PLANNED);
  expect(refusal(() => simulator.setParameter('pace', 5))).toMatch(/pace must be at most 4/);
  expect(refusal(() => simulator.setParameter('pace', NaN))).toMatch(/finite number/);
  expect(refusal(() => simulator.setParameter('pase', 1))).toMatch(/did you mean "pace"/);
  expect(refusal(() => simulator.press('More pikes'))).toMatch(/did you mean "More pike"/);
  expect(refusal(() => simulator.removeSpecies('Pike'))).toMatch(/"Pike" cannot be removed.*\n.*measures\.meals/);
  expect([simulator.history, after(20, simulator).hash()]).toEqual([[], hashAfter(20, PLANNED)]);
});

test('removing a species takes its meetings and its stockings with it', () => {
  const resolver = {
    use: 'rules',
    rules: [
      { between: ['Eel', 'Fish'], eat: 'b' },
      { between: ['Fish', 'Fish'], a: { feed: 1 } },
    ],
  };
  const simulator = tankOf(
    { Fish: fish({ variables: { Eel: 7 } }), Eel: {} },
    { resolver, schedule: [{ at: 2, stock: { Eel: 1 } }] },
  );
  simulator.removeSpecies('Eel');
  expect([simulator.resolver.rules.length, simulator.scenario.schedule, each(after(3, simulator), 'Eel')]).toEqual([
    1,
    [],
    [7],
  ]);
});

test('a parameter is set by its path in either form, and a misspelt one is refused', () => {
  const read = (set) => [...readScenario(PLANNED, { set }).parameters.values()];
  expect(read({ 'parameters.Pace': 3, 'parameters.eager.value': 'yes' })).toEqual([
    { value: 3, min: 0, max: 4 },
    { value: true },
  ]);
  expect(refusalOf(PLANNED, { set: { 'parameters.pace': 9 } })).toMatch(/at most 4/);
  expect(refusalOf(PLANNED, { set: { 'parameters.pase': 2 } })).toMatch(
    /there is no parameter "pase"; did you mean "pace"/,
  );
});

test('a parameter needs a reset only where it changes a population', () => {
  const scenario = (crowd, pace) =>
    readScenario({ parameters: { crowd, pace }, species: { A: { population: 'crowd', speed: 'pace' } } });
  expect([scenario(5, 2), scenario(6, 1)].map((other) => fixedChanges(scenario(5, 1), other))).toEqual([
    [],
    ['population'],
  ]);
  expect(sameLiveParts(scenario(5, 1), scenario(5, 2))).toBe(false);
});

test('a schedule that cannot be carried out stops the run, and says when', () => {
  const crowded = createSimulator('doodlebugs', { set: { schedule: [{ at: 2, stock: { Ant: 9999 } }] } });
  expect(() => crowded.run(5)).toThrow(/the schedule cannot stock Ant at tick 2: .* do not fit/);
  const hasty = tankOf(
    { Fish: fish({ speed: 'pace' }) },
    { parameters: { pace: 1 }, schedule: [{ at: 3, set: { pace: 1e9 } }] },
  );
  expect(() => hasty.run(5)).toThrow(/at tick 3.*species\.Fish\.speed.*would cross the tank/);
});

test('a formula that fails in mid-change leaves no half-made tank to go on from', () => {
  const simulator = tankOf({ Fish: { variables: { v: '1 / (id - 2)' } } });
  const events = eventsOf(simulator);
  expect(() => simulator.apply({ type: 'stock', species: 'Fish', count: 3 })).toThrow(
    /variables\.v is not a number for Fish 2/,
  );
  expect(() => simulator.tick()).toThrow(/the run has stopped/);
  expect(events).toEqual([]);
});

test.each([
  ['species.Cichlid.speed', ['boldness', 'swagger', 'near', 'Cichlid'], ['inequality', 'a.boldness']],
  ['species.cichlid.Rules.0.when', ['since', 'random'], ['area']],
  ['species.Cichlid.population', ['memory', 'round'], ['tick', 'random', 'count']],
  ['resolver.rules.0.when', ['a.boldness', 'b.near', 'count'], ['boldness', 'near']],
  ['measures.boldest', ['inequality', 'mean'], ['boldest', 'meekest', 'age']],
  ['plankton.regrowth', ['area', 'plankton'], ['age']],
  ['species.Cichlid.color', [], ['pi']],
])('completion at %s offers what a formula there may use', (path, offered, withheld) => {
  const texts = wordsAt(readScenario(BUNDLED.get('pecking-order')), path.split('.')).map(({ text }) => text);
  expect([...offered, ...withheld].filter((text) => texts.includes(text))).toEqual(offered);
});
