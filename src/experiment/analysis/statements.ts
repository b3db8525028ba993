// One effect in words. Each number is the very quantity that its words name.
import type { Axis, Level } from '../design.ts';
import type { OutcomeColumn } from '../outcomes.ts';
import { figure } from '../wording.ts';
import type { Analysis } from './analysis.ts';
import { distinctLevels, isNumeric } from './axis-order.ts';
import type { CurvePoint, Effect, Leg } from './effects.ts';
import type { Spread } from './survey.ts';

/** A rise or a fall of less than this share of a curve's height is no turn. */
const LEAST_TURN = 0.1;

export const percent = (share: number): string => (share < 0.005 ? 'under 1%' : `${Math.round(100 * share)}%`);

/** A change in a chance is in percentage points. */
const amountOf = ({ isChance }: OutcomeColumn, amount: number): string => figure(isChance ? 100 * amount : amount);
const changeOf = (outcome: OutcomeColumn, amount: number): string =>
  `${amountOf(outcome, Math.abs(amount))}${outcome.isChance ? ' points' : ''}`;
const verbOf = (change: number): string => (change > 0 ? 'raises' : 'lowers');
const levelText = (level: Level, digits = 6): Level =>
  typeof level === 'number' && !Number.isInteger(level) ? Number(level.toPrecision(digits)) : level;

/** Figures that place a level to within a hundredth or so of the stretch that it is an end of. */
const digitsFor = (from: Level, to: Level): number =>
  Math.min(12, 3 + Math.max(0, Math.floor(Math.log10(Math.abs(Number(to) / (Number(to) - Number(from))))) || 0));

type About = (amount: number) => string;

function rangeOf(axis: Axis): string {
  const ends = axis.span ? [axis.span.from, axis.span.to] : distinctLevels(axis);
  return `from ${levelText(ends[0])} to ${levelText(ends[ends.length - 1])}`;
}

const heightOf = (curve: readonly CurvePoint[]): number =>
  Math.max(...curve.map(({ value }) => value)) - Math.min(...curve.map(({ value }) => value));

const isAbove = (high: CurvePoint, low: CurvePoint, sign: number, curve: readonly CurvePoint[]): boolean =>
  sign * (high.value - low.value) > Math.max(LEAST_TURN * heightOf(curve), Math.hypot(high.margin, low.margin));

/** A hump or a dip, if the curve has one and not both. */
function describeTurn(factor: Axis, curve: readonly CurvePoint[], about: About): string | undefined {
  const ends = [curve[0], curve[curve.length - 1]];
  const turns = [1, -1]
    .map((sign) => ({ sign, top: curve.reduce((a, b) => (sign * b.value > sign * a.value ? b : a)) }))
    .filter(({ sign, top }) => ends.every((end) => isAbove(top, end, sign, curve)));
  if (turns.length !== 1) return undefined;
  const [{ sign, top }] = turns;
  const [shape, than] = sign > 0 ? ['rises, then falls; highest', 'more'] : ['falls, then rises; lowest', 'less'];
  const gaps = ends.map(({ level, value }) => `${about(top.value - value)} ${than} than at ${levelText(level)}`);
  const near = factor.span?.whole
    ? Math.round(top.level)
    : levelText(top.level, factor.span ? digitsFor(ends[0].level, ends[1].level) - 1 : 6);
  return `${rangeOf(factor)}: it ${shape} near ${near}, where it is ${gaps.join(' and ')}`;
}

/** Each level's difference from the first, in rising order. Undefined for words, or if a level has no result. */
function pairedCurve({ effects }: Analysis, { factor, outcome }: Effect): CurvePoint[] | undefined {
  const curve = effects
    .filter((effect) => effect.factor === factor && effect.outcome === outcome)
    .map(({ difference }) => {
      const { level, value = Number.NaN, low = value, high = value } = difference ?? {};
      return { level: Number(level), value, margin: Math.max(high - value, value - low) };
    });
  if (!isNumeric(factor) || curve.some(({ value }) => Number.isNaN(value))) return undefined;
  return [{ level: Number(factor.levels[0]), value: 0, margin: 0 }, ...curve].sort((a, b) => a.level - b.level);
}

function describeDifference({ outcome, factor, difference }: Effect): string {
  const { level, value = 0, low, high } = difference ?? {};
  const hasInterval = low !== undefined && high !== undefined && figure(low) !== figure(high);
  const ends = hasInterval ? (value > 0 ? [low, high] : [-high, -low]) : [];
  const interval = hasInterval ? ` (${ends.map((end) => amountOf(outcome, end)).join(' to ')})` : '';
  return `at ${level}, against ${factor.levels[0]}, ${verbOf(value)} it by ${changeOf(outcome, value)}${interval}`;
}

/** Morris's steps never join the two ends of a range, so each stretch that they do cover is told by itself. */
function describeLegs(legs: readonly Leg[], trend: number | undefined, about: About): string | undefined {
  const isTold = ({ change, isSure }: Leg): boolean => isSure || change * (trend ?? 0) > 0;
  if (!legs.some(isTold)) return undefined;
  const parts = legs.map((leg) => {
    const digits = digitsFor(leg.from, leg.to);
    const does = isTold(leg) ? `${verbOf(leg.change)} it by ${about(leg.change)}` : 'makes no clear change';
    return `from ${levelText(leg.from, digits)} to ${levelText(leg.to, digits)} ${does}`;
  });
  const [first, second] = legs;
  const turns = second && typeof first.from === 'number' && legs.every(isTold) && first.change * second.change < 0;
  const shape = first.change > 0 ? 'rises, then falls' : 'falls, then rises';
  return `${parts.join(', and ')}${turns ? `: it ${shape}` : ''}`;
}

function describeCourse(analysis: Analysis, effect: Effect, about: About): string {
  const { factor, difference, legs, change, swing } = effect;
  const curve = difference ? pairedCurve(analysis, effect) : effect.curve?.();
  const told = legs ? describeLegs(legs, change, about) : curve && describeTurn(factor, curve, about);
  if (told) return told;
  if (difference) return describeDifference(effect);
  const overall = (amount: number): string => `${rangeOf(factor)} ${verbOf(amount)} it by ${about(amount)}`;
  const wandering = isNumeric(factor) ? ', in no one direction' : '';
  const over = (height: number): string => `moves it over a range of ${about(height)}${wandering}`;
  if (curve) {
    const net = curve[curve.length - 1].value - curve[0].value;
    return Math.abs(net) > heightOf(curve) / 2 ? overall(net) : over(heightOf(curve));
  }
  if (change !== undefined && !legs) return overall(change);
  if (!swing) return `moves it${wandering}`;
  if (analysis.approach === 'trends') return over(swing);
  const step = legs ? 'in a step over two thirds of its range' : 'between two values picked at random';
  return `moves it by ${about(swing)}${analysis.design.replicates > 1 ? ' beyond chance' : ''} ${step}${wandering}`;
}

/** What follows the factor's name. */
export function describeEffect(analysis: Analysis, effect: Effect): string {
  const { outcome, share } = effect;
  const { least, most } = analysis.spreads.get(outcome) as Spread;
  // A fitted line may overshoot all that was seen.
  const about: About = (amount) =>
    `about ${changeOf(outcome, Number(Math.min(Math.abs(amount), most - least).toPrecision(2)))}`;
  return `${describeCourse(analysis, effect, about)}${share === undefined ? '' : `: ${percent(share)} of its variance`}.`;
}
