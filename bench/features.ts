// Each feature at three sizes, through the library and through the command line. Arguments narrow it by name, and then by size.
import { createSimulator } from '../dist/lib/index.js';
import { FEATURES, fish } from './feature-scenes.ts';
import { phish, write } from './shell.ts';
import { busyTime } from './usage.ts';
import { median } from './workloads.ts';

const [pattern = '', ...sizes] = process.argv.slice(2);
const SIZES = sizes.length > 0 ? sizes.map(Number) : [1000, 10_000, 100_000];
/** Processor milliseconds for one figure of the library's. The first half of the rounds only warms the engine. */
const BUDGET = 1000;
const ANIMAL_TICKS_A_ROUND = 100_000;
/** Of each command. */
const TICKS = 10;

/** The measures are taken after each tick. A tank whose numbers have drifted is made afresh. */
function nanosecondsOf(scenario: object): number {
  let simulator = createSimulator(scenario);
  const n = simulator.count;
  const rounds: number[] = [];
  for (const until = busyTime() + BUDGET; rounds.length < 4 || busyTime() < until; ) {
    if (Math.abs(simulator.count - n) > n / 10) simulator = createSimulator(scenario);
    const started = busyTime();
    let work = 0;
    for (let ticks = 0; ticks < ANIMAL_TICKS_A_ROUND / n; ticks++) {
      work += simulator.count;
      simulator.tick();
      simulator.measures();
    }
    rounds.push((1e6 * (busyTime() - started)) / work);
  }
  return Math.round(median(rounds.slice(rounds.length >> 1)));
}

function timeRun(scenario: object, flags = ''): number {
  write('tank.yaml', JSON.stringify(scenario));
  return phish(`run tank.yaml --ticks ${TICKS} --every 1${flags}`, 1).ms;
}

/** With two values varied, a sample is four runs. */
function timeSobol(runs: number): number {
  const scenario = {
    parameters: { pace: 1, risk: 0.01 },
    ...fish(10, { speed: 'pace', rules: [{ chance: 'risk', die: 'caught' }] }),
    measures: { east: 'mean(Fish, x)' },
  };
  const vary = { 'parameters.pace': { from: 0.5, to: 2 }, 'parameters.risk': { from: 0, to: 0.05 } };
  const design = { method: 'sobol', samples: runs / 4 };
  write('tank.yaml', JSON.stringify(scenario));
  write('plan.yaml', JSON.stringify({ scenario: 'tank.yaml', ticks: 10, replicates: 1, design, vary }));
  return phish('sweep plan.yaml --out out', 1).ms;
}

type Row = readonly [name: string, measure: (n: number) => number];

function printTable(unit: string, rows: readonly Row[]): void {
  const line = (cells: readonly (string | number)[]): void =>
    console.log(`| ${cells.map((cell) => cell.toLocaleString('en')).join(' | ')} |`);
  line([unit, ...SIZES.map((n) => `n = ${n.toLocaleString('en')}`)]);
  console.log(`|---|${'--:|'.repeat(SIZES.length)}`);
  for (const [name, measure] of rows) if (name.match(pattern)) line([name, ...SIZES.map(measure)]);
  console.log();
}

const rowsOf = (measure: (scenario: object) => number): Row[] =>
  Object.entries(FEATURES).map(([name, scene]) => [name, (n) => measure(scene(n))]);

printTable('The library: ns an animal-tick', rowsOf(nanosecondsOf));
printTable(`\`phish run\` for ${TICKS} ticks: ms`, [
  ...rowsOf(timeRun),
  ['`--tracks`', (n) => timeRun(fish(n), ' --tracks tracks.csv')],
  ['`--tracks`, with ten genes', (n) => timeRun(FEATURES['ten genes, with births'](n), ' --tracks tracks.csv')],
]);
printTable('`phish sweep`: ms', [['a Sobol plan of n short runs', timeSobol]]);
