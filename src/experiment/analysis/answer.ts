// What an experiment found, in plain words.
import { formatCount } from '../../input/limits.ts';
import { isFactor } from '../design.ts';
import { measuresFirst, type OutcomeColumn } from '../outcomes.ts';
import { countOf, figure, listOf, shortNames } from '../wording.ts';
import { type Analysis, rankedEffects } from './analysis.ts';
import { hasFewPairs, isUntested, possibleIn } from './certainty.ts';
import type { Effect } from './effects.ts';
import { leadOf } from './lead.ts';
import { describeEffect, percent } from './statements.ts';
import type { Spread } from './survey.ts';

/** What is past these is in the tables only. */
const MOST_OUTCOMES = 24;
const MOST_EFFECTS = 4;

/** A sentence that starts with a varied path, if it has one. */
export interface Statement {
  readonly path?: string;
  readonly words: string;
}

export interface Answer {
  /** Which values mattered, and which did not. */
  readonly lead: readonly string[];
  /** For each outcome that was moved: by what, and how much. */
  readonly details: readonly {
    readonly caption: string;
    readonly usual: string;
    readonly statements: readonly Statement[];
  }[];
  /** What was not moved, and how far to trust the rest. */
  readonly notes: readonly string[];
}

/** As a caption, but fit to stand in a list. */
const phraseOf = ({ caption }: OutcomeColumn): string => caption.replace(/: ([^:]*)$/, ' ($1)');

function detailOf(analysis: Analysis, outcome: OutcomeColumn, effects: readonly Effect[]): Answer['details'][number] {
  const { mean, least, most } = analysis.spreads.get(outcome) as Spread;
  const nameOf = shortNames(analysis.design.axes);
  const statementOf = (effect: Effect): Statement => {
    const doubt = analysis.clear.has(effect) || isUntested(analysis) ? '' : ' Likely, but not sure.';
    return { path: nameOf(effect.factor), words: describeEffect(analysis, effect) + doubt };
  };
  const shown = effects.length > MOST_EFFECTS + 1 ? MOST_EFFECTS : effects.length;
  const rest = effects.slice(shown).map(({ factor }) => nameOf(factor));
  return {
    caption: outcome.caption,
    usual: outcome.isChance
      ? `${percent(mean)} of runs`
      : `${figure(mean)} on average, in runs from ${figure(least)} to ${figure(most)}`,
    statements: [
      ...effects.slice(0, shown).map(statementOf),
      ...(rest.length > 0 ? [{ words: `Less so: ${listOf(rest, 6)}.` }] : []),
    ],
  };
}

function methodOf({ approach, design, effects }: Analysis): string[] {
  const tests = effects.filter(({ p }) => p !== undefined).length;
  if (tests === 0) return [];
  const alone = design.replicates === 1;
  const noFloor = 'With one replicate, the floor that chance gives cannot be measured, so sizes may include noise.';
  const method = {
    pairs: `Differences are paired by replicate${design.axes.filter(isFactor).length > 1 ? ' and averaged over the other varied values' : ''}, with 95% intervals in brackets.`,
    trends:
      'Effects are read from a curve for each value, all fitted together. One that acts only jointly with another may be missed.',
    sobol: alone
      ? noFloor
      : 'A share of variance is the total index, less the floor that chance alone gives. Values that act together share the credit.',
    morris: alone
      ? noFloor
      : 'Steps were taken along one value at a time. A rise or a fall is their mean, in which chance cancels out.',
    none: '',
  }[approach];
  const allowance = `Among ${formatCount(tests)} comparisons some would look real by luck, so "clear" allows for their number: a false one gets into about one report in twenty, at most.`;
  return [tests > 1 ? `${method} ${allowance}` : method];
}

function doubtsOf(analysis: Analysis): string[] {
  const nameOf = shortNames(analysis.design.axes);
  const possible = possibleIn(analysis).map(({ factor, outcome }) => `${nameOf(factor)} on ${phraseOf(outcome)}`);
  return possible.length > 0 && !hasFewPairs(analysis) ? [`Possible, but not sure: ${listOf(possible, 8)}.`] : [];
}

function gapsOf({ spreads, succeeded, early, inBurnIn }: Analysis): string[] {
  const gappy = [...spreads].filter(([, { filled }]) => filled < succeeded);
  const burnt = inBurnIn > 0 ? `, ${formatCount(inBurnIn)} of them within the burn-in` : '';
  return [
    ...(early > 0
      ? [
          `${countOf(early, 'run')} ended early${burnt}. Each keeps its last counts and measures for the rest of the plan.`,
        ]
      : []),
    ...(gappy.length > 0
      ? [
          `Empty cells are left out, so these speak only of the runs that have them: ${listOf(
            gappy.map(([outcome, { filled }]) => `${phraseOf(outcome)} in ${countOf(filled, 'run')}`),
            6,
          )}.`,
        ]
      : []),
  ];
}

export function answerOf(analysis: Analysis): Answer {
  const { clear, spreads, effects } = analysis;
  const outcomes = analysis.outcomes.toSorted(measuresFirst);
  const counts = (effect: Effect): boolean => clear.has(effect) || (isUntested(analysis) && effect.size > 0);
  const likely = new Set(hasFewPairs(analysis) ? possibleIn(analysis) : []);
  const isTold = (effect: Effect): boolean => counts(effect) || likely.has(effect);
  const moved = new Map(
    outcomes
      .map((outcome) => [outcome, rankedEffects(analysis, outcome, isTold).filter(isTold)] as const)
      .filter(([, own]) => own.length > 0),
  );
  const told = effects.length > 0 ? [...moved] : outcomes.map((outcome) => [outcome, []] as const);
  const names = (some: readonly OutcomeColumn[]): string => listOf(some.map(phraseOf));
  const unmoved = effects.length > 0 ? outcomes.filter((outcome) => !moved.has(outcome)) : [];
  const fixed = [...spreads]
    .filter(([outcome, { filled }]) => filled > 0 && !outcomes.includes(outcome))
    .map(([outcome, { least }]) => `${phraseOf(outcome)} is ${outcome.isChance ? `${100 * least}%` : figure(least)}`);
  return {
    lead: leadOf(analysis, [...moved.values()].flat().filter(counts)),
    details: told.slice(0, MOST_OUTCOMES).map(([outcome, own]) => detailOf(analysis, outcome, own)),
    notes: [
      ...(told.length > MOST_OUTCOMES
        ? [`See the tables for ${names(told.slice(MOST_OUTCOMES).map(([outcome]) => outcome))}.`]
        : []),
      ...doubtsOf(analysis),
      ...(unmoved.length > 0 ? [`Nothing clearly moved ${names(unmoved)}.`] : []),
      ...(fixed.length > 0 && outcomes.length > 0 ? [`The same in every run: ${listOf(fixed)}.`] : []),
      ...gapsOf(analysis),
      ...methodOf(analysis),
    ],
  };
}

/** An answer for a terminal. */
export function answerText({ lead, details, notes }: Answer): string {
  const blocks = details.map(({ caption, usual, statements }) =>
    [`${caption} (${usual})`, ...statements.map(({ path, words }) => `  ${path ? `${path} ` : ''}${words}`)].join('\n'),
  );
  return `${[lead.join('\n'), ...blocks, notes.join('\n')].filter(Boolean).join('\n\n')}\n`;
}
