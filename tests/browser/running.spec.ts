import { createSimulator } from '../../dist/lib/index.js';
import { expect, PAIR, test } from './tank.ts';

test.describe('with motion', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('it opens on the reef, swimming, and can be paused, reset and started', async ({ tank, page }) => {
    await expect(page.locator('.title strong')).toHaveText('Reef');
    await expect(tank.tick).toHaveText(/^\d\d+$/);
    await tank.press('Pause');
    await tank.phase('paused');
    await tank.press('Reset');
    await tank.at(0);
    await expect(tank.count('Sardine')).toHaveText('800');
    await tank.press('Start');
    await expect(tank.tick).not.toHaveText('0');
    await tank.resolver.selectOption('ghost');
    await expect(tank.editor).toContainText('use: ghost');
    await tank.phase('running');
  });

  test('sound is off until asked for, and then a bounce is heard', async ({ tank, page }) => {
    await page.evaluate(() => {
      window.blips = 0;
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (when) {
        window.blips++;
        start.call(this, when);
      };
    });
    await tank.pick('Bounce');
    await expect(tank.tick).toHaveText(/^\d{3}/);
    expect(await page.evaluate('blips')).toBe(0);
    await tank.press('Sound');
    await tank.press('Reset');
    await tank.at(0);
    await tank.press('Start');
    await page.waitForFunction('blips > 0');
  });
});

test('steps and a swap give the counts that the library gives, and an empty tank stops and says so', async ({
  tank,
  page,
}) => {
  await tank.pick('Classic');
  await expect(page.getByLabel('Rate')).toHaveValue('15');
  await tank.press('Step');
  await tank.at(1);
  await tank.resolver.selectOption('lottery');
  await expect(tank.editor).toContainText('resolver: lottery');
  await tank.step(49);
  const simulator = createSimulator('classic');
  simulator.tick();
  simulator.setResolver('lottery');
  simulator.run(49);
  for (const [name, count] of simulator.census()) await expect(tank.count(name)).toHaveText(String(count));
  const { count, least, most, losses } = simulator.tallies().get('Minnow');
  await expect(page.getByRole('row', { name: 'Minnow' }).getByRole('cell')).toHaveText(
    [count, least, most, losses.get('eaten')].map(String),
  );
  await page.getByLabel('Rate').selectOption('600');
  await tank.press('Start');
  simulator.run(1000);
  await expect(page.getByText(`The tank is empty at tick ${simulator.ticks}`)).toBeVisible();
  await tank.phase('empty');
});

test('fish are drawn facing where they swim, and each sprite is made once', async ({ tank }) => {
  await tank.open('pair.yaml', PAIR);
  const sprites = async () => Number(await tank.canvas.getAttribute('data-sprites'));
  await tank.step(1);
  const [before, across] = [await sprites(), await tank.red()];
  expect(across.count).toBeGreaterThan(300);
  expect(across.width).toBeGreaterThan(2 * across.height);
  await tank.step(100);
  expect(await sprites()).toBe(before);
  // It turns at the glass, and then again.
  await tank.step(300);
  await tank.step(300);
  expect(await sprites()).toBe(before + 1);
  await tank.open('up.yaml', PAIR.replace('pair', 'up').replace('heading: 90', 'heading: 0'));
  await tank.at(0);
  const up = await tank.red();
  expect(up.height).toBeGreaterThan(2 * up.width);
});

test('hover, inspect, zoom and follow, and learn how it died', async ({ tank, page }) => {
  await tank.open('pair.yaml', PAIR);
  await tank.water.hover(await tank.position(379, 300));
  await expect(page.getByRole('tooltip')).toHaveText('Small 2, swimming');
  await tank.water.click(await tank.position(379, 300));
  await tank.step(60);
  const inspector = page.getByLabel('Inspector');
  await expect(inspector).toContainText('Died at tick 50: eaten by Big 1');
  await tank.water.click(await tank.position(320, 300));
  await expect(inspector).toContainText(/Place320, 300.*Heading90°.*Age60.*Meals1/);
  const far = await tank.red();
  await page.mouse.wheel(0, -600);
  await tank.step(100);
  const near = await tank.red();
  expect(near.width).toBeGreaterThan(2.5 * far.width);
  await page.mouse.move(400, 150);
  await page.mouse.down();
  await page.mouse.move(1270, 700, { steps: 3 });
  await page.mouse.up();
  await expect(inspector.getByRole('checkbox')).not.toBeChecked();
  await expect.poll(async () => (await tank.red()).count).toBeLessThan(near.count / 2);
});

test('a click on the reef drops a pellet', async ({ tank }) => {
  await tank.press('Empty');
  await tank.press('Inspect');
  await tank.water.click();
  await expect(tank.count('Pellet')).toHaveText('1');
});

test('an empty grid can be filled by hand, and its fish describe themselves', async ({ tank, page }) => {
  await tank.open('sea.dat', 'bounded 6 8\rFish 3 2 North\r', 'Marine Biology Simulation');
  const cell = (row, column) => tank.position(column + 0.5, row + 0.5, [8, 6]);
  await tank.water.hover(await cell(3, 2));
  await expect(page.getByRole('tooltip')).toHaveText('1(3, 2)North');
  await tank.press('Empty');
  await tank.phase('empty');
  for (const column of [1, 5, 5]) await tank.water.click(await cell(2, column));
  await expect(tank.notice).toContainText('already holds an animal');
  await expect(tank.count('Fish')).toHaveText('2');
  await tank.press('Remove');
  await tank.water.click(await cell(2, 1));
  await expect(tank.count('Fish')).toHaveText('1');
  await tank.step(3);
});

test('the census and a picture can be exported, and the plots are drawn', async ({ tank, page }) => {
  await tank.open('pair.yaml', PAIR);
  await tank.step(51);
  expect(String(await tank.export('CSV'))).toBe(
    `tick,Big,Small\n${Array.from({ length: 52 }, (_, tick) => `${tick},1,${Number(tick < 50)}\n`).join('')}`,
  );
  expect((await tank.red(await tank.export('PNG'))).count).toBeGreaterThan(300);
  const curve = await tank.red(await page.getByLabel('Population plot').locator('canvas').screenshot());
  expect(curve.width).toBeGreaterThan(50);
  await expect(page.getByLabel('Phase plot').locator('canvas')).toBeVisible();
});
