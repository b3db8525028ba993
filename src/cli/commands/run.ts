import { fstatSync, statSync } from 'node:fs';
import { expectNotStopped, withoutLateWork } from '../../experiment/late-work.ts';
import { RunError } from '../../model/run-error.ts';
import type { PSimulator } from '../../model/simulator.ts';
import { saveRun } from '../../storage/save.ts';
import { AnimalsTable } from '../animals-table.ts';
import { CENSUS_FORMATS, type CensusFormat, measureNames } from '../census.ts';
import { fail, say } from '../failure.ts';
import { openInput, readInput } from '../input.ts';
import { failOnStrayErrors, watchNode } from '../late-watch.ts';
import { logEvents, trace } from '../logs.ts';
import { checkOutputs, FileSink, Sink, writeWhole } from '../output.ts';
import { isModulePath } from '../own-resolver.ts';
import { optionsOf, type ScenarioFlags } from '../scenario-flags.ts';
import { interruption, Progress, print, stdout, yieldToStreams } from '../terminal.ts';

export interface RunFlags extends ScenarioFlags {
  readonly ticks?: number;
  readonly every: number;
  readonly format: keyof typeof CENSUS_FORMATS;
  readonly animals?: string;
  readonly tracks?: string;
  readonly events?: string;
  readonly save?: string;
  readonly debug?: boolean;
}

/** Milliseconds of ticking between looks at signals, the pipe and the progress bar. */
const SLICE = 40;

/** Runs the ticks and prints the census, calling `track` at each row. If a tick fails, the census still ends with the last whole one. */
async function runTicks(
  simulator: PSimulator,
  format: CensusFormat,
  flags: RunFlags,
  logs: readonly Sink[],
  track: () => void,
  stopped: () => boolean,
): Promise<void> {
  const { every, ticks = simulator.scenario.ticks } = flags;
  const first = simulator.ticks;
  const census = new Sink(print);
  // Rows on a terminal show progress themselves, and a bar would tangle with them.
  const progress = process.stdout.isTTY || flags.debug ? undefined : new Progress(ticks, 'ticks');
  let last = { tick: first, counts: simulator.counts() };
  let reported = -1;
  const goesOn = (): boolean =>
    simulator.ticks < first + ticks && !(format.outlastsAnimals ? simulator.stopped : simulator.over);
  // Measures can be costly, so they are taken only for a row. Once a tick has failed, those of the last are lost.
  const report = (whole: boolean): void => {
    if (last.tick === reported) return;
    const measures = whole ? simulator.measures().values() : measureNames(simulator).map(() => null);
    census.write(format.row({ tick: last.tick, values: [...last.counts, ...measures] }));
    reported = last.tick;
    if (whole) track();
  };
  const slice = (): void => {
    for (const until = performance.now() + SLICE; goesOn() && performance.now() < until; ) {
      simulator.tick();
      last = { tick: simulator.ticks, counts: simulator.counts() };
      if (last.tick % every === 0) report(true);
    }
  };
  const mayActLate = flags.resolver.some(isModulePath);
  if (mayActLate) failOnStrayErrors();
  let sound = true;
  census.write(format.head);
  try {
    report(true);
    while (goesOn() && !stopped()) {
      if (mayActLate) await withoutLateWork(simulator, watchNode, slice);
      else slice();
      for (const sink of [census, ...logs]) sink.flush();
      await progress?.update(simulator.ticks - first);
      await yieldToStreams();
    }
    if (mayActLate) expectNotStopped(simulator);
    report(true);
  } catch (error) {
    sound = !(error instanceof RunError);
    throw error;
  } finally {
    progress?.stop();
    report(false);
    census.write(format.tail(sound && last.tick === simulator.ticks));
    for (const sink of [census, ...logs]) sink.close();
  }
}

export async function run(name: string, flags: RunFlags): Promise<void> {
  const { animals, tracks, events, save } = flags;
  const input = await readInput(name);
  const options = await optionsOf(flags);
  const outputs = [animals, tracks, events, save].filter((path) => path !== undefined);
  checkOutputs(
    outputs,
    [input.stats, ...flags.resolver.filter(isModulePath).map((path) => statSync(path))],
    fstatSync(1),
  );
  const simulator = openInput(input, options);
  const format = CENSUS_FORMATS[flags.format](simulator);

  const eventLog = events === undefined ? undefined : new FileSink(events);
  const debugLog = flags.debug ? new Sink((text) => process.stderr.write(text)) : undefined;
  if (eventLog) logEvents(simulator, eventLog);
  if (debugLog) trace(simulator, debugLog);
  const table = new AnimalsTable(simulator);
  const trackLog = tracks === undefined ? undefined : new FileSink(tracks);
  trackLog?.write(`tick,${table.head}`);
  const track = (): void => {
    if (trackLog) for (const row of table.rows(`${simulator.ticks},`)) trackLog.write(row);
  };
  const logs = [trackLog, eventLog, debugLog].filter((log) => log !== undefined);
  const interrupt = interruption();
  // Files that were asked for are still owed when the census's reader has gone.
  const stopped = (): boolean => interrupt.aborted || (stdout.closed && outputs.length === 0);
  try {
    await runTicks(simulator, format, flags, logs, track, stopped);
  } catch (error) {
    const unwritten = [animals, save].filter((path) => path !== undefined);
    if (!(error instanceof RunError) || unwritten.length === 0) throw error;
    throw new RunError(
      `${error.message}\nThat tick is half done, so nothing was written to ${unwritten.join(' or ')}.`,
    );
  }

  // One output's failure must not cost the other.
  const attempt = (write: () => void): void => {
    try {
      write();
    } catch (error) {
      fail(error);
    }
  };
  if (save !== undefined) attempt(() => writeWhole(save, saveRun(simulator)));
  if (animals !== undefined) attempt(() => writeWhole(animals, table));
  if (interrupt.aborted) fail(new Error(`interrupted at tick ${simulator.ticks}`));
  else if (simulator.over && process.stderr.isTTY)
    say(`${simulator.stopped ? "The scenario's stop holds" : 'The tank is empty'} at tick ${simulator.ticks}.`);
}
