// Models written as formulas, beside the same coded by hand on AgentScript. Arguments narrow it, such as `fishery 10000` or `science`.
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { median } from './workloads.ts';

type Run = readonly [entrant: string, model: string];
interface Result {
  readonly time: number;
  readonly animals: number;
  readonly figure: number;
}

const SIZES = [10_000, 100_000];
const MODELS = ['epidemic', 'foragers', 'fishery'];
/** Variants of the contact workload, each with the plain one that it is held against. */
const VARIANTS = { varied: 'alike', rocks: 'alike', whirl: 'alike', shear: 'wrapped', waves: 'wrapped' };

const TIMING = { rounds: 3, warmUp: 100, ticks: 200 };
/** Long enough for speeds to evolve far from where they start. */
const SCIENCE = { rounds: 5, warmUp: 2000, ticks: 1000, animals: 2500 };
/** Two means agree if they are within this share of each other, give or take two standard errors. */
const TOLERANCE = 0.02;

/** Each run's results, one a seed. The runs take turns. */
function measure(runs: readonly Run[], size: number, { rounds, warmUp, ticks }: typeof TIMING): Result[][] {
  const script = fileURLToPath(new URL('models/measure.ts', import.meta.url));
  const results = runs.map((): Result[] => []);
  for (let seed = 1; seed <= rounds; seed++) {
    for (const [nth, run] of runs.entries()) {
      const words = [...process.execArgv, script, ...run, ...[size, warmUp, ticks, seed].map(String)];
      results[nth].push(JSON.parse(execFileSync(process.execPath, words, { encoding: 'utf8' })));
    }
  }
  return results;
}

const short = (value: number, digits = 3): number => Number(value.toPrecision(digits));

function race(ours: Run, rival: Run, size: number): void {
  const [first, second] = measure([ours, rival], size, TIMING).map((results) => results.map(({ time }) => time));
  const ratios = first.map((time, round) => short(second[round] / time));
  const times = `${short(median(first))} ns an animal-tick, and ${rival.join(' ')} ${short(median(second))}`;
  console.log(`${ours[1]}, ${size}: ${times}: ${median(ratios)} times as fast (${ratios.join(', ')})`);
}

function estimate(values: readonly number[]): { mean: number; error: number } {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1);
  return { mean, error: Math.sqrt(variance / values.length) };
}

function compareScience(ours: Run, rival: Run): void {
  const sides = measure([ours, rival], SCIENCE.animals, SCIENCE);
  for (const outcome of ['animals', 'figure'] as const) {
    const [first, second] = sides.map((results) => estimate(results.map((result) => result[outcome])));
    const agree =
      Math.abs(first.mean - second.mean) <= TOLERANCE * second.mean + 2 * Math.hypot(first.error, second.error);
    const shown = [first, second].map(({ mean, error }) => `${short(mean, 4)} ± ${short(error, 2)}`).join(' and ');
    console.log(`${ours[1]}, science: ${outcome} ${shown} ${agree ? 'agree' : 'DIFFER'}`);
    if (!agree) process.exitCode = 1;
  }
}

const asked = (...labels: unknown[]): boolean =>
  process.argv.slice(2).every((word) => labels.map(String).includes(word));
console.log(`${cpus()[0].model}, Node ${process.version}`);
for (const name of MODELS) {
  if (asked(name, 'science')) compareScience(['phish-tank', name], ['agentscript', name]);
  for (const size of SIZES) if (asked(name, size)) race(['phish-tank', name], ['agentscript', name], size);
}
for (const [name, plain] of Object.entries(VARIANTS)) {
  for (const size of SIZES) if (asked(name, size)) race(['phish-tank', name], ['phish-tank', plain], size);
}
