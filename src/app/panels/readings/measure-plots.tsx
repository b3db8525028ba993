import type { VNode } from 'preact';
import type UPlot from 'uplot';
import { usePage } from '../context.ts';
import { useTheme } from '../theme/theme.ts';
import { axis, Chart, type ChartOptions, formatValue, type PlotProps, timeScale } from './chart.tsx';
import { INKS } from './inks.ts';
import { marks } from './marks.ts';

/** Unless that would flatten the curve. */
const startsAtZero = (least: number, most: number): boolean => least > 0 && least < 0.7 * most;

const range: UPlot.Range.Function = (_, least, most) => {
  if (least === null) return [0, 1];
  const from = startsAtZero(least, most) ? 0 : least;
  const margin = 0.06 * (most - from) || Math.abs(most) / 10 || 1;
  return [from === 0 ? 0 : from - margin, most + margin];
};

/** A plot this low has room to label only its least and its most. */
function ends({ data }: UPlot): number[] {
  const values = data.slice(1).flatMap((curve) => [...curve].filter((value) => value != null)) as number[];
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return values.length === 0 ? [] : [...new Set([startsAtZero(least, most) ? 0 : least, most])];
}

/** A small plot for each measure, since each has a scale of its own. */
export function MeasurePlots({ curves: { ticks, measures }, children }: PlotProps): VNode {
  const { store } = usePage();
  const theme = useTheme();
  const { tanks } = store.state.status;
  const names = [...tanks[0].measures.keys()].slice(0, measures[0].length);
  const options =
    (last: boolean): ChartOptions =>
    (pen) => ({
      padding: [4, 18, last ? 0 : 4, 0],
      scales: { x: timeScale, y: { range } },
      axes: [
        { ...axis(pen, last ? 20 : 0, 60), ...(!last && { values: () => [] }) },
        { ...axis(pen, 42, 13, true), splits: ends },
      ],
      series: [
        {},
        ...measures.map((_, side) => ({ stroke: INKS[theme].tanks[side], width: 1.6, points: { show: false } })),
      ],
      hooks: { draw: [marks(pen, store, false)] },
    });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it
    <section class="measures card" aria-label="Measures" tabIndex={0}>
      {names.map((name, index) => (
        <div key={name} class="plot">
          <header>
            {index === 0 && children}
            <h2 title={name}>{name}</h2>
            {tanks.map((tank, side) => (
              <span key={side} class="value" style={{ color: INKS[theme].tanks[side] }}>
                {tanks.length > 1 && `${'AB'[side]} `}
                {formatValue(tank.measures.get(name))}
              </span>
            ))}
          </header>
          <Chart
            label={`${name} over time`}
            design={`${measures.length} ${index === names.length - 1}`}
            options={options(index === names.length - 1)}
            data={[ticks, ...measures.map((side) => side[index] ?? [])]}
          />
        </div>
      ))}
    </section>
  );
}
