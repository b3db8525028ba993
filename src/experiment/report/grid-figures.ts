import * as Plot from '@observablehq/plot';
import { formatCount } from '../../input/limits.ts';
import { isNumeric } from '../analysis/axis-order.ts';
import type { Axis, Design } from '../design.ts';
import type { Estimate } from '../intervals.ts';
import { measuresFirst, outcomesOf } from '../outcomes.ts';
import type { Summary } from '../summary.ts';
import type { ShownAxis } from './marginals.ts';
import { COLORS, type Markup } from './markup.ts';
import { colorKey, MARGIN, namesAcross, short, widthOf, wrapped } from './plot-labels.ts';

const SYMBOLS = ['circle', 'square', 'triangle', 'diamond', 'star', 'cross', 'wye', 'hexagon'];
export const MOST_SERIES = COLORS.length;
/** More levels than this are drawn as a band, with no mark or label each. */
const MANY_LEVELS = 25;

type Cell = Estimate & { readonly x: string | number; readonly series: string };

/** The figures of a design that has every combination. */
export class GridFigures {
  readonly #markup: Markup;
  readonly #design: Design;

  constructor(markup: Markup, design: Design) {
    this.#markup = markup;
    this.#design = design;
  }

  /** Each outcome against the first axis, with a line for each level of the second. */
  against(kept: readonly ShownAxis[], summaries: readonly Summary[]): HTMLElement {
    const x: Axis = kept.at(0) ?? { path: '', levels: ['all runs'] };
    const series = kept.at(1);
    const color = { domain: series?.levels.map(String) ?? [''], range: COLORS };
    const symbol = { domain: color.domain, range: SYMBOLS };
    const legend =
      series && Plot.legend({ symbol, color, fill: 'color', document: this.#markup.document } as Plot.LegendScales);
    const notes = [
      'Means, each with its own 95% interval.',
      ...(series && legend ? [`One mark for each ${series.path}:`, legend] : []),
    ];
    return this.#section(x.path ? `By ${x.path}` : 'Outcomes', kept, summaries, notes, (cells, isChance) => {
      const numeric = isNumeric(x);
      const dense = numeric && x.levels.length > MANY_LEVELS;
      const across = numeric ? { x: { label: x.path, inset: 12, ticks: 5 } } : namesAcross(x);
      const flat = cells.every(({ value, low = value, high = value }) => low === 0 && high === 0);
      // Side by side, so that no interval hides another.
      const spread = (index: number): number => (index - (color.domain.length - 1) / 2) * (numeric ? 3 : 6);
      const marks = color.domain.flatMap((name, index) => {
        const own = cells.filter((cell) => cell.series === name);
        const placed = { x: 'x', dx: spread(index) };
        const span = { ...placed, y1: 'low', y2: 'high' };
        return [
          dense
            ? Plot.areaY(own, { ...span, fill: 'series', fillOpacity: 0.2 })
            : Plot.ruleX(own, { ...span, stroke: 'series', strokeWidth: 1.5 }),
          numeric ? Plot.line(own, { ...placed, y: 'value', stroke: 'series', sort: 'x' }) : null,
          dense ? null : Plot.dot(own, { ...placed, y: 'value', fill: 'series', symbol: 'series', r: 3.5 }),
        ];
      });
      return {
        ...across,
        marginRight: 26,
        x: { ...across.x, labelAnchor: 'center', ...(!numeric && { type: 'point' }) },
        y: {
          label: null,
          grid: true,
          zero: true,
          nice: true,
          tickFormat: short,
          ...(flat && { domain: [0, 1] }),
          ...(isChance && { domain: [0, 1], tickFormat: '.0%' }),
        },
        color,
        symbol,
        marks,
      };
    });
  }

  heatMap(kept: readonly ShownAxis[], summaries: readonly Summary[]): HTMLElement {
    const [x, y] = kept;
    const shown = ({ levels }: Axis): unknown[] => levels.filter((_, i) => i % Math.ceil(levels.length / 9) === 0);
    // Between narrow cells, gaps would read as stripes.
    const band = ({ levels }: Axis): Plot.ScaleOptions => ({
      type: 'band',
      ...(levels.length > MANY_LEVELS && { padding: 0, round: false }),
    });
    const across = namesAcross(x, shown(x));
    const marginLeft = Math.max(across.marginLeft ?? MARGIN, 14 + widthOf(shown(y)));
    return this.#section(
      `${x.path} and ${y.path} together`,
      kept,
      summaries,
      [`Each row is one ${y.path}, and each column one ${x.path}.`],
      (cells, isChance) => {
        const values = cells.map(({ value = 0 }) => value).sort((a, b) => a - b);
        const [least, most] = isChance ? [0, 1] : [values.at(0) ?? 0, values.at(-1) ?? 0];
        const text = ({ value = 0 }: Pick<Cell, 'value'>): string =>
          isChance ? `${Math.round(100 * value)}%` : short(value);
        const at = { x: (cell: Cell) => String(cell.x), y: 'series' };
        const ink = ({ value = 0 }: Cell): string => (value >= (least + most) / 2 ? '#000' : '#fff');
        const labelled = x.levels.length <= 9 && y.levels.length <= 12;
        return {
          ...across,
          marginLeft,
          marginTop: 30,
          x: { ...across.x, ...band(x) },
          y: {
            ...band(y),
            domain: y.levels.map(String),
            ticks: shown(y).map(String),
            tickFormat: wrapped,
            label: null,
          },
          color: { scheme: 'viridis', type: 'linear', domain: [least, most] },
          marks: [
            Plot.cell(cells, { ...at, fill: 'value', title: text, shapeRendering: 'crispEdges' }),
            labelled ? Plot.text(cells, { ...at, text, fill: ink }) : null,
            ...colorKey(least, most, (value) => text({ value })),
          ],
        };
      },
    );
  }

  #section(
    title: string,
    kept: readonly ShownAxis[],
    summaries: readonly Summary[],
    notes: readonly (string | Element)[],
    options: (cells: Cell[], isChance: boolean) => Plot.PlotOptions,
  ): HTMLElement {
    const { axes } = this.#design;
    const numeric = kept.length > 0 && isNumeric(kept[0]);
    const cellOf = ({ levels: [x = 'all runs', series = ''] }: Summary, estimate: Estimate): Cell => ({
      ...estimate,
      x: numeric ? x : String(x),
      series: String(series),
    });
    const figures = outcomesOf(this.#design)
      .sort(measuresFirst)
      .map(({ caption, isChance, estimateIn }) => {
        const cells = summaries
          .map((summary) => cellOf(summary, estimateIn(summary)))
          .filter(({ value }) => value !== undefined);
        return this.#markup.figure(caption, title, options(cells, isChance));
      });
    const averaged = kept.length < axes.length ? ['Averaged over the other varied values.'] : [];
    const pooled = kept
      .filter(({ levels, shownAs }) => levels.length < shownAs.length)
      .map(
        ({ path, levels, shownAs }) =>
          `The ${formatCount(shownAs.length)} values of ${path} are averaged in ${levels.length} stretches of neighbours.`,
      );
    return this.#markup.section(title, [...averaged, ...pooled, ...notes], this.#markup.figures(figures));
  }
}
