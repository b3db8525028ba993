import { createSimulator } from '../../dist/lib/index.js';
import { expect, PAIR, test } from './tank.ts';

test('a slider and a button act live, and the measures follow through a rewind, a fork and a link', async ({
  tank,
  page,
}) => {
  const simulator = createSimulator('fishery');
  const landed = page.getByLabel('Measures').locator('.plot', { hasText: 'landed' }).locator('header span');
  await tank.pick('Fishery');
  await tank.step(20);
  await page.getByLabel('effort, slider').fill('0.01');
  await tank.press('Restock');
  await tank.step(20);
  simulator.run(20);
  simulator.setParameter('effort', 0.01);
  simulator.press('Restock');
  simulator.run(20);
  await expect(landed).toHaveText(String(simulator.measures().get('landed')));
  await expect(page.getByRole('img', { name: 'effort 0.01 at tick 20; Restock at tick 20' })).toBeVisible();
  const { link, hash } = await tank.share();
  expect(hash).toBe(simulator.hash());
  expect(String(await tank.export('CSV'))).toMatch(/^tick,Cod,yield,landed\n0,1000,2,0\n/);
  await tank.rewind(10);
  await expect(page.getByLabel('effort', { exact: true })).toHaveValue('0.002');
  await tank.press('Fork');
  await tank.rewind(40);
  await expect(landed).toHaveText(['A', 'B'].map((side) => `${side} ${simulator.measures().get('landed')}`));
  await tank.pick('Bounce');
  await tank.visit(link);
  await tank.at(40);
  await expect(page.getByLabel('effort', { exact: true })).toHaveValue('0.01');
});

test("the form takes a formula, and the inspector shows an animal's own values", async ({ tank, page }) => {
  await tank.open('pair.yaml', PAIR.replace('strength: 2,', 'strength: 2, variables: { mood: id + 6 },'));
  await tank.step(1);
  const { width } = await tank.red();
  await tank.setField('Big', 'radius', 'min(30, 5 * moood)');
  await expect(page.locator('.form').getByRole('alert')).toContainText('did you mean "mood"?');
  await tank.setField('Big', 'radius', 'min(30, 5 * mood)');
  await tank.step(1);
  await tank.water.press('n');
  await expect(page.getByLabel('Inspector')).toContainText(/mood7.*radius30|radius30.*mood7/);
  expect((await tank.red()).width / width).toBeCloseTo(0.5, 1);
});

test('the editor completes names in a formula, and marks the token that is wrong', async ({ tank, page }) => {
  const options = page.getByRole('listbox').getByRole('option');
  const start =
    'parameters: { effort: 1 }\nspecies:\n  Cod: { variables: { rank: 0 } }\nresolver:\n  use: rules\n  rules:\n    - between: [Cod, Cod]\n      eat: a\n';
  await tank.type(start);
  await tank.press('Reset');
  await expect(tank.count('Cod')).toHaveText('0');
  await tank.type(`${start}      when: 2 * `);
  await page.keyboard.type('b.ran');
  await expect(options.first()).toContainText('b.rank');
  await page.keyboard.type('k > min(1, effo');
  await expect(options).toHaveText([/^effort/]);
  await page.keyboard.type('t+1');
  await expect(page.locator('.cm-lintRange-error')).toHaveText('effot');
});

test('the first plan sweeps a parameter, and plots the measures', async ({ tank, page }) => {
  await tank.open(
    'toy.yaml',
    'name: toy\nticks: 2\nparameters: { p: { value: 1, min: 0, max: 8 } }\nspecies: { A: { population: 1 } }\nmeasures: { loss: -100 * p }',
  );
  await tank.tab('Experiment');
  await expect(page.getByLabel('Plan', { exact: true })).toContainText('parameters.p: [0, 2, 4, 6, 8]');
  await tank.press('Run the plan');
  await expect(page.getByRole('img', { name: 'loss: at the end. By' })).toContainText('-800');
});
