import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

/**
 * Opens the built page, and gives the gzipped bytes of each script that it and its worker ask for before the first
 * fish. Later scripts wait for `release`, which proves that the fish do not need them.
 */
export async function loadFirstFish(page, address) {
  const scripts = [];
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.context().route('**/*.js', async (route) => {
    const name = route.request().url().slice(address.length);
    const drawn = await page.evaluate('document.querySelector("canvas[data-tick]") !== null').catch(() => true);
    if (drawn) await released;
    else scripts.push({ name, bytes: gzipSync(readFileSync(`dist/app/${name}`)).length });
    await route.continue();
  });
  await page.goto(address, { waitUntil: 'commit' });
  await page.locator('canvas[data-tick]').waitFor();
  return { scripts, bytes: scripts.reduce((sum, { bytes }) => sum + bytes, 0), release };
}
