// Checks that every bundled scenario, and one with every function, runs the same in Firefox as in Node. FIREFOX may name the browser.
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { BUNDLED, createSimulator } from '../../dist/lib/index.js';
import { EVERY_FUNCTION } from '../formulas/pinned.ts';
import { launchFirefox } from './launch-firefox.ts';

const TICKS = 2000;
const files = sirv('dist/lib', {
  onNoMatch: (_, response) => response.setHeader('content-type', 'text/html').end('<!doctype html>'),
});
const server = createServer(files).listen(0, '127.0.0.1');
await once(server, 'listening');
const browser = await launchFirefox();
try {
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  console.log(await browser.version());
  for (const [name, text] of [...BUNDLED, ['every function', EVERY_FUNCTION.text]]) {
    const simulator = createSimulator(text);
    simulator.run(TICKS);
    const hash = await page.evaluate(`import('/index.js').then(({ createSimulator }) => {
      const simulator = createSimulator(${JSON.stringify(text)});
      simulator.run(${TICKS});
      return simulator.hash();
    })`);
    console.log(name.padEnd(20), hash, hash === simulator.hash() ? 'same' : `DIFFERS from ${simulator.hash()}`);
    if (hash !== simulator.hash()) process.exitCode = 1;
  }
} finally {
  await browser.close();
  server.close();
}
