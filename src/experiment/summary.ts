import {
  coordinatesOf,
  type Design,
  type Level,
  levelsAt,
  type Outcome,
  pointOf,
  type RunResult,
  replicateOf,
} from './design.ts';
import { type Estimate, Mean, Share } from './intervals.ts';

export const MEASURES = ['final', 'mean', 'extinct'] as const;
export type Measure = (typeof MEASURES)[number];

/** The replicates at some levels. */
export interface Summary {
  readonly levels: readonly Level[];
  readonly runs: number;
  readonly failed: number;
  /** By the design's species. `extinct` is the share of runs that end with none. */
  readonly species: readonly Record<Measure, Estimate>[];
}

/** One replicate's outcomes: a single run's, or the means of several. */
type Sample = readonly (Record<Measure, number> | null)[];

const sampleOf = (outcomes: readonly (Outcome | null)[]): Sample =>
  outcomes.map((outcome) => outcome && { ...outcome, extinct: +(outcome.extinct !== null) });

class Group {
  runs = 0;
  failed = 0;
  readonly #species: { final: Mean; mean: Mean; extinct: Share }[];

  constructor({ species }: Design) {
    this.#species = species.map(() => ({ final: new Mean(), mean: new Mean(), extinct: new Share() }));
  }

  count({ error }: RunResult): void {
    if (error === undefined) this.runs++;
    else this.failed++;
  }

  add(sample: Sample): void {
    for (const [kind, outcome] of sample.entries()) {
      if (outcome) for (const measure of MEASURES) this.#species[kind][measure].add(outcome[measure]);
    }
  }

  means(): Sample {
    return this.summary([]).species.map(({ final, mean, extinct }) =>
      final.value === undefined
        ? null
        : ({ final: final.value, mean: mean.value, extinct: extinct.value } as Record<Measure, number>),
    );
  }

  summary(levels: readonly Level[]): Summary {
    const species = this.#species.map(({ final, mean, extinct }) => ({
      final: final.estimate(),
      mean: mean.estimate(),
      extinct: extinct.estimate(),
    }));
    return { levels, runs: this.runs, failed: this.failed, species };
  }
}

/** One summary a point, from results in plan order, holding one point at a time. */
export function* summarise(design: Design, results: Iterable<RunResult>): Generator<Summary> {
  let point = -1;
  let group = new Group(design);
  for (const result of results) {
    if (pointOf(design, result.run) !== point) {
      if (point >= 0) yield group.summary(levelsAt(design, point));
      point = pointOf(design, result.run);
      group = new Group(design);
    }
    group.count(result);
    group.add(sampleOf(result.outcomes));
  }
  if (point >= 0) yield group.summary(levelsAt(design, point));
}

/**
 * Summaries over some axes alone. Runs that share a seed are not independent, so each replicate is
 * first averaged over the other axes, and the intervals are over replicates.
 */
export function marginal(design: Design, results: readonly RunResult[], kept: readonly number[]): Summary[] {
  const byLevels = new Map<string, { levels: Level[]; byReplicate: Map<number, RunResult[]> }>();
  for (const result of results) {
    const coordinates = coordinatesOf(design.axes, pointOf(design, result.run));
    const key = kept.map((axis) => coordinates[axis]).join();
    const cell = byLevels.get(key) ?? {
      levels: kept.map((axis) => design.axes[axis].levels[coordinates[axis]]),
      byReplicate: new Map(),
    };
    const replicate = replicateOf(design, result.run);
    const runs = cell.byReplicate.get(replicate) ?? [];
    runs.push(result);
    byLevels.set(key, cell);
    cell.byReplicate.set(replicate, runs);
  }
  return [...byLevels.values()].map(({ levels, byReplicate }) => {
    const whole = new Group(design);
    for (const runs of byReplicate.values()) {
      const one = new Group(design);
      for (const run of runs) {
        whole.count(run);
        one.add(sampleOf(run.outcomes));
      }
      whole.add(one.means());
    }
    return whole.summary(levels);
  });
}
