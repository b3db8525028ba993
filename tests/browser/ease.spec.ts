// The page stays out of the user's way.
import { expect, PAIR, test } from './tank.ts';

const HUNT = PAIR.replace('strength: 2,', 'strength: 2, eats: [Small],');

async function expectWithin(inner, outer) {
  const [a, b] = [await inner.boundingBox(), await outer.boundingBox()];
  const room = [a.x - b.x, a.y - b.y, b.x + b.width - a.x - a.width, b.y + b.height - a.y - a.height];
  expect(Math.min(...room)).toBeGreaterThan(-1);
}

test('a species is renamed in the form or by typing, and the cursor stays put', async ({ tank, page }) => {
  await tank.open('pair.yaml', HUNT);
  await tank.step(2);
  await tank.setField('Small', 'name', 'Sprat');
  expect(await tank.text()).toBe(HUNT.replaceAll('Small', 'Sprat'));
  await tank.tab('YAML');
  await page.locator('.cm-line', { hasText: 'Sprat: {' }).click();
  for (const key of ['ControlOrMeta+Home', ...Array(HUNT.indexOf('Small: {') + 5).fill('ArrowRight')])
    await page.keyboard.press(key);
  for (const typed of ['le', 'ts']) {
    await page.keyboard.type(typed);
    await expect(tank.editor).toContainText(`${typed}]`);
  }
  expect(await tank.text()).toBe(HUNT.replaceAll('Small', 'Spratlets'));
  expect(String(await tank.export('CSV'))).toBe('tick,Big,Spratlets\n0,1,1\n1,1,1\n2,1,1\n');
});

test('Enter after a whole value makes a line, and an emptied editor stays empty', async ({ tank, page }) => {
  await tank.type('species:\n  A:\n    shape: ');
  await page.keyboard.type('shar');
  await expect(page.getByRole('listbox')).toBeVisible();
  await page.keyboard.type('k');
  await expect(page.getByRole('listbox')).toBeHidden();
  await page.keyboard.press('Enter');
  expect(await tank.text()).toMatch(/shape: shark\n +$/);
  for (const [tab, label] of Object.entries({ Code: 'JavaScript', Experiment: 'Plan' })) {
    await tank.tab(tab);
    const editor = page.getByLabel(label, { exact: true });
    for (const key of ['ControlOrMeta+a', 'Backspace']) await editor.press(key);
    await page.reload();
    await tank.tab(tab);
    await expect(editor).toHaveText('');
  }
});

test('a refused value stays beside its reason, and the form goes on working', async ({ tank, page }) => {
  const [radius, alert] = [page.getByLabel('Big radius', { exact: true }), page.locator('.form').getByRole('alert')];
  await tank.open('pair.yaml', PAIR);
  await tank.setField('Big', 'radius', '500');
  await radius.blur();
  await expect(alert).toContainText('does not fit');
  await expect(radius).toHaveValue('500');
  await page.getByLabel('Name of a new species').fill('plankton');
  await tank.press('Add');
  await expect(alert).toHaveText([/plankton/, /does not fit/]);
  await tank.setField('Big', 'speed', '3');
  await expect(alert).toHaveCount(0);
  await expect(radius).toHaveValue('60');
  await tank.press('Undo');
  await expect(page.getByLabel('Big speed', { exact: true })).toHaveValue('2');
});

test('a tool ends with its scenario, Space starts after a click on Reset, and quick steps count', async ({
  tank,
  page,
}) => {
  await tank.press('Remove');
  await tank.pick('Bounce');
  await tank.water.click(await tank.position(240, 44, [480, 360]));
  await expect(page.getByLabel('Inspector')).toContainText('Ball 1');
  await tank.step(20);
  await page.getByLabel('How far').fill('1');
  await tank.water.focus();
  await page.keyboard.type(',,,,,,');
  await tank.at(14);
  await tank.press('Reset');
  await page.keyboard.press('Space');
  await tank.phase('running');
});

test('the cross-hair walks from cell to cell, and nothing covers a corner', async ({ tank, page }) => {
  await tank.open('cells.yaml', 'name: cells\nworld: grid\ngrid: { columns: 6, rows: 4 }\nspecies: { Ant: {} }\n');
  await tank.press('Place');
  for (const key of [...Array(6).fill('ArrowLeft'), ...Array(4).fill('ArrowUp'), 'Enter', 'ArrowRight', 'Enter'])
    await tank.water.press(key);
  const { position } = await tank.position(1.5, 0.5, [6, 4]);
  const sight = await tank.water.evaluate(({ style }) =>
    ['x', 'y'].map((axis) => parseFloat(style.getPropertyValue(`--cross-hair-${axis}`))),
  );
  expect(sight).toEqual([expect.closeTo(position.x, -0.5), expect.closeTo(position.y, -0.5)]);
  await tank.water.press('n');
  for (const x of [0.1, 5.9]) await tank.water.click(await tank.position(x, 3.9, [6, 4]));
  await expect(tank.count('Ant')).toHaveText('4');
  expect((await tank.text()).match(/x: \d, y: \d/g)).toEqual(['x: 0, y: 0', 'x: 1, y: 0', 'x: 0, y: 3', 'x: 5, y: 3']);
  await tank.water.hover(await tank.position(0.5, 0.4, [6, 4]));
  await expectWithin(page.getByRole('tooltip'), tank.water);
});

test('the inspector is beside the tank, keeps a death, and gives a car no food', async ({ tank, page }) => {
  const inspector = page.getByLabel('Inspector');
  await tank.open('pair.yaml', PAIR);
  await tank.step(200);
  await tank.rewind(0);
  await tank.water.press('p');
  await tank.step(200);
  await expect(inspector).toContainText('Died at tick 50: eaten by Big 1');
  const [card, water] = [await inspector.boundingBox(), await tank.water.boundingBox()];
  expect(card.x >= water.x + water.width || card.y >= water.y + water.height).toBe(true);
  await tank.pick('Traffic');
  await tank.water.press('n');
  await expect(inspector).toContainText('Street');
  await expect(inspector).not.toContainText(/Food|Meals/);
  for (const name of ['Reset', 'Step', 'Undo', 'Place'])
    await expect(tank.button(name)).toHaveText(name, { useInnerText: true });
});

test('no label of a figure is cut off, and a heat map has a key', async ({ tank, page }) => {
  await tank.open('many.yaml', 'name: many\ntank: { width: 9000, height: 9000 }\nspecies: { A: { radius: 1 } }\n');
  const resolvers = '[ghost, {use: forage, catch: 0.25}, {use: strongest, dietBreaksTies: false}]';
  await tank.open(
    'plan.yaml',
    `ticks: 0\nreplicates: 1\nvary:\n  resolver: ${resolvers}\n  species.A.population: [100000, 150000]`,
    '',
  );
  await tank.press('Run the plan');
  await expect(page.locator('.figures').last().locator('svg').first()).toContainText(/100K150K$/);
  const cut = await page.locator('.figures svg text').evaluateAll((labels) =>
    labels.flatMap((label) => {
      const [a, b] = [label, label.closest('svg')].map((each) => each.getBoundingClientRect());
      return Math.min(a.left - b.left, a.top - b.top, b.right - a.right, b.bottom - a.bottom) < -2
        ? [label.textContent]
        : [];
    }),
  );
  expect(cut).toEqual([]);
});

test.describe('with fingers', () => {
  test.use({ hasTouch: true });

  test('a pinch leaves Follow on', async ({ tank, page, context }) => {
    await tank.open('pair.yaml', PAIR);
    await tank.step(1);
    await tank.water.press('n');
    const [far, { x, y }, touch] = [
      await tank.red(),
      await tank.water.boundingBox(),
      await context.newCDPSession(page),
    ];
    const send = (type, ...offsets) =>
      touch.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: offsets.map((offset, id) => ({ id, x: x + 180 + offset, y: y + 100 })),
      });
    await send('touchStart', -20);
    await send('touchMove', -28);
    await send('touchStart', -28, 20);
    for (const spread of [35, 50]) await send('touchMove', -spread, spread);
    await send('touchMove', -50);
    await send('touchMove', -80);
    await send('touchEnd');
    await expect.poll(async () => (await tank.red()).width).toBeGreaterThan(1.5 * far.width);
    await expect(page.getByLabel('Follow')).toBeChecked();
  });
});
