import type { Design, RunResult } from './design.ts';
import type { Estimate } from './intervals.ts';
import { MEASURE_OUTCOMES, SPECIES_OUTCOMES, type Summary } from './summary.ts';

const OF_SPECIES = { final: 'final count', mean: 'mean count', extinct: 'chance of extinction' };
const OF_MEASURES = { final: 'at the end', mean: 'mean', rate: 'change a tick' };

/** One number that is taken of every run. */
export interface OutcomeColumn {
  /** As the tables have it, such as `mean.Shark`. */
  readonly name: string;
  readonly caption: string;
  /** It is 1 or 0 in a run, and so a share of runs on average. */
  readonly isChance: boolean;
  readonly isMeasure: boolean;
  /** NaN for an empty cell, and for a run that failed or is missing. */
  valueIn(result: RunResult | undefined): number;
  estimateIn(summary: Summary): Estimate;
}

/** In the order of the tables. */
export function outcomesOf({ species, measures = [] }: Design): OutcomeColumn[] {
  const ofSpecies = species.flatMap((name, index) =>
    SPECIES_OUTCOMES.map(
      (kind): OutcomeColumn => ({
        name: `${kind}.${name}`,
        caption: `${name}: ${OF_SPECIES[kind]}`,
        isChance: kind === 'extinct',
        isMeasure: false,
        valueIn(result) {
          const outcome = result?.outcomes[index];
          if (!outcome) return Number.NaN;
          return kind === 'extinct' ? Number(outcome.extinct !== null) : outcome[kind];
        },
        estimateIn: (summary) => summary.species[index][kind],
      }),
    ),
  );
  const ofMeasures = measures.flatMap((name, index) =>
    MEASURE_OUTCOMES.map(
      (trend): OutcomeColumn => ({
        name: `${trend}.${name}`,
        caption: `${name}: ${OF_MEASURES[trend]}`,
        isChance: false,
        isMeasure: true,
        valueIn: (result) => result?.measures?.[index][trend] ?? Number.NaN,
        estimateIn: (summary) => summary.measures[index][trend],
      }),
    ),
  );
  return [...ofSpecies, ...ofMeasures];
}

/** For people, the scenario's own measures come first, since they are what its author asked for. */
export const measuresFirst = (a: OutcomeColumn, b: OutcomeColumn): number => Number(b.isMeasure) - Number(a.isMeasure);
