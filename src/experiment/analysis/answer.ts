// What an experiment found, in plain words.
import { formatCount } from '../../input/limits.ts';
import { type Axis, isFactor, pointCount, runCount } from '../design.ts';
import { measuresFirst, type OutcomeColumn } from '../outcomes.ts';
import { countOf, figure, listOf, shortNames } from '../wording.ts';
import { type Analysis, FEW_REPLICATES, rankedEffects, weightOf } from './analysis.ts';
import { type Effect, likelyOf } from './effects.ts';
import { chiefIndex } from './estimators.ts';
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

/** Fewer samples or points than this can miss even a large effect. */
const FEW_SAMPLES = 10;
/** With few replicates, a difference is likely if it has this p, and is this share of all that its outcome spans. */
const LIKELY = { p: 0.15, share: 0.25 };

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

/** One replicate of a few points gives differences, but no test of them. */
const isUntested = ({ approach, design }: Analysis): boolean => approach === 'pairs' && design.replicates === 1;

/** So few replicates can leave even a huge difference short of clear. */
const hasFewPairs = ({ approach, design }: Analysis): boolean =>
  approach === 'pairs' && design.replicates < FEW_REPLICATES;

/** Such as "2 replicates", if there are too few to trust a test that finds nothing. */
function shortageOf(analysis: Analysis): string | undefined {
  const { approach, design } = analysis;
  if (approach === 'pairs') return hasFewPairs(analysis) ? countOf(design.replicates, 'replicate') : undefined;
  const count = design.sampling?.samples ?? pointCount(design);
  return count < FEW_SAMPLES ? countOf(count, design.sampling ? 'sample' : 'point') : undefined;
}

function describePossible(analysis: Analysis, names: string): string {
  const shortage = shortageOf(analysis);
  return shortage
    ? `With ${shortage}, the runs are too few to be sure, but changing ${names} is likely to matter.`
    : `It would take more runs to be sure about ${names}.`;
}

function describeUnclear(analysis: Analysis, names: string): string {
  const { approach, design } = analysis;
  const shortage = shortageOf(analysis);
  if (shortage)
    return `With ${shortage}, the runs are too few to tell any effect of ${names} from chance, even a large one.`;
  if (design.replicates === 1 && approach !== 'trends')
    return `No effect of ${names} alone was found. Any ${chiefIndex(design)} index in the plots is then a joint effect, or chance; a second replicate would tell which.`;
  return `No effect of ${names} could be told from chance. More ${approach === 'pairs' ? 'replicates' : design.sampling ? 'samples' : 'points'} might show one.`;
}

function leadOf(analysis: Analysis, found: readonly Effect[]): string[] {
  const { design, approach, effects, outcomes, succeeded } = analysis;
  const factors = design.axes.filter((axis) => isFactor(axis) && (axis.span || new Set(axis.levels).size > 1));
  if (succeeded === 0) return ['No run succeeded, so there is no answer.'];
  if (factors.length === 0) return ['Nothing was varied, so the runs differ by chance alone.'];
  if (outcomes.length === 0) return ['Every run gave the same outcomes, whatever was varied.'];
  if (approach === 'none' || effects.length === 0)
    return [`There are too few results, from ${countOf(pointCount(design), 'point')}, to tell what matters.`];
  if (isUntested(analysis))
    return ['With one replicate, these differences cannot be told from chance. Run more to know which are real.'];
  const scores = new Map<Axis, number>();
  for (const effect of found) scores.set(effect.factor, (scores.get(effect.factor) ?? 0) + weightOf(analysis, effect));
  const paths = (axes: readonly Axis[]): string => listOf(axes.map(shortNames(design.axes)), 20);
  const mattering = [...scores].sort((a, b) => b[1] - a[1]).map(([factor]) => factor);
  const isTested = (factor: Axis): boolean =>
    effects.some((effect) => effect.factor === factor && effect.p !== undefined);
  const possible = [...new Set(possibleIn(analysis).map(({ factor }) => factor))].filter(
    (factor) => !scores.has(factor),
  );
  const others = factors.filter((factor) => !scores.has(factor) && !possible.includes(factor));
  const [unclear, untested] = [others.filter(isTested), others.filter((factor) => !isTested(factor))];
  const isStill = (factor: Axis): boolean =>
    approach !== 'trends' &&
    succeeded === runCount(design) &&
    effects.every((effect) => effect.factor !== factor || effect.size === 0);
  const [still, unknown] = [untested.filter(isStill), untested.filter((factor) => !isStill(factor))];
  const opening =
    factors.length === 1
      ? `Changing ${paths(mattering)} made a clear difference.`
      : `Of the ${factors.length} values that were varied, ${mattering.length === factors.length ? 'each' : mattering.length} made a clear difference${mattering.length > 1 ? '. The strongest first' : ''}: ${paths(mattering)}.`;
  return [
    ...(mattering.length > 0 ? [opening] : []),
    ...(possible.length > 0 ? [describePossible(analysis, paths(possible))] : []),
    ...(unclear.length > 0 ? [describeUnclear(analysis, paths(unclear))] : []),
    ...(still.length > 0 ? [`Changing ${paths(still)} made no difference at all.`] : []),
    ...(unknown.length > 0
      ? [
          `These runs cannot show the effect of ${paths(unknown)}: too few have results, or the values go in step with others.`,
        ]
      : []),
  ];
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

/** Effects that are not clear, but should not be called absent. A paired difference is one if its interval leaves out 0. */
function possibleIn(analysis: Analysis): Effect[] {
  const { approach, effects, outcomes, clear } = analysis;
  const likely = likelyOf(effects);
  const isLarge = ({ p, size, outcome }: Effect): boolean => {
    const { least, most } = analysis.spreads.get(outcome) as Spread;
    return hasFewPairs(analysis) && Number(p) < LIKELY.p && size >= LIKELY.share * (most - least);
  };
  const isPossible = (effect: Effect): boolean =>
    approach === 'pairs' ? Number(effect.p) < 0.05 || isLarge(effect) : likely.has(effect);
  return outcomes
    .flatMap((outcome) => rankedEffects(analysis, outcome, isPossible))
    .filter((effect) => !clear.has(effect) && isPossible(effect))
    .sort((a, b) => Number(a.p) - Number(b.p));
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
