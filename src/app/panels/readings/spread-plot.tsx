import type { VNode } from 'preact';
import type UPlot from 'uplot';
import { defaultColor, type Look } from '../../../model/look.ts';
import { type Plottable, QUANTILES } from '../../running/worker/protocol.ts';
import { usePage } from '../context.ts';
import { useTheme } from '../theme/theme.ts';
import { axis, Chart, type ChartOptions, formatValue, type PlotProps, timeScale } from './chart.tsx';
import { INKS } from './inks.ts';
import { legible } from './line-style.ts';
import { marks } from './marks.ts';

/** How opaque an even spread over the plot's whole height is. A denser stretch is more so. */
const EVEN_ALPHA = 0.38;

/** Calls back with the left edge and the width of each sample that has values, in whole pixels so that none overlap. */
function eachSample({ data, valToPos, bbox }: UPlot, draw: (values: number[], x: number, width: number) => void): void {
  const [ticks, ...columns] = data;
  const edge = (nth: number): number =>
    Math.round(nth < ticks.length ? valToPos(ticks[nth], 'x', true) : bbox.left + bbox.width);
  for (let nth = 0; nth < ticks.length; nth++) {
    const values = columns.map((column) => column[nth]);
    if (values.some((value) => value != null)) draw(values.map(Number), edge(nth), edge(nth + 1) - edge(nth));
  }
}

/** As many animals lie between any two neighbouring quantiles, so the closer those are, the brighter. */
function drawDensity(plot: UPlot, color: string): void {
  const { ctx, bbox, valToPos } = plot;
  ctx.save();
  ctx.fillStyle = color;
  eachSample(plot, ([, ...quantiles], x, width) => {
    const ys = quantiles.map((value) => Math.round(valToPos(value, 'y', true)));
    for (let nth = 1; nth < ys.length; nth++) {
      const height = Math.max(1, ys[nth - 1] - ys[nth]);
      ctx.globalAlpha = 1 - Math.exp((-EVEN_ALPHA * bbox.height) / (QUANTILES * height));
      ctx.fillRect(x, ys[nth], width, height);
    }
  });
  ctx.restore();
}

/** Where the fish are tinted by one of two alleles, each band has the colour of a fish with two of it. */
function colorsOf(alleles: readonly string[], look: Look | undefined): string[] {
  const { by: formula = '', colors = [] } = look?.tint ?? {};
  const by = formula.replace(/\s*>=?\s*\d+$/, '');
  const tinted = alleles.length === 2 && alleles.includes(by);
  return alleles.map((allele, nth) => (tinted ? (colors.at(allele === by ? -1 : 0) as string) : defaultColor(nth)));
}

function drawBands(plot: UPlot, colors: readonly string[]): void {
  const { ctx, valToPos } = plot;
  eachSample(plot, (shares, x, width) => {
    let below = 0;
    for (const [nth, share] of shares.entries()) {
      const [bottom, top] = [below, below + share].map((level) => valToPos(level, 'y', true));
      ctx.fillStyle = colors[nth];
      ctx.fillRect(x, top, width, bottom - top);
      below += share;
    }
  });
}

/** A gene's, variable's or trait's spread through time, with its mean; or a gene's alleles as bands. A fork has one for each tank. */
export function SpreadPlot({ curves, looks, of, children }: PlotProps & { readonly of: Plottable }): VNode {
  const { store } = usePage();
  const theme = useTheme();
  const { alleles, species, name, key } = of;
  const { ticks = [], tanks = [], now = [] } = curves.spreads.get(key) ?? {};
  const colors = colorsOf(
    alleles ?? [],
    looks.find((look) => look.name === species),
  ).map((color) => (theme === 'light' ? legible(color, theme) : color));
  // Both tanks have one scale.
  const range = (): UPlot.Range.MinMax => {
    const all = store.state.curves?.spreads.get(key)?.tanks ?? [];
    const ends = all.flatMap((columns) => [...columns[1], ...columns[QUANTILES]]).filter((value) => value !== null);
    const [least, most] = ends.length > 0 ? [Math.min(...ends), Math.max(...ends)] : [0, 1];
    const margin = 0.04 * (most - least) || Math.abs(most) / 10 || 1;
    return [least - margin, most + margin];
  };
  const options =
    (side: number): ChartOptions =>
    (pen) => {
      const last = side === tanks.length - 1;
      const line = (nth: number): UPlot.Series =>
        nth === 0 && !alleles
          ? { stroke: pen.mean, width: 1.2, points: { show: false } }
          : { paths: () => null, points: { show: false } };
      return {
        padding: [6, 18, last ? 0 : 4, 0],
        scales: { x: timeScale, y: { range: alleles ? [0, 1] : range } },
        axes: [
          { ...axis(pen, last ? 20 : 0, 60), ...(!last && { values: () => [] }) },
          { ...axis(pen, 38, 18, true), ...(alleles && { splits: [0, 0.5, 1], values: ['0', '50%', '100%'] }) },
        ],
        series: [{}, ...tanks[side].map((_, nth) => line(nth))],
        hooks: {
          drawAxes: [(plot) => (alleles ? drawBands(plot, colors) : drawDensity(plot, pen.tanks[side]))],
          draw: [marks(pen, store, side === 0)],
        },
      };
    };
  const sideName = (side: number): string => (tanks.length > 1 ? `${'AB'[side]} ` : '');
  return (
    <section class="plot spread card" aria-label="Spread plot">
      <header>
        {children}
        {!alleles &&
          now.map(([mean], side) => (
            <span key={side} class="value" title="The mean" style={{ color: INKS[theme].tanks[side] }}>
              {sideName(side)}
              {formatValue(Number.isNaN(mean) ? null : mean)}
            </span>
          ))}
      </header>
      {alleles && (
        <ul class="alleles" title="Each allele's share of all the copies of this gene">
          <li>Copies:</li>
          {alleles.map((allele, nth) => (
            <li key={allele}>
              <span style={{ background: colors[nth] }} /> {allele}{' '}
              {now
                .map(
                  (shares, side) =>
                    sideName(side) + (Number.isNaN(shares[nth]) ? '–' : `${Math.round(100 * shares[nth])}%`),
                )
                .join(', ')}
            </li>
          ))}
        </ul>
      )}
      {tanks.map((columns, side) => (
        <Chart
          key={side}
          label={`${sideName(side)}${species}'s ${name} over time`}
          design={JSON.stringify([key, colors, tanks.length])}
          options={options(side)}
          data={[ticks, ...columns]}
        />
      ))}
    </section>
  );
}
