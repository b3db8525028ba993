import AxeBuilder from '@axe-core/playwright';
import { loadRun, readScenario } from 'phish-tank';
import { expect, test } from './tank.ts';

const POND = `name: pond
# A comment that must last.
species:
  Guppy: { population: 60, radius: 5, speed: 3, eats: [] }
  Pike: { population: 4, strength: 2, eats: [Guppy] }
`;

test.beforeEach(async ({ tank }) => {
  await tank.open('pond.yaml', POND);
  await tank.press('Zones');
  await expect(tank.page.getByLabel('Shape to draw')).toBeVisible();
});

const zonesIn = async (tank) => Object.fromEntries(readScenario(await tank.text()).zones ?? []);
const picked = (tank, name) => expect(tank.page.getByLabel('Zone', { exact: true })).toHaveValue(name);
/** Within a few units, since a pointer stands on whole pixels. */
const about = (numbers) => numbers.map((number) => expect.closeTo(number, -1));

async function onScreen(tank, [x, y]) {
  const [box, { position }] = [await tank.water.boundingBox(), await tank.position(x, y)];
  return { x: box.x + position.x, y: box.y + position.y };
}

async function drag(tank, from, to) {
  const { mouse } = tank.page;
  const [start, end] = [await onScreen(tank, from), await onScreen(tank, to)];
  await mouse.move(start.x, start.y);
  await mouse.down();
  await mouse.move(end.x, end.y, { steps: 3 });
  await mouse.up();
}

async function choose(tank, look, shape) {
  await tank.page.getByLabel('Kind to draw').selectOption(look);
  await tank.page.getByLabel('Shape to draw').selectOption(shape);
}

test('a mouse draws, moves, reshapes and deletes a zone in mid-run, and each can be undone', async ({ tank, page }) => {
  await tank.step(10);
  await choose(tank, 'rock', 'rectangle');
  await drag(tank, [400, 400], [100, 100]);
  await picked(tank, 'Rock1');
  await tank.step(50);
  const { Rock1 } = await zonesIn(tank);
  expect(Rock1).toEqual({ rectangle: about([100, 100, 300, 300]), blocks: 'all' });
  const [x, y, width, height] = Rock1.rectangle;
  const { animals, ticks } = loadRun(await tank.export('Saved run'));
  expect([ticks, animals.length > 20]).toEqual([60, true]);
  expect(animals.filter((fish) => fish.x > x && fish.x < x + width && fish.y > y && fish.y < y + height)).toEqual([]);

  await drag(tank, [200, 200], [500, 300]);
  await expect.poll(async () => (await zonesIn(tank)).Rock1.rectangle).toEqual(about([400, 200, 300, 300]));
  await tank.step(1);
  await drag(tank, [700, 500], [500, 300]);
  await expect.poll(async () => (await zonesIn(tank)).Rock1.rectangle).toEqual(about([400, 200, 100, 100]));
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await tank.press('Delete Rock1');
  await expect.poll(tank.text).toBe(POND);
  await tank.press('Take it back');
  await expect.poll(async () => Object.keys(await zonesIn(tank))).toEqual(['Rock1']);
});

test('the keyboard alone does the same, and the first coral is a refuge', async ({ tank, page }) => {
  await choose(tank, 'coral', 'circle');
  await tank.water.focus();
  await page.keyboard.press('Enter');
  await picked(tank, 'Coral1');
  const { circle, blocks } = (await zonesIn(tank)).Coral1;
  expect([circle.slice(0, 2), blocks]).toEqual([about([400, 300]), ['Pike']]);

  await tank.water.focus();
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowLeft', 'ArrowUp', 'Shift+ArrowUp'])
    await page.keyboard.press(key);
  const change = async () => (await zonesIn(tank)).Coral1.circle.map((number, nth) => Math.sign(number - circle[nth]));
  await expect.poll(change).toEqual([1, -1, 1]);
  await page.getByText('Keeps out Pike').click();
  await page.getByRole('checkbox', { name: 'Guppy' }).press('Space');
  await expect.poll(async () => (await zonesIn(tank)).Coral1.blocks).toBe('all');
  await tank.water.focus();
  for (const key of ['Escape', 'n', 'Delete']) await page.keyboard.press(key);
  await expect.poll(tank.text).toBe(POND);
});

test('a polygon that crosses itself is refused, and keeps its corners to be mended', async ({ tank, page }) => {
  await choose(tank, 'weed', 'polygon');
  const click = async (...corners) => {
    for (const [x, y] of corners) await tank.water.click(await tank.position(x, y));
  };
  await click([100, 100], [400, 100], [100, 400], [400, 400], [100, 100]);
  await expect(tank.notice).toContainText('crosses itself');
  await page.keyboard.press('Backspace');
  await click([100, 100]);
  await picked(tank, 'Weed1');
  expect((await zonesIn(tank)).Weed1.polygon.flat()).toEqual(about([100, 100, 400, 100, 100, 400]));
});

test('a rock that leaves no room, and deleting a zone that a formula uses, change nothing', async ({ tank, page }) => {
  await drag(tank, [400, 300], [800, 600]);
  await expect(tank.notice).toContainText(/Not changed.*Guppy/);
  expect(await tank.text()).toBe(POND);

  const text = `${POND}zones:\n  Cove: { circle: [400, 300, 90] }\nmeasures:\n  sheltered: count(Guppy, inside(Cove))\n`;
  await tank.type(text);
  await page.getByLabel('Zone', { exact: true }).selectOption('Cove');
  await tank.press('Delete Cove');
  await expect(tank.notice).toContainText('a formula or a start names Cove');
  expect(await tank.text()).toBe(text);
});

test.describe('by touch', () => {
  test.use({ hasTouch: true });

  test('one finger draws, and two zoom and draw nothing', async ({ tank, page }) => {
    const session = await page.context().newCDPSession(page);
    const touch = async (type, ...points) => {
      const touchPoints = await Promise.all(
        points.map(async (point, id) => ({ ...(await onScreen(tank, point)), id })),
      );
      await session.send('Input.dispatchTouchEvent', { type, touchPoints });
    };
    await touch('touchStart', [400, 300]);
    await touch('touchMove', [520, 300]);
    await touch('touchEnd');
    await picked(tank, 'Rock1');
    await touch('touchStart', [100, 100]);
    await touch('touchMove', [100, 200]);
    await touch('touchStart', [100, 200], [200, 200]);
    await touch('touchMove', [100, 200], [300, 200]);
    await touch('touchEnd');
    expect(await zonesIn(tank)).toEqual({ Rock1: { circle: about([400, 300, 120]), blocks: 'all' } });
  });
});

test('in a fork, a zone is drawn under the pointer', async ({ tank }) => {
  await tank.press('Fork');
  await expect(tank.page.getByRole('application')).toHaveCount(2);
  await expect(tank.page.locator('canvas[data-tick]')).toHaveCount(2);
  await choose(tank, 'area', 'rectangle');
  await drag(tank, [100, 100], [400, 300]);
  await picked(tank, 'Area1');
  expect((await zonesIn(tank)).Area1.rectangle).toEqual(about([100, 100, 300, 200]));
});
