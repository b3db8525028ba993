import * as Plot from '@observablehq/plot';
import type { Axis, Design, RunResult } from './design.ts';
import type { Estimate } from './intervals.ts';
import { MEASURES, type Measure, marginal, type Summary } from './summary.ts';

const TITLES: Record<Measure, string> = { final: 'Final count', mean: 'Mean count', extinct: 'Chance of extinction' };
const COLORS = ['#2f8fd8', '#e69f00', '#009e73', '#cc79a7', '#d55e00', '#8f7ee7', '#999933', '#888888'];
const SYMBOLS = ['circle', 'square', 'triangle', 'diamond', 'star', 'cross', 'wye', 'hexagon'];
/** More species than this are in the tables only. */
const MOST_SPECIES = 12;
/** More levels than this are drawn as a band, with no mark or label each. */
const MANY_LEVELS = 25;
const WIDTH = 340;

type Cell = Estimate & { readonly x: string | number; readonly series: string };

const isNumeric = ({ levels }: Axis): boolean => levels.every((level) => typeof level === 'number');
const short = (value: number): string => String(Number(value.toPrecision(3)));

type ElementMaker = (tag: string, ...children: (string | Element)[]) => HTMLElement;

/** Strings become text nodes, so users' words are never read as markup. */
export function elementsOf(document: Document): ElementMaker {
  return (tag, ...children) => {
    const element = document.createElement(tag);
    element.append(...children);
    return element;
  };
}

/** The figures of an experiment. */
class Figures {
  readonly #document: Document;
  readonly #element: ElementMaker;
  readonly #design: Design;
  readonly #results: readonly RunResult[];
  /** Species that were there in some run. */
  readonly #shown: readonly number[];

  constructor(document: Document, design: Design, results: readonly RunResult[]) {
    this.#document = document;
    this.#element = elementsOf(document);
    this.#design = design;
    this.#results = results;
    const present = [...design.species.keys()].filter((kind) => results.some(({ outcomes }) => outcomes[kind]?.mean));
    this.#shown = present.slice(0, MOST_SPECIES);
  }

  /** Each outcome against one axis. A lone other axis gets a line for each of its levels. */
  against(axis: number | undefined): HTMLElement {
    const { axes } = this.#design;
    const other =
      axis !== undefined && axes.length === 2 && axes[1 - axis].levels.length <= COLORS.length ? 1 - axis : undefined;
    const kept = [axis, other].filter((each) => each !== undefined);
    const x = axes[axis ?? -1] ?? { path: '', levels: ['all runs'] };
    const series = axes[other ?? -1];
    const color = { domain: series?.levels.map(String) ?? [''], range: COLORS };
    const symbol = { domain: color.domain, range: SYMBOLS };
    const legend =
      series && Plot.legend({ symbol, color, fill: 'color', document: this.#document } as Plot.LegendScales);
    const notes = [...(series ? [this.#element('p', `One mark for each ${series.path}:`), legend] : [])];
    return this.#section(x.path ? `By ${x.path}` : 'Outcomes', kept, notes, (cells, measure) => {
      const numeric = isNumeric(x);
      const dense = numeric && x.levels.length > MANY_LEVELS;
      const crowded = x.levels.join('').length > 30;
      const flat = cells.every(({ value, high = value }) => high === 0);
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
        x: {
          label: x.path,
          labelAnchor: 'center',
          ...(numeric
            ? { inset: 12, ticks: 6 }
            : { type: 'point', domain: x.levels.map(String), ...(crowded && { tickRotate: -30, label: null }) }),
        },
        y: {
          label: null,
          grid: true,
          zero: true,
          nice: true,
          ...(flat && { domain: [0, 1] }),
          ...(measure === 'extinct' && { domain: [0, 1], tickFormat: '.0%' }),
        },
        ...{ color, symbol, marks },
      };
    });
  }

  heatMap(across: number, down: number): HTMLElement {
    const [x, y] = [this.#design.axes[across], this.#design.axes[down]];
    const scale = ({ path, levels }: Axis): Plot.ScaleOptions => ({
      label: path,
      type: 'band',
      domain: levels.map(String),
      ticks: levels.map(String).filter((_, i) => i % Math.ceil(levels.length / 9) === 0),
    });
    return this.#section(
      `${x.path} and ${y.path} together`,
      [across, down],
      [this.#element('p', `Each row is one ${y.path}. Brighter is higher.`)],
      (cells, measure) => {
        const values = cells.map(({ value = 0 }) => value).sort((a, b) => a - b);
        const [least, most] = measure === 'extinct' ? [0, 1] : [values[0], values[values.length - 1]];
        const text = ({ value = 0 }: Cell): string =>
          measure === 'extinct' ? `${Math.round(100 * value)}%` : short(value);
        const at = { x: (cell: Cell) => String(cell.x), y: 'series' };
        const ink = ({ value = 0 }: Cell): string => (value >= (least + most) / 2 ? '#000' : '#fff');
        const labelled = x.levels.length <= 9 && y.levels.length <= 12;
        return {
          x: scale(x),
          y: { ...scale(y), label: null },
          marginLeft: 70,
          color: { scheme: 'viridis', type: 'linear', domain: [least, most] },
          marks: [
            Plot.cell(cells, { ...at, fill: 'value', title: text }),
            labelled ? Plot.text(cells, { ...at, text, fill: ink }) : null,
          ],
        };
      },
    );
  }

  #section(
    title: string,
    kept: readonly number[],
    notes: readonly Element[],
    options: (cells: Cell[], measure: Measure) => Plot.PlotOptions,
  ): HTMLElement {
    const { axes, species } = this.#design;
    const summaries = marginal(this.#design, this.#results, kept);
    const cellOf = (
      { levels: [x = 'all runs', series = ''], species: measures }: Summary,
      kind: number,
      measure: Measure,
    ): Cell => ({
      ...measures[kind][measure],
      x: kept.length > 0 && isNumeric(axes[kept[0]]) ? x : String(x),
      series: String(series),
    });
    const figures = this.#shown.flatMap((kind) =>
      MEASURES.map((measure) => {
        const caption = `${species[kind]}: ${TITLES[measure].toLowerCase()}`;
        const cells = summaries
          .map((summary) => cellOf(summary, kind, measure))
          .filter(({ value }) => value !== undefined);
        const size = { width: WIDTH, height: 210, marginLeft: 46, marginBottom: 44, marginTop: 10 };
        const plot = Plot.plot({
          document: this.#document,
          ...size,
          ...options(cells, measure),
          ariaLabel: `${caption}. ${title}`,
        });
        plot.setAttribute('role', 'img');
        for (const part of plot.querySelectorAll('g[aria-label]')) part.removeAttribute('aria-label');
        return this.#element('figure', this.#element('figcaption', caption), plot);
      }),
    );
    const averaged = kept.length < axes.length ? [this.#element('p', 'Averaged over the other varied values.')] : [];
    const grid = this.#element('div', ...figures);
    grid.className = 'figures';
    return this.#element('section', this.#element('h2', title), ...averaged, ...notes, grid);
  }
}

/** Sections of plots: every outcome against each varied value, then a heat map for each two. */
export function plotResults(document: Document, design: Design, results: readonly RunResult[]): HTMLElement[] {
  const figures = new Figures(document, design, results);
  const axes = [...design.axes.keys()];
  return [
    ...(axes.length === 0 ? [figures.against(undefined)] : axes.map((axis) => figures.against(axis))),
    ...axes.flatMap((across) => axes.slice(0, across).map((down) => figures.heatMap(across, down))),
  ];
}
