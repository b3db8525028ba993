import { expect, test } from 'vitest';
import { Browser, POND } from './browser.ts';

test.each([
  ['', 'running'],
  ['paused: true\n', 'paused'],
])('a scenario that begins with %j opens %s', async (line, phase) => {
  const browser = new Browser();
  const { page } = await browser.newTab();
  page.environment.prefersStillness = () => false;
  await page.opening.file(new File([line + POND], 'pond.yaml'));
  await expect.poll(() => page.store.state.phase).toBe(phase);
  await browser.close();
});

test('Start is not lost behind a new seed, or behind a Reset that had nothing to do', async () => {
  const browser = new Browser();
  const tab = await browser.newTab();
  await tab.open('pond.yaml', POND);
  const { editing, transport, queue } = tab.page;
  await Promise.all([editing.restartWithSeed(7), transport.reset(), transport.start()]);
  await queue.flush();
  expect([tab.state.phase, tab.state.scenario.seed]).toEqual(['running', 7]);
  await browser.close();
});

test('a slider that is moved before the run has begun decides how it starts', async () => {
  const browser = new Browser();
  const tab = await browser.newTab();
  await tab.open('few.yaml', 'parameters: { n: 8 }\nresolver: ghost\nspecies: { Guppy: { population: n } }');
  const countAfter = async (n) => {
    await tab.do(({ editing }) => editing.setParameter('n', n));
    await tab.step(1);
    return [tab.frames[0].id.length, tab.state.status.pending];
  };
  expect(await countAfter(3)).toEqual([3, []]);
  expect(await countAfter(5)).toEqual([3, ['population']]);
  await browser.close();
});
