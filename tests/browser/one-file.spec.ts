import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import AxeBuilder from '@axe-core/playwright';
import { createSimulator } from '../../dist/lib/index.js';
import { test as base, expect, PAIR, Tank } from './tank.ts';

const TITLE = '</title></script><img src=x onerror=alert(1)><!-- $& \u2028 é';
const POND = `name: ${JSON.stringify(TITLE)}
tank: { width: 200, height: 200 }
species:
  Guppy: { population: 20 } # </script>
  Pike: { population: 3, strength: 5 }
`;
const CODE = `globalThis.console.log('the code ran');
export default { name: 'cull', resolve(contacts, tank) { for (const { a } of contacts) tank.kill(a); } };`;

const hashAt = (text, ticks, options) => {
  const simulator = createSimulator(text, options);
  simulator.run(ticks);
  return simulator.hash();
};

const test = base.extend({
  /** A folder for exported pages. Whatever the test opens must not throw, or ask for anything from a network. */
  disk: async ({ page, context }, use, { outputDir: cwd }) => {
    mkdirSync(cwd, { recursive: true });
    const troubles = [];
    page.on('pageerror', (error) => troubles.push(error.message));
    context.on('request', (each) => /^(blob:|data:|file:.*\.html$)/.test(each.url()) || troubles.push(each.url()));
    const write = (name, data) => {
      writeFileSync(`${cwd}/${name}`, data);
      return pathToFileURL(`${cwd}/${name}`).href;
    };
    const pageOf = (name, text, ...flags) => {
      write(`${name}.yaml`, text);
      execFileSync(process.execPath, [`${process.cwd()}/dist/cli/phish.js`, 'page', `${name}.yaml`, ...flags], {
        cwd,
        stdio: 'pipe',
      });
      return pathToFileURL(`${cwd}/${name}.html`).href;
    };
    await use({ write, pageOf, read: (name) => readFileSync(`${cwd}/${name}`) });
    expect(troubles).toEqual([]);
  },
});

async function exportPage(tank, ...choices) {
  await tank.press('Export');
  await tank.page.getByRole('button', { name: 'One file' }).click();
  for (const choice of choices) await tank.page.getByLabel(choice).check();
  const html = await tank.download(() => tank.press('Download the file'));
  await tank.page.keyboard.press('Escape');
  return html;
}

test('from a disk, a page gives the same run, exports itself, and keeps its own drafts', async ({ page, disk }) => {
  const tank = new Tank(page);
  const pond = disk.pageOf('pond', POND);
  await page.goto(pond);
  await tank.at(0);
  expect(await page.locator('.title strong').textContent()).toBe(TITLE);
  await tank.press('Editors');
  await tank.step(30);
  const { link, hash } = await tank.share();
  expect([link.slice(0, 5), hash]).toEqual(['#run=', hashAt(POND, 30)]);
  const copy = disk.write('copy.html', await exportPage(tank, 'On this run'));
  await tank.type(PAIR);
  await expect(page.locator('.title strong')).toHaveText('pair');

  await page.goto(copy);
  await tank.at(30);
  // As a browser saves a page that it is showing.
  await page.goto(disk.write('saved.html', await page.content()));
  await expect(page.getByRole('button', { name: 'Share' })).toHaveCount(1);
  await tank.at(30);
  expect((await tank.share()).hash).toBe(hash);
  await tank.press('Gallery');
  await expect(page.getByRole('dialog').getByRole('button', { name: /^Reef/ })).toBeVisible();
  await expect(page.getByText('Your drafts')).toBeHidden();

  await page.goto(pond);
  await expect(page.locator('.title strong')).toHaveText('pair');
  await tank.press('Original');
  await expect(tank.notice).toContainText('Your changes are in the Gallery');
  await page.reload();
  await expect(tank.count('Guppy')).toHaveText('20');
});

test('in a sandbox, all works but storage and downloads, and the page says so', async ({ page, disk }) => {
  disk.write('plan.yaml', 'ticks: 5\nreplicates: 2\n');
  disk.pageOf('pond', POND, '--plan', 'plan.yaml');
  const frame = '<iframe sandbox="allow-scripts" src="pond.html" width="1250" height="690"></iframe>';
  await page.goto(disk.write('course.html', frame));
  const tank = new Tank(Object.assign(page.frames()[1], { keyboard: page.keyboard }));
  await tank.at(0);
  await tank.press('Editors');
  await tank.step(30);
  expect((await tank.share()).hash).toBe(hashAt(POND, 30));

  await tank.tab('Form');
  await tank.page.getByLabel('Name of a new species').fill('Perch');
  await page.keyboard.press('Enter');
  await expect(tank.button('Perch')).toBeVisible();
  await expect(tank.notice).toContainText('will not survive a reload');
  await tank.press('Export');
  await tank.page.getByRole('button', { name: 'YAML' }).click();
  await expect(tank.page.getByRole('textbox', { name: 'pond.yaml' })).toHaveValue(/Perch/);
  await page.keyboard.press('Escape');

  await tank.tab('Experiment');
  await tank.press('Run the plan');
  await expect(tank.page.getByText('2 runs finished')).toBeVisible();
  await expect(tank.notice).toContainText('would not store the results');
  await tank.useCode("\nexport default { name: 'bad', resolve: (_, tank) => tank.nothing.here }");
  await tank.press('Step');
  await expect(tank.notice).toContainText('at line 2 of your code');
});

test('code goes in a page only with a tick, and runs only with consent', async ({ page, disk }) => {
  const tank = new Tank(page);
  const said = [];
  await page.goto(disk.pageOf('pond', POND));
  await tank.press('Editors');
  await tank.useCode(CODE);
  await expect(tank.resolver).toHaveValue('cull');
  await tank.step(30);
  const { hash } = await tank.share();
  const without = await exportPage(tank);
  expect(String(without)).not.toContain('the code ran');
  const carrying = await exportPage(tank, 'On this run', "Carry my resolver's code");

  page.on('console', (message) => said.push(message.text()));
  await page.goto(disk.write('without.html', without));
  await expect(tank.notice).toContainText('needs the code of cull');
  await tank.open('carrying.html', carrying, '');
  // The page's keys do nothing behind the question.
  await tank.button('Not now').press('g');
  await tank.press('Not now');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.goto(disk.write('carrying.html', carrying));
  await expect(page.getByRole('textbox', { name: 'cull' })).toHaveValue(CODE);
  expect(said).not.toContain('the code ran');
  await tank.press('Use this code');
  await tank.at(30);
  expect(said).toContain('the code ran');
  await page.reload();
  await tank.at(30);
  expect((await tank.share()).hash).toBe(hash);
});

base('on this computer, Share offers the file, and Open takes it or a pasted link', async ({ tank, page }) => {
  const expectAccessible = async () =>
    expect((await new AxeBuilder({ page }).include('dialog').analyze()).violations).toEqual([]);
  await tank.open('pair.yaml', PAIR);
  await tank.step(20);
  const { link } = await tank.share();
  await tank.press('Share');
  await expect(page.getByRole('dialog')).toContainText('works only on this computer');
  const html = await tank.download(() => tank.press('Download the file'));
  await expectAccessible();
  await page.keyboard.press('Escape');
  await tank.press('Reset');
  await tank.at(0);
  await tank.open('pair.html', html);
  await tank.at(20);

  await tank.press('Reset');
  await tank.at(0);
  await tank.press('Open');
  const pasted = `See https://mail.example/?url=${encodeURIComponent(link.replace('127.0.0.1', 'far.example'))}`;
  await page.getByLabel('paste a link').fill(pasted.slice(0, -9));
  await tank.press('Open the link');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('cut short');
  await expectAccessible();
  await page.getByLabel('paste a link').fill(pasted);
  await page.keyboard.press('Enter');
  await tank.at(20);
  await expect(page.getByRole('dialog')).toBeHidden();
});

base('the served app, opened from a disk, says what to do', async ({ page }) => {
  await page.goto(pathToFileURL('dist/app/index.html').href);
  await expect(page.getByRole('main')).toContainText('phish page');
});
