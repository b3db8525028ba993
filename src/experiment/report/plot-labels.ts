// The labels of a figure, and the room that they take.

import * as Plot from '@observablehq/plot';
import { compact } from '../../input/compact-number.ts';
import type { Axis } from '../design.ts';

/** A figure's size and left margin, in pixels. */
export const WIDTH = 340;
export const HEIGHT = 210;
export const MARGIN = 46;
const SHADES = 32;

export function short(value: number): string {
  const rounded = Number(value.toPrecision(3));
  if (Math.abs(value) >= 10_000) return compact.format(value);
  return value !== 0 && Math.abs(value) < 0.001 ? rounded.toExponential() : String(rounded);
}

/** Pixels that a letter of a label takes, and the most letters on a line of one. */
const LETTER = 5.6;
const LONGEST_LINE = 24;

/** Names may be long, so they wrap, and one that is longer still ends in dots. */
export function wrapped(level: unknown): string {
  const lines = String(level).match(new RegExp(`\\S.{0,${LONGEST_LINE - 1}}(?=\\s|$)|\\S{${LONGEST_LINE}}`, 'g')) ?? [];
  return lines.slice(0, 3).join('\n') + (lines.length > 3 ? '…' : '');
}

/** A label of one line. A long one loses its middle, since paths differ at both ends. */
export const clipped = (label: string): string =>
  label.length > LONGEST_LINE ? `${label.slice(0, LONGEST_LINE / 2 - 1)}…${label.slice(-LONGEST_LINE / 2)}` : label;

export const widthOf = (levels: readonly unknown[]): number =>
  LETTER * Math.max(...levels.map((level) => Math.min(LONGEST_LINE, String(level).length)));

/** An axis of names, slanted if they would collide, with the room that this takes. */
export function namesAcross(
  { path, levels }: Axis,
  shown: readonly unknown[] = levels,
): Plot.PlotOptions & { x: Plot.ScaleOptions } {
  const x = { domain: levels.map(String), ticks: shown.map(String), tickFormat: wrapped, label: path };
  if (widthOf(shown) * shown.length < WIDTH - 110 && shown.every((level) => wrapped(level) === String(level)))
    return { x };
  const reach = 0.72 * widthOf(shown);
  return {
    x: { ...x, tickRotate: -45, label: null },
    height: HEIGHT + reach,
    marginBottom: 36 + reach,
    marginLeft: Math.max(MARGIN, reach),
  };
}

/** A heat map's key, above its right corner. Plot's own needs a canvas, which a report is made without. */
export function colorKey(least: number, most: number, text: (value: number) => string): Plot.Markish[] {
  const corner = { frameAnchor: 'top-right', dy: -16 } as const;
  const [right, step] = [-32, 3];
  const shade = (nth: number): Plot.Markish =>
    Plot.dot([least + ((most - least) * nth) / (SHADES - 1)], {
      ...corner,
      x: null,
      y: null,
      dx: right - step * (SHADES - nth),
      fill: Plot.identity,
      symbol: 'square',
      r: 4.5,
    });
  const label = (value: number, dx: number, textAnchor: 'start' | 'end'): Plot.Markish =>
    Plot.text([text(value)], { ...corner, dx, textAnchor, lineAnchor: 'middle' });
  return [
    ...Array.from({ length: SHADES }, (_, nth) => shade(nth)),
    label(least, right - step * SHADES - 8, 'end'),
    label(most, right + 5, 'start'),
  ];
}
