// Nanoseconds of processor time an animal-tick, for many kinds of tank at three sizes. Arguments narrow it by name, and then by size.
// With AGAINST set to another built checkout, the two take turns, and each figure also gives how many times as fast we are.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { createSimulator, type Options, resolvers } from '../dist/lib/index.js';
import eldest from '../examples/eldest.mjs';
import { feast, minnows, reefOf, rivals, SCENES } from './scenes.ts';
import { busyTime } from './usage.ts';
import { median } from './workloads.ts';

const [pattern = '', ...sizes] = process.argv.slice(2);
const SIZES = sizes.length > 0 ? sizes.map(Number) : [1000, 10_000, 100_000];
/** A fresh tank is timed for this many ticks, which holds one sort of its rows, and little time to change. */
const TICKS = 32;

const { AGAINST } = process.env;
const other = AGAINST && (await import(resolve(AGAINST, 'dist/lib/index.js')));
type Maker = typeof createSimulator;
const makers: Maker[] = [createSimulator, ...(other ? [other.createSimulator] : [])];

/** Processor milliseconds for each checkout. The first half of the rounds only warms the engine. */
const BUDGET = 700;

function sample(simulator: ReturnType<typeof createSimulator>): number {
  let work = 0;
  const started = busyTime();
  for (const end = simulator.ticks + TICKS; simulator.ticks < end && !simulator.over; simulator.tick())
    work += simulator.count;
  return (1e6 * (busyTime() - started)) / work;
}

/** The other checkout may be too old for a scenario. */
function canRun(make: Maker, scenario: string | object, options: Options): boolean {
  try {
    return Boolean(make(scenario, options));
  } catch {
    return false;
  }
}

/** Each round has a fresh tank, unless it `goesOn` with the last. */
function time(scenario: string | object, optionsFor: (make: Maker) => Options = () => ({}), goesOn = false): string {
  const options = makers.map(optionsFor);
  const racing = makers.filter((make, nth) => nth === 0 || canRun(make, scenario, options[nth]));
  const tanks = goesOn ? racing.map((make, nth) => make(scenario, options[nth])) : [];
  const rounds: number[][] = [];
  for (const until = busyTime() + BUDGET * racing.length; rounds.length < 4 || busyTime() < until; ) {
    rounds.push(racing.map((make, nth) => sample(tanks[nth] ?? make(scenario, options[nth]))));
  }
  rounds.splice(0, rounds.length >> 1);
  const ours = Math.round(median(rounds.map(([first]) => first)));
  return racing.length > 1
    ? `${ours} (${median(rounds.map(([first, second]) => second / first)).toFixed(2)})`
    : `${ours}`;
}

/** The reef of release 0.1.0, which any checkout can run, and which has no zones to scale. */
const PLAIN_REEF = readFileSync('bench/released-reef.yaml', 'utf8');

/** Overrides that give the rules of release 0.1.0, so that it and later ones run to the same bits. It is given none. */
function asReleased(make: Maker, set: Options['set']): Options['set'] {
  return [...make(PLAIN_REEF).species.values()].some((kind) => 'retryEvery' in kind) ? set : {};
}

const NO_RETRIES = { 'species.Snapper.retryEvery': 0, 'species.Shark.retryEvery': 0 };
const OLD_RULES = {
  elastic: { 'resolver.solid': false },
  convert: { 'resolver.oneLink': false, 'tank.convertsMeetAfresh': false },
};

const timeReef = (n: number, goesOn: boolean): string =>
  time(PLAIN_REEF, (make) => ({ set: { ...reefOf(n), ...asReleased(make, NO_RETRIES) } }), goesOn);

/** `strongest` is spared the pairs that are off each other's diets. This copy is not, so the scenes time the whole search. */
function withEveryPair(make: Maker): Options {
  const { strongest } = make === createSimulator ? resolvers : other.resolvers;
  const resolve: typeof resolvers.strongest.resolve = (...given) => strongest.resolve(...given);
  return { resolver: { ...strongest, name: 'everyPair', resolve } };
}

function timeScene(scenario: object): string {
  return time(scenario, 'resolver' in scenario || 'world' in scenario ? undefined : withEveryPair);
}

const cases: [string, (n: number) => string][] = [
  ...Object.entries(SCENES).map(([name, scene]): [string, (n: number) => string] => [name, (n) => timeScene(scene(n))]),
  ['minnows under `strongest`, on no diet', (n) => time(minnows(n))],
  ['the reef of 0.1.0, at its start', (n) => timeReef(n, false)],
  ['the reef of 0.1.0, as it goes on', (n) => timeReef(n, true)],
];
for (const [density, area] of Object.entries({ sparse: 400, crowded: 10 })) {
  for (const name of [...Object.keys(resolvers), 'eldest']) {
    cases.push([`${name}, ${density}`, (n) => time(rivals(n, area, name), () => ({ resolvers: [eldest] }))]);
  }
  for (const [name, set] of Object.entries(OLD_RULES)) {
    const timeAt = (n: number): string => time(rivals(n, area, name), (make) => ({ set: asReleased(make, set) }));
    cases.push([`${name} by the rules of 0.1.0, ${density}`, timeAt]);
  }
}
for (const name of ['strongest', 'mob']) cases.push([`${name}, crowded, with meals`, (n) => time(feast(n, name))]);
console.log(
  `| ns an animal-tick | ${SIZES.map((n) => `n = ${n.toLocaleString('en')}`).join(' | ')} |\n|---|${'--:|'.repeat(SIZES.length)}`,
);
for (const [name, measure] of cases)
  if (name.match(pattern)) console.log(`| ${name} | ${SIZES.map(measure).join(' | ')} |`);
