import type { Design, RunResult } from './design.ts';
import type { Estimate } from './intervals.ts';
import { pointColumns } from './points.ts';
import { summarise } from './summary.ts';

function describeEstimate({ value, low, high }: Estimate): string {
  const short = (number: number): string =>
    String(Math.abs(number) >= 100 ? Math.round(number) : Number(number.toPrecision(3)));
  if (value === undefined) return '';
  return low === undefined || high === undefined ? short(value) : `${short(value)} (${short(low)} to ${short(high)})`;
}

/** The rows of a table for people: a header, then each point's final counts and measures. */
export function finalCounts(design: Design, results: Iterable<RunResult>, mostRows: number): string[][] {
  const rows = [[...pointColumns(design), 'runs', ...design.species, ...(design.measures ?? [])]];
  for (const { levels, runs, species, measures } of summarise(design, results)) {
    const finals = [...species, ...measures].map(({ final }) => describeEstimate(final));
    if (rows.push([...levels.map(String), String(runs), ...finals]) > mostRows) break;
  }
  return rows;
}
