import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import UPlot from 'uplot';
import { compact } from '../../../input/compact-number.ts';
import 'uplot/dist/uPlot.min.css';
import type { Look } from '../../../model/look.ts';
import type { Curves } from '../../running/worker/protocol.ts';
import { useTheme } from '../theme/theme.ts';
import { INKS, type Inks } from './inks.ts';

export interface PlotProps {
  readonly curves: Curves;
  readonly looks: readonly Look[];
  /** The list that chooses the plot, for its header. */
  readonly children?: ComponentChildren;
}

const precise = new Intl.NumberFormat('en', {
  maximumSignificantDigits: 4,
  maximumFractionDigits: 0,
  roundingPriority: 'morePrecision',
});

export const timeScale: UPlot.Scale = { time: false, range: (_, __, most) => [0, Math.max(most, 10)] };

/** A mean that should be 0 is off by less than this. */
const ROUNDING = 1e-13;

const isExtreme = (value: number): boolean => value !== 0 && (Math.abs(value) < 1e-3 || Math.abs(value) >= 1e12);

export function formatValue(value: number | null | undefined): string {
  if (value == null) return '–';
  if (Math.abs(value) < ROUNDING) return '0';
  return isExtreme(value) ? value.toExponential(2) : precise.format(value);
}

/** What a chart is drawn with. */
export interface Pen extends Inks {
  /** How much larger the page's type is than at its smallest. */
  readonly scale: number;
}

export type ChartOptions = (pen: Pen) => Omit<UPlot.Options, 'width' | 'height'>;

export const typeScale = (): number => Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 14;

/** An axis of counts or of ticks labels only whole numbers. */
export function axis({ scale, text, grid }: Pen, size: number, space: number, fractions = false): UPlot.Axis {
  const labelOf = (tick: number | null): string => {
    if (tick === null || !(fractions || Number.isInteger(tick))) return '';
    return isExtreme(tick) ? tick.toExponential(0) : compact.format(tick);
  };
  return {
    size: size * scale,
    space: space * scale,
    gap: 2,
    stroke: text,
    font: `${Math.round(11 * scale)}px system-ui, sans-serif`,
    grid: { stroke: grid, width: 1 },
    ticks: { show: false },
    values: (_, ticks) => ticks.map(labelOf),
  };
}

interface Props {
  readonly label: string;
  /** The chart is made anew when this changes. */
  readonly design: string;
  readonly options: ChartOptions;
  readonly data: UPlot.AlignedData;
}

/** A uPlot chart that fills its box. */
export function Chart({ label, design, options, data }: Props): VNode {
  const host = useRef<HTMLDivElement>(null);
  const chart = useRef<UPlot>(null);
  const theme = useTheme();
  const [scale, setScale] = useState(typeScale);
  useEffect(() => {
    const element = host.current as HTMLElement;
    const size = (): { width: number; height: number } => ({
      width: element.clientWidth,
      height: element.clientHeight,
    });
    const { padding = [8, 18, 0, 0], series, ...rest } = options({ ...INKS[theme], scale });
    const plot = new UPlot(
      {
        legend: { show: false },
        cursor: { show: false },
        padding: padding.map((side) => Number(side) * scale) as UPlot.Padding,
        series: series.map((line) => ({
          ...line,
          width: (line.width ?? 1) * scale,
          dash: line.dash?.map((length) => length * scale * devicePixelRatio),
        })),
        ...rest,
        ...size(),
      },
      data,
      element,
    );
    const observer = new ResizeObserver(() => {
      plot.setSize(size());
      setScale(typeScale());
    });
    observer.observe(element);
    chart.current = plot;
    return () => {
      observer.disconnect();
      plot.destroy();
    };
  }, [design, theme, scale]);
  useEffect(() => chart.current?.setData(data), [data]);
  return <div ref={host} class="chart" role="img" aria-label={label} />;
}
