import { mix } from '../../numerics/dice.ts';
import { type Design, type Level, pointCount, pointsPerSample, type ResultOf } from '../design.ts';
import type { OutcomeColumn } from '../outcomes.ts';
import { levelsAt } from '../points.ts';

/** More points than this would hardly move a trend. */
const MOST_POINTS = 5000;

export interface CloudPoint {
  /** By axis. */
  readonly levels: readonly Level[];
  /** By outcome, over the replicates that have a value. NaN if none has. */
  readonly means: readonly number[];
}

/** A design's points with their outcomes, in a random order; or, of a large design, some drawn from all over it. */
export function cloudOf(design: Design, outcomes: readonly OutcomeColumn[], resultOf: ResultOf): CloudPoint[] {
  // The points within a sample nearly repeat its first and last, and would only crowd a plot.
  const size = pointsPerSample(design);
  const places = size > 1 ? [0, size - 1] : [0];
  const count = (pointCount(design) / size) * places.length;
  const kept = Math.min(count, MOST_POINTS);
  const chosen = Array.from({ length: kept }, (_, nth) => {
    const [from, to] = [nth, nth + 1].map((edge) => Math.floor((edge * count) / kept));
    const index = from + ((mix(nth) >>> 0) % (to - from));
    return Math.floor(index / places.length) * size + places[index % places.length];
  });
  return chosen
    .sort((a, b) => mix(a) - mix(b))
    .map((point) => {
      const results = Array.from({ length: design.replicates }, (_, nth) => resultOf(point * design.replicates + nth));
      const means = outcomes.map(({ valueIn }) => {
        const values = results.map(valueIn).filter((value) => !Number.isNaN(value));
        return values.reduce((sum, value) => sum + value, 0) / values.length;
      });
      return { levels: levelsAt(design, point), means };
    });
}
