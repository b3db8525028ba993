import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from './tank.ts';

/** The command line's tables for the plan that the page downloads. */
async function sweepOf(tank, info) {
  writeFileSync(info.outputPath('classic.yaml'), readFileSync('species/classic.yaml'));
  writeFileSync(info.outputPath('plan.yaml'), await tank.download(() => tank.press('Download the plan')));
  const out = info.outputPath('out');
  execFileSync(process.execPath, ['dist/cli/phish.js', 'sweep', info.outputPath('plan.yaml'), '--out', out], {
    stdio: 'pipe',
  });
  return (name) => readFileSync(`${out}/${name}`, 'utf8');
}

async function setBoxes(page, values) {
  for (const [label, value] of Object.entries(values)) {
    await page.getByLabel(label, { exact: true }).fill(value);
    await page.keyboard.press('Enter');
  }
}

test("a Sobol plan is made by ticking, says its size, and gives the command line's tables", async ({
  tank,
  page,
}, info) => {
  await tank.pick('Classic');
  await tank.tab('Experiment');
  await page.getByLabel('Design', { exact: true }).selectOption('sobol');
  await page.locator('.offers').getByRole('button', { name: 'Shark' }).click();
  await page.getByLabel('Vary species.Shark.speed').check();
  await setBoxes(page, { Samples: '16', 'Ticks a run': '5', 'species.Shark.speed to': '3,5' });
  await page.getByRole('checkbox', { name: 'log' }).last().check();
  await expect(page.getByLabel('Plan', { exact: true })).toContainText('to: 3.5, scale: log }');
  await expect(page.getByText('128 runs of 5 ticks')).toBeVisible();
  await tank.press('Run the plan');
  await expect(page.locator('.lead').first()).toContainText(/made a clear difference.*population/);
  const read = await sweepOf(tank, info);
  for (const name of ['runs.csv', 'sensitivity.csv'])
    expect(String(await tank.download(() => tank.press(name)))).toBe(read(name));
  expect(String(await tank.download(() => tank.press('Download the report')))).toContain('with every default in force');
});

test('a table of points is chosen as a file, and stays with the plan', async ({ tank, page }, info) => {
  await tank.pick('Classic');
  await tank.open('plan.yaml', 'ticks: 5\nreplicates: 2\ndesign: { table: points.csv }\n', '');
  await tank.press('Run the plan');
  await expect(page.getByText('the table points.csv has not been given')).toBeVisible();
  const chosen = page.waitForEvent('filechooser');
  await tank.press('Choose points.csv');
  const buffer = Buffer.from('\ufeff"";"species.Shark.speed"\r\n"1";0,5\r\n"2";2\r\n');
  await (await chosen).setFiles({ name: 'points.csv', mimeType: 'text/csv', buffer });
  await expect(tank.notice).toContainText('now in the plan');
  await page.reload();
  await tank.tab('Experiment');
  await tank.press('Run the plan');
  await expect(page.getByText('4 runs finished')).toBeVisible();
  expect(String(await tank.download(() => tank.press('runs.csv')))).toBe((await sweepOf(tank, info))('runs.csv'));
});

test('slips in the form are told at once, and a watched run comes into view on a phone', async ({ tank, page }) => {
  await tank.pick('Classic');
  await tank.open('plan.yaml', 'ticks: 5\nreplicates: 2\nvary:\n  species.Shark.speed: [1, 2]\n', '');
  const problems = page.locator('.run-bar .problems');
  await setBoxes(page, { 'species.Shark.speed values': '1 -2 3' });
  await expect(problems).toContainText('must be at least 0');
  await setBoxes(page, { 'species.Shark.speed values': '1 2 5', 'Burn-in': '9' });
  await expect(problems).toContainText('leaves nothing of 5 ticks');
  await setBoxes(page, { 'Burn-in': '0' });
  const buffer = Buffer.from('specis.Shark.speed\n1\n2\n');
  await page.getByLabel('Table of points').setInputFiles({ name: 'bad.csv', mimeType: 'text/csv', buffer });
  await expect(page.getByText(/bad.csv was not used.*did you mean "species.Shark.speed"/)).toBeVisible();
  for (const design of ['sobol', 'grid']) await page.getByLabel('Design', { exact: true }).selectOption(design);
  await expect(page.getByLabel('species.Shark.speed values')).toHaveValue('1, 2, 5');
  await page.setViewportSize({ width: 390, height: 800 });
  // The message about the table is still there, and must not cover the button.
  await page.evaluate('scrollTo(0, 1e4)');
  const [notice, bar] = [await tank.notice.boundingBox(), await page.locator('.run-bar').boundingBox()];
  expect(notice.y + notice.height).toBeLessThan(bar.y);
  await tank.press('Run the plan');
  await tank.press('Watch it');
  await expect(page.locator('.water')).toBeInViewport({ ratio: 0.9 });
});
