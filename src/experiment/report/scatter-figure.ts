import * as Plot from '@observablehq/plot';
import type { Analysis } from '../analysis/analysis.ts';
import { distinctLevels, isNumeric, positionOn } from '../analysis/axis-order.ts';
import type { Effect } from '../analysis/effects.ts';
import type { Level, Span } from '../design.ts';
import { Mean } from '../intervals.ts';
import { shortNames } from '../wording.ts';
import { CLEAR, type Markup, UNCLEAR } from './markup.ts';
import { namesAcross, short } from './plot-labels.ts';

const MOST_DOTS = 400;
const MOST_STRETCHES = 12;
/** Points that a stretch should have. */
const STRETCH = 16;

interface Dot {
  readonly x: Level;
  readonly y: number;
}

/** The dots in groups of neighbours along x. Equal values stay together. */
function stretchesOf(dots: readonly Dot[], numeric: boolean): Dot[][] {
  const sorted = dots.toSorted((a, b) =>
    numeric ? Number(a.x) - Number(b.x) : String(a.x).localeCompare(String(b.x)),
  );
  const isFew = !numeric || new Set(dots.map(({ x }) => x)).size <= MOST_STRETCHES;
  const count = Math.max(3, Math.min(MOST_STRETCHES, Math.floor(dots.length / STRETCH)));
  const stretches: Dot[][] = [];
  for (const [nth, dot] of sorted.entries()) {
    const isDue = isFew || nth >= (stretches.length * dots.length) / count;
    if (isDue && dot.x !== sorted[nth - 1]?.x) stretches.push([]);
    stretches[stretches.length - 1].push(dot);
  }
  return stretches;
}

/** All the dots as one path, which takes a fifth of the bytes of as many circles. */
const asOnePath: Plot.RenderFunction = (index, _, { x = [], y = [] }, __, { document }) => {
  const path = document.createElementNS('http://www.w3.org/2000/svg', 'path');
  const d = Array.from(index, (nth) => `M${x[nth].toFixed(1)} ${y[nth].toFixed(1)}h0`).join('');
  const look = { d, stroke: UNCLEAR, 'stroke-width': '3.5', 'stroke-linecap': 'round', 'stroke-opacity': '0.55' };
  for (const [name, value] of Object.entries(look)) path.setAttribute(name, value);
  return path;
};

/** What the other clear trends add to an outcome at a point. Left in, a strong one would hide a weak one, or seem to reverse it. */
function othersPart(analysis: Analysis, effect: Effect): ((levels: readonly Level[]) => number) | undefined {
  const parts = [...analysis.clear]
    .filter((other) => other !== effect && other.outcome === effect.outcome && other.change)
    .map(({ factor, change = 0 }) => ({
      change,
      axis: analysis.design.axes.indexOf(factor),
      position: positionOn(factor),
    }));
  if (parts.length === 0) return undefined;
  return (levels) =>
    parts.reduce((sum, { change, axis, position }) => sum + change * (position(levels[axis]) - 0.5), 0);
}

/** Round numbers along a log scale. */
function logTicks({ from, to }: Span): number[] {
  const [first, last] = [from, to].map((end) => Math.floor(Math.log10(end)));
  const leads = to / from > 300 ? [1] : to / from > 8 ? [1, 2, 5] : [1, 1.5, 2, 3, 5, 7];
  const all = Array.from({ length: last - first + 1 }, (_, nth) =>
    leads.map((lead) => Number(`${lead}e${first + nth}`)),
  )
    .flat()
    .filter((tick) => from <= tick && tick <= to);
  return all.length < 2 ? [from, to] : all.filter((_, nth) => nth % Math.ceil(all.length / 7) === 0);
}

/** An outcome at each point against one factor, with the means of neighbours as its trend. */
export function scatterFigure(markup: Markup, analysis: Analysis, effect: Effect): HTMLElement {
  const { outcome, factor } = effect;
  const [axis, column] = [analysis.design.axes.indexOf(factor), analysis.outcomes.indexOf(outcome)];
  const numeric = isNumeric(factor);
  const name = shortNames(analysis.design.axes)(factor);
  const others = othersPart(analysis, effect);
  const dots = analysis
    .cloud()
    .map(
      ({ levels, means }): Dot => ({
        x: numeric ? levels[axis] : String(levels[axis]),
        y: means[column] - (others?.(levels) ?? 0),
      }),
    )
    .filter(({ y }) => !Number.isNaN(y));
  const trend = stretchesOf(dots, numeric).map((stretch) => {
    const mean = new Mean(-Infinity);
    for (const { y } of stretch) mean.add(y);
    return { x: stretch[stretch.length >> 1].x, ...mean.estimate() };
  });
  const color = analysis.clear.has(effect) ? CLEAR : 'currentColor';
  const words = distinctLevels(factor);
  const across = numeric
    ? {
        x: {
          label: name,
          inset: 6,
          ...(factor.span && { domain: [factor.span.from, factor.span.to] }),
          ...(factor.span?.scale === 'log' ? { type: 'log' as const, ticks: logTicks(factor.span) } : { ticks: 5 }),
          tickFormat: short,
        },
      }
    : namesAcross(
        { path: name, levels: words },
        words.filter((_, nth) => nth % Math.ceil(words.length / MOST_STRETCHES) === 0),
      );
  const span = { x: 'x', y1: 'low', y2: 'high' };
  return markup.figure(`Against ${name}`, outcome.caption, {
    ...across,
    marginRight: 18,
    ...(others && { marginTop: 26 }),
    x: { ...across.x, labelAnchor: 'center', labelArrow: 'none', ...(!numeric && { type: 'point' }) },
    y: {
      label: others ? 'adjusted: as if the other values were mid-range' : null,
      labelArrow: 'none',
      grid: true,
      nice: true,
      ticks: 5,
      tickFormat: outcome.isChance ? '.0%' : short,
    },
    marks: [
      Plot.dot(dots.slice(0, MOST_DOTS), { x: 'x', y: 'y', render: asOnePath }),
      numeric
        ? Plot.areaY(trend, { ...span, fill: color, fillOpacity: 0.2 })
        : Plot.ruleX(trend, { ...span, stroke: color, strokeWidth: 2 }),
      numeric
        ? Plot.line(trend, { x: 'x', y: 'value', stroke: color, strokeWidth: 2 })
        : Plot.dot(trend, { x: 'x', y: 'value', fill: color, r: 4 }),
    ],
  });
}
