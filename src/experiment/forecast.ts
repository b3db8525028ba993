// How long a plan will take, from timing parts of a few of its runs.
import { formatCount } from '../input/limits.ts';
import type { PSimulator } from '../model/simulator.ts';
import { Dice } from '../numerics/dice.ts';
import { clamp } from '../numerics/space.ts';
import { type Design, runCount } from './design.ts';
import { countOf } from './wording.ts';

/** Milliseconds of timing: a share of the plan's own time, between these. */
const [LEAST_TRIAL, MOST_TRIAL, TRIAL_SHARE] = [1200, 4000, 0.02];
/** Milliseconds for which one run is timed. */
const SLICE = 200;
/** Milliseconds within which a plan is not worth timing further. */
const SHORT = 5000;

export interface Pace {
  /** Milliseconds of one core. */
  readonly perRun: number;
  /** A run that was cut short here may end by itself before its last tick. */
  readonly mayEndSooner: boolean;
}

/** Milliseconds that a whole run would take, judged from as much of it as fits in a slice. */
function timeRun(start: () => PSimulator, { ticks }: Design): Pace {
  const began = performance.now();
  const simulator = start();
  const made = performance.now();
  while (simulator.ticks < ticks && !simulator.over && performance.now() - made < SLICE) {
    simulator.tick();
    simulator.measures();
  }
  const isCut = simulator.ticks < ticks && !simulator.over;
  const perRun = made - began + (performance.now() - made) * (isCut ? ticks / simulator.ticks : 1);
  return { perRun, mayEndSooner: isCut && simulator.scenario.stop !== undefined };
}

/** Times runs drawn from all over a design, of which one core is to do `share`. Undefined if one of them fails. */
export function paceOf(design: Design, start: (run: number) => PSimulator, share: number): Pace | undefined {
  const dice = new Dice(design.seed, 0, 'forecast');
  const began = performance.now();
  const times: number[] = [];
  let [perRun, mayEndSooner, later] = [0, false, 0];
  const isWorthMore = (): boolean =>
    share * perRun > SHORT && performance.now() - began < clamp(TRIAL_SHARE * share * perRun, LEAST_TRIAL, MOST_TRIAL);
  try {
    do {
      const pace = timeRun(() => start(Math.floor(dice.next() * runCount(design))), design);
      mayEndSooner ||= pace.mayEndSooner;
      // Only the later half counts, since the engine speeds up as it warms.
      later += pace.perRun;
      if (times.push(pace.perRun) % 2 === 0) later -= times[times.length / 2 - 1];
      perRun = later / Math.ceil(times.length / 2);
    } while (isWorthMore());
  } catch {
    // The run itself will fail in its turn, and be recorded.
    return undefined;
  }
  return { perRun, mayEndSooner };
}

const UNITS = [
  ['year', 365 * 86_400_000],
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
  ['second', 1000],
] as const;

/** Such as "about 40 minutes". */
export function roughly(milliseconds: number): string {
  if (milliseconds <= SHORT) return 'a few seconds';
  const [unit, length] = UNITS.find(([, each]) => milliseconds >= 1.5 * each) ?? UNITS[4];
  const count = milliseconds / length;
  return `about ${formatCount(count < 15 ? Math.round(count) : Number((5 * Math.round(count / 5)).toPrecision(2)))} ${unit}s`;
}

/** Such as "1,536 runs of 3,000 ticks: about 20 minutes on 2 cores." */
export function describeForecast({ ticks }: Design, runs: number, cores: number, pace?: Pace): string {
  const size = `${countOf(runs, 'run')} of ${countOf(ticks, 'tick')}`;
  if (!pace) return `${size}.`;
  const time = roughly(pace.perRun * Math.ceil(runs / cores));
  return `${size}: ${time} on ${countOf(cores, 'core')}${pace.mayEndSooner ? ', or less if they stop early' : ''}.`;
}
