// Nanoseconds an animal-tick, for many kinds of tank at three sizes. An argument narrows it by name.
import { createSimulator, type Options, resolvers } from '../dist/lib/index.js';
import eldest from '../examples/eldest.mjs';
import { reefOf, rivals, SCENES } from './scenes.ts';
import { median } from './workloads.ts';

const SIZES = [1000, 10_000, 100_000];
/** A fresh tank is timed for this many ticks, which holds one sort of its rows, and little time to change. */
const TICKS = 32;

function time(scenario: string | object, options: Options = {}): number {
  const samples: number[] = [];
  for (const until = performance.now() + 700; samples.length < 3 || performance.now() < until; ) {
    const simulator = createSimulator(scenario, options);
    let work = 0;
    const started = performance.now();
    for (; simulator.ticks < TICKS && !simulator.over; simulator.tick()) work += simulator.count;
    samples.push((1e6 * (performance.now() - started)) / work);
  }
  return Math.round(median(samples));
}

const cases: [string, (n: number) => number][] = [
  ...Object.entries(SCENES).map(([name, scene]): [string, (n: number) => number] => [name, (n) => time(scene(n))]),
  ['the reef', (n) => time('reef', { set: reefOf(n) })],
];
for (const [density, area] of Object.entries({ sparse: 400, crowded: 10 })) {
  for (const name of [...Object.keys(resolvers), 'eldest']) {
    cases.push([`${name}, ${density}`, (n) => time(rivals(n, area, name), { resolvers: [eldest] })]);
  }
}
console.log(
  `| ns an animal-tick | ${SIZES.map((n) => `n = ${n.toLocaleString('en')}`).join(' | ')} |\n|---|--:|--:|--:|`,
);
for (const [name, measure] of cases)
  if (name.includes(process.argv[2] ?? '')) console.log(`| ${name} | ${SIZES.map(measure).join(' | ')} |`);
