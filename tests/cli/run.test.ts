import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { get } from 'node:http';
import { BUNDLED, createSimulator, resolvers } from 'phish-tank';
import { expect, test, vi } from 'vitest';
import { rowsOf, workspace } from './phish.ts';

const guppies = 'species: {Guppy: {population: 20}}\n';
const patiently = { timeout: 30_000 };
const linux = test.runIf(process.platform === 'linux');

test('the census has the first tick, every K-th, and the last', () => {
  expect(workspace().run('run - --ticks 10 --every 3', guppies)).toMatchObject({
    status: 0,
    stderr: '',
    stdout: 'tick,Guppy\n0,20\n3,20\n6,20\n9,20\n10,20\n',
  });
});

test('a run stops when the tank is empty', () => {
  expect(workspace().run('run - --every 50', 'species: {A: {population: 2, lifeSpan: 7}}').stdout).toBe(
    'tick,A\n0,2\n7,0\n',
  );
});

test('--animals, --events and JSON agree with the library', () => {
  const { run, read } = workspace();
  const { stdout } = run(
    'run classic --seed 5 --ticks 60 --set species.Shark.speed=2 --resolver lottery --format json --animals a.csv --events e.csv',
  );
  const simulator = createSimulator('classic', { seed: 5, resolver: 'lottery', set: { 'species.Shark.speed': 2 } });
  const events = [];
  simulator.listen(
    ({ tick, event, id, species, otherId, otherSpecies }) =>
      events.push([tick, event, id, species, otherId, otherSpecies].join()),
    { contact: true },
  );
  simulator.run(60);
  const { hash, census } = JSON.parse(stdout);
  expect([hash, census.length, census[60]]).toEqual([
    simulator.hash(),
    61,
    { tick: 60, ...Object.fromEntries(simulator.census()) },
  ]);
  expect(read('e.csv')).toBe(`tick,event,id,species,otherId,otherSpecies\n${events.join('\n')}\n`);
  const animals = simulator.animals.map(({ id, species, x, y, heading, speed, food, age }) =>
    [id, species.name, x, y, heading, speed, food, age].join(),
  );
  expect(read('a.csv')).toBe(`id,species,x,y,heading,speed,food,age\n${animals.join('\n')}\n`);
});

test("users' names stay text in every CSV", () => {
  const { run, read } = workspace();
  const { stdout } = run(
    'run - --ticks 1 --animals a.csv --events e.csv',
    `species: {'a, "b"': {population: 1, lifeSpan: 1}, "=1+1": {population: 1}}`,
  );
  expect(Object.keys(rowsOf(stdout)[0])).toEqual(['tick', 'a, "b"', "'=1+1"]);
  expect([rowsOf(read('a.csv'))[0].species, rowsOf(read('e.csv'))[0].species]).toEqual(["'=1+1", 'a, "b"']);
});

test('the sample board prints the published boards, and --debug traces it', () => {
  const { stdout, stderr } = workspace().run('run - --format board --debug', readFileSync('tests/fixtures/board.txt'));
  expect(stdout).toBe(readFileSync('tests/fixtures/boards.txt', 'utf8'));
  for (const line of [
    /^tick 1: Doodlebug 1 moves to \(8, 0\)$/m,
    /Ant \d+ is born to Ant/,
    /dies at .*: eaten by Doodlebug/,
    /starved/,
  ])
    expect(stderr).toMatch(line);
});

test("a save goes on as the unbroken run does, with the user's resolver given again", () => {
  const { run } = workspace({ 'mine.mjs': readFileSync('examples/eldest.mjs') });
  const hashOf = (command) => JSON.parse(run(`${command} --resolver ./mine.mjs --format json`).stdout).hash;
  hashOf('run reef --ticks 40 --save half.phish');
  expect(hashOf('run half.phish --ticks 40')).toBe(hashOf('run reef --ticks 80'));
  expect(run('run half.phish')).toMatchObject({ status: 2, stderr: expect.stringMatching(/eldest.*--resolver/) });
});

test('check gives file, line, column and mend; convert gives the same run; list names everything', () => {
  const { run } = workspace({
    'bad.yaml': 'species:\n  A:\n    sped: 1\n',
    'old.phi': readFileSync('tests/fixtures/classic.phi'),
  });
  expect(run('check bad.yaml')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: 'bad.yaml:3:5: A has no field "sped"; did you mean "speed"?\n',
  });
  expect(run('check old.phi').status).toBe(0);
  expect(run('run -', run('convert old.phi').stdout).stdout).toBe(run('run classic').stdout);
  const { stdout } = run('list');
  for (const name of [...BUNDLED.keys(), ...Object.keys(resolvers), 'catch'])
    expect(stdout).toMatch(new RegExp(`^ +${name} `, 'm'));
});

test.each([
  ['run clasic', /did you mean "classic"/],
  ['run missing.yaml', /no such file/],
  ['run .', /cannot read it/],
  ['run classic --ticks -1', /whole number/],
  ['run classic --every 0', /whole number/],
  ['run classic --nope', /unknown option/],
  ['run classic --format board', /only a bounded grid/],
  ['run traffic --resolver ghost', /no contacts/],
  ['run classic --resolver ./tank.yaml', /cannot load it/],
  ['run classic --resolver ./empty.mjs', /needs a name and a resolve/],
  ['run classic --save no/such/folder.phish', /cannot write it/],
  ['run tank.yaml --events ./tank.yaml', /also an input/],
  ['run tank.yaml --animals alias.csv', /also an input/],
  ['run tank.yaml --animals out.csv --events out.csv', /also another output/],
  ['run cut.phish', /damaged/],
])('phish %s is refused, with nothing run and nothing lost', (command, message) => {
  const { run, read, path } = workspace({ 'tank.yaml': guppies, 'empty.mjs': '', 'cut.phish': 'PHISH 1 ' });
  symlinkSync('tank.yaml', path('alias.csv'));
  const { status, stdout, stderr } = run(command);
  expect([status, stdout, read('tank.yaml'), existsSync(path('out.csv'))]).toEqual([2, '', guppies, false]);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('a resolver that throws ends the run with status 1, and keeps the census so far', () => {
  const { run } = workspace({
    'r.mjs': "export default { name: 'late', resolve(_, tank) { if (tank.tick === 8) throw new Error('oh no'); } };",
  });
  expect(run('run - --every 5 --resolver ./r.mjs', guppies)).toMatchObject({
    status: 1,
    stdout: 'tick,Guppy\n0,20\n5,20\n7,20\n',
    stderr: 'phish: resolver late failed at tick 8: oh no\n',
  });
});

test('a closed pipe ends a run quietly', () => {
  expect(workspace({ 'g.yaml': guppies }).shell('phish run g.yaml --ticks 2000000000 | head -2')).toMatchObject({
    status: 0,
    stdout: 'tick,Guppy\n0,20\n',
    stderr: '',
  });
});

test('Ctrl-C leaves whole rows and honours --save', async () => {
  const { start, run, read } = workspace({ 'g.yaml': guppies });
  const { child, output, ended } = start('run g.yaml --ticks 2000000000 --every 7 --save s.phish --events e.csv');
  await vi.waitUntil(() => output.stdout.length > 100, patiently);
  child.kill('SIGINT');
  const { status, stdout, stderr } = await ended;
  const [, last] = /\n(\d+),20\n$/.exec(stdout);
  expect([status, stderr, read('e.csv').at(-1)]).toEqual([1, `phish: interrupted at tick ${last}\n`, '\n']);
  expect(run('run s.phish --ticks 0').stdout).toBe(`tick,Guppy\n${last},20\n`);
});

linux('a full disk gets a clear message, whole rows, and the old save', () => {
  const { run, shell, read } = workspace({ 'old.phish': 'old' });
  expect(run('run classic --events /dev/full')).toMatchObject({
    status: 1,
    stderr: 'phish: cannot write /dev/full: no space left on device\n',
  });
  expect(shell('phish run classic > /dev/full')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/no space left/),
  });
  expect(shell('ulimit -f 20; phish run reef --ticks 1 --save old.phish').stderr).toMatch(/cannot write old.phish/);
  expect(shell('ulimit -f 200; phish run reef --events e.csv').status).toBe(1);
  expect([read('old.phish'), read('e.csv').at(-1)]).toEqual(['old', '\n']);
});

test('serve gives the app and the one file, to this machine only, and says when its port is taken', async () => {
  const { start, run } = workspace({ 'g.yaml': guppies, 'other.yaml': 'private' });
  const { output } = start('serve g.yaml --port 0');
  await vi.waitUntil(() => output.stdout, patiently);
  const { hostname, port } = new URL(output.stdout);
  const statusOf = (path, headers = {}) =>
    new Promise((done) => get({ hostname, port, path, headers }, (response) => done(response.destroy().statusCode)));
  expect(hostname).toBe('127.0.0.1');
  expect(
    await Promise.all(
      ['/', '/follow', '/other.yaml', '/../cli/phish.js', '/%2e%2e/cli/phish.js', '/%'].map((path) => statusOf(path)),
    ),
  ).toEqual([200, 200, 404, 404, 404, 404]);
  expect(await statusOf('/follow', { host: 'elsewhere.example' })).toBe(403);
  expect(run(`serve --port ${port}`)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/already in use; choose another with --port/),
  });
});
