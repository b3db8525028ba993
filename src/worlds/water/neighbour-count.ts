import { BATCH, type Program } from '../../formula/evaluator.ts';
import { formatCount, LIMITS } from '../../input/limits.ts';
import type { ReferenceTo } from '../../model/formulas/references.ts';
import { RunError } from '../../model/run-error.ts';
import { NeighbourCounter } from '../../numerics/neighbour-counter.ts';
import { clamp } from '../../numerics/space.ts';
import type { Uses } from './parts.ts';

type Parts = Uses<'clock' | 'table' | 'formulas' | 'edges'>;

/** The program for one `near(Species, range, where?)`. Who counts is worked out once a look, and only they are indexed. */
export function neighbourCount(parts: Parts, { species, range, where, party }: ReferenceTo<'near'>): Program {
  const { clock, table, formulas, edges } = parts;
  const { readers } = formulas;
  const workOutRanges = readers.evaluator.compile(range);
  /** Undefined if `where` is no number for one. */
  const neighbours = readers.onceALook(readers.membersWhere(species, where));
  /** `x` is the column that the counter reads. Adding an animal may replace it. */
  const taken = readers.onceALook((): { x?: Float64Array } => ({}));
  const counter = new NeighbourCounter(edges);
  const ranges = new Float64Array(BATCH);

  /** `out` has the askers' ranges, and is given their counts. */
  const countFor = (askers: Int32Array, out: Float64Array): void => {
    const rows = neighbours();
    if (!rows) return void out.fill(NaN, 0, askers.length);
    const { x, y } = table.columns;
    if (taken().x !== x) counter.take({ rows, x, y });
    taken().x = x;
    for (let i = 0; i < askers.length; i++) ranges[i] = clamp(out[i], 0, edges.width + edges.height);
    counter.count(askers, ranges, out);
    for (let i = 0; i < askers.length; i++) if (Number.isNaN(ranges[i])) out[i] = NaN;
    if (counter.tests <= LIMITS.nearTests) return;
    const limit = `the limit of ${formatCount(LIMITS.nearTests)} distances`;
    throw new RunError(
      `near(${species}, …) passed ${limit} at tick ${clock.tick}; use a shorter range or a larger tank`,
    );
  };

  return (cases, out) => {
    const askers = cases[party].subarray(0, cases.count);
    workOutRanges(cases, out);
    if (askers[0] !== askers[1]) return countFor(askers, out);
    // One animal is being paired with many, and its range may differ with each.
    for (let i = 0, counted = NaN; i < askers.length; i++) {
      if (out[i] === counted) out[i] = out[i - 1];
      else {
        counted = out[i];
        countFor(askers.subarray(i, i + 1), out.subarray(i));
      }
    }
  };
}
