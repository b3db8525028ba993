// Stores the runs of tests/released, or those that are named, in a new folder: a save from half-way, and a link to the end.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createServer } from 'vite';

const [folder, ...names] = process.argv.slice(2);
// Vite loads the source, since that takes in the bundled scenarios by a glob.
const vite = await createServer({ server: { middlewareMode: true, ws: false }, optimizeDeps: { noDiscovery: true } });
const { createSimulator, saveRun } = await vite.ssrLoadModule('/src/index.ts');
const { linkTo } = await vite.ssrLoadModule('/src/storage/link.ts');
const { CASES, OWN_RESOLVERS } = await vite.ssrLoadModule('/tests/released/cases.ts');
const { NEW_CASES } = await vite.ssrLoadModule('/tests/released/new-cases.ts');
const cases = Object.entries({ ...CASES, ...NEW_CASES }).filter(([name]) => names.length === 0 || names.includes(name));

// It fails if the folder is there already: what has been pinned is never rewritten.
mkdirSync(folder);
const runs = cases.map(([name, { scenario, ticks = 120, changes = {}, linkOnly }]) => {
  const simulator = createSimulator(scenario, { resolvers: OWN_RESOLVERS });
  const text = name in NEW_CASES ? scenario : undefined;
  const lastChange = Math.max(0, ...Object.keys(changes).map(Number));
  const saveTick = Math.max(ticks / 2, lastChange);
  let saved: object | undefined;
  while (simulator.ticks < ticks) {
    simulator.tick();
    changes[simulator.ticks]?.(simulator);
    if (simulator.ticks !== saveTick || linkOnly) continue;
    writeFileSync(join(folder, `${name}.phish`), saveRun(simulator, text));
    saved = { tick: saveTick, hash: simulator.hash() };
  }
  const link = linkTo(simulator, text);
  return JSON.stringify({ name, saved, tick: ticks, hash: simulator.hash(), counts: simulator.counts(), link });
});
writeFileSync(join(folder, 'runs.json'), `[\n${runs.join(',\n')}\n]\n`);
await vite.close();
