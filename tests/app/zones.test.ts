import { createSimulator } from 'phish-tank';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { Browser, Tab } from './browser.ts';

const COVE = `resolver: ghost
species:
  Guppy: { population: 40, speed: 4 }
zones:
  Crag: &rock { circle: [100, 100, 50], blocks: all } # it must last
  Twin: { <<: *rock, circle: [600, 100, 50] }
`;

let browser = new Browser();
let tab = new Tab(browser);
beforeEach(async () => {
  browser = new Browser();
  tab = await browser.newTab();
  await tab.open('cove.yaml', COVE);
});
afterEach(() => browser.close());

const shown = () => tab.frames.map(({ scenery }) => scenery.zones?.list.map(({ name }) => name).join());

test('drawing and moving zones gives the run that the library does', async () => {
  const simulator = createSimulator(COVE);
  await tab.step(10);
  simulator.run(10);
  await tab.do(({ editing }) => editing.addZone('rock', { rectangle: [200, 200, 300, 200] }));
  simulator.setZone('Rock1', { rectangle: [200, 200, 300, 200], blocks: 'all' });
  await tab.step(10);
  simulator.run(10);
  await tab.do(({ editing }) => editing.reshapeZone('Crag', { circle: [700, 500, 80] }));
  simulator.setZone('Crag', { circle: [700, 500, 80], blocks: 'all' });
  await tab.step(10);
  simulator.run(10);
  expect((await tab.share()).hash).toBe(simulator.hash());
});

test('the pictures have the zones of their tick, through edits, rewinds, forks and Undo', async () => {
  await tab.step(5);
  await tab.step(5);
  expect(shown()).toEqual(['Crag,Twin']);
  await tab.do(({ editing }) => editing.deleteZone('Crag'));
  await tab.step(5);
  expect([shown(), tab.state.scenario.zones.get('Twin').blocks]).toEqual([['Twin'], 'all']);
  expect(tab.text).toContain('it must last');
  await tab.seek(3);
  expect(shown()).toEqual(['Crag,Twin']);
  await tab.seek(15);
  await tab.do(({ forking }) => forking.fork());
  await tab.do(({ editing }) => editing.deleteZone('Twin'));
  await tab.step(1);
  expect(shown()).toEqual([undefined, undefined]);
  await tab.do(({ editing }) => editing.undo('back'));
  await tab.step(1);
  expect(shown()).toEqual(['Twin', 'Twin']);
});
