// The built page in Chromium. Arguments narrow it to some of the parts below. For those that go through scenes and
// sizes, `SCENE` is a pattern for the scenes' names, and `SIZES` a list such as 1000,10000.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium, type Page } from '@playwright/test';
import { launchOptions } from '../scripts/browser.mjs';
import { loadFirstFish } from '../tests/browser/first-fish.ts';
import { evolving, SCENES, sobolPlan, TINY } from './page/scenes.ts';
import { effortOf } from './page/threads.ts';
import { minnows } from './scenes.ts';
import { median } from './workloads.ts';

const server = spawn(process.execPath, ['dist/cli/phish.js', 'serve', '--port', '0']);
const address = String(await once(server.stdout, 'data')).trim();
const browser = await chromium.launch(launchOptions());

const SIZES = (process.env.SIZES ?? '1000,10000,100000').split(',').map(Number);
const CASES = Object.entries(SCENES)
  .filter(([name]) => new RegExp(process.env.SCENE ?? '').test(name))
  .flatMap(([name, sceneOf]) => SIZES.map((n) => ({ title: `${name}, ${n}`, n, scene: sceneOf(n) })));

const ms = (time: number): string => `${Number(time.toPrecision(time < 100 ? 2 : 3))} ms`;
const press = (page: Page, name: string): Promise<void> => page.getByRole('button', { name, exact: true }).click();
const drawnAt = (page: Page, tick: number): Promise<void> =>
  page.locator(`canvas[data-tick="${tick}"]`).waitFor({ timeout: 0 });

let opened = 0;

async function open(page: Page, scenario: object): Promise<void> {
  if (page.url() !== address) await page.goto(address);
  await page.locator('canvas[data-tick]').waitFor();
  const name = `Bench ${++opened}`;
  const buffer = Buffer.from(JSON.stringify({ ...scenario, name }, null, 1));
  await page.locator('header input[type=file]').setInputFiles({ name: 'bench.yaml', mimeType: 'text/yaml', buffer });
  await page.locator('.title strong', { hasText: name }).waitFor();
}

async function step(page: Page, from: number, ticks: number): Promise<void> {
  await page.getByLabel('How far').fill(String(ticks));
  await press(page, 'Step');
  await drawnAt(page, from + ticks);
}

async function stepFromStart(page: Page, ticks: number): Promise<void> {
  await page.getByLabel('Scenario YAML').waitFor();
  await press(page, 'Reset');
  await drawnAt(page, 0);
  await step(page, 0, ticks);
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

interface Lag {
  readonly time: number;
  /** Each is mostly the raster, so a count of them carries over to a machine with a GPU. */
  readonly frames: number;
}

const inWords = ({ time, frames }: Lag): string => `${ms(time)} (${frames} frames)`;

/** Gives the slider some values, one a frame as a pointer does. The lag is from the last until the box beside it, which shows the tank's own value, has that. */
function drag(page: Page, values: readonly number[]): Promise<Lag> {
  return page.evaluate(`(async () => {
    const [slider, box] = ['pace, slider', 'pace'].map((label) => document.querySelector('[aria-label="' + label + '"]'));
    const nextFrame = () => new Promise(requestAnimationFrame);
    for (const value of ${JSON.stringify(values)}) {
      await nextFrame();
      slider.value = value;
      slider.dispatchEvent(new Event('input'));
    }
    const started = performance.now();
    let frames = 0;
    for (; Number(box.value) !== ${values.at(-1)}; frames++) await nextFrame();
    return { time: performance.now() - started, frames };
  })()`);
}

/** Milliseconds until each tick is drawn. */
async function rewindTo(page: Page, ticks: readonly number[]): Promise<number[]> {
  const times: number[] = [];
  for (const tick of ticks) {
    const started = performance.now();
    await page.getByLabel('Timeline').fill(String(tick));
    await drawnAt(page, tick);
    times.push(Math.round(performance.now() - started));
  }
  return times;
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
    const times = await rewindTo(page, [255, 99_839, 12_799, 70_143, 511, 51_199]);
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
  async scenes(page) {
    for (const { title, n, scene } of CASES) {
      await open(page, scene);
      const script = await scriptPerFrame(page, n > 10_000 ? 6 : 20);
      const ticks = Math.ceil(2e6 / n);
      await stepFromStart(page, 1);
      const { workers } = await effortOf(page, () => step(page, 1, ticks));
      console.log(`${title}: ${Math.round((1e6 * workers.total) / ticks / n)} ns an animal-tick, and ${script}`);
    }
  },
  async slider(page) {
    const sweep = Array.from({ length: 20 }, (_, nth) => (1500 + nth) / 1000);
    for (const { title, scene } of CASES) {
      await open(page, scene);
      await page.getByLabel('pace, slider').waitFor();
      await drag(page, [1.1]);
      const nudges: Lag[] = [];
      for (const value of [1.2, 1.3, 1.4]) nudges.push(await drag(page, [value]));
      let lag: Lag = { time: 0, frames: 0 };
      const { main } = await effortOf(page, async () => {
        lag = await drag(page, sweep);
      });
      await press(page, 'Pause');
      const paused = await effortOf(page, async () => {
        for (const value of [2.1, 2.2, 2.3, 2.4, 2.5]) await drag(page, [value]);
      });
      console.log(
        `${title}: in the running tank after ${inWords(nudges.sort((a, b) => a.time - b.time)[1])}, or ${inWords(lag)} at the end of a fast drag, whose longest task is ${ms(main.longestTask)}; paused, a change costs the page ${ms(paused.main.total / 5)} and the worker ${ms(paused.workers.total / 5)}`,
      );
    }
  },
  async spreads(page) {
    for (const n of SIZES) {
      await open(page, evolving(n));
      await stepFromStart(page, 1000);
      await page.getByLabel('First plot').selectOption('Minnow: spots');
      const ticks = [63, 959, 255, 767, 511];
      let times: number[] = [];
      const { main, workers } = await effortOf(page, async () => {
        times = await rewindTo(page, ticks);
      });
      console.log(
        `Rewinds in 1,000 ticks of ${n} with two spreads plotted: ${times.join(', ')} ms; each costs the worker ${ms(workers.total / ticks.length)}, and the page's longest task is ${ms(main.longestTask)}`,
      );
    }
  },
  async sobol(page) {
    for (const runs of SIZES) {
      await open(page, TINY);
      await page.getByRole('tab', { name: 'Experiment' }).click();
      await page.getByLabel('Plan', { exact: true }).fill(sobolPlan(runs));
      await page.locator('.forecast', { hasText: 'runs of 10 ticks' }).waitFor();
      const started = performance.now();
      let time = 0;
      const { main, workers } = await effortOf(page, async () => {
        await press(page, 'Run the plan');
        await page.locator('.sweep-results h2', { hasText: 'Through time' }).waitFor();
        time = performance.now() - started;
      });
      console.log(
        `A Sobol plan of ${runs} short runs: ${ms(time)}; a run costs the workers ${ms(workers.total / runs)} and the page ${ms(main.total / runs)}, whose longest task is ${ms(main.longestTask)}`,
      );
    }
  },
};

try {
  console.log(`Chromium ${browser.version()}, at 1280 × 720`);
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    page.setDefaultTimeout(600_000);
    await PARTS[name](page);
    await page.close();
  }
} finally {
  await browser.close();
  server.kill();
}
