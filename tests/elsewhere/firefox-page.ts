// Starts, edits, shares and exports in Firefox. FIREFOX may name the browser.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { createSimulator, loadRun, readScenario, replayTo } from '../../dist/lib/index.js';
import { readLink } from '../../src/storage/link.ts';
import { launchFirefox } from './launch-firefox.ts';

const server = createServer(sirv('dist/app')).listen(0, '127.0.0.1');
await once(server, 'listening');
const browser = await launchFirefox();
try {
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 720 });
  const labelled = (label) => page.locator(`[aria-label="${label}"]`);
  const click = (words) => page.locator(`button ::-p-text(${words})`).click();
  const press = (words) => page.locator(`button::-p-text(${words})`).click();
  const tickPast = (tick) => page.waitForFunction(`Number(document.querySelector('output').textContent) > ${tick}`);
  const exported = async (kind) => {
    await labelled('Export').click();
    await page.evaluate(`window.exported = new Promise((resolve) => {
      HTMLAnchorElement.prototype.click = function () { resolve(fetch(this.href).then((file) => file.arrayBuffer())); };
    }), 0`);
    await click(kind);
    return Buffer.from(await page.evaluate('window.exported.then((bytes) => [...new Uint8Array(bytes)])'));
  };

  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  await tickPast(20);
  await press('Form');
  await labelled('Sardine speed').fill('2.5');
  await page.keyboard.press('Enter');
  await tickPast(20 + Number(await page.$eval('output', (output) => output.textContent)));
  await labelled('Pause').click();
  await page.waitForSelector('[data-phase=paused]');

  await labelled('Share').click();
  const link = readLink(
    await labelled('Link')
      .map((input) => input.value)
      .wait(),
  );
  await page.keyboard.press('Escape');
  const replayed = createSimulator(link.origin);
  replayTo(replayed, link.history, link.tick);
  assert.equal(replayed.hash(), link.hash);
  assert.equal(replayed.species.get('Sardine').speed, 2.5);
  assert.equal(readScenario(String(await exported('Scenario'))).species.get('Sardine').speed, 2.5);
  assert.equal(loadRun(await exported('Saved run')).hash(), link.hash);
  assert.equal(
    String(await exported('Census'))
      .trim()
      .split('\n')
      .at(-1),
    [link.tick, ...replayed.counts(), ...replayed.measures().values()].join(),
  );
  assert.match(String(await exported('Picture')), /^.PNG/s);

  await press('Code');
  await labelled('JavaScript').click();
  await page.keyboard.down('Control');
  await page.keyboard.press('a');
  await page.keyboard.up('Control');
  await page.keyboard.type("\nexport default { name: 'bad', resolve: (_, tank) => tank.nothing.here }");
  await press('Use this code');
  await labelled('Step').click();
  await page.waitForSelector('.notice ::-p-text(at line 2 of your code)');
  console.log(`The page works in ${await browser.version()}.`);
} finally {
  await browser.close();
  server.close();
}
