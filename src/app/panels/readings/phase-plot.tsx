import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type UPlot from 'uplot';
import type { State } from '../../store.ts';
import { usePage } from '../context.ts';
import { useTheme } from '../theme/theme.ts';
import { axis, Chart, type ChartOptions, type Pen, type PlotProps } from './chart.tsx';
import { INKS } from './inks.ts';

/** Draws one tank's path through the plane, fading with age, up to the present tick. */
function drawTrail({ ctx, data, valToPos }: UPlot, { tanks, scale }: Pen, side: number, { status }: State): void {
  const [ticks, xs, ys] = [data[0], data[1 + 2 * side], data[2 + 2 * side]];
  const points = Array.from(ticks, (tick, i) => [tick, xs[i], ys[i]])
    .filter(([tick, x, y]) => x != null && y != null && (tick as number) <= status.tick)
    .map(([, x, y]) => [valToPos(x as number, 'across', true), valToPos(y as number, 'y', true)]);
  const part = Math.ceil(points.length / 8);
  ctx.save();
  ctx.setLineDash([]);
  ctx.strokeStyle = ctx.fillStyle = tanks[side];
  ctx.lineWidth = (side === 0 ? 1.6 : 1) * scale * devicePixelRatio;
  for (let from = 0; from < points.length; from += part) {
    ctx.globalAlpha = Math.min(1, 0.2 + (0.8 * (from + part)) / points.length);
    ctx.beginPath();
    for (const [x, y] of points.slice(from, from + part + 1)) ctx.lineTo(x, y);
    ctx.stroke();
  }
  const [x, y] = points.at(-1) ?? [];
  ctx.beginPath();
  ctx.arc(x, y, 3.5 * devicePixelRatio, 0, 2 * Math.PI);
  ctx.fill();
  ctx.restore();
}

export function PhasePlot({ curves: { ticks, counts }, looks, children }: PlotProps): VNode {
  const { store } = usePage();
  const theme = useTheme();
  const [chosen, choose] = useState([0, 1]);
  const kinds = counts[0].length;
  const pair = chosen.map((kind) => Math.min(kind, kinds - 1));
  const padded: UPlot.Range.Function = (_, least, most) => {
    const margin = Math.max(2, 0.08 * (most - least));
    return [Math.max(0, least - margin), most + margin];
  };
  const options: ChartOptions = (pen) => ({
    scales: { x: { time: false }, across: { range: padded, ori: 0 }, y: { range: padded } },
    axes: [{ ...axis(pen, 20, 45), scale: 'across' }, axis(pen, 38, 22)],
    series: [
      {},
      ...counts.flatMap(() => ['across', 'y'].map((scale) => ({ scale, paths: () => null, points: { show: false } }))),
    ],
    hooks: { draw: counts.map((_, side) => (plot: UPlot) => drawTrail(plot, pen, side, store.state)) },
  });
  const picker = (slot: number, label: string): VNode => (
    <select
      aria-label={label}
      value={pair[slot]}
      onChange={(event) => choose(pair.with(slot, Number(event.currentTarget.value)))}
    >
      {looks.slice(0, kinds).map(({ name }, index) => (
        <option key={name} value={index}>
          {name}
        </option>
      ))}
    </select>
  );
  return (
    <section class="plot phase card" aria-label="Phase plot">
      <header>
        {children}
        {picker(1, 'Plotted up')}
        <span>against</span>
        {picker(0, 'Plotted across')}
      </header>
      {counts.length > 1 && (
        <ul class="key">
          {INKS[theme].tanks.map((color, side) => (
            <li key={color} style={{ color }}>
              — {'AB'[side]}
            </li>
          ))}
        </ul>
      )}
      <Chart
        label="One species' count against another's"
        design={String(counts.length)}
        options={options}
        data={[ticks, ...counts.flatMap((side) => pair.map((kind) => side[kind] ?? []))]}
      />
    </section>
  );
}
