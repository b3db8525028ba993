// exports.ts FOLDER ADDRESS: exports one file from the page at an address, and sees that it runs from a disk.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/browser.mjs';

const [folder, address] = process.argv.slice(2);
const file = join(folder, 'exported.html');
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  await page.goto(address);
  await page.getByLabel('Scenario YAML').waitFor();
  const download = page.waitForEvent('download');
  for (const name of [/^Export/, /^One file/, /^Download the file/]) await page.getByRole('button', { name }).click();
  await (await download).saveAs(file);
  await page.goto(pathToFileURL(file).href);
  await page.waitForFunction(() => document.querySelector('canvas')?.dataset.tick > 20);
} finally {
  await browser.close();
}
