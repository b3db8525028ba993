import { type Design, isFactor, isGrid, type Level, pointCount, type ResultOf } from '../design.ts';
import { type OutcomeColumn, outcomesOf } from '../outcomes.ts';
import { shortNames } from '../wording.ts';
import { type CloudPoint, cloudOf } from './cloud.ts';
import { pairedEffects } from './differences.ts';
import { clearOf, type Effect } from './effects.ts';
import { sensitivityOf } from './sensitivity.ts';
import { type Spread, type Survey, surveyOf, varies } from './survey.ts';
import { bearsTrends, trendEffects } from './trends.ts';

/** Up to so many levels of an axis, or rows of a table, are each compared with the first. */
const MOST_COMPARED = 12;
/** With fewer replicates than this and many points, a trend through the points says more than pairs do. */
export const FEW_REPLICATES = 4;
const MANY_POINTS = 30;
/** More levels than this, in all, are never compared one by one. */
const MOST_PAIRED = 1000;

/** How effects are found. */
export type Approach = 'pairs' | 'trends' | 'sobol' | 'morris' | 'none';

/** What an experiment found. */
export interface Analysis extends Survey {
  /** A short table of points is seen as a grid, with its rows as the levels of one axis. */
  readonly design: Design;
  readonly approach: Approach;
  /** Those that vary. */
  readonly outcomes: readonly OutcomeColumn[];
  readonly effects: readonly Effect[];
  /** Those that chance does not explain. */
  readonly clear: ReadonlySet<Effect>;
  /** With its means by `outcomes`. It is made when first asked for. */
  cloud(): readonly CloudPoint[];
}

const areDistinct = (levels: readonly Level[]): boolean => new Set(levels).size === levels.length;

function asGrid(design: Design): Design {
  const columns = design.axes.filter(({ column }) => column);
  const rows = columns[0]?.levels ?? [];
  if (columns.length === 0 || (rows.length > MOST_COMPARED && bearsTrends(design))) return design;
  const varied = columns.filter(({ levels }) => new Set(levels).size > 1);
  const shown = varied.length > 0 ? varied : columns;
  const valuesIn = (row: number): Level =>
    shown.length === 1 ? shown[0].levels[row] : `(${shown.map(({ levels }) => levels[row]).join(', ')})`;
  // Distinct values of a lone column say more than names do, and can be plotted along a line.
  const speaksForItself = shown.length === 1 && areDistinct(shown[0].levels);
  const values = rows.map((_, row) => (!speaksForItself && design.rowNames?.[row]) || valuesIn(row));
  const axis = {
    path: shown.length === 1 ? shown[0].path : `(${shown.map(shortNames(design.axes)).join(', ')})`,
    levels: areDistinct(values) ? values : values.map((value, row) => `${value} in row ${row + 1}`),
  };
  return { ...design, axes: [axis, ...design.axes.slice(columns.length)] };
}

function approachTo(design: Design): Approach {
  const { sampling, axes, replicates } = design;
  if (sampling && sampling.method !== 'latin') return sampling.method;
  if (!axes.some(isFactor)) return 'none';
  const counts = axes.map(({ levels }) => levels.length);
  const suitsPairs =
    Math.max(...counts) <= MOST_COMPARED && replicates >= (pointCount(design) < MANY_POINTS ? 2 : FEW_REPLICATES);
  if (!(isGrid(design) && suitsPairs) && bearsTrends(design)) return 'trends';
  return isGrid(design) && counts.reduce((sum, count) => sum + count) <= MOST_PAIRED ? 'pairs' : 'none';
}

export function analyse(planned: Design, resultOf: ResultOf): Analysis {
  const design = asGrid(planned);
  const approach = approachTo(design);
  const survey = surveyOf(design, outcomesOf(design), resultOf);
  const outcomes = [...survey.spreads.keys()].filter((outcome) => varies(survey.spreads.get(outcome) as Spread));
  let points: CloudPoint[] | undefined;
  const cloud = (): CloudPoint[] => {
    points ??= cloudOf(design, outcomes, resultOf);
    return points;
  };
  const sensitivity = (): Effect[] => sensitivityOf(design, survey, outcomes, resultOf);
  const effects = {
    pairs: () => pairedEffects(design, survey, outcomes, resultOf),
    trends: () => trendEffects(design, outcomes, cloud()),
    sobol: sensitivity,
    morris: sensitivity,
    none: () => [],
  }[approach]();
  return { ...survey, design, approach, outcomes, effects, clear: clearOf(effects), cloud };
}

/** An outcome's effects, one for each factor: the clear ones first, then the `favoured`, and then by size. Of a factor's levels, its largest. */
export function rankedEffects(
  { effects, clear }: Analysis,
  outcome: OutcomeColumn,
  favoured = (_: Effect): boolean => false,
): Effect[] {
  const ranked = effects
    .filter((effect) => effect.outcome === outcome)
    .sort(
      (a, b) =>
        Number(clear.has(b)) - Number(clear.has(a)) || Number(favoured(b)) - Number(favoured(a)) || b.size - a.size,
    );
  const seen = new Set<unknown>();
  return ranked.filter(({ factor }) => !seen.has(factor) && seen.add(factor));
}

/** From 0 to 1, so that effects on different outcomes can be weighed together. */
export function weightOf({ spreads }: Analysis, { share, size, outcome }: Effect): number {
  const { least, most } = spreads.get(outcome) as Spread;
  return share ?? Math.min(1, size / (most - least)) ** 2;
}
