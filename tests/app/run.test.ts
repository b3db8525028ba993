import { BUNDLED, createSimulator, readScenario } from 'phish-tank';
import { afterEach, beforeEach, expect, test } from 'vitest';
import * as rewrites from '../../src/app/project/rewrites.ts';
import { Browser, importText, POND, Tab, thief } from './browser.ts';

let browser = new Browser();
let tab = new Tab(browser);
beforeEach(async () => {
  browser = new Browser();
  tab = await browser.newTab();
  await tab.open('pond.yaml', POND);
});
afterEach(() => browser.close());

/** The library's run of a text, with something done to it at some ticks. */
function libraryRun(text, ticks, deeds = {}, options = {}) {
  const simulator = createSimulator(text, options);
  const rows = [];
  for (;;) {
    deeds[simulator.ticks]?.(simulator);
    rows.push([simulator.ticks, ...simulator.counts()].join());
    if (simulator.ticks === ticks) return { hash: simulator.hash(), rows };
    simulator.tick();
  }
}
const shownHash = async () => (await tab.share()).hash;

test("B's resolver holds from the fork, which leaves A's future alone, and Keep B writes it down from any tick", async () => {
  await tab.step(120);
  await tab.seek(20);
  await tab.do(({ forking }) => forking.fork());
  await tab.step(50);
  await tab.do(({ forking }) => forking.compareWith('lottery'));
  expect([tab.state.status.horizon, tab.state.curves.landmarks]).toEqual([120, [{ tick: 20, label: 'fork: lottery' }]]);
  await tab.seek(5);
  await tab.do(({ forking }) => forking.keep(1));
  expect([readScenario(tab.text).resolver.use, tab.state.curves.landmarks]).toEqual([
    'lottery',
    [{ tick: 20, label: 'lottery' }],
  ]);
  await tab.seek(120);
  expect(await shownHash()).toBe(libraryRun(POND, 120, { 20: (tank) => tank.setResolver('lottery') }).hash);
});

test('in the past, a comment or a click leaves the future, and a change says that it has gone', async () => {
  await tab.step(50);
  await tab.do(({ editing }) => editing.setTrait('Pike', 'speed', 3));
  await tab.step(50);
  await tab.seek(20);
  await tab.type(`# More.\n${tab.text}`);
  await tab.do(({ placing }) => placing.drop({ species: 'Crumb', x: 9, y: 9 }));
  expect([tab.state.status.horizon, tab.counts().Crumb]).toEqual([100, 0]);
  await tab.do(({ editing }) => editing.chooseResolver('ghost'));
  expect(tab.state.notice).toMatchObject({ text: expect.stringContaining('Ticks 21 to 100 are gone'), offer: 'undo' });
});

test('a drag that goes on after a rewind is a step of its own, so Undo brings back the future', async () => {
  await tab.step(10);
  const { editing, transport } = tab.page;
  editing.setTrait('Pike', 'speed', 3);
  await tab.seek(30);
  transport.seek(20);
  await tab.do(() => editing.setTrait('Pike', 'speed', 4));
  await tab.undo();
  expect([tab.state.status.horizon, readScenario(tab.text).species.get('Pike').speed]).toEqual([30, 3]);
});

test('changes that still wait when the page is left are written at once, and once only', async () => {
  const { editing } = tab.page;
  editing.setTrait('Pike', 'speed', 3);
  editing.renameSpecies('Perch', 'Bass');
  editing.writeWaiting(rewrites);
  const { text } = tab;
  const { species } = readScenario(text);
  expect([species.get('Pike').speed, species.has('Bass')]).toEqual([3, true]);
  await tab.settle();
  expect([tab.text, Object.keys(tab.counts())]).toEqual([text, [...species.keys()]]);
});

test('a saved run reopens with its whole census', async () => {
  await tab.step(150);
  const save = await tab.save();
  await tab.do(({ opening }) => opening.bundled('bounce'));
  await tab.open('run.phish', save);
  expect((await tab.census()).trim().split('\n').slice(1)).toEqual(libraryRun(POND, 150).rows);
  expect(tab.state.curves.counts[0][0]).not.toContain(null);
});

test('a name typed letter by letter is carried through diets, the plan and the census', async () => {
  await tab.do(({ project }) => project.edit({ plan: 'vary:\n  species.Guppy.speed: [1, 2] # Guppy\n' }));
  await tab.step(10);
  let last = 'Guppy';
  for (const name of ['Gup', '', 'P', 'Pike', 'Pikelet']) {
    await tab.type(tab.text.replace(`  ${last}: { population: 14`, `  ${name}: { population: 14`));
    await tab.step(10);
    last = name;
  }
  expect([tab.text, tab.state.project.plan]).toEqual([
    POND.replaceAll('Guppy', 'Pikelet'),
    'vary:\n  species.Pikelet.speed: [1, 2] # Guppy\n',
  ]);
  expect((await tab.census()).trim().split('\n')).toEqual([
    'tick,Pikelet,Perch,Pike,Crumb',
    ...libraryRun(POND, 60).rows,
  ]);
  expect(tab.state.status.pending).toEqual([]);
});

test('animals placed by hand are in the text, which then gives the same run anywhere', async () => {
  const place = (x) => tab.do(({ placing }) => placing.place({ species: 'Pike', x, y: 40 }));
  await place(30);
  await tab.step(30);
  expect(await shownHash()).toBe(libraryRun(tab.text, 30).hash);
  await place(50);
  expect([readScenario(tab.text).animals.map(({ x }) => x), tab.state.status.pending]).toEqual([[30, 50], []]);
  await tab.do(({ placing }) => placing.remove({ side: 0, id: Math.max(...tab.frames[0].id) }));
  expect(readScenario(tab.text).animals.map(({ x }) => x)).toEqual([30]);

  await tab.do(({ placing }) => placing.empty());
  for (const x of [70, 90]) await place(x);
  await tab.step(30);
  expect([tab.counts(), await shownHash()]).toEqual([
    { Guppy: 0, Perch: 0, Pike: 2, Crumb: 0 },
    libraryRun(tab.text, 30).hash,
  ]);
});

test('Use this code keeps the options in the text, and starts a scenario that was waiting for it', async () => {
  const text = POND.replace('use: forage\n  catch: 0.7', 'use: thief\n  luck: 0.9');
  await tab.open('robbers.yaml', text);
  expect([tab.state.phase, tab.state.status.tanks]).toEqual(['broken', []]);
  for (const version of [1, 2]) {
    await tab.do(({ coding }) => coding.use(thief(version)));
    await tab.step(60);
    const resolvers = [(await importText(thief(version))).default];
    expect([tab.text, await shownHash()]).toEqual([text, libraryRun(text, 60, {}, { resolvers }).hash]);
  }
});

test('a resolver that is not at hand is to be given in the Code tab, whether it is typed or opened', async () => {
  const text = POND.replace('use: forage', 'use: thief');
  const advice = [{ message: expect.stringMatching(/given too, by "Use this code" in the Code tab$/) }];
  await tab.type(text);
  expect(tab.state.problems).toMatchObject(advice);
  await tab.open('robbers.yaml', text);
  expect(tab.state.problems).toMatchObject(advice);
});

test('the form refuses what would give the text problems, and changes nothing', async () => {
  const refusals = [
    await tab.do(({ editing }) => editing.setTrait('Pike', 'radius', 500)),
    await tab.do(({ editing }) => editing.addSpecies('plankton')),
    await tab.do(({ editing }) => editing.setTrait('Pike', 'population', 5_000_000)),
    await tab.do(({ editing }) => editing.renameSpecies('Pike', 'perch')),
  ];
  expect(refusals).toEqual(
    [/radius|fit/, /plankton/, /the page's limit/, /already a species called Perch/].map((pattern) =>
      expect.stringMatching(pattern),
    ),
  );
  expect([tab.text, tab.state.problems]).toEqual([POND, []]);
});

test('a species added to the reef can live there', async () => {
  await tab.open('reef.yaml', BUNDLED.get('reef'));
  await tab.do(({ editing }) => editing.addSpecies('Goby'));
  expect(tab.state.status.notes).toEqual([]);
  const simulator = createSimulator(tab.text);
  simulator.run(1500);
  expect(simulator.census().get('Goby')).toBeGreaterThan(10);
});

test('the inspector tells of a death that a jump has passed', async () => {
  const simulator = createSimulator(POND);
  const deaths = [];
  simulator.listen((event) => event.fatal && deaths.push(event));
  simulator.run(300);
  await tab.step(300);
  for (const death of [deaths[0], deaths.at(-1)]) {
    await tab.seek(0);
    await tab.do(({ transport }) => transport.select({ side: 0, id: death.id }));
    await tab.seek(300);
    expect(tab.state.status.inspection.death).toEqual(death);
  }
});

test('cutting a species says that its animals are gone, and pasting it back later asks for a reset', async () => {
  await tab.step(5);
  await tab.type(POND.replace(/ {2}Pike.*\n/, ''));
  expect(tab.state.notice).toMatchObject({ text: expect.stringContaining('no longer has Pike'), offer: 'undo' });
  await tab.step(1);
  await tab.type(POND);
  expect(tab.state.status.pending).toEqual(['population']);
});

test('edits that are taken back before the next tick leave no trace', async () => {
  await tab.step(5);
  for (const text of [POND.replace(/ {2}Pike.*\n/, ''), POND, POND.replace('radius: 8', 'radius: 50'), POND])
    await tab.type(text);
  await tab.step(20);
  expect([await shownHash(), tab.page.client.record.replays[0].history]).toEqual([libraryRun(POND, 25).hash, []]);
});

test('a second Reset or Empty is no step of its own', async () => {
  await tab.step(30);
  const hash = await shownHash();
  for (const press of [({ transport }) => transport.reset(), ({ placing }) => placing.empty()]) {
    await tab.do((page) => Promise.all([press(page), press(page)]));
    await tab.undo();
    expect(await shownHash()).toBe(hash);
  }
});

test('quick steps back are all counted', async () => {
  await tab.step(30);
  await tab.do(({ transport }) => Promise.all(Array.from({ length: 7 }, () => transport.step(-1))));
  expect(tab.state.status.tick).toBe(23);
});
