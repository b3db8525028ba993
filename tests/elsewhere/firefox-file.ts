// Opens an exported page in Firefox, from a disk and in a sandbox. FIREFOX may name the browser.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchFirefox } from './launch-firefox.ts';

const folder = mkdtempSync(join(tmpdir(), 'phish-'));
const phish = (...words) => String(execFileSync(process.execPath, ['dist/cli/phish.js', ...words]));
const [lesson, course, plan] = ['lesson.html', 'course.html', 'plan.yaml'].map((name) => join(folder, name));
writeFileSync(plan, 'ticks: 5\nreplicates: 2\n');
writeFileSync(course, '<iframe sandbox="allow-scripts" src="lesson.html" width="1250" height="690"></iframe>');
phish('page', 'reef', '--seed', '5', '--plan', plan, '--out', lesson);

const browser = await launchFirefox(folder);
try {
  for (const file of [lesson, course]) {
    const tab = await browser.newPage();
    await tab.setViewport({ width: 1280, height: 720 });
    await tab.goto(pathToFileURL(file).href);
    const page = tab.frames().at(-1);
    const press = async (label) => (await page.waitForSelector(label)).evaluate((button) => button.click());
    const textOf = async (selector) => (await page.waitForSelector(selector)).evaluate((part) => part.textContent);
    await page.waitForFunction('document.querySelector("canvas")?.dataset.tick > 20');
    await press('[aria-label=Pause]');
    await page.waitForSelector('[data-phase=paused]');
    await press('[aria-label=Share]');
    const hash = await textOf('dialog code');
    const ticks = /up to tick ([\d,]+)/.exec(await textOf('dialog'))[1].replace(',', '');
    assert.equal(hash, JSON.parse(phish('run', 'reef', '--seed', '5', '--ticks', ticks, '--format', 'json')).hash);
    await press('dialog button::-p-text(Download the file)');
    await page.waitForSelector(file === lesson ? '::-p-text(Made reef.html)' : '::-p-text(may not allow downloads)');
    await press('dialog [aria-label=Close]');
    await press('[aria-label=Editors]');
    await press('#tab-experiment');
    await press('button::-p-text(Run the plan)');
    await page.waitForSelector('::-p-text(2 runs finished)');
    await tab.close();
  }
  const tab = await browser.newPage();
  await tab.goto(pathToFileURL('dist/app/index.html').href);
  await tab.waitForSelector('::-p-text(needs a web server)');
  console.log(`An exported page works in ${await browser.version()}.`);
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
