// The nearest allowed place to a point is its foot on one boundary, or else where two boundaries cross.
import { distanceTo, type Point, type Side } from './shapes.ts';

/** The places at some distance from a side, beyond its thickness. */
export interface Boundary {
  readonly side: Side;
  readonly distance: number;
}

/** A circle; or, with no radius, a whole line through the point along a unit vector. */
interface Curve {
  readonly x: number;
  readonly y: number;
  readonly alongX: number;
  readonly alongY: number;
  readonly radius?: number;
}

type Consider = (x: number, y: number) => void;

/** The round at its end is left to the side that starts there. */
function curvesOf({ side: { x, y, dx, dy, thickness }, distance }: Boundary): Curve[] {
  const length = Math.sqrt(dx * dx + dy * dy);
  const round = { x, y, alongX: 0, alongY: 0, radius: Math.abs(thickness + distance) };
  if (length === 0) return [round];
  const [alongX, alongY] = [dx / length, dy / length];
  const beside = (offset: number): Curve => ({ x: x + alongY * offset, y: y - alongX * offset, alongX, alongY });
  return [beside(distance), beside(-distance), round];
}

function footOn({ x, y, alongX, alongY, radius }: Curve, fromX: number, fromY: number): Point {
  const [outX, outY] = [fromX - x, fromY - y];
  const along = outX * alongX + outY * alongY;
  if (radius === undefined) return [x + alongX * along, y + alongY * along];
  const apart = Math.sqrt(outX * outX + outY * outY);
  return apart > 0 ? [x + (outX / apart) * radius, y + (outY / apart) * radius] : [x, y - radius];
}

/** The line through the crossings of two circles. */
function chordOf(a: Curve, radiusA: number, b: Curve, radiusB: number): Curve {
  const apart = Math.sqrt((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
  const [towardX, towardY] = [(b.x - a.x) / apart, (b.y - a.y) / apart];
  const far = (apart + ((radiusA - radiusB) * (radiusA + radiusB)) / apart) / 2;
  return { x: a.x + towardX * far, y: a.y + towardY * far, alongX: -towardY, alongY: towardX };
}

/** Curves that do not cross give points that are not numbers. */
function crossings(a: Curve, b: Curve, consider: Consider): void {
  if (a.radius !== undefined) {
    crossings(b.radius === undefined ? b : chordOf(a, a.radius, b, b.radius), a, consider);
  } else if (b.radius !== undefined) {
    const [x, y] = footOn(a, b.x, b.y);
    const half = Math.sqrt(b.radius * b.radius - (x - b.x) * (x - b.x) - (y - b.y) * (y - b.y));
    consider(x + a.alongX * half, y + a.alongY * half);
    consider(x - a.alongX * half, y - a.alongY * half);
  } else {
    const along = ((b.x - a.x) * b.alongY - (b.y - a.y) * b.alongX) / (a.alongX * b.alongY - a.alongY * b.alongX);
    consider(a.x + a.alongX * along, a.y + a.alongY * along);
  }
}

/** The allowed place nearest to a point that is not allowed, if one is within `range`. The allowed part ends at the boundaries. */
export function nearestPlace(
  [x, y]: Point,
  range: number,
  boundaries: readonly Boundary[],
  allows: (x: number, y: number) => boolean,
): Point | undefined {
  let nearest: Point | undefined;
  let least = range;
  const consider: Consider = (atX, atY) => {
    const distance = Math.sqrt((atX - x) * (atX - x) + (atY - y) * (atY - y));
    if (distance < least && allows(atX, atY)) [nearest, least] = [[atX, atY], distance];
  };
  const byDistance = boundaries
    .map((boundary) => ({ boundary, away: Math.abs(distanceTo(boundary.side, x, y) - boundary.distance) }))
    .sort((a, b) => a.away - b.away);
  const passed: { curves: Curve[]; x: number; y: number; reach: number }[] = [];
  for (const { boundary, away } of byDistance) {
    if (away >= least) break;
    const { side, distance } = boundary;
    const reach = Math.sqrt(side.dx * side.dx + side.dy * side.dy) / 2 + side.thickness + Math.abs(distance);
    const own = { curves: curvesOf(boundary), x: side.x + side.dx / 2, y: side.y + side.dy / 2, reach };
    for (const curve of own.curves) consider(...footOn(curve, x, y));
    for (const other of passed) {
      if (Math.max(Math.abs(other.x - own.x), Math.abs(other.y - own.y)) > other.reach + reach) continue;
      for (const a of own.curves) for (const b of other.curves) crossings(a, b, consider);
    }
    passed.push(own);
  }
  return nearest;
}
