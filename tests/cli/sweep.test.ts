import { appendFileSync, existsSync, readdirSync, statSync } from 'node:fs';
import { parseHTML } from 'linkedom';
import { expect, test, vi } from 'vitest';
import { sum } from '../helpers.ts';
import { rowsOf, workspace } from './phish.ts';

const plan =
  'scenario: classic\nticks: 120\nreplicates: 4\nvary:\n  resolver: [strongest, lottery]\n  species.Shark.speed: { from: 1, to: 2, step: 0.5 }\n';
/** Notes each run that it begins, and waits in the one that a test says, until told to go on. */
const gated = `import { appendFileSync, existsSync, readFileSync } from 'node:fs';
export default { name: 'gated', resolve(_, tank) {
  if (tank.tick > 1) return;
  appendFileSync('begun', '.');
  while (existsSync('gate') && readFileSync('begun').length > 6) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
} };`;

test('runs.csv is the same whatever the workers or shards, and each row replays alone', () => {
  const { shell, read, run } = workspace({ 'plan.yaml': plan });
  const { status } =
    shell(`phish sweep plan.yaml --out one --jobs 1 --every 50; phish sweep plan.yaml --out three --jobs 3 --every 50
    for k in 1 2 3 4 5; do phish sweep plan.yaml --out s$k --shard $k/5 --every 50; done; phish merge s5 s1 s2 s4 s3 --out merged`);
  expect(status).toBe(0);
  for (const table of ['runs.csv', 'summary.csv', 'series.csv'])
    for (const folder of ['three', 'merged']) expect(read(`${folder}/${table}`)).toBe(read(`one/${table}`));
  expect(read('one/runs.csv')).toMatch(
    /^run,replicate,seed,resolver,species.Shark.speed,ticks,status,final.Halibut,mean.Halibut,extinct.Halibut,final.Minnow,/,
  );

  const rows = rowsOf(read('one/runs.csv'));
  expect(rows.map((row) => Number(row.run))).toEqual(Array.from({ length: 24 }, (_, i) => i + 1));
  expect(new Set(rows.map(({ seed }) => seed)).size).toBe(4);
  expect(new Set(rows.map(({ seed, replicate }) => `${seed} ${replicate}`)).size).toBe(4);
  const row = rows[18];
  const census = rowsOf(
    run(
      `run classic --ticks 120 --seed ${row.seed} --set resolver=${row.resolver} --set species.Shark.speed=${row['species.Shark.speed']}`,
    ).stdout,
  );
  expect([row['final.Shark'], Number(row['mean.Shark']), row['extinct.Shark'], row['extinct.Minnow']]).toEqual([
    census[120].Shark,
    sum(census.map(({ Shark }) => Number(Shark))) / 121,
    '',
    census.find(({ Minnow }) => Minnow === '0').tick,
  ]);
  const series = rowsOf(read('one/series.csv')).filter((each) => each.run === row.run && each.species === 'Shark');
  expect(series.map(({ tick, count }) => [tick, count])).toEqual(
    [0, 50, 100, 120].map((tick) => [String(tick), census[tick].Shark]),
  );
});

test.each(['SIGINT', 'SIGKILL'])(
  'after %s the same command goes on, and runs nothing twice; meanwhile the folder is refused',
  async (signal) => {
    const { start, run, read, path, shell } = workspace({
      'plan.yaml': 'scenario: classic\nticks: 20\nreplicates: 12\nvary: {resolver: [gated]}',
      'gated.mjs': gated,
      gate: '',
    });
    const command = (out) => `sweep plan.yaml --out ${out} --jobs 1 --resolver ./gated.mjs`;
    const { child, ended } = start(command('out'));
    await vi.waitUntil(() => existsSync(path('begun')) && read('begun').length === 7, { timeout: 30_000 });
    expect(run(command('out'))).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/another sweep is writing here/),
    });
    child.kill(signal);
    expect((await ended).status).not.toBe(0);
    appendFileSync(path('out/journal.log'), '\n0123456789abcdef {"run":9,"ti');
    shell('rm gate begun');
    expect(run(command('out'))).toMatchObject({ status: 0, stderr: expect.stringMatching(/6 runs are already done/) });
    expect(read('begun')).toHaveLength(6);
    run(command('unbroken'));
    expect(read('out/runs.csv')).toBe(read('unbroken/runs.csv'));
  },
);

test.runIf(process.platform === 'linux')('after a full disk the same command goes on', () => {
  const { shell, run, read } = workspace({ 'plan.yaml': plan });
  expect(shell('ulimit -f 16; phish sweep plan.yaml --out out')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/cannot write .*finished runs are kept/),
  });
  expect(run('sweep plan.yaml --out out')).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/\d+ runs are already done/),
  });
  run('sweep plan.yaml --out unbroken');
  expect(read('out/runs.csv')).toBe(read('unbroken/runs.csv'));
});

test("a folder with another plan's results is refused and left alone, but a new comment is no other plan", () => {
  const { run, write, path } = workspace({
    'plan.yaml': 'scenario: t.yaml\nticks: 2',
    't.yaml': 'species: {A: {population: 2}}',
  });
  run('sweep plan.yaml --out out');
  const contents = () => readdirSync(path('out')).map((name) => [name, statSync(path(`out/${name}`)).mtimeMs]);
  const before = contents();
  write('t.yaml', 'species: {A: {population: 3}}');
  expect(run('sweep plan.yaml --out out')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/another plan, with different scenario/),
  });
  expect(contents()).toEqual(before);
  write('t.yaml', 'species: {A: {population: 2}} # two');
  expect(run('sweep plan.yaml --out out').status).toBe(0);
});

test('a run that throws, or that kills its worker, is recorded, and the rest go on', () => {
  const moody = `export default { name: 'moody', resolve(_, tank) {
    const { speed } = tank.species.get('Shark');
    if (speed === 2) throw new Error('too fast');
    if (speed === 3) process.exit(3);
  } };`;
  const { run, read } = workspace({
    'moody.mjs': moody,
    'plan.yaml':
      'scenario: classic\nticks: 5\nreplicates: 2\nvary: {resolver: moody, species.Shark.speed: [1, 2, 3, 4]}',
  });
  expect(run('sweep plan.yaml --out out --resolver ./moody.mjs')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/4 of them failed.*too fast/),
  });
  expect(
    rowsOf(read('out/runs.csv'))
      .map(({ status }) => status)
      .join(),
  ).toBe('ok,ok,failed,failed,failed,failed,ok,ok');
  expect(rowsOf(read('out/failures.csv'))[2].error).toMatch(/worker crashed/);
});

test("a resolver file that the plan does not name takes the place of the scenario's", () => {
  const cull =
    "export default { name: 'cull', options: { id: { type: 'integer', default: 0 } }, resolve(contacts, tank, { id }) { for (const { a, b } of contacts) for (const fish of [a, b]) if (fish.id <= id) tank.kill(fish); } };";
  const { run, read } = workspace({
    'cull.mjs': cull,
    't.yaml': 'species: {A: {population: 3, radius: 290}}',
    'plan.yaml': 'scenario: t.yaml # not cull\nticks: 3\nreplicates: 1\nvary: {resolver.id: [0, 1]}',
  });
  run('sweep plan.yaml --out out --resolver ./cull.mjs');
  expect(rowsOf(read('out/runs.csv')).map((row) => row['final.A'])).toEqual(['3', '2']);
});

test('a bad point is found before anything is run or written', () => {
  const { run, path } = workspace({ 'plan.yaml': plan.replace('lottery', 'lotery') });
  expect(run('sweep plan.yaml --out out')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^plan.yaml:5:25: .*did you mean "lottery"/),
  });
  expect(existsSync(path('out'))).toBe(false);
});

test('merge names each missing, doubled, unfinished or mismatched shard', () => {
  const { shell, run, path } = workspace({ 'a.yaml': plan, 'b.yaml': plan.replace('120', '121') });
  shell(
    'phish sweep a.yaml --out s1 --shard 1/4; phish sweep a.yaml --out s2 --shard 2/4; phish sweep b.yaml --out s3 --shard 3/4; cp -r s1 again; rm s2/journal.log',
  );
  const { status, stderr } = run('merge s1 again s2 s3 --out all');
  for (const message of [
    /again: shard 1\/4 is also in s1/,
    /s2: shard 2\/4 lacks 6 runs/,
    /s3: .*different ticks/,
    /shard 4\/4 is missing/,
  ])
    expect(stderr).toMatch(message);
  expect([status, existsSync(path('all'))]).toEqual([2, false]);
});

test("a suggested command takes a folder's name as it is", () => {
  const { run, shell } = workspace({ 'plan.yaml': plan });
  const { stderr } = run(['sweep', 'plan.yaml', '--out', "Al's $5 run"]);
  expect(shell(/phish report .*(?= plots them)/.exec(stderr)[0]).stdout).toBe("Al's $5 run/report.html\n");
});

test("a report is one page of plots, with no script, no other file, and users' words as text", () => {
  const name = '</title><b>x</b>';
  const { shell, read } = workspace({
    't.yaml': `name: "${name}"\nspecies: {"${name}": {population: 5, lifeSpan: 8, mixedStart: true}}`,
    'plan.yaml': `scenario: t.yaml # <b>\nticks: 6\nvary: {tank.edges: [wrap, bounce], "species.${name}.lifeSpan": [4, 9, 14]}`,
  });
  shell('phish sweep plan.yaml --out out; phish report out');
  const { document } = parseHTML(read('out/report.html'));
  expect(document.querySelector('h1').textContent).toBe(name);
  expect(document.querySelectorAll('b, script, link, [src], [href]')).toHaveLength(0);
  // Three outcomes: against each of two values, and as a heat map.
  expect(document.querySelectorAll('figure > svg:is([aria-label*=". By "], [aria-label$=together])')).toHaveLength(9);
});
