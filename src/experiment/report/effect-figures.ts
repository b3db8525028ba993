// Figures with a row for each effect on one outcome.
import * as Plot from '@observablehq/plot';
import { type Analysis, rankedEffects } from '../analysis/analysis.ts';
import type { Effect } from '../analysis/effects.ts';
import { chiefIndex, indexNames } from '../analysis/estimators.ts';
import type { Sensitivity } from '../analysis/sensitivity.ts';
import type { OutcomeColumn } from '../outcomes.ts';
import { shortNames } from '../wording.ts';
import { CLEAR, FLOOR, type Markup, UNCLEAR } from './markup.ts';
import { clipped, short, widthOf } from './plot-labels.ts';

/** Pixels. */
const ROW = 17;
const LEAST_HEIGHT = 90;
const MOST_ROWS = 24;
/** A figure with more rows than this is as tall as two others. */
const TALL = 16;

const percent = (share: number): string => `${Number((100 * share).toPrecision(3))}%`;

/** The frame of a figure whose data have a `row`. */
function rowsFrame(labels: readonly string[], x: Plot.ScaleOptions): Plot.PlotOptions {
  return {
    height: 50 + Math.max(LEAST_HEIGHT, ROW * labels.length),
    marginLeft: 14 + widthOf(labels),
    marginTop: 6,
    marginRight: 18,
    x: { ...x, grid: true, nice: true, ticks: 3, labelAnchor: 'center', labelArrow: 'none' },
    y: {
      type: 'band',
      domain: [...labels.keys()],
      tickFormat: (row) => clipped(labels[row]),
      tickSize: 0,
      label: null,
      padding: 0.25,
    },
  };
}

export function rankingKey(markup: Markup, { approach, design }: Analysis): HTMLElement {
  const hasIndices = approach !== 'trends';
  const second = approach === 'sobol' ? 'first index: its effect by itself' : 'sigma: how much its effect varies';
  return markup.key([
    ['■', CLEAR, 'clear'],
    ['■', UNCLEAR, 'could be chance'],
    ...(hasIndices && design.replicates > 1 ? [['■', FLOOR, 'the floor that chance alone gives'] as const] : []),
    ...(hasIndices ? [['—', 'inherit', '95% interval'] as const, ['◇', 'inherit', second] as const] : []),
  ]);
}

/** Each factor's index, or its share of the variance, with the largest first. */
export function rankingFigure(
  markup: Markup,
  analysis: Analysis,
  outcome: OutcomeColumn,
  caption: string,
): HTMLElement {
  const { approach, design, clear } = analysis;
  const chief = chiefIndex(design);
  const second = indexNames(design).find((name) => name !== chief) as string;
  const lengthOf = (effect: Effect): number => (effect as Partial<Sensitivity>).indices?.[chief].value ?? effect.size;
  const ranked = rankedEffects(analysis, outcome).sort(
    (a, b) => Number(clear.has(b)) - Number(clear.has(a)) || lengthOf(b) - lengthOf(a),
  );
  const rows = ranked.slice(0, MOST_ROWS).map((effect, row) => {
    const { indices, floor } = effect as Partial<Sensitivity>;
    const estimate = indices?.[chief] ?? { value: effect.share };
    return { ...estimate, row, floor, second: indices?.[second].value, color: clear.has(effect) ? CLEAR : UNCLEAR };
  });
  const label =
    { sobol: 'total index', morris: 'muStar: mean step, scaled to its range' }[approach as string] ??
    'share of variance';
  const names = ranked
    .slice(0, MOST_ROWS)
    .map(({ factor }) => factor)
    .map(shortNames(design.axes));
  const isShare = approach !== 'morris' || outcome.isChance;
  const thin = { insetTop: 0.3 * Math.max(ROW, LEAST_HEIGHT / rows.length) + 3 };
  const figure = markup.figure(
    ranked.length > MOST_ROWS ? `${caption}, the first ${MOST_ROWS}` : caption,
    `${outcome.caption}, by ${label}`,
    {
      ...rowsFrame(names, { label, tickFormat: isShare ? percent : short }),
      marks: [
        Plot.barX(rows, { y: 'row', x1: 0, x2: 'value', fill: 'color', fillOpacity: 0.75 }),
        Plot.barX(rows, { y: 'row', x1: 0, x2: 'floor', fill: FLOOR, ...thin }),
        Plot.ruleY(rows, { y: 'row', x1: 'low', x2: 'high' }),
        Plot.dot(rows, { y: 'row', x: 'second', symbol: 'diamond2', r: 3, strokeWidth: 1 }),
        Plot.ruleX([0]),
      ],
    },
  );
  if (rows.length > TALL) figure.className = 'tall';
  return figure;
}

/** Each level's paired difference from the first, against a line at no difference. */
export function differenceFigure(
  markup: Markup,
  { effects, clear, design }: Analysis,
  outcome: OutcomeColumn,
): HTMLElement {
  const own = effects.filter((effect) => effect.outcome === outcome);
  const largest = new Set(own.toSorted((a, b) => b.size - a.size).slice(0, MOST_ROWS));
  const shown = own.filter((effect) => largest.has(effect));
  const nameOf = shortNames(design.axes);
  const isLone = own.every(({ factor }) => factor === own[0].factor);
  const labelOf = ({ factor, difference }: Effect): string =>
    `${isLone ? '' : `${nameOf(factor)} `}${difference?.level}`;
  const rows = shown.map((effect, row) => ({ ...effect.difference, row, color: clear.has(effect) ? CLEAR : UNCLEAR }));
  const label = isLone
    ? `against ${clipped(`${nameOf(own[0].factor)} ${own[0].factor.levels[0]}`)}`
    : 'against the first value';
  return markup.figure(
    shown.length < own.length ? `${outcome.caption}, the ${MOST_ROWS} largest` : outcome.caption,
    'Paired differences',
    {
      ...rowsFrame(shown.map(labelOf), { label, tickFormat: outcome.isChance ? percent : short }),
      marks: [
        Plot.ruleX([0]),
        Plot.ruleY(rows, { y: 'row', x1: 'low', x2: 'high', stroke: 'color', strokeWidth: 2 }),
        Plot.dot(rows, { y: 'row', x: 'value', fill: 'color', r: 4 }),
      ],
    },
  );
}
