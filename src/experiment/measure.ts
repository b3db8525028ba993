import { messageOf } from '../input/errors.ts';
import type { PSimulator } from '../model/simulator.ts';
import { mix } from '../numerics/dice.ts';
import { type Design, type RunResult, runCount } from './design.ts';
import { MeasureTrend } from './trend.ts';

/** For the report's bands through time, about so many runs of a plan are sampled so many times, even with no `every`. */
const TRACED_RUNS = 1000;
const TRACE_SAMPLES = 50;

export const isTraced = (design: Design, run: number): boolean =>
  (mix(run) >>> 0) / 2 ** 32 < TRACED_RUNS / runCount(design);

/** Ticks between the samples of a run that has any. */
export const samplingPeriod = ({ every, ticks }: Design): number =>
  every || Math.max(1, Math.ceil(ticks / TRACE_SAMPLES));

/**
 * Runs a fresh simulator for the design's ticks, and takes its counts and measures. A run that is over early keeps
 * its last values for the rest of the plan, so that means can be compared. Never throws: a failure is a result too.
 */
export function measure(simulator: PSimulator, design: Design, run: number): RunResult {
  const { ticks: planned, burnIn = 0, measures } = design;
  const every = design.every > 0 || isTraced(design, run) ? samplingPeriod(design) : 0;
  const names = [...simulator.species.keys()];
  const columns = design.species.map((name) => names.indexOf(name));
  const sums = names.map(() => 0);
  const lastSeen = names.map(() => -1);
  const trends = measures?.map(() => new MeasureTrend());
  const series: (number | null)[][] = [];
  let ticks = 0;
  try {
    for (; ; ticks++) {
      const counts = simulator.counts();
      const last = ticks === planned || simulator.over;
      // This state stands for `lasting` of the measured ticks, from `since` on.
      const since = Math.max(ticks, burnIn);
      const lasting = last ? planned + 1 - since : Number(ticks >= burnIn);
      const isSampled = every > 0 && (last || ticks % every === 0);
      counts.forEach((count, kind) => {
        sums[kind] += count * lasting;
        if (count > 0) lastSeen[kind] = ticks;
      });
      const taken = measures && (lasting > 0 || isSampled) ? simulator.measures() : undefined;
      const values = measures?.map((name) => taken?.get(name) ?? null) ?? [];
      if (lasting > 0) for (const [nth, value] of values.entries()) trends?.[nth].add(value, since, lasting);
      if (isSampled) series.push([ticks, ...columns.map((kind) => counts[kind] ?? null), ...values]);
      if (last) break;
      simulator.tick();
    }
  } catch (error) {
    return failure(run, error, ticks);
  }
  const outcomes = simulator.counts().map((final, kind) => ({
    final,
    mean: sums[kind] / (planned + 1 - burnIn),
    extinct: final > 0 ? null : lastSeen[kind] + 1,
  }));
  return {
    run,
    ticks,
    outcomes: columns.map((kind) => outcomes[kind] ?? null),
    ...(trends && { measures: trends.map((trend) => trend.outcome()) }),
    ...(every > 0 && { series }),
  };
}

export function failure(run: number, error: unknown, ticks = 0): RunResult {
  return { run, ticks, error: messageOf(error), outcomes: [] };
}
