// Bounds for lanes: all points within a thickness of a segment. Unlike a box, that fits a long slanting street closely.
import type { Side } from '../../numerics/shapes.ts';
import { type Lane, poseOn } from './network.ts';

export type Capsule = Side;

const lengthOf = (x: number, y: number): number => Math.sqrt(x * x + y * y);

/** The x and y of its start, and then of its end. */
export const endsOf = ({ x, y, dx, dy }: Capsule): number[] => [x, y, x + dx, y + dy];

export function capsuleOf(lane: Lane): Capsule {
  if (lane.start === lane.end) {
    const radius = lane.cells / (2 * Math.PI);
    return { x: lane.start.x, y: lane.start.y + radius, dx: 0, dy: 0, thickness: radius };
  }
  const [start, end] = [poseOn(lane, 0), poseOn(lane, lane.cells)];
  return { x: start.x, y: start.y, dx: end.x - start.x, dy: end.y - start.y, thickness: 0 };
}

export function enclose(a: Capsule, b: Capsule): Capsule {
  const [x, y, dx, dy] = [b.x - a.x, b.y - a.y, b.dx - a.dx, b.dy - a.dy];
  const apart = Math.max(lengthOf(x, y), lengthOf(x + dx, y + dy));
  if (apart + b.thickness <= a.thickness) return a;
  if (apart + a.thickness <= b.thickness) return b;
  const thickness = (apart + a.thickness + b.thickness) / 2;
  const share = (thickness - a.thickness) / apart;
  return { x: a.x + share * x, y: a.y + share * y, dx: a.dx + share * dx, dy: a.dy + share * dy, thickness };
}
