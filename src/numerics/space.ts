/** A rectangle from the origin, whose opposite edges may be joined. */
export interface Space {
  readonly width: number;
  readonly height: number;
  readonly wraps: boolean;
}

/** Brings a coordinate into [0, period). */
export function wrap(value: number, period: number): number {
  const rest = value % period;
  if (rest >= 0) return rest + 0;
  // A tiny negative rest rounds up to the period itself, which is outside.
  return rest + period < period ? rest + period : 0;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

/** The shorter way round between two points inside a period. An infinite period never wraps. */
export function shortest(offset: number, period: number): number {
  return 2 * Math.abs(offset) <= period ? offset : offset > 0 ? offset - period : offset + period;
}

/** The distances after which x and y repeat: infinite where the edges are not joined. */
export function periodsOf({ width, height, wraps }: Space): { periodX: number; periodY: number } {
  return { periodX: wraps ? width : Infinity, periodY: wraps ? height : Infinity };
}
