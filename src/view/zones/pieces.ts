import type { Bounds, Scenery, ShownZone, ZoneLook } from '../../model/frame.ts';
import { boxOf, grown, shared } from './outlines.ts';

/** Grains by which plants and labels may stick out of their zone. */
export const FRINGE = 56;

/** Rock is in front, where it hides the roots of plants. */
const NEARNESS: Record<ZoneLook, number> = { area: 0, weed: 1, coral: 2, rock: 3 };

/** The part of a zone that shows in one place. One that crosses a wrapped edge has more than one. */
export interface Piece {
  readonly zone: ShownZone;
  /** The box of the whole zone, moved to that place. */
  readonly box: Bounds;
  /** What is to be painted of it. */
  readonly region: Bounds;
}

/** The unit of a zone's details, so that they look the same in a tank of any size. */
export const grainOf = ({ width, height }: Bounds): number => Math.sqrt(width * height) / 1200;

/** Along one side of a wrapped tank: the starts of those copies of a span that may show in it. */
function copies(start: number, length: number, period: number): number[] {
  const first = start - period * Math.floor(start / period);
  const count = Math.ceil((first + length) / period);
  return Array.from({ length: count }, (_, nth) => first - nth * period);
}

/** The pieces within a window on the tank, from back to front. */
export function piecesOf({ zones, bounds, wraps }: Scenery, window: Bounds): Piece[] {
  const inOrder = (zones?.list ?? []).toSorted((a, b) => NEARNESS[a.look] - NEARNESS[b.look]);
  const pieces = inOrder.flatMap((zone) => {
    const own = boxOf(zone.outline);
    const xs = wraps ? copies(own.x, own.width, bounds.width) : [own.x];
    const ys = wraps ? copies(own.y, own.height, bounds.height) : [own.y];
    const fringe = grainOf(bounds) * (zone.look === 'rock' ? FRINGE / 2 : FRINGE);
    return xs.flatMap((x) =>
      ys.map((y) => {
        const box = { ...own, x, y };
        return { zone, box, region: shared(grown(box, fringe), shared(window, bounds)) };
      }),
    );
  });
  return pieces.filter(({ region }) => region.width > 0 && region.height > 0);
}
