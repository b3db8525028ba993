import { BUNDLED, createSimulator, readScenario } from 'phish-tank';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { completeScenario } from '../../src/app/panels/yaml/completion.ts';
import { cursorAfter } from '../../src/app/panels/yaml/cursor.ts';
import { BUILT_IN } from '../../src/resolvers/index.ts';
import { Browser, Tab } from './browser.ts';

const FARM = `parameters:
  effort: { value: 0.01, min: 0, max: 0.1 }
  closed: false
  start: 30
resolver: ghost
species:
  Cod:
    population: start
    rules: [{ when: not closed, chance: effort, die: fished }]
measures:
  oldest: highest(Cod, age)
  landed: deaths(Cod, fished)
schedule:
  - { button: Restock, stock: { Cod: 5 } }
  - { at: 40, set: { effort: 0.1 }, resolver: lottery }
`;

let browser = new Browser();
let tab = new Tab(browser);
beforeEach(async () => {
  browser = new Browser();
  tab = await browser.newTab();
  await tab.open('farm.yaml', FARM);
});
afterEach(() => browser.close());

const set = (name, value) => tab.do(({ editing }) => editing.setParameter(name, value));
const tankA = () => tab.state.status.tanks[0];

test("sliders, switches and buttons are history, and the census has the library's measures", async () => {
  const simulator = createSimulator(FARM);
  const rows = ['tick,Cod,oldest,landed'];
  const run = async (ticks) => {
    for (let done = 0; done < ticks; done++, simulator.tick())
      rows.push([simulator.ticks, ...simulator.counts(), ...simulator.measures().values()].join());
    await tab.step(ticks);
  };
  await run(10);
  simulator.setParameter('effort', 0.05);
  await set('effort', 0.05);
  await run(10);
  simulator.setParameter('closed', true);
  simulator.press('Restock');
  await set('closed', true);
  await tab.do(({ placing }) => placing.press('Restock'));
  await run(10);
  expect(tab.page.client.record.replays[0].history).toEqual(simulator.history);
  expect((await tab.census()).trim().split('\n').slice(0, -1)).toEqual(rows);
  expect(tab.text).toBe(FARM.replace('0.01', '0.05').replace('false', 'true'));
  await tab.seek(5);
  expect(tankA().parameters.get('effort').value).toBe(0.01);
});

test("what the schedule has set is shown, and can be set back to the text's value", async () => {
  await tab.step(41);
  expect([tankA().parameters.get('effort').value, tankA().resolver.use]).toEqual([0.1, 'lottery']);
  await set('effort', 0.01);
  await tab.do(({ editing }) => editing.chooseResolver('ghost'));
  expect([tankA().parameters.get('effort').value, tankA().resolver.use, tab.text]).toEqual([0.01, 'ghost', FARM]);
});

test('in mid-run, a parameter that sets a population waits for Reset, and one out of range is refused', async () => {
  await tab.step(1);
  const counts = tab.counts();
  await set('start', 12);
  expect([tab.state.status.pending, tab.counts()]).toEqual([['population'], counts]);
  expect(await set('effort', 3)).toMatch(/at most 0.1/);
});

test('a renamed species is renamed in formulas, and keeps its census, as does a measure', async () => {
  await tab.step(3);
  await tab.do(({ editing }) => editing.renameSpecies('Cod', 'Old cod'));
  await tab.type(tab.text.replace('oldest', 'eldest'));
  expect(readScenario(tab.text).measures.get('eldest')).toBe('highest("Old cod", age)');
  expect([(await tab.census()).split('\n', 2), tab.state.status.pending]).toEqual([
    ['tick,Old cod,eldest,landed', '0,30,0,0'],
    [],
  ]);
});

test('a species that a formula needs is not deleted, and one that only meets others is', async () => {
  await tab.do(({ opening }) => opening.bundled('epidemic'));
  expect(await tab.do(({ editing }) => editing.deleteSpecies('Immune'))).toMatch(/still needs Immune/);
  expect(tab.text).toBe(BUNDLED.get('epidemic'));
  const text =
    'species: {A: {}, B: {}}\nresolver: {use: rules, rules: [{between: [A, B], eat: b}]}\nschedule: [{at: 3, stock: {B: 1}}]';
  await tab.open('two.yaml', text);
  await tab.do(({ editing }) => editing.deleteSpecies('B'));
  expect(readScenario(tab.text)).toMatchObject({ resolver: { rules: [] }, schedule: [] });
});

test('an edit whose formula fails leaves the tank going as it was', async () => {
  await tab.step(7);
  const { hash } = await tab.share();
  await tab.type(FARM.replace('    rules:', '    variables: { v: sqrt(-1 - age) }\n    rules:'));
  expect([tab.state.problems.length, (await tab.share()).hash]).toEqual([1, hash]);
  await tab.step(3);
  expect(tab.state.status.tick).toBe(10);
});

test('a run ends at its stop, and goes on if that is changed', async () => {
  await tab.type(`${FARM}stop: tick >= 12\n`);
  await tab.step(30);
  expect([tab.state.status.tick, tankA().stopped, tab.state.phase]).toEqual([12, true, 'empty']);
  await tab.type(`${FARM}stop: tick >= 20\n`);
  await tab.step(30);
  expect(tab.state.status.tick).toBe(20);
});

test('the form takes a formula, commas and all, in braces too', async () => {
  await tab.open('flow.yaml', 'species: { A: { population: 3, speed: 1 }, B: { speed: min(1, 2) } }\n');
  await tab.do(({ editing }) => editing.setTrait('A', 'speed', 'uniform(1, 2)'));
  expect([...readScenario(tab.text).species.values()].map(({ speed }) => speed)).toEqual([
    'uniform(1, 2)',
    'min(1, 2)',
  ]);
  expect(await tab.do(({ editing }) => editing.setTrait('A', 'speed', 'agee / 2'))).toMatch(/did you mean "age"/);
});

test.each([
  ['species:\n  A:\n    spe', 'species.A', false],
  ['species:\n  A: { radius: 2, speed: min(1, ag', 'species.A.speed', true],
  ['species:\n  A: { start: { x: 1 }, ', 'species.A', false],
  ['species:\n  A:\n    rules:\n      - { die: x }\n\n      - { when: ag', 'species.A.rules.1.when', true],
  [
    'resolver:\n  rules:\n  - on: touch\n    eat: a\n  - between: [A, B]\n    a:\n      set: { v: b.',
    'resolver.rules.1.a.set.v',
    true,
  ],
  ['resolver: { rules: [{ eat: a }, { between: [A, ', 'resolver.rules.1.between.1', true],
  ['schedule:\n  - at: 1\n  - set:\n      effort: ti', 'schedule.1.set.effort', true],
  ['tank: {}\nstop: cou', 'stop', true],
])('the cursor after %j is at %s', (text, path, inValue) => {
  const cursor = cursorAfter(text);
  expect([cursor.path.join('.'), cursor.inValue]).toEqual([path, inValue]);
});

test.each([
  ['resolver:\n  use: pairs\n  default:\n    use: rules\n    ', 'otherwise'],
  ['resolver: { use: pairs }\nschedule:\n  - at: 5\n    resolver: { use: rules, ', 'otherwise'],
  ['schedule:\n  - { at: 5, resolver: { use: rules } }\nresolver:\n  use: pairs\n  ', 'default'],
])('after %j, the options offered are those of the resolver chosen there', (text, option) => {
  const context = { state: { doc: text }, pos: text.length, explicit: true };
  const { options } = completeScenario(context, { resolvers: BUILT_IN });
  expect(options.map(({ label }) => label)).toContain(option);
});
