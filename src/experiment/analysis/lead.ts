// The first sentences of an answer: which values mattered, and which did not.
import { type Axis, isFactor, pointCount, runCount } from '../design.ts';
import { countOf, listOf, shortNames } from '../wording.ts';
import { type Analysis, weightOf } from './analysis.ts';
import { isUntested, possibleIn, shortageOf } from './certainty.ts';
import type { Effect } from './effects.ts';
import { chiefIndex } from './estimators.ts';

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

/** `found` are the effects that count as real. */
export function leadOf(analysis: Analysis, found: readonly Effect[]): string[] {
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
