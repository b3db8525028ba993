// Each count and measure through time, as the spread of the runs.
import * as Plot from '@observablehq/plot';
import { type Design, isGrid, pointOf, type ResultOf, runCount } from '../design.ts';
import { isTraced, samplingPeriod } from '../measure.ts';
import { choicesAt } from '../points.ts';
import { samplesOf } from '../tables.ts';
import { countOf } from '../wording.ts';
import { COLORS, type Markup, UNCLEAR } from './markup.ts';
import { short } from './plot-labels.ts';

const MOST_TIMES = 100;
/** An axis of a grid with at most so many levels gets a band for each. */
const MOST_BANDS = 5;

interface Trace {
  readonly band: number;
  /** By time, the counts and then the measures. */
  readonly samples: readonly (readonly [number, (number | null)[]])[];
}

function quantileOf(sorted: Float64Array, share: number): number {
  const place = share * (sorted.length - 1);
  const below = sorted[Math.floor(place)];
  return below + (sorted[Math.ceil(place)] - below) * (place % 1);
}

function bandOf(traces: readonly Trace[], column: number): Record<'tick' | 'low' | 'middle' | 'high', number>[] {
  return (traces[0]?.samples ?? []).map(([tick], time) => {
    const values = Float64Array.from(traces, ({ samples }) => samples[time][1][column] ?? Number.NaN);
    const sorted = values.filter((value) => !Number.isNaN(value)).sort();
    const [low, middle, high] = [0.1, 0.5, 0.9].map((share) => quantileOf(sorted, share));
    return { tick, low, middle, high };
  });
}

/** Undefined if the runs have no samples, as those of an earlier release may not. */
export function bandsSection(markup: Markup, design: Design, resultOf: ResultOf): HTMLElement | undefined {
  const { axes, species, measures = [], ticks, burnIn } = design;
  const split = isGrid(design) ? axes.findIndex(({ levels }) => levels.length > 1 && levels.length <= MOST_BANDS) : -1;
  const skip = Math.ceil(ticks / samplingPeriod(design) / MOST_TIMES);
  const traces: Trace[] = [];
  for (let run = 0, runs = runCount(design); run < runs && ticks > 1; run++) {
    const result = isTraced(design, run) ? resultOf(run) : undefined;
    if (!result?.series) continue;
    const samples = [...samplesOf(design, result)].filter(([tick], nth) => nth % skip === 0 || tick === ticks);
    traces.push({ band: choicesAt(design, pointOf(design, run))[split] ?? 0, samples });
  }
  if (traces.length === 0) return undefined;
  const levels = axes[split]?.levels ?? [''];
  const names = [...species, ...measures];
  // The measures are shown first.
  const columns = [...measures.map((_, nth) => species.length + nth), ...species.keys()];
  const figures = columns.map((column) => {
    const bands = levels.map((_, band) =>
      bandOf(
        traces.filter((trace) => trace.band === band),
        column,
      ),
    );
    return markup.figure(names[column], 'Through time', {
      marginRight: 18,
      x: { label: 'tick', labelAnchor: 'center', labelArrow: 'none', ticks: 5 },
      y: { label: null, grid: true, nice: true, ticks: 5, zero: column < species.length, tickFormat: short },
      marks: [
        burnIn ? Plot.rectX([burnIn], { x1: 0, x2: Plot.identity, fill: UNCLEAR, fillOpacity: 0.15 }) : null,
        bands.map((band, nth) =>
          Plot.areaY(band, { x: 'tick', y1: 'low', y2: 'high', fill: COLORS[nth], fillOpacity: 0.18 }),
        ),
        bands.map((band, nth) => Plot.line(band, { x: 'tick', y: 'middle', stroke: COLORS[nth], strokeWidth: 2 })),
      ],
    });
  });
  const spread = `Of ${countOf(traces.length, 'run')}, the line is the median, and the band holds the middle 80%.`;
  const key =
    split < 0 ? [] : [markup.key(levels.map((level, nth) => ['■', COLORS[nth], `${axes[split].path} ${level}`]))];
  return markup.section(
    'Through time',
    [burnIn ? `${spread} The burn-in is shaded.` : spread, ...key],
    markup.figures(figures),
  );
}
