import { cpSync, readFileSync, rmSync, statSync, truncateSync } from 'node:fs';
import { createSimulator, loadRun, readScenario, replayTo } from 'phish-tank';
import { expect, onTestFinished, test } from 'vitest';
import { readLink } from '../../src/storage/link.ts';
import { readPage } from '../../src/storage/page-file.ts';
import { readSave } from '../../src/storage/save.ts';
import { Browser } from '../app/browser.ts';
import { workspace } from '../cli/phish.ts';
import { NEW_CASES } from './new-cases.ts';

// What users stored with release 0.2, in format version 2. These fixtures are never rewritten.

const FIXTURES = 'tests/fixtures/v2';
const read = (name) => readFileSync(`${FIXTURES}/${name}`, 'utf8');
const RUNS = JSON.parse(read('runs/runs.json'));
const COVE = RUNS.find(({ name }) => name === 'habitat');
const PLAN = 'ticks: 20\ndesign: { method: latin, samples: 4 }\nvary:\n  species.Pike.speed: { from: 1, to: 3 }\n';

test.each(RUNS)('the link $name has its text, and replays to the last bit', ({ name, link, hash, counts }) => {
  const { origin, history, tick, text } = readLink(link);
  const simulator = createSimulator(origin);
  replayTo(simulator, history, tick);
  expect([text, simulator.counts(), simulator.hash()]).toEqual([NEW_CASES[name].scenario, counts, hash]);
});

test.each(RUNS)(
  'the save $name has its text, and goes on and rewinds to the last bit',
  ({ name, saved, tick, hash }) => {
    const bytes = readFileSync(`${FIXTURES}/runs/${name}.phish`);
    expect(readSave(bytes).text).toBe(NEW_CASES[name].scenario);
    const simulator = loadRun(bytes);
    expect({ tick: simulator.ticks, hash: simulator.hash() }).toEqual(saved);
    simulator.run(tick - simulator.ticks);
    expect(simulator.hash()).toBe(hash);

    const rewound = createSimulator(NEW_CASES[name].scenario);
    replayTo(rewound, simulator.history, saved.tick);
    expect(rewound.hash()).toBe(saved.hash);
  },
);

test('an exported page gives up its text, notes, plan, code and run', () => {
  // The fixture is a whole page but for the app.
  const { run, ...contents } = readPage(read('page.html'), 'page.html');
  const { scenario: text } = NEW_CASES.habitat;
  expect(contents).toMatchObject({ name: 'cove', text, plan: PLAN, needs: [], code: [{ name: 'thief' }] });
  const simulator = loadRun((run as { save: Uint8Array }).save);
  expect([simulator.hash(), simulator.scenario.notes]).toEqual([COVE.saved.hash, readScenario(text).notes]);
  expect(simulator.scenario.notes).toMatch(/^# Où sont.*<\/script> is only text/s);
});

test('a draft opens with its plan, runs its own resolver, and has kept the options of the one before', async () => {
  const stored = JSON.parse(read('storage.json'));
  const browser = new Browser(stored);
  onTestFinished(() => browser.close());
  const tab = await browser.newTab();
  const { value: draft } = JSON.parse(stored[Object.keys(stored).find((key) => key.includes(':draft:'))]);
  expect(tab.state.project).toMatchObject({
    name: 'bay',
    formerly: ['cove'],
    plan: PLAN,
    text: draft.text,
    code: draft.code,
  });
  await tab.step(30);
  expect((await tab.share()).hash).toBe('c6a2deb392c88a5d');
  await tab.do(({ editing }) => editing.chooseResolver('forage'));
  expect(tab.state.scenario.resolver).toMatchObject({ use: 'forage', catch: 0.25 });
});

test.each([
  ['latin', []],
  ['morris', ['sensitivity.csv']],
  ['sobol', ['sensitivity.csv']],
  ['table', []],
  ['named', []],
  ['grid', ['series.csv', 'measures.csv', 'differences.csv']],
])('the folder of a %s sweep, cut short, is finished to the same tables', (design, others) => {
  const space = workspace();
  const tables = ['runs.csv', 'summary.csv', ...others];
  cpSync(`${FIXTURES}/sweeps/${design}`, space.path('out'), { recursive: true });
  for (const table of tables) rmSync(space.path(`out/${table}`));
  truncateSync(space.path('out/journal.log'), statSync(space.path('out/journal.log')).size >> 1);
  expect(space.run('sweep out --jobs 1').stderr).toMatch(/^[1-9]\d* runs are already done, and [1-9]/);
  for (const table of tables) expect(space.read(`out/${table}`)).toBe(read(`sweeps/${design}/${table}`));
});
