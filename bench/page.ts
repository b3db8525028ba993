// The built page in Chromium. Arguments narrow it to some of: load, frames, typing, rewind, plots.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium, type Page } from '@playwright/test';
import { launchOptions } from '../scripts/browser.mjs';
import { loadFirstFish } from '../tests/browser/first-fish.ts';
import { minnows } from './scenes.ts';
import { median } from './workloads.ts';

const server = spawn(process.execPath, ['dist/cli/phish.js', 'serve', '--port', '0']);
const address = String(await once(server.stdout, 'data')).trim();
const browser = await chromium.launch(launchOptions());

const press = (page: Page, name: string): Promise<void> => page.getByRole('button', { name, exact: true }).click();
const drawnAt = (page: Page, tick: number): Promise<void> =>
  page.locator(`canvas[data-tick="${tick}"]`).waitFor({ timeout: 0 });

async function open(page: Page, scenario: object): Promise<void> {
  await page.goto(address);
  await page.getByLabel('Scenario YAML').waitFor();
  const buffer = Buffer.from(JSON.stringify({ ...scenario, name: 'Bench' }, null, 1));
  await page.locator('header input[type=file]').setInputFiles({ name: 'bench.yaml', mimeType: 'text/yaml', buffer });
  await page.locator('.title strong', { hasText: 'Bench' }).waitFor();
}

async function stepFromStart(page: Page, ticks: number): Promise<void> {
  await page.getByLabel('Scenario YAML').waitFor();
  await press(page, 'Reset');
  await drawnAt(page, 0);
  await page.getByLabel('How far').fill(String(ticks));
  await press(page, 'Step');
  await drawnAt(page, ticks);
}

/** The main thread's script, in milliseconds a drawn frame. It leaves out the raster, which here is in software. */
async function scriptPerFrame(page: Page, frames: number): Promise<string> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const script = async (): Promise<number> =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ScriptDuration')?.value ?? 0;
  const awaitFrames = (count: number): Promise<unknown> =>
    page.evaluate(
      `new Promise((done) => { let left = ${count}; new MutationObserver(() => --left || done()).observe(document.querySelector('.water canvas'), { attributeFilter: ['data-tick'] }); })`,
    );
  await awaitFrames(frames / 2);
  const [before, started] = [await script(), performance.now()];
  await awaitFrames(frames);
  return `${((1000 * ((await script()) - before)) / frames).toFixed(2)} ms of script a frame, of ${Math.round((performance.now() - started) / frames)} ms in all`;
}

const PARTS: Record<string, (page: Page) => Promise<void>> = {
  async load(page) {
    const { bytes } = await loadFirstFish(page, address);
    console.log(`First fish: ${Math.round(bytes / 1000)} kB of gzipped script, the worker's included`);
  },
  async frames(page) {
    await page.goto(address);
    await page.getByLabel('Scenario YAML').waitFor();
    console.log(`The reef: ${await scriptPerFrame(page, 200)}`);
    for (const fish of [10_000, 100_000]) {
      await open(page, minnows(fish));
      console.log(`${fish} fish: ${await scriptPerFrame(page, fish > 10_000 ? 60 : 200)}`);
    }
  },
  async typing(page) {
    await open(page, minnows(100_000));
    await page.getByLabel('Scenario YAML').press('ControlOrMeta+End');
    await page.evaluate(`window.times = [];
      addEventListener('input', () => { window.began = performance.now(); }, true);
      addEventListener('input', () => setTimeout(() => times.push(performance.now() - began)))`);
    await page.keyboard.type(' # typing while the tank runs', { delay: 100 });
    console.log(
      `Typing beside 100,000 fish: ${median(await page.evaluate('times')).toFixed(1)} ms from a key until the page is free again`,
    );
  },
  async rewind(page) {
    await page.goto(address);
    await stepFromStart(page, 100_000);
    const times: number[] = [];
    for (const tick of [255, 99_839, 12_799, 70_143, 511, 51_199]) {
      const started = performance.now();
      await page.getByLabel('Timeline').fill(String(tick));
      await drawnAt(page, tick);
      times.push(Math.round(performance.now() - started));
    }
    console.log(
      `Rewinds within 100,000 ticks of the reef, each to the tick furthest from a snapshot: ${times.join(', ')} ms`,
    );
  },
  async plots(page) {
    await open(page, minnows(20));
    console.log(`20 fish at the start: ${await scriptPerFrame(page, 200)}`);
    await stepFromStart(page, 1_000_000);
    await press(page, 'Start');
    console.log(`After a million ticks: ${await scriptPerFrame(page, 200)}`);
  },
};

try {
  console.log(`Chromium ${browser.version()}, at 1280 × 720`);
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await PARTS[name](page);
    await page.close();
  }
} finally {
  await browser.close();
  server.kill();
}
