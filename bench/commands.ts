// Whole commands, start to finish.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { handPlaced, minnows, tankFor } from './scenes.ts';
import { median } from './workloads.ts';

const BIN = resolve('dist/cli/phish.js');
const cwd = mkdtempSync(join(tmpdir(), 'phish-bench-'));
const write = (name: string, text: string): void => writeFileSync(join(cwd, name), text);
/** Prints the process's peak memory, in kilobytes, as it exits. */
const PEAK = 'data:text/javascript,process.on("exit",()=>console.log("peak",process.resourceUsage().maxRSS))';

function node(words: readonly string[], repeats: number): { ms: number; megabytes: number } {
  let output = '';
  const times = Array.from({ length: repeats }, () => {
    rmSync(join(cwd, 'out'), { recursive: true, force: true });
    const started = performance.now();
    output = execFileSync(process.execPath, ['--import', PEAK, ...words], {
      cwd,
      encoding: 'utf8',
      stdio: 'pipe',
      maxBuffer: 1e9,
    });
    return performance.now() - started;
  });
  return { ms: Math.round(median(times)), megabytes: Math.round(Number(output.trim().split(' ').at(-1)) / 1000) };
}

const phish = (command: string, repeats = 3): { ms: number; megabytes: number } =>
  node([BIN, ...command.split(' ')], repeats);

console.log(`phish run classic: ${phish('run classic', 15).ms} ms; a bare node: ${node(['-e', ''], 15).ms} ms\n`);

const rows: Record<string, number[]> = {};
for (const n of [1000, 10_000, 100_000]) {
  write('tank.yaml', JSON.stringify(minnows(n)));
  const animals = handPlaced(n).map(
    ({ species, x, y, heading }) => `  - { species: ${species}, x: ${x}, y: ${y}, heading: ${heading} }\n`,
  );
  write(
    'placed.yaml',
    `tank: ${JSON.stringify(tankFor(n))}\nspecies: { Minnow: { radius: 2 } }\nanimals:\n${animals.join('')}`,
  );
  const commands = {
    '100 ticks': 'run tank.yaml --ticks 100',
    'with `--events`': 'run tank.yaml --ticks 100 --events e.csv',
    'with `--animals`': 'run tank.yaml --ticks 100 --animals a.csv',
    'with `--save`': 'run tank.yaml --ticks 100 --save s.phish',
    'loading that save': 'run s.phish --ticks 0',
    'reading n hand-placed animals': 'run placed.yaml --ticks 0',
  };
  for (const [name, command] of Object.entries(commands)) rows[name] = [...(rows[name] ?? []), phish(command).ms];
}
console.log('| ms | n = 1,000 | n = 10,000 | n = 100,000 |\n|---|--:|--:|--:|');
for (const [name, times] of Object.entries(rows)) console.log(`| ${name} | ${times.join(' | ')} |`);

write('plan.yaml', 'scenario: reef\nticks: 2000\nreplicates: 24\n');
const [one, two] = [1, 2].map((jobs) => phish(`sweep plan.yaml --out out --jobs ${jobs}`, 1).ms);
console.log(`\nA sweep of 24 reefs: ${one} ms on one core, ${two} ms on two: ${(one / two).toFixed(2)}×`);

write('tiny.yaml', 'species: { A: { population: 3 } }');
for (const replicates of [10_000, 100_000, 400_000]) {
  write('plan.yaml', `scenario: tiny.yaml\nticks: 3\nreplicates: ${replicates}\n`);
  const { ms, megabytes } = phish('sweep plan.yaml --out out', 1);
  console.log(`A sweep of ${replicates} tiny runs: ${ms} ms, peak ${megabytes} MB`);
}
rmSync(cwd, { recursive: true });
