import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { usePage } from '../context.ts';
import { useTheme } from '../theme/theme.ts';
import { axis, Chart, type ChartOptions, type PlotProps, timeScale } from './chart.tsx';
import { lineStyle } from './line-style.ts';
import { marks } from './marks.ts';

/** Populations this many times apart are plotted on a log scale, unless the user says otherwise. */
const WIDE_SPREAD = 20;

export function PopulationPlot({ curves: { ticks, counts, landmarks }, looks, children }: PlotProps): VNode {
  const { store } = usePage();
  const theme = useTheme();
  const [chosen, choose] = useState<boolean>();
  const species = [...(store.state.scenario?.species.values() ?? [])];
  const populations = species.map(({ population }) => Number(population)).filter(Boolean);
  // Where animals change species, the counts are shares of one whole.
  const converts = species.some(({ rules }) => rules?.some(({ become }) => become));
  const log = chosen ?? (!converts && Math.max(...populations) >= WIDE_SPREAD * Math.min(...populations));
  const lines = counts.flatMap((side, nth) =>
    side.map((_, index) => ({
      ...lineStyle(looks[index] ?? looks[0], index, theme),
      width: nth === 0 ? 2 : 1,
      points: { show: false },
    })),
  );
  const options: ChartOptions = (pen) => ({
    scales: {
      x: timeScale,
      y: log
        ? { distr: 3, range: (_, least, most) => [0.6 * (least ?? 2), 1.4 * (most ?? 10)] }
        : { range: (_, __, most) => [0, 1.08 * (most || 1)] },
    },
    axes: [
      axis(pen, 20, 60),
      {
        ...axis(pen, 38, 22),
        ...(log && {
          splits: () => [1, 3, 10, 30, 100, 300, 1e3, 3e3, 1e4, 1e5, 1e6],
          filter: (plot, all) =>
            all.map((at) => (at >= (plot.scales.y.min ?? 0) && at <= (plot.scales.y.max ?? 0) ? at : null)),
        }),
      },
    ],
    series: [{}, ...lines],
    hooks: { draw: [marks(pen, store, true)] },
  });
  const values = counts.flat().map((curve) => (log ? curve.map((count) => count || null) : curve));
  return (
    <section class="plot card" aria-label="Population plot">
      <header>
        {children}
        {counts.length > 1 && <span class="aside">B thin</span>}
        <label>
          <input type="checkbox" checked={log} onChange={() => choose(!log)} /> log
        </label>
      </header>
      <Chart
        label={[
          "Each species' count over time",
          ...landmarks.map(({ tick, label }) => `${label} at tick ${tick}`),
        ].join('; ')}
        design={JSON.stringify([lines, log])}
        options={options}
        data={[ticks, ...values]}
      />
    </section>
  );
}
