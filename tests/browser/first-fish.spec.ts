import { createSimulator } from '../../dist/lib/index.js';
import { loadFirstFish } from './first-fish.ts';
import { expectNoTrouble } from './strict-site.ts';
import { expect, Tank, test } from './tank.ts';

test('the first fish take at most 250 kB of script, and are the real run', ({ page, site }) =>
  expectNoTrouble(page, async () => {
    const { scripts, bytes, release } = await loadFirstFish(page, site);
    expect(bytes, JSON.stringify(scripts)).toBeLessThanOrEqual(250_000);
    expect(scripts.map(({ name }) => name).join()).toContain('engine');

    const tank = new Tank(page);
    const simulator = createSimulator('reef');
    simulator.run(300);
    await tank.step(300);
    await tank.rewind(100);
    await tank.rewind(300);
    // A change waits for the rest of the worker.
    await tank.press('Fork');
    release();
    await expect(page.getByRole('application')).toHaveCount(2);
    expect((await tank.share()).hash).toBe(simulator.hash());
  }));
