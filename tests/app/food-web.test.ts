import { createSimulator } from 'phish-tank';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { FOOD_WEB } from '../../src/app/running/worker/protocol.ts';
import { Browser, Tab } from './browser.ts';

const WEB = `tank: { width: 200, height: 160 }
plankton: { patch: 40, capacity: 30, regrowth: 1 }
resolver: lottery
species:
  Guppy: { population: 90, radius: 2, eats: [plankton], birthChance: 0.02 }
  Perch: { population: 20, radius: 3, speed: 2, strength: 3, eats: [Guppy, Pike, Perch] }
  Pike: { population: 20, radius: 3, speed: 2, strength: 4, eats: [Guppy, Perch] }
`;

/** The meals that a listener hears of, as "prey eater" and a count. `swap` is done at tick 10. */
function heard(text, ticks, swap = () => {}) {
  const simulator = createSimulator(text);
  const meals = {};
  simulator.listen(({ event, species, otherSpecies }) => {
    if (event === 'eaten') meals[`${species} ${otherSpecies}`] = (meals[`${species} ${otherSpecies}`] ?? 0) + 1;
  });
  simulator.run(Math.min(ticks, 10));
  swap(simulator);
  simulator.run(ticks - 10);
  return { meals, grazed: simulator.totals().grazed, hash: simulator.hash() };
}

let browser = new Browser();
let tab = new Tab(browser);
const watch = () => tab.do(({ store, client }) => client.refresh(store.set({ plotted: [FOOD_WEB] })));
const web = (side = 0) => tab.state.curves.webs[side];
const shown = (side = 0) =>
  Object.fromEntries(web(side).meals.map(({ prey, eater, count }) => [`${prey} ${eater}`, count]));

beforeEach(async () => {
  browser = new Browser();
  tab = await browser.newTab();
  await tab.open('web.yaml', WEB);
  await watch();
});
afterEach(() => browser.close());

test('the web has the meals that a listener hears of, through a rewind, a save and a renaming', async () => {
  await tab.seek(80);
  const { meals, grazed, hash } = heard(WEB, 80);
  expect(Object.keys(meals)).toEqual(expect.arrayContaining(['Perch Perch', 'Perch Pike', 'Pike Perch']));
  expect(shown()).toEqual(meals);
  expect(web()).toMatchObject({
    grazing: new Map([['Guppy', expect.closeTo(grazed, 6)]]),
    otherMeals: 0,
    otherGrazing: 0,
  });
  expect((await tab.share()).hash).toBe(hash);

  await tab.seek(23);
  expect(shown()).toEqual(heard(WEB, 23).meals);
  await tab.open('web.phish', await tab.save());
  await tab.do(({ editing }) => editing.renameSpecies('Guppy', 'Molly'));
  await tab.seek(80);
  expect(shown()).toEqual(heard(WEB.replaceAll('Guppy', 'Molly'), 80).meals);
  expect(web().grazing).toEqual(new Map([['Molly', expect.closeTo(grazed, 6)]]));
  await tab.seek(5);
  expect(shown()).toEqual(heard(WEB, 5).meals);
});

test('each tank of a fork has its own', async () => {
  await tab.seek(10);
  await tab.do(({ forking }) => forking.fork());
  await tab.do(({ forking }) => forking.compareWith('strongest'));
  await tab.seek(60);
  const expected = [heard(WEB, 60), heard(WEB, 60, (simulator) => simulator.setResolver('strongest'))];
  expect([shown(0), shown(1)]).toEqual(expected.map(({ meals }) => meals));
  expect(shown(0)).not.toEqual(shown(1));
});

test("a deleted species' meals are owned up to, and the rest keep theirs", async () => {
  await tab.seek(40);
  const { meals, grazed } = heard(WEB, 40);
  await tab.do(({ editing }) => editing.deleteSpecies('Perch'));
  expect(shown()).toEqual({ 'Guppy Pike': meals['Guppy Pike'] });
  expect(web().otherMeals).toBe(meals['Guppy Perch'] + meals['Pike Perch']);
  await tab.do(({ editing }) => editing.deleteSpecies('Guppy'));
  expect(web()).toMatchObject({ grazing: new Map(), otherGrazing: expect.closeTo(grazed, 6) });
});

test('a grid has a web too', async () => {
  await tab.do(({ opening }) => opening.bundled('doodlebugs'));
  await tab.seek(12);
  expect(shown()).toEqual({ 'Ant Doodlebug': heard('doodlebugs', 12).meals['Ant Doodlebug'] });
});

test('grazers that share a patch are each credited with their own bites', () => {
  const simulator = createSimulator(`tank: { width: 50, height: 50 }
plankton: { patch: 50, capacity: 7, regrowth: 7 }
resolver: ghost
species:
  Nibbler: { population: 2, eats: [plankton], bite: 1, metabolism: 4, foodCap: 1000 }
  Gulper: { population: 3, eats: [plankton], bite: 4, metabolism: 4, foodCap: 1000 }
  Idler: { population: 1, eats: [] }`);
  simulator.tick();
  const before = [...simulator.grazing().values()];
  simulator.run(10);
  // They want 14 in a tick and there are 7, so each gets half of its bite.
  expect([...simulator.grazing().values()].map((food, nth) => food - before[nth])).toEqual([10, 60, 0]);
});
