// The tables that need every point of a design.
import { csvLine } from '../../storage/csv.ts';
import { type Design, isFactor, isGrid, type ResultOf } from '../design.ts';
import { tidy } from '../intervals.ts';
import { outcomesOf } from '../outcomes.ts';
import type { Analysis } from './analysis.ts';
import { differencesOf } from './differences.ts';
import { chiefIndex, indexNames } from './estimators.ts';
import type { Sensitivity } from './sensitivity.ts';

export const HEADERS = {
  'differences.csv': 'path,level,baseline,outcome,difference,low,high\n',
  'sensitivity.csv': 'outcome,factor,index,value,low,high\n',
  'chance.csv': 'outcome,factor,index,floor,samples,p,clear\n',
};

function* differencesTable(design: Design, resultOf: ResultOf): Generator<string> {
  yield HEADERS['differences.csv'];
  for (const { factor, level, outcome, paired } of differencesOf(design, outcomesOf(design), resultOf)) {
    const { value, low, high } = paired.estimate();
    yield csvLine([factor.path, level, factor.levels[0], outcome.name, ...[value, low, high].map(tidy)]);
  }
}

/** Every outcome and factor. An outcome that never varies has no effects, and so gets empty cells. */
function* rowsOf({ design, spreads, effects }: Analysis): Generator<[string, string, Sensitivity | undefined]> {
  for (const outcome of spreads.keys()) {
    const own = effects.filter((effect) => effect.outcome === outcome) as Sensitivity[];
    for (const [nth, { path }] of design.axes.filter(isFactor).entries()) yield [outcome.name, path, own[nth]];
  }
}

function* sensitivityTable(analysis: Analysis): Generator<string> {
  yield HEADERS['sensitivity.csv'];
  for (const [outcome, factor, effect] of rowsOf(analysis)) {
    for (const index of indexNames(analysis.design)) {
      const { value, low, high } = effect?.indices[index] ?? {};
      yield csvLine([outcome, factor, index, ...[value, low, high].map(tidy)]);
    }
  }
}

function* chanceTable(analysis: Analysis): Generator<string> {
  yield HEADERS['chance.csv'];
  for (const [outcome, factor, effect] of rowsOf(analysis)) {
    const { floor, samples, p } = effect ?? {};
    const clear = Number(effect !== undefined && analysis.clear.has(effect));
    yield csvLine([
      outcome,
      factor,
      chiefIndex(analysis.design),
      tidy(floor),
      samples,
      p && Number(p.toPrecision(3)),
      clear,
    ]);
  }
}

/** By file name, what makes the lines of each such table that a design has. */
export function analysisTables(
  design: Design,
  analysis: Analysis,
  resultOf: ResultOf,
): [keyof typeof HEADERS, () => Iterable<string>][] {
  if (isGrid(design))
    return design.axes.some(isFactor) ? [['differences.csv', () => differencesTable(design, resultOf)]] : [];
  if (analysis.approach !== 'sobol' && analysis.approach !== 'morris') return [];
  return [
    ['sensitivity.csv', () => sensitivityTable(analysis)],
    ['chance.csv', () => chanceTable(analysis)],
  ];
}
