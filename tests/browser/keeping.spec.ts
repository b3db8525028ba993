import { readFileSync } from 'node:fs';
// Nothing is lost, and whatever destroys can be undone.
import { readScenario } from '../../dist/lib/index.js';
import { expect, PAIR, Tank, test } from './tank.ts';

const FED = `${PAIR.replace('animals:', '  Crumb: { dropOnClick: true }\nanimals:')}resolver: strongest\n`;

test('in the past, a stray click or a fork loses nothing, and all that does can be undone', async ({ tank, page }) => {
  const timeline = page.getByLabel('Timeline');
  await tank.open('pair.yaml', FED);
  await tank.step(200);
  const [end, census] = [await tank.share(), await tank.export('CSV')];
  await tank.rewind(30);
  await tank.water.click(await tank.position(600, 100));
  await expect(tank.notice).toContainText('drops nothing in the past');
  await tank.press('Fork');
  await tank.press('Keep A');
  await expect(timeline).toHaveAttribute('max', '200');
  for (const destroy of [
    () => tank.resolver.press('ArrowDown'),
    () => tank.water.press('r'),
    () => tank.press('Reset'),
    () => tank.press('Empty'),
    () => tank.pick('Bounce'),
  ]) {
    await destroy();
    await expect(timeline).not.toHaveAttribute('max', '200');
    await tank.press('Undo');
    await expect(timeline).toHaveAttribute('max', '200');
    await tank.at(30);
  }
  await tank.rewind(200);
  expect([await tank.share(), await tank.export('CSV')]).toEqual([end, census]);
  await tank.press('Reset');
  await tank.press('Take it back');
  await tank.at(200);
});

test('a click on the margin drops nothing', async ({ tank }) => {
  await tank.open('pair.yaml', FED);
  await tank.water.click({ position: { x: 3, y: 100 } });
  await tank.water.click(await tank.position(600, 100));
  await tank.step(1);
  await expect(tank.count('Crumb')).toHaveText('1');
});

test('Undo brings deleted sharks back', async ({ tank }) => {
  await tank.step(20);
  const before = await tank.share();
  await tank.tab('Form');
  await tank.press('Shark');
  await tank.press('Delete Shark');
  await expect(tank.count('Shark')).toHaveCount(0);
  await tank.press('Undo');
  await expect(tank.count('Shark')).toHaveText(/^\d\d$/);
  expect(await tank.share()).toEqual(before);
});

test('fish placed by hand can be undone, and are in the YAML and a reload', async ({ tank, page }) => {
  await tank.open('pair.yaml', PAIR);
  await tank.step(3);
  await tank.press('Place');
  for (const x of [500, 700]) await tank.water.click(await tank.position(x, 100));
  await expect(tank.count('Big')).toHaveText('3');
  await tank.press('Undo');
  await expect(tank.count('Big')).toHaveText('2');
  expect(Math.abs(readScenario(await tank.text()).animals[2].x - 500)).toBeLessThan(4);
  await page.reload();
  await expect(tank.count('Big')).toHaveText('2');
});

test('a gallery left open gives the newest text, drafts have names, and each has its own code', async ({
  tank,
  context,
  site,
}) => {
  await tank.type(PAIR);
  await tank.name.fill('my pair');
  await tank.name.press('Enter');
  const other = new Tank(await context.newPage());
  await other.visit(site);
  await other.pick('Bounce');
  await other.tab('Code');
  await other.type(' ', other.code);
  await other.press('Gallery');
  await tank.type(`${PAIR}# newer\n`);
  await tank.tab('Code');
  await tank.type('// mine', tank.code);
  await other.page.getByRole('button', { name: /^my pair/ }).click();
  await expect(other.code).toHaveText('// mine');
  expect(await other.text()).toBe(`${PAIR}# newer\n`);
  await other.press('Gallery');
  await other.press('Delete bounce');
  await other.page.reload();
  await other.press('Gallery');
  await other.press('Restore bounce');
  await expect(other.page.locator('.drafts strong')).toHaveText([/^my pair/, 'bounce']);
});

test('a saved run reopens with its plots and census, and results outlast a reload', async ({ tank, page }) => {
  await tank.open('pair.yaml', PAIR);
  await tank.step(80);
  const [census, save] = [await tank.export('CSV'), await tank.export('Saved run')];
  await tank.pick('Bounce');
  await tank.open('run.phish', save, 'pair');
  expect(await tank.export('CSV')).toEqual(census);
  expect(
    (await tank.red(await page.getByLabel('Population plot').locator('canvas').screenshot())).width,
  ).toBeGreaterThan(50);
  await tank.open('plan.yaml', 'ticks: 9\nreplicates: 3\n', '');
  await tank.press('Run the plan');
  const runs = await tank.download(() => tank.press('runs.csv'));
  await tank.type('ticks: 99999999\n', page.getByLabel('Plan', { exact: true }));
  await tank.press('Run the plan');
  await expect(page.getByText('0 of 10')).toBeVisible();
  await page.reload();
  await tank.tab('Experiment');
  await tank.press('Show the earlier results');
  expect(await tank.download(() => tank.press('runs.csv'))).toEqual(runs);
});

test('an exported census or picture is refused for what it is', async ({ tank }) => {
  await tank.open('pair.yaml', PAIR);
  for (const [kind, says] of Object.entries({ CSV: 'is a table', PNG: 'is a picture' })) {
    await tank.open(`pair-0.${kind}`, await tank.export(kind), '');
    await expect(tank.notice).toContainText(says);
  }
  expect(await tank.text()).toBe(PAIR);
});

test('results that release 0.2.0 stored are shown', async ({ tank, page }) => {
  const { local, indexed, runs } = JSON.parse(readFileSync('tests/fixtures/v2/results.json', 'utf8'));
  await page.evaluate(
    async ([local, indexed]) => {
      sessionStorage.clear();
      Object.assign(localStorage, local);
      const opening = indexedDB.open('keyval-store');
      opening.onupgradeneeded = () => opening.result.createObjectStore('keyval');
      await new Promise((done) => opening.addEventListener('success', done));
      const writing = opening.result.transaction('keyval', 'readwrite');
      for (const key in indexed) writing.objectStore('keyval').put(indexed[key], key);
      await new Promise((done) => writing.addEventListener('complete', done));
    },
    [local, indexed],
  );
  await page.reload();
  await tank.tab('Experiment');
  expect(String(await tank.download(() => tank.press('runs.csv')))).toBe(runs);
});
