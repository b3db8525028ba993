import { existsSync, rmSync, statSync, truncateSync } from 'node:fs';
import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { BUNDLED, createSimulator } from '../../src/index.ts';
import { toFullYaml } from '../../src/scenario/write-full.ts';
import { rowsOf, workspace } from './phish.ts';

const RANGES =
  'vary: {species.Shark.speed: {from: 0.5, to: 4, scale: log}, species.Shark.population: {from: 1, to: 9}}';
const planOf = (design) => `scenario: classic\nticks: 12\nburnIn: 4\nreplicates: 2\n${design}`;

test.each([
  ['sobol', `design: {method: sobol, samples: 6}\n${RANGES}`, ['sensitivity.csv', 'chance.csv']],
  ['table', 'design: {table: points.csv}', []],
  ['grid', 'vary: {species.Shark.speed: [1, 4]}', ['differences.csv']],
])('a %s design resumes, shards and merges to the same bytes, and each row replays alone', (_, design, tables) => {
  const { shell, run, read, path } = workspace({
    'plan.yaml': planOf(design),
    'points.csv': 'species.Shark.speed\n0,5\n2\n3',
  });
  shell('phish sweep plan.yaml --out whole --jobs 2; phish sweep plan.yaml --out s/1 --shard 1/2 --jobs 1');
  for (const name of ['plan.yaml', 'points.csv']) rmSync(path(name));
  truncateSync(path('s/1/journal.log'), statSync(path('s/1/journal.log')).size >> 1);
  const { status, stderr } = shell(
    'phish sweep s/1 --jobs 1; phish sweep s/1 --shard 2/2 --out s/2 --jobs 1; phish merge s --out merged',
  );
  expect(status, stderr).toBe(0);
  for (const table of ['runs.csv', 'summary.csv', ...tables])
    expect(read(`merged/${table}`)).toBe(read(`whole/${table}`));
  expect(tables.filter((table) => existsSync(path(`s/1/${table}`)))).toEqual([]);
  const row = rowsOf(read('whole/runs.csv')).at(-1);
  const sets = Object.keys(row)
    .filter((key) => key.startsWith('species.'))
    .map((key) => `--set ${key}=${row[key]}`);
  const minnows = rowsOf(run(`run classic --ticks 12 --seed ${row.seed} ${sets.join(' ')}`).stdout).map(({ Minnow }) =>
    Number(Minnow),
  );
  expect(Number(row['mean.Minnow'])).toBe(minnows.slice(4).reduce((sum, count) => sum + count) / 9);
});

test("a table's points, and not its spelling, are part of what a folder holds", () => {
  const { run, write } = workspace({
    'plan.yaml': planOf('design: {table: p.csv}'),
    'p.csv': 'species.Shark.speed\n0.5\n2\n',
  });
  run('sweep plan.yaml --out out --jobs 1');
  write('p.csv', '"";"species.Shark.speed"\r\n"1";0,5\r\n"2";2\r\n');
  expect(run('sweep plan.yaml --out out').status).toBe(0);
  write('p.csv', 'species.Shark.speed\n0.5\n3\n');
  expect(run('sweep plan.yaml --out out')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('different points in its table'),
  });
});

test("a differences.csv of the user's own is left alone", () => {
  const { run, write, read } = workspace({ 'plan.yaml': planOf('vary: {species.Shark.speed: [1, 4]}') });
  run('sweep plan.yaml --out out --jobs 1');
  write('out/differences.csv', 'mine\n');
  expect([run('sweep out').stderr, read('out/differences.csv')]).toEqual([
    expect.stringContaining('is not ours'),
    'mine\n',
  ]);
});

test('a long plan says how long it will take before it starts', async () => {
  const { start } = workspace({ 'plan.yaml': 'scenario: reef\nticks: 10000000\nreplicates: 1000' });
  const { output } = start('sweep plan.yaml --out out --jobs 1');
  await expect
    .poll(() => output.stderr, { timeout: 60_000 })
    .toMatch(/^1,000 runs of 10,000,000 ticks: about [\d,]+ (days|years) on 1 core\./);
});

test("a user's resolver gets no trial runs, and its time is judged from real ones", async () => {
  const { start, read } = workspace({
    'plan.yaml': 'scenario: classic\nticks: 2\nreplicates: 100000',
    'slow.mjs': `import { appendFileSync } from 'node:fs';
      export default { name: 'slow', resolve(_, tank) {
        if (tank.tick === 1) appendFileSync('begun', '.');
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300);
      } };`,
  });
  const { output, child, ended } = start('sweep plan.yaml --out out --jobs 1 --resolver ./slow.mjs');
  await expect
    .poll(() => output.stderr, { timeout: 60_000 })
    .toMatch(/^100,000 runs of 2 ticks\.\nThe other 99,99\d runs will take about \d+ (hours|days)/);
  child.kill('SIGKILL');
  await ended;
  expect(read('begun').length - read('out/journal.log').match(/"run"/g).length).toBeLessThanOrEqual(1);
});

test.each([...BUNDLED])('%s, with every default written out, is the same run', (_, text) => {
  const hashOf = (yaml) => {
    const simulator = createSimulator(yaml);
    simulator.run(20);
    return simulator.hash();
  };
  expect(hashOf(toFullYaml(createSimulator(text).scenario))).toBe(hashOf(text));
});

test('convert --full prints the defaults, and notes the traits that follow from others', () => {
  const { run } = workspace({ 't.yaml': 'species: {A: {population: 2, radius: 5, eats: [plankton]}}' });
  const { stdout } = run('convert t.yaml --full');
  for (const line of [/^ +breedAbove: 0.7$/m, /^ +regrowth: 0.1$/m, /^ +dietBreaksTies: true$/m, /^ +# +spacing: 15$/m])
    expect(stdout).toMatch(line);
  expect(run('run - --ticks 30 --format json', stdout).stdout).toBe(run('run t.yaml --ticks 30 --format json').stdout);
});

test('a report opens with its answer, and holds all that is needed to repeat it', () => {
  const { shell, read, write } = workspace({ 'plan.yaml': planOf(`design: {method: morris, samples: 8}\n${RANGES}`) });
  shell('phish sweep plan.yaml --out out --jobs 1; phish report out');
  const { document } = parseHTML(read('out/report.html'));
  const textsOf = (selector) => [...document.querySelectorAll(selector)].map(({ textContent }) => textContent);
  expect(textsOf('h2')).toEqual(
    expect.arrayContaining(['What mattered', 'Outcome by outcome', 'Through time', 'To repeat it']),
  );
  expect(textsOf('.lead')[0]).toMatch(/made a clear difference.*: Shark.population/);
  // A dot for each end of each of the eight paths.
  expect(document.querySelector('path[stroke-opacity]').getAttribute('d')).toMatch(/^(M[\d.]+ [\d.]+h0){16}$/);
  const [plan, scenario] = textsOf('pre').slice(-2);
  write('again.yaml', plan.replace('classic', 'full.yaml'));
  write('full.yaml', scenario);
  shell('phish sweep again.yaml --out again --jobs 1');
  expect([scenario.includes('breedAbove'), read('again/runs.csv')]).toEqual([true, read('out/runs.csv')]);
});
