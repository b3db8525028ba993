import { type Design, type Level, pointOf, type RunResult } from './design.ts';
import { type Estimate, Mean, Share } from './intervals.ts';
import { pointCells } from './points.ts';

/** What is reported of each species. */
export const SPECIES_OUTCOMES = ['final', 'mean', 'extinct'] as const;
/** What is reported of each of a scenario's own measures. */
export const MEASURE_OUTCOMES = ['final', 'mean', 'rate'] as const;

/** The replicates at some levels. */
export interface Summary {
  readonly levels: readonly Level[];
  readonly runs: number;
  readonly failed: number;
  /** By the design's species. `extinct` is the share of runs that end with none. */
  readonly species: readonly Record<(typeof SPECIES_OUTCOMES)[number], Estimate>[];
  /** By the design's measures. Runs in which one is empty are left out. */
  readonly measures: readonly Record<(typeof MEASURE_OUTCOMES)[number], Estimate>[];
}

/** Running estimates of each species' outcomes. */
export class Group {
  runs = 0;
  failed = 0;
  readonly #species: { final: Mean; mean: Mean; extinct: Share }[];
  /** By measure, and then as `MEASURE_OUTCOMES`. */
  readonly #measures: Mean[][];

  constructor({ species, measures = [] }: Design) {
    this.#measures = measures.map(() => MEASURE_OUTCOMES.map(() => new Mean(-Infinity)));
    this.#species = species.map(() => ({ final: new Mean(), mean: new Mean(), extinct: new Share() }));
  }

  add({ error, outcomes, measures = [] }: RunResult): void {
    if (error === undefined) this.runs++;
    else this.failed++;
    for (const [kind, outcome] of outcomes.entries()) {
      if (!outcome) continue;
      const { final, mean, extinct } = this.#species[kind];
      final.add(outcome.final);
      mean.add(outcome.mean);
      extinct.add(Number(outcome.extinct !== null));
    }
    this.#addMeasures((measure, trend) => measures[measure]?.[MEASURE_OUTCOMES[trend]]);
  }

  /** Adds another group's means as one sample. */
  addMeanOf(other: Group): void {
    this.runs += other.runs;
    this.failed += other.failed;
    for (const [kind, estimates] of other.#species.entries()) {
      for (const outcome of SPECIES_OUTCOMES) {
        const { value } = estimates[outcome].estimate();
        if (value !== undefined) this.#species[kind][outcome].add(value);
      }
    }
    this.#addMeasures((measure, trend) => other.#measures[measure][trend].estimate().value);
  }

  summary(levels: readonly Level[]): Summary {
    const species = this.#species.map(({ final, mean, extinct }) => ({
      final: final.estimate(),
      mean: mean.estimate(),
      extinct: extinct.estimate(),
    }));
    const measures = this.#measures.map((means) => {
      const [final, mean, rate] = means.map((each) => each.estimate());
      return { final, mean, rate };
    });
    return { levels, runs: this.runs, failed: this.failed, species, measures };
  }

  #addMeasures(sampleOf: (measure: number, trend: number) => number | null | undefined): void {
    for (const [measure, means] of this.#measures.entries()) {
      for (const [trend, mean] of means.entries()) {
        const value = sampleOf(measure, trend);
        if (value != null) mean.add(value);
      }
    }
  }
}

/** One summary a point, from results in plan order, holding one point at a time. Its `levels` are the `pointCells`. */
export function* summarise(design: Design, results: Iterable<RunResult>): Generator<Summary> {
  let point = -1;
  let group = new Group(design);
  for (const result of results) {
    if (pointOf(design, result.run) !== point) {
      if (point >= 0) yield group.summary(pointCells(design, point));
      point = pointOf(design, result.run);
      group = new Group(design);
    }
    group.add(result);
  }
  if (point >= 0) yield group.summary(pointCells(design, point));
}
