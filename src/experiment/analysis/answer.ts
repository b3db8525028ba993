// What an experiment found, in plain words.
import { formatCount } from '../../input/limits.ts';
import { type Axis, isFactor, pointCount, runCount } from '../design.ts';
import { measuresFirst, type OutcomeColumn } from '../outcomes.ts';
import { countOf, figure, listOf, shortNames } from '../wording.ts';
import { type Analysis, rankedEffects, weightOf } from './analysis.ts';
import { distinctLevels, type Effect, isNumeric, likelyOf } from './effects.ts';
import { chiefIndex } from './estimators.ts';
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

const percent = (share: number): string => (share < 0.005 ? 'under 1%' : `${Math.round(100 * share)}%`);

/** A change in a chance is in percentage points. */
const amountOf = ({ isChance }: OutcomeColumn, amount: number): string => figure(isChance ? 100 * amount : amount);
const changeOf = (outcome: OutcomeColumn, amount: number): string =>
  `${amountOf(outcome, Math.abs(amount))}${outcome.isChance ? ' points' : ''}`;
const verbOf = (change: number): string => (change > 0 ? 'raises' : 'lowers');

function rangeOf(axis: Axis): string {
  const ends = axis.span ? [axis.span.from, axis.span.to] : distinctLevels(axis);
  const [from, to] = [ends[0], ends.at(-1)].map((end) => Number(Number(end).toPrecision(6)));
  return `from ${from} to ${to}`;
}

function describeEffect(
  { outcome, factor, difference, change, swing, share }: Effect,
  { least, most }: Spread,
): Statement {
  const { path } = factor;
  if (difference) {
    const { level, value = 0, low, high } = difference;
    const ends =
      low === undefined || high === undefined || figure(low) === figure(high)
        ? []
        : value > 0
          ? [low, high]
          : [-high, -low];
    const interval = ends.length > 0 ? ` (${ends.map((end) => amountOf(outcome, end)).join(' to ')})` : '';
    return {
      path,
      words: `at ${level}, against ${factor.levels[0]}, ${verbOf(value)} it by ${changeOf(outcome, value)}${interval}.`,
    };
  }
  // A straight line through a curve may overshoot all that was seen.
  const roughly = (amount: number): number => Number(Math.min(Math.abs(amount), most - least).toPrecision(2));
  const part = share === undefined ? '' : `: ${percent(share)} of its variance`;
  if (change !== undefined)
    return {
      path,
      words: `${rangeOf(factor)} ${verbOf(change)} it by about ${changeOf(outcome, roughly(change))}${part}.`,
    };
  const amount = swing === undefined ? '' : ` by about ${changeOf(outcome, roughly(swing))}`;
  return { path, words: `moves it${amount}${isNumeric(factor) ? ', in no one direction' : ''}${part}.` };
}

function detailOf(analysis: Analysis, outcome: OutcomeColumn, effects: readonly Effect[]): Answer['details'][number] {
  const spread = analysis.spreads.get(outcome) as Spread;
  const { mean, least, most } = spread;
  const shown = effects.length > MOST_EFFECTS + 1 ? MOST_EFFECTS : effects.length;
  const rest = effects.slice(shown).map(({ factor }) => factor.path);
  return {
    caption: outcome.caption,
    usual: outcome.isChance
      ? `${percent(mean)} of runs`
      : `${figure(mean)} on average, in runs from ${figure(least)} to ${figure(most)}`,
    statements: [
      ...effects.slice(0, shown).map((effect) => describeEffect(effect, spread)),
      ...(rest.length > 0 ? [{ words: `Less so: ${listOf(rest, 6)}.` }] : []),
    ],
  };
}

/** One replicate of a few points gives differences, but no test of them. */
const isUntested = ({ approach, design }: Analysis): boolean => approach === 'pairs' && design.replicates === 1;

function describeUnclear({ approach, design }: Analysis, names: string): string {
  if (design.replicates === 1 && approach !== 'trends')
    return `No effect of ${names} alone was found. Any ${chiefIndex(design)} index in the plots is then a joint effect, or chance; a second replicate would tell which.`;
  return `No effect of ${names} could be told from chance. More ${approach === 'pairs' ? 'replicates' : design.sampling ? 'samples' : 'points'} might show one.`;
}

function leadOf(analysis: Analysis, moved: ReadonlyMap<OutcomeColumn, readonly Effect[]>): string[] {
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
  for (const effect of [...moved.values()].flat())
    scores.set(effect.factor, (scores.get(effect.factor) ?? 0) + weightOf(analysis, effect));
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
    ...(possible.length > 0 ? [`It would take more runs to be sure about ${paths(possible)}.`] : []),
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
      'Effects are from a smooth curve for each value, all fitted together. One that acts only jointly with another may be missed.',
    sobol: alone
      ? noFloor
      : 'A share of variance is the total index, less the floor that chance alone gives. Values that act together share the credit.',
    morris: alone
      ? noFloor
      : 'Steps were taken along one value at a time, and compared with the floor that chance alone gives.',
    none: '',
  }[approach];
  const allowance = `Among ${formatCount(tests)} comparisons some would look real by luck, so "clear" allows for their number: a false one gets into about one report in twenty, at most.`;
  return [tests > 1 ? `${method} ${allowance}` : method];
}

/** Effects that are not clear, but should not be called absent. A paired difference is one if its interval leaves out 0. */
function possibleIn(analysis: Analysis): Effect[] {
  const { approach, effects, outcomes, clear } = analysis;
  const likely = likelyOf(effects);
  return outcomes
    .flatMap((outcome) => rankedEffects(analysis, outcome))
    .filter((effect) => !clear.has(effect) && (approach === 'pairs' ? Number(effect.p) < 0.05 : likely.has(effect)))
    .sort((a, b) => Number(a.p) - Number(b.p));
}

function doubtsOf(analysis: Analysis): string[] {
  const nameOf = shortNames(analysis.design.axes);
  const possible = possibleIn(analysis).map(({ factor, outcome }) => `${nameOf(factor)} on ${outcome.name}`);
  return possible.length > 0 ? [`Possible, but not sure: ${listOf(possible, 8)}.`] : [];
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
            gappy.map(([{ name }, { filled }]) => `${name} (${countOf(filled, 'run')})`),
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
  const moved = new Map(
    outcomes
      .map((outcome) => [outcome, rankedEffects(analysis, outcome).filter(counts)] as const)
      .filter(([, own]) => own.length > 0),
  );
  const told = effects.length > 0 ? [...moved] : outcomes.map((outcome) => [outcome, []] as const);
  const names = (some: readonly OutcomeColumn[]): string => listOf(some.map(({ name }) => name));
  const unmoved = effects.length > 0 ? outcomes.filter((outcome) => !moved.has(outcome)) : [];
  const fixed = [...spreads]
    .filter(([outcome, { filled }]) => filled > 0 && !outcomes.includes(outcome))
    .map(([outcome]) => outcome);
  return {
    lead: leadOf(analysis, moved),
    details: told.slice(0, MOST_OUTCOMES).map(([outcome, own]) => detailOf(analysis, outcome, own)),
    notes: [
      ...(told.length > MOST_OUTCOMES
        ? [`See the tables for ${names(told.slice(MOST_OUTCOMES).map(([outcome]) => outcome))}.`]
        : []),
      ...doubtsOf(analysis),
      ...(unmoved.length > 0 ? [`Nothing clearly moved ${names(unmoved)}.`] : []),
      ...(fixed.length > 0 && outcomes.length > 0 ? [`The same in every run: ${names(fixed)}.`] : []),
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
