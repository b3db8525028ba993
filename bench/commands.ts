// Whole commands, start to finish.
import { handPlaced, minnows, tankFor } from './scenes.ts';
import { node, phish, write } from './shell.ts';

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
