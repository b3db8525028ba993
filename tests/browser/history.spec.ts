import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { BUNDLED, createSimulator } from '../../dist/lib/index.js';
import { expect, PAIR, Tank, test } from './tank.ts';

const phish = (...words) =>
  execFileSync(process.execPath, ['dist/cli/phish.js', ...words], { encoding: 'utf8', stdio: 'pipe' });
const hashOnCommandLine = (file) => JSON.parse(phish('run', file, '--ticks', '0', '--format', 'json')).hash;

function hashAfter(ticks, ...start) {
  const simulator = createSimulator(...start);
  simulator.run(ticks);
  return simulator.hash();
}

test('a rewind, a link, a save and the command line all give the state of the original run', async ({
  tank,
  page,
  browser,
}, info) => {
  await tank.step(70);
  await tank.resolver.selectOption('lottery');
  await tank.tab('Form');
  await page.getByLabel('Sardine radius, slider').fill('6');
  await tank.press('Place');
  await tank.water.click();
  await tank.step(30);
  const middle = await tank.share();
  await tank.step(60);
  const end = await tank.share();
  const saved = await tank.export('Saved run');

  await tank.rewind(100);
  expect(await tank.share()).toEqual(middle);
  await tank.rewind(20);
  expect((await tank.share()).hash).toBe(hashAfter(20, 'reef'));
  await expect(tank.resolver).toHaveValue('forage');
  await tank.step(140);
  expect(await tank.share()).toEqual(end);

  writeFileSync(info.outputPath('run.phish'), saved);
  expect([end.link, info.outputPath('run.phish')].map(hashOnCommandLine)).toEqual([end.hash, end.hash]);
  const elsewhere = new Tank(await browser.newPage());
  await elsewhere.visit(end.link);
  await elsewhere.at(160);
  expect((await elsewhere.share()).hash).toBe(end.hash);
  await elsewhere.pick('Bounce');
  await elsewhere.open('run.phish', saved, 'Reef');
  await elsewhere.at(160);
  await elsewhere.rewind(100);
  expect((await elsewhere.share()).hash).toBe(middle.hash);
  await elsewhere.page.close();
});

for (const [title, name] of [
  ['Ants', 'doodlebugs'],
  ['Marine', 'marine-biology'],
  ['Bounce', 'bounce'],
  ['Traffic', 'traffic'],
]) {
  test(`${name} steps, inspects, rewinds and shares like any other`, async ({ tank, page }) => {
    await tank.pick(title);
    await tank.step(90);
    await tank.rewind(70);
    await tank.water.press('n');
    await expect(page.getByLabel('Inspector')).toContainText(/Cell|State/);
    const { link, hash } = await tank.share();
    expect([hash, hashOnCommandLine(link)]).toEqual([hashAfter(70, name), hash]);
  });
}

test('a fork runs two resolvers in lockstep from an earlier tick', async ({ tank, page }) => {
  await tank.open('pair.yaml', PAIR);
  await tank.step(60);
  await tank.rewind(40);
  await tank.press('Fork');
  await expect(page.getByLabel('Compare with')).toHaveValue('ghost');
  await tank.step(30);
  await expect(page.getByRole('application').last().locator('canvas')).toHaveAttribute('data-tick', '70');
  await expect(tank.count('Small')).toHaveText(['0', '1']);
  await tank.rewind(45);
  await expect(tank.count('Small')).toHaveText(['1', '1']);
  await tank.press('Keep B');
  await expect(tank.editor).toContainText('resolver: ghost');
  await expect(page.getByRole('application')).toHaveCount(1);
  await tank.step(30);
  expect((await tank.red()).count).toBeGreaterThan(300);
});

test('a damaged link says so, and the reef opens', async ({ tank, page }) => {
  const { link } = await tank.share();
  await page.goto('about:blank');
  await tank.visit(link.slice(0, -9));
  await expect(tank.notice).toContainText('damaged or cut short');
  await expect(tank.count('Sardine')).toHaveText('800');
});

test("the user's resolver runs; if it throws or hangs, the page recovers with all text intact", async ({
  tank,
  page,
}) => {
  const code = page.getByLabel('JavaScript');
  const use = async (body) => {
    await tank.type(`export default { name: 'mine', resolve(contacts, tank) { ${body} } };`, code);
    await tank.press('Use this code');
    await expect(tank.notice).toContainText('mine is now the resolver');
  };
  await tank.open('pair.yaml', PAIR);
  await tank.step(10);
  await tank.open(
    'mine.mjs',
    "export default { name: 'mine', resolve(contacts, tank) { for (const { a, b } of contacts) tank.kill(a.id === 1 ? a : b, 'stung'); } };",
    '',
  );
  await tank.press('Use this code');
  await expect(tank.resolver).toHaveValue('mine');
  await tank.step(50);
  await expect(tank.count('Big')).toHaveText('0');

  await use("if (tank.tick === 25) throw new Error('oh no');");
  await tank.at(10);
  await tank.press('Step');
  await expect(tank.notice).toContainText('resolver mine failed at tick 25: oh no');
  await tank.at(24);

  await use('while (true);');
  await tank.press('Step');
  await expect(tank.notice).toContainText('Your resolver did not return');
  await tank.at(10);
  await expect(code).toContainText('while (true);');
  expect(await tank.text()).toBe(`${PAIR}resolver: mine\n`);
  await tank.resolver.selectOption('strongest');
  await tank.step(50);
  await expect(tank.count('Small')).toHaveText('0');
});

test('a crashed worker is replaced, and the run is as it was', async ({ tank, page }) => {
  await tank.step(30);
  await page.workers()[0].evaluate(() => void setTimeout(() => JSON.parse('crash')));
  await expect(tank.notice).toContainText('The simulation crashed');
  await tank.at(30);
  await tank.step(5);
  expect((await tank.share()).hash).toBe(hashAfter(35, 'reef'));
});

test("an experiment gives the command line's CSV, and any run can be watched", async ({ tank, page }, info) => {
  const plan = 'scenario: classic\nticks: 60\nreplicates: 3\nvary:\n  species.Shark.speed: [1, 4]\n';
  await tank.open('plan.yaml', plan, '');
  await tank.press('Run the plan');
  await expect(page.getByText('6 runs finished')).toBeVisible();
  await expect(page.getByRole('img', { name: '. By Shark.speed' })).toHaveCount(9);
  writeFileSync(info.outputPath('plan.yaml'), plan);
  phish('sweep', info.outputPath('plan.yaml'), '--out', info.outputPath('out'));
  const csv = String(await tank.download(() => tank.press('runs.csv')));
  expect(csv).toBe(readFileSync(info.outputPath('out/runs.csv'), 'utf8'));
  await page.getByRole('spinbutton', { name: 'Run', exact: true }).fill('5');
  await tank.press('Watch it');
  await expect(page.locator('.title strong')).toHaveText('Classic');
  await tank.step(60);
  await expect(tank.count('Halibut')).toHaveText(csv.split('\n')[5].split(',')[6]);

  await tank.press('Compare all resolvers');
  await expect(page.getByText('56 runs finished')).toBeVisible();
  await tank.type(plan.replace('classic', 'reef').replace('60', '9999999'), page.getByLabel('Plan', { exact: true }));
  await tank.press('Run the plan');
  await tank.press('Cancel');
  await expect(page.getByText('Cancelled.')).toBeVisible();
});

test('every bundled scenario gives the same hash after 2,000 ticks in Chromium and Node', async ({ page, site }) => {
  await page.goto(new URL('../lib/index.js', site).href);
  for (const name of BUNDLED.keys()) {
    const inBrowser = page.evaluate(async (scenario) => {
      const simulator = (await import(location.href)).createSimulator(scenario);
      simulator.run(2000);
      return simulator.hash();
    }, name);
    expect([name, hashAfter(2000, name)]).toEqual([name, await inBrowser]);
  }
});
