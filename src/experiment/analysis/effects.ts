// What every kind of design finds: the effect of each varied value on each outcome.
import type { Axis, Level } from '../design.ts';
import type { Estimate } from '../intervals.ts';
import type { OutcomeColumn } from '../outcomes.ts';

/** A point on an outcome's course along a factor. Only differences of `value` mean anything. */
export interface CurvePoint {
  readonly level: number;
  readonly value: number;
  /** About half its 95% interval. */
  readonly margin: number;
}

/** The mean change in Morris's steps between two levels. */
export interface Leg {
  readonly from: Level;
  readonly to: Level;
  readonly change: number;
  readonly isSure: boolean;
}

export interface Effect {
  readonly outcome: OutcomeColumn;
  readonly factor: Axis;
  /** How often chance alone would give as much. Left out if there is nothing to test. */
  readonly p?: number;
  /** For ranking among one outcome's effects. */
  readonly size: number;
  /** The share of the outcome's variance that it accounts for, beyond chance. */
  readonly share?: number;
  /** A straight line's change from the factor's low end to its high end, if the effect is mostly in one direction. */
  readonly change?: number;
  /** Its course, if a straight line would misstate it. It is fitted when asked for. */
  readonly curve?: () => CurvePoint[] | undefined;
  readonly legs?: readonly Leg[];
  /** Whatever the direction: the height of a trend's curve, or the usual size of a step less that of chance. */
  readonly swing?: number;
  /** One level against the first. */
  readonly difference?: Estimate & { readonly level: Level };
}

/** How often, at most, chance alone may pass for an effect anywhere in one experiment. */
const FALSE_ALARMS = 0.05;

const byChance = <Tested extends Pick<Effect, 'p'>>(all: readonly Tested[]): Tested[] =>
  all.filter(({ p }) => p !== undefined).sort((a, b) => Number(a.p) - Number(b.p));

/** Those that chance does not explain, by Holm's method, which allows for how many were tested. */
export function clearOf<Tested extends Pick<Effect, 'p'>>(all: readonly Tested[]): Set<Tested> {
  const tested = byChance(all);
  const failing = tested.findIndex(({ p }, rank) => Number(p) * (tested.length - rank) > FALSE_ALARMS);
  return new Set(failing < 0 ? tested : tested.slice(0, failing));
}

/** A wider set, of which about one in twenty is false: Benjamini and Hochberg's. */
export function likelyOf<Tested extends Pick<Effect, 'p'>>(all: readonly Tested[]): Set<Tested> {
  const tested = byChance(all);
  return new Set(
    tested.slice(0, 1 + tested.findLastIndex(({ p }, rank) => Number(p) * tested.length <= (rank + 1) * FALSE_ALARMS)),
  );
}
