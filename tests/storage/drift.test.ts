import { readFileSync } from 'node:fs';
import { createSimulator, loadRun, saveRun } from 'phish-tank';
import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { linkTo, readLink } from '../../src/storage/link.ts';
import { readSave } from '../../src/storage/save.ts';
import { workspace } from '../cli/phish.ts';
import { refusal } from '../helpers.ts';
import { alter } from '../links.ts';

function classicAt(ticks) {
  const simulator = createSimulator('classic');
  simulator.run(ticks);
  return simulator;
}

const PLAN = 'scenario: classic\nticks: 5\nreplicates: 2\n';

test('a link that arrives at its hash runs in silence', () => {
  expect(workspace().run(['run', linkTo(classicAt(30)), '--ticks', '1'])).toMatchObject({ status: 0, stderr: '' });
});

test('a link that arrives elsewhere says so, with both hashes and releases, and still runs', () => {
  const link = alter(linkTo(classicAt(30)), { release: '0.1.9', hash: 'feedfacefeedface' });
  const { run } = workspace();
  const { status, stdout, stderr } = run(['run', link, '--ticks', '1']);
  expect(stderr).toContain(`at tick 30 the state hash is ${classicAt(30).hash()}, and should be feedfacefeedface`);
  expect(stderr).toContain(`made by Phish Tank 0.1.9, and this is ${version}`);
  expect([status, stdout.split('\n').length]).toEqual([1, 4]);
  expect(run(['check', link]).stderr).not.toContain('no problems');
});

test('a link whose history no longer fits its run says that it has drifted', () => {
  const link = alter(linkTo(classicAt(30)), { history: [{ type: 'remove', id: 999, tick: 9 }] });
  expect(workspace().run(['run', link]).stderr).toMatch(/not the run that the link was made from: at tick 9, there is/);
});

test('saves, links, sweep folders, reports and JSON name the release', () => {
  const { run, read } = workspace({ 'plan.yaml': PLAN });
  run('sweep plan.yaml --out out');
  run('report out');
  const stored = [
    readSave(saveRun(classicAt(1))),
    readLink(linkTo(classicAt(1))),
    JSON.parse(read('out/sweep.json')),
    JSON.parse(run('run classic --ticks 1 --format json').stdout),
  ];
  expect(stored.map(({ release }) => release)).toEqual(new Array(4).fill(version));
  expect(read('out/report.html')).toContain(`Made by Phish Tank ${version}`);
  expect(readSave(readFileSync('tests/fixtures/v1/pond.phish')).release).toBe('0.1.0');
});

test('what was made under later rules is neither replayed, resumed nor merged', () => {
  const { run, read, write } = workspace({ 'plan.yaml': PLAN });
  for (const shard of [1, 2]) run(`sweep plan.yaml --out ${shard} --shard ${shard}/2`);
  write('2/sweep.json', JSON.stringify({ ...JSON.parse(read('2/sweep.json')), rules: 99 }));
  for (const command of ['sweep plan.yaml --out 2 --shard 2/2', 'merge 1 2 --out all']) {
    expect(run(command)).toMatchObject({ status: 2, stderr: expect.stringContaining('made by a newer Phish Tank') });
  }
  const link = alter(linkTo(classicAt(1)), { rules: 99 });
  expect(refusal(() => readLink(link))).toMatch(/newer Phish Tank/);
});

test('only what the format declares is stored', () => {
  const simulator = classicAt(1);
  simulator.apply({ type: 'clear', scratch: 'not part of the format' });
  for (const { history } of [loadRun(saveRun(simulator)), readLink(linkTo(simulator))]) {
    expect(history).toEqual([{ type: 'clear', tick: 1 }]);
  }
});
