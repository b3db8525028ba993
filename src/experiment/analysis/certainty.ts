// How much an experiment's runs can show.
import { pointCount } from '../design.ts';
import { countOf } from '../wording.ts';
import { type Analysis, FEW_REPLICATES, rankedEffects } from './analysis.ts';
import { type Effect, likelyOf } from './effects.ts';
import type { Spread } from './survey.ts';

/** Fewer samples or points than this can miss even a large effect. */
const FEW_SAMPLES = 10;
/** With few replicates, a difference is likely if it has this p, and is this share of all that its outcome spans. */
const LIKELY = { p: 0.15, share: 0.25 };

/** One replicate of a few points gives differences, but no test of them. */
export const isUntested = ({ approach, design }: Analysis): boolean => approach === 'pairs' && design.replicates === 1;

/** So few replicates can leave even a huge difference short of clear. */
export const hasFewPairs = ({ approach, design }: Analysis): boolean =>
  approach === 'pairs' && design.replicates < FEW_REPLICATES;

/** Such as "2 replicates", if there are too few to trust a test that finds nothing. */
export function shortageOf(analysis: Analysis): string | undefined {
  const { approach, design } = analysis;
  if (approach === 'pairs') return hasFewPairs(analysis) ? countOf(design.replicates, 'replicate') : undefined;
  const count = design.sampling?.samples ?? pointCount(design);
  return count < FEW_SAMPLES ? countOf(count, design.sampling ? 'sample' : 'point') : undefined;
}

/** Effects that are not clear, but should not be called absent. A paired difference is one if its interval leaves out 0. */
export function possibleIn(analysis: Analysis): Effect[] {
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
