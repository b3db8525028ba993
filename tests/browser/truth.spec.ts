// What is shown is what runs.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { createSimulator, readScenario } from '../../dist/lib/index.js';
import { expect, PAIR, test } from './tank.ts';

const thief = (body) =>
  `export default {\n  name: 'thief',\n  options: { luck: { type: 'number', default: 0 } },\n  resolve(contacts, tank, { luck }) {\n    ${body}\n  },\n};`;
const ROB = "for (const { a, fresh } of contacts) if (fresh && tank.random() < luck) tank.kill(a, 'robbed');";
const ROBBERS = 'name: robbers\nresolver: { use: thief, luck: 0.5 }\nspecies: { A: { population: 200 } }\n';

test('a plan runs the open scenario, also after Watch it; a name means a file or a bundled one', async ({
  tank,
  page,
}, info) => {
  const plan = page.getByLabel('Plan', { exact: true });
  const run = async (text, says) => {
    if (text) await tank.type(text, plan);
    await tank.press('Run the plan');
    await expect(page.locator('.experiment')).toContainText(says);
  };
  const runs = async () => String(await tank.download(() => tank.press('runs.csv')));
  await tank.pick('Classic');
  await tank.setField('Shark', 'population', '5');
  await tank.tab('Experiment');
  await run(
    'ticks: 20\nreplicates: 2\nvary: { species.Minnow.speed: [1, 2] }\n',
    '4 runs finished, on your classic.yaml',
  );
  const first = await runs();
  writeFileSync(info.outputPath('classic.yaml'), await tank.text());
  writeFileSync(info.outputPath('plan.yaml'), await tank.download(() => tank.press('Download the plan')));
  const out = info.outputPath('out');
  execFileSync(process.execPath, ['dist/cli/phish.js', 'sweep', info.outputPath('plan.yaml'), '--out', out], {
    stdio: 'pipe',
  });
  expect(readFileSync(`${out}/runs.csv`, 'utf8')).toBe(first);

  await tank.press('Watch it');
  await expect(tank.name).toHaveValue('classic-run-1');
  await expect(plan).toContainText('scenario: classic.yaml');
  await run('', '4 runs finished, on your classic.yaml');
  expect(await runs()).toBe(first);
  await run('scenario: clasic\n', 'did you mean "classic"?');
  await run('vary: { resolver: [ghost, mine] }\n', 'by "Use this code" in the Code tab');
  await run('scenario: mypond.yaml\n', 'there is no draft or bundled scenario mypond.yaml');
  await run('scenario: classic\nticks: 1\nreplicates: 1', '1 run finished, on the bundled classic');
  await tank.press('Compare all resolvers');
  await expect(plan).toContainText(/resolver: \[.*lottery/);
});

test("your resolver takes the YAML's options, outlasts a reload, and gives the command line's numbers", async ({
  tank,
  page,
}, info) => {
  await tank.open('robbers.yaml', ROBBERS);
  await expect(page.locator('.messages')).toContainText('will start once it is mended');
  await tank.useCode(thief(ROB));
  await tank.phase('paused');
  await page.reload();
  await tank.step(40);
  const [yaml, code] = ['robbers.yaml', 'thief.mjs'].map((name) => info.outputPath(name));
  writeFileSync(yaml, await tank.text());
  await tank.tab('Code');
  await expect(page.getByText('The tank runs this code.')).toBeVisible();
  writeFileSync(code, await tank.download(() => tank.press('Download')));
  const words = ['dist/cli/phish.js', 'run', yaml, '--resolver', code, '--ticks', '40', '--format', 'json'];
  expect((await tank.share()).hash).toBe(
    JSON.parse(String(execFileSync(process.execPath, words, { stdio: 'pipe' }))).hash,
  );
  await expect(page.getByLabel('Scoreboard')).toContainText('robbed');
  await tank.type(thief(''), tank.code);
  await expect(page.getByText('which is not this code')).toBeVisible();
});

test('the payoffs outlast another resolver and a reload', async ({ tank, page }) => {
  await tank.pick('Hawk');
  await tank.resolver.selectOption('ghost');
  await expect(tank.name.locator('..')).toContainText('draft');
  await page.reload();
  await tank.resolver.selectOption('game');
  expect(readScenario(await tank.text()).resolver).toEqual(readScenario('hawk-dove').resolver);
});

test("B's choice holds from the fork, which the plot marks, and Delete removes the fish that is inspected", async ({
  tank,
  page,
}) => {
  await tank.open('pair.yaml', PAIR);
  await tank.step(10);
  await tank.press('Fork');
  await tank.step(60);
  await expect(tank.count('Small')).toHaveText(['0', '1']);
  await page.getByLabel('Compare with').selectOption('strongest');
  await expect(tank.count('Small')).toHaveText(['0', '0']);
  await expect(page.getByRole('img', { name: 'fork: strongest at tick 10' })).toBeVisible();
  await expect(page.getByLabel('Phase plot')).toContainText(/A.*B/);
  await tank.water.press('n');
  await page.getByRole('application').last().press('Delete');
  await expect(tank.count('Big')).toHaveText(['0', '1']);
  await page.getByLabel('Compare with').selectOption('lottery');
  await tank.rewind(3);
  await tank.press('Keep B');
  expect(await tank.text()).toContain('resolver: lottery');
});

test('after an endless loop in the resolver that the YAML names, mended code runs', async ({ tank }) => {
  await tank.open('robbers.yaml', ROBBERS);
  await tank.useCode(thief('while (true);'));
  await tank.phase('paused');
  await tank.press('Start');
  await expect(tank.notice).toContainText('did not return');
  await tank.useCode(thief(ROB));
  await expect(tank.notice).toContainText('thief is now the resolver');
  await tank.press('Start');
  await expect(tank.tick).toHaveText(/^\d\d+$/);
  expect(await tank.text()).toBe(ROBBERS);
});

test('errors in the code give their line, in view, and a loop stops an experiment with a reason', async ({
  tank,
  page,
}) => {
  await tank.open('robbers.yaml', ROBBERS.replace('{ use: thief, luck: 0.5 }', 'ghost'));
  await tank.useCode(thief('for (const x of);'));
  await expect(page.getByText(/^Line 5: /)).toBeInViewport();
  await tank.useCode(thief('tank.kil();'));
  await tank.tab('YAML');
  await tank.press('Step');
  await expect(tank.notice).toContainText(/line 5 of your code.*tank.kil is not a function/);
  await expect(tank.notice).toBeInViewport();
  await tank.press('Show the code');
  await expect(page.locator('.cm-lintRange-error').first()).toContainText('tank');

  await tank.useCode(thief('while (tank.tick === 3);'));
  await tank.tab('Experiment');
  await tank.press('Run the plan');
  await expect(page.getByText(/Your resolver did not return, in or soon after run/)).toBeVisible();
});

test('a reload opens your own reef, and the save that followed a link', async ({ tank, page }) => {
  const { link } = await tank.share();
  await tank.open('reef.yaml', PAIR, 'pair');
  await page.reload();
  await expect(tank.count('Big')).toHaveText('1');
  const save = await tank.export('Saved run');
  await tank.visit(link);
  await expect(tank.count('Sardine')).toHaveText('800');
  await tank.open('run.phish', save, 'pair');
  await page.reload();
  await tank.step(5);
  const simulator = createSimulator(PAIR);
  simulator.run(5);
  expect((await tank.share()).hash).toBe(simulator.hash());
});
