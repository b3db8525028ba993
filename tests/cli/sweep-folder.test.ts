import { existsSync, mkdirSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { writeWhole } from '../../src/cli/output.ts';
import { rowsOf, workspace } from './phish.ts';

const plan = 'scenario: classic\nticks: 5\nreplicates: 4\n';
const idle = (name, head = '') => `${head}\nexport default { name: '${name}', resolve() {} };`;
const refused = (pattern) => ({ status: 2, stderr: expect.stringMatching(pattern) });

test.each([
  ['import "./lib/a.mjs"', 'deep.mjs', { 'lib/a.mjs': 'export * from "../deep.mjs"; import "../mine.mjs"' }],
  ['import "./a.cjs"', 'deep.js', { 'a.cjs': 'require("./deep")' }],
  [`await import(\`./lib/\${"deep"}.mjs\`)`, 'lib/deep.mjs', {}],
  ['import "#deep"', 'deep.mjs', { 'package.json': '{"imports": {"#deep": "./deep.mjs"}}' }],
  ['import "linked"', 'lib/deep.mjs', { 'lib/package.json': '{"exports": {"import": "./deep.mjs"}}' }],
])('an edit behind %s is never mixed with earlier runs', (head, edited, files) => {
  const { run, write, path } = workspace({ 'plan.yaml': plan, 'mine.mjs': idle('mine', head) });
  for (const folder of ['lib', 'node_modules']) mkdirSync(path(folder));
  symlinkSync(path('lib'), path('node_modules/linked'), 'junction');
  for (const [name, text] of Object.entries({ ...files, [edited]: '1' })) write(name, text);
  const shard = (k) => run(`sweep plan.yaml --out s/${k} --shard ${k}/2 --resolver ./mine.mjs`);
  expect(shard(1).status).toBe(0);
  write(edited, '2');
  shard(2);
  for (const outcome of [shard(1), run('sweep s/1 --resolver ./mine.mjs'), run('merge s --out all')])
    expect(outcome).toMatchObject(refused(/different resolver files \(deep\.m?js is not the same\)/));
});

test('the folder and the report name the resolvers in force, and one that no run uses is refused', () => {
  const { run, read, path } = workspace({
    'plan.yaml': `${plan}vary: {resolver: [mob, mine]}`,
    'mine.mjs': idle('mine'),
    'spare.mjs': idle('spare'),
    'twin.mjs': idle('mine'),
  });
  const sweep = (more = '') => run(`sweep plan.yaml --out out --resolver ./mine.mjs${more}`);
  expect(sweep(' --resolver ./spare.mjs')).toMatchObject(refused(/^.\/spare.mjs: no run would use this resolver/));
  expect(sweep(' --resolver ./twin.mjs')).toMatchObject(refused(/also named mine/));
  expect(existsSync(path('out'))).toBe(false);
  sweep();
  run('report out');
  expect(JSON.parse(read('out/sweep.json')).inForce).toEqual(['mob', 'mine']);
  expect(read('out/report.html')).toContain('Resolvers: mob, mine (mine.mjs).');
  expect(run('sweep out')).toMatchObject(refused(/give --resolver .\/mine.mjs/));
});

test('failed runs, and only those, are tried again, and a second merge takes them up', () => {
  const { run, read, path, write } = workspace({
    'plan.yaml': `${plan}vary: {species.Shark.speed: [1, 2, 3]}`,
    'needy.mjs': `import { appendFileSync, existsSync, openSync } from 'node:fs';
      export default { name: 'needy', resolve(_, tank) {
        const { speed } = tank.species.get('Shark');
        if (tank.tick === 1) appendFileSync('begun', '.');
        if (speed === 2) openSync('plenty');
        if (speed === 3 && !existsSync('plenty')) process.exit(1);
      } };`,
  });
  const sweep = (out) => run(`sweep plan.yaml --out ${out} --resolver ./needy.mjs`);
  expect([sweep('out').status, run('merge out --out all').status]).toEqual([1, 1]);
  for (const name of ['plenty', 'begun']) write(name, '');
  expect([sweep('out').status, run('merge out --out all').status, read('begun').length]).toEqual([0, 0, 8]);
  sweep('unbroken');
  for (const folder of ['out', 'all']) {
    expect(read(`${folder}/runs.csv`)).toBe(read('unbroken/runs.csv'));
    expect(existsSync(path(`${folder}/failures.csv`))).toBe(false);
  }
});

test('a folder is finished from what it holds, after the bundled scenario has changed', () => {
  const { run, read, write, path } = workspace({ 'plan.yaml': plan });
  run('sweep plan.yaml --out out');
  const manifest = JSON.parse(read('out/sweep.json'));
  manifest.texts.scenario.text = 'species: {Shark: {population: 7}}';
  write('out/sweep.json', JSON.stringify({ ...manifest, release: '0.1.9' }));
  for (const command of ['sweep out', 'sweep plan.yaml --out out']) {
    rmSync(path('out/journal.log'));
    expect(run(command).status).toBe(0);
    expect(rowsOf(read('out/runs.csv')).map((row) => row['final.Shark'])).toEqual(['7', '7', '7', '7']);
  }
});

test('series.csv has an emptied tank at every sampled tick, and at no other', () => {
  const { run, read } = workspace({
    't.yaml': 'species: {A: {population: 2}}',
    'plan.yaml': 'scenario: t.yaml\nticks: 10\nreplicates: 1\nvary: {species.A.lifeSpan: [3, 4, 5, 99]}',
  });
  run('sweep plan.yaml --out out --every 4');
  expect(
    rowsOf(read('out/series.csv'))
      .map(({ tick, count }) => `${tick}:${count}`)
      .join(' '),
  ).toBe('0:2 4:0 8:0 10:0 0:2 4:0 8:0 10:0 0:2 4:2 8:0 10:0 0:2 4:2 8:2 10:2');
});

test('merge takes a pattern or the parent folder, with logs and an earlier merge among the shards', () => {
  const { run, read, write, path } = workspace({ 'plan.yaml': plan });
  for (const k of [1, 2]) run(`sweep plan.yaml --out s(1)/${k} --shard ${k}/2`);
  run('sweep plan.yaml --out whole');
  write('s(1)/slurm-1.out', 'log');
  const listed = ['1', '2', 'all', 'slurm-1.out'].map((name) => `s(1)/${name}`);
  for (const given of [['s(1)/*'], ['s(1)'], ['./s(1)/'], [path('s(1)/?')], listed]) {
    rmSync(path('s(1)/all/runs.csv'), { force: true });
    expect(run(['merge', ...given, '--out', 's(1)/all']).stderr).toContain('4 runs are in');
    expect(read('s(1)/all/runs.csv')).toBe(read('whole/runs.csv'));
  }
  expect(run('merge none/* --out all')).toMatchObject(refused(/none\/\*: there is no such folder/));
});

test('a report replaces a report, and never the plan', () => {
  const { run, read } = workspace({ 'plan.yaml': plan });
  run('sweep plan.yaml --out out');
  expect(run('report out --out plan.yaml')).toMatchObject(refused(/not a report/));
  expect(read('plan.yaml')).toBe(plan);
  expect([1, 2].map(() => run('report out --out page').status)).toEqual([0, 0]);
});

test('a report of 20,000 points fits in 150 MB', () => {
  const { shell, read } = workspace({
    't.yaml': 'species: {A: {population: 1}}',
    'plan.yaml':
      'scenario: t.yaml\nticks: 0\nreplicates: 1\nvary:\n  species.A: {speed: {from: 1, to: 200}, strength: {from: 1, to: 100}}',
  });
  expect(shell('phish sweep plan.yaml --out out; NODE_OPTIONS=--max-old-space-size=150 phish report out').status).toBe(
    0,
  );
  expect(read('out/report.html')).toContain('The 200 values of A.speed are averaged in 50 stretches');
});

test('whole-number flags take numbers as R and Python write them, and no others', () => {
  const { run, read } = workspace({ 'plan.yaml': plan });
  expect(run('run classic --ticks 1e+01 --every 5.0 --seed 1.5E+05').stdout).toBe(
    run('run classic --ticks 10 --every 5 --seed 150000').stdout,
  );
  run('sweep plan.yaml --out out --jobs 1e+00 --every 1e+05 --shard 2/1e+05');
  expect(JSON.parse(read('out/sweep.json'))).toMatchObject({
    design: { every: 100000 },
    shard: { index: 2, of: 100000 },
  });
  for (const ticks of ['1.5', '1e-01', '1.000'])
    expect(run(`run classic --ticks ${ticks}`)).toMatchObject(refused(/whole number/));
});

test('a failed rename leaves no draft', () => {
  const { path } = workspace();
  function* takesTheName() {
    mkdirSync(path('out'));
    yield 'text';
  }
  expect(() => writeWhole(path('out'), takesTheName())).toThrow(/cannot write/);
  expect(readdirSync(path('.'))).toEqual(['out']);
});
