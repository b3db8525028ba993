import { csvLine } from '../storage/csv.ts';
import { type Design, pointOf, type RunResult, replicateOf, seedOf } from './design.ts';
import { tidy } from './intervals.ts';
import { samplingPeriod } from './measure.ts';
import { outcomesOf } from './outcomes.ts';
import { pointCells, pointColumns } from './points.ts';
import { MEASURE_OUTCOMES, SPECIES_OUTCOMES, summarise } from './summary.ts';

/** Makes the lines of a CSV file from results in plan order. */
export type Table = (design: Design, results: Iterable<RunResult>) => Generator<string>;

const outcomeColumns = (design: Design): string[] => outcomesOf(design).map(({ name }) => name);
const runColumns = (design: Design): string[] => ['run', 'replicate', 'seed', ...pointColumns(design)];

function runCells(design: Design, run: number): (string | number)[] {
  return [run + 1, replicateOf(design, run), seedOf(design, run), ...pointCells(design, pointOf(design, run))];
}

export const runsTable: Table = function* (design, results) {
  yield csvLine([...runColumns(design), 'ticks', 'status', ...outcomeColumns(design)]);
  for (const { run, ticks, error, outcomes, measures } of results) {
    const cells = design.species.flatMap((_, kind) =>
      SPECIES_OUTCOMES.map((outcome) => outcomes[kind]?.[outcome] ?? undefined),
    );
    const trends = (design.measures ?? []).flatMap((_, nth) =>
      MEASURE_OUTCOMES.map((trend) => measures?.[nth][trend] ?? undefined),
    );
    yield csvLine([...runCells(design, run), ticks, error === undefined ? 'ok' : 'failed', ...cells, ...trends]);
  }
};

export const summaryTable: Table = function* (design, results) {
  const columns = outcomeColumns(design).flatMap((column) => [column, `low.${column}`, `high.${column}`]);
  yield csvLine([...pointColumns(design), 'runs', 'failed', ...columns]);
  for (const { levels, runs, failed, species, measures } of summarise(design, results)) {
    const estimates = [
      ...species.flatMap((each) => SPECIES_OUTCOMES.map((outcome) => each[outcome])),
      ...measures.flatMap((each) => MEASURE_OUTCOMES.map((trend) => each[trend])),
    ];
    yield csvLine([
      ...levels,
      runs,
      failed,
      ...estimates.flatMap(({ value, low, high }) => [value, low, high].map(tidy)),
    ]);
  }
};

/** A run's values at every sampled tick of the plan. One that was over early keeps its last, so that a mean by tick counts it. */
export function* samplesOf(design: Design, { series = [] }: RunResult): Generator<[number, (number | null)[]]> {
  const [ticks, every] = [design.ticks, samplingPeriod(design)];
  if (series.length === 0) return;
  for (let sample = 0; sample <= Math.ceil(ticks / every); sample++)
    yield [Math.min(sample * every, ticks), series[Math.min(sample, series.length - 1)].slice(1)];
}

/** A line for each run, sampled tick and name. The values of `names` start at place `first` of a sample. */
function* longLines(
  design: Design,
  results: Iterable<RunResult>,
  names: readonly string[],
  first: number,
): Generator<string> {
  for (const result of results) {
    const start = csvLine(runCells(design, result.run)).trimEnd();
    for (const [tick, values] of samplesOf(design, result)) {
      for (const [nth, name] of names.entries()) {
        const value = values[first + nth];
        if (value !== null) yield `${start},${csvLine([tick, name, value])}`;
      }
    }
  }
}

export const seriesTable: Table = function* (design, results) {
  yield csvLine([...runColumns(design), 'tick', 'species', 'count']);
  yield* longLines(design, results, design.species, 0);
};

export const measuresTable: Table = function* (design, results) {
  yield csvLine([...runColumns(design), 'tick', 'measure', 'value']);
  yield* longLines(design, results, design.measures ?? [], design.species.length);
};

export const failuresTable: Table = function* (design, results) {
  yield csvLine([...runColumns(design), 'error']);
  for (const { run, error } of results) if (error !== undefined) yield csvLine([...runCells(design, run), error]);
};
