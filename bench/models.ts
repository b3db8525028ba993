// Models written as formulas, beside the same coded by hand on AgentScript. Arguments narrow it, such as `fishery 10000`.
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

const ROUNDS = 3;
/** By size: the speed against the rival that is required, and the aim. */
const AGAINST_CODE = { 10000: [2, 4], 100000: [3, 6] };
const AGAINST_PLAIN = { 10000: [0.75, 0.9], 100000: [0.75, 0.9] };
const IN_A_HABITAT = { 10000: [0.6, 0.8], 100000: [0.6, 0.8] };

const CONTESTS = [
  ...['epidemic', 'foragers', 'fishery'].map((name) => ({
    name,
    rival: ['agentscript', name] as Run,
    targets: AGAINST_CODE,
  })),
  { name: 'varied', rival: ['phish-tank', 'alike'] as Run, targets: AGAINST_PLAIN },
  ...['rocks', 'current'].map((name) => ({ name, rival: ['phish-tank', 'alike'] as Run, targets: IN_A_HABITAT })),
];

function measure(run: Run, size: string): Result {
  const script = fileURLToPath(new URL('models/measure.ts', import.meta.url));
  return JSON.parse(execFileSync(process.execPath, [...process.execArgv, script, ...run, size], { encoding: 'utf8' }));
}

const asked = process.argv.slice(2);
const short = (value: number): number => Number(value.toPrecision(3));
console.log(`${cpus()[0].model}, Node ${process.version}`);
for (const { name, rival, targets } of CONTESTS) {
  for (const [size, [required, aim]] of Object.entries(targets)) {
    if (!asked.every((word) => word === name || word === size)) continue;
    const rounds = Array.from({ length: ROUNDS }, () => [measure(['phish-tank', name], size), measure(rival, size)]);
    const [ours, theirs] = [0, 1].map((side) => ({
      ...rounds[0][side],
      time: median(rounds.map((round) => round[side].time)),
    }));
    const speedUp = theirs.time / ours.time;
    const verdict = (target: number): string => `${target}× ${speedUp >= target ? 'met' : 'MISSED'}`;
    console.log(`\n${name}, ${size}: ${short(speedUp)}×; required ${verdict(required)}, aim ${verdict(aim)}`);
    const row = ({ time, animals, figure }: Result): object => ({
      'ns an animal-tick': short(time),
      animals: short(animals),
      figure: short(figure),
    });
    console.table({ [`phish-tank ${name}`]: row(ours), [rival.join(' ')]: row(theirs) });
  }
}
