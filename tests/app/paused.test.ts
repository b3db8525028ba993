import { expect, test } from 'vitest';
import { Browser, POND } from './browser.ts';

test.each([
  ['', 'running'],
  ['paused: true\n', 'paused'],
])('a scenario that begins with %j opens %s', async (line, phase) => {
  const browser = new Browser();
  const { page } = await browser.newTab();
  page.environment.prefersStillness = () => false;
  await page.opening.file(new File([line + POND], 'pond.yaml'));
  await expect.poll(() => page.store.state.phase).toBe(phase);
  await browser.close();
});
