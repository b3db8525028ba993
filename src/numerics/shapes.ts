import { clamp, type Space } from './space.ts';

export type Point = readonly [x: number, y: number];

/** A shape, as a scenario gives it. */
export type Outline =
  | { readonly circle: readonly [x: number, y: number, radius: number] }
  | { readonly rectangle: readonly [x: number, y: number, width: number, height: number] }
  | { readonly polygon: readonly Point[] };

/** All that is within `thickness` of a line segment. A polygon has one for each side, and a circle is one of no length. */
export interface Side {
  readonly x: number;
  readonly y: number;
  /** From its start to its end. */
  readonly dx: number;
  readonly dy: number;
  readonly thickness: number;
}

/** How far along a side, from 0 to 1, it comes nearest to a point. The point is measured from the side's start. */
export function shareAlong({ dx, dy }: Side, x: number, y: number): number {
  const along = x * dx + y * dy;
  return along <= 0 ? 0 : Math.min(along / (dx * dx + dy * dy), 1);
}

/** It is negative inside the side's thickness. */
export function distanceTo(side: Side, x: number, y: number): number {
  const share = shareAlong(side, x - side.x, y - side.y);
  const outX = x - side.x - share * side.dx;
  const outY = y - side.y - share * side.dy;
  return Math.sqrt(outX * outX + outY * outY) - side.thickness;
}

function cornersOf(outline: Outline): readonly Point[] {
  if ('polygon' in outline) return outline.polygon;
  if ('circle' in outline) return [[outline.circle[0], outline.circle[1]]];
  const [x, y, width, height] = outline.rectangle;
  return [0, 1, 2, 3].map((nth) => [nth === 1 || nth === 2 ? x + width : x, nth > 1 ? y + height : y]);
}

/** The least box that holds an outline. */
export function extentOf(outline: Outline): Readonly<Record<'left' | 'top' | 'right' | 'bottom', number>> {
  if ('circle' in outline) {
    const [x, y, radius] = outline.circle;
    return { left: x - radius, top: y - radius, right: x + radius, bottom: y + radius };
  }
  if ('rectangle' in outline) {
    const [x, y, width, height] = outline.rectangle;
    return { left: x, top: y, right: x + width, bottom: y + height };
  }
  const [xs, ys] = [0, 1].map((axis) => outline.polygon.map((corner) => corner[axis]));
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

/** An outline, ready to be asked about many points. It holds its left and top edges, so shapes that abut share no point. */
export class Shape {
  readonly sides: readonly Side[];
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly #corners: readonly Point[];
  readonly #isBox: boolean;
  /** For each of some equal bands from top to bottom, the numbers of the sides that enter it. */
  #bands?: number[][];

  constructor(outline: Outline) {
    const corners = cornersOf(outline);
    const thickness = 'circle' in outline ? outline.circle[2] : 0;
    this.sides = corners.map(([x, y], nth) => {
      const [toX, toY] = corners[(nth + 1) % corners.length];
      return { x, y, dx: toX - x, dy: toY - y, thickness };
    });
    ({ left: this.left, top: this.top, right: this.right, bottom: this.bottom } = extentOf(outline));
    this.#corners = corners;
    this.#isBox = 'rectangle' in outline;
  }

  /** Where edges are joined, a shape that crosses one goes on at the other. */
  containsIn({ periodX, periodY }: Space, x: number, y: number): boolean {
    if (periodX === Infinity) return this.contains(x, y);
    const firstY = y + periodY * Math.ceil((this.top - y) / periodY);
    for (let atX = x + periodX * Math.ceil((this.left - x) / periodX); atX <= this.right; atX += periodX) {
      for (let atY = firstY; atY <= this.bottom; atY += periodY) if (this.contains(atX, atY)) return true;
    }
    return false;
  }

  contains(x: number, y: number): boolean {
    if (!(x >= this.left && x <= this.right && y >= this.top && y <= this.bottom)) return false;
    if (this.#isBox) return x < this.right && y < this.bottom;
    const { sides } = this;
    if (sides.length === 1) return distanceTo(sides[0], x, y) <= 0;
    this.#bands ??= this.#sortIntoBands();
    // A ray from inside crosses an odd number of sides.
    let inside = false;
    for (const nth of this.#bands[this.#bandOf(y)]) {
      const side = sides[nth];
      const spans = side.y > y !== sides[(nth + 1) % sides.length].y > y;
      if (spans && x < side.x + ((y - side.y) * side.dx) / side.dy) inside = !inside;
    }
    return inside;
  }

  #bandOf(y: number): number {
    const count = Math.ceil(this.sides.length / 4);
    return clamp(Math.floor(((y - this.top) / (this.bottom - this.top)) * count) || 0, 0, count - 1);
  }

  #sortIntoBands(): number[][] {
    const corners = this.#corners;
    const bands = Array.from({ length: this.#bandOf(this.bottom) + 1 }, (): number[] => []);
    corners.forEach(([, y], nth) => {
      const ends = [this.#bandOf(y), this.#bandOf(corners[(nth + 1) % corners.length][1])];
      for (let band = Math.min(...ends); band <= Math.max(...ends); band++) bands[band].push(nth);
    });
    return bands;
  }
}

/** Whether a point is in an outline. Give the size of a tank whose edges are joined as `wrapped`. */
export function isInside(outline: Outline, x: number, y: number, wrapped?: Pick<Space, 'width' | 'height'>): boolean {
  const shape = new Shape(outline);
  if (!wrapped) return shape.contains(x, y);
  return shape.containsIn({ ...wrapped, periodX: wrapped.width, periodY: wrapped.height }, x, y);
}

/** 1 or -1 as the way from a by b to c bends one way or the other, and 0 if it is straight. */
const bend = (a: Point, b: Point, c: Point): number =>
  Math.sign((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]));

const spansMeet = (a: number, b: number, c: number, d: number): boolean =>
  Math.max(a, b) >= Math.min(c, d) && Math.max(c, d) >= Math.min(a, b);

export const isFlat = (corners: readonly Point[]): boolean =>
  corners.every((corner) => bend(corners[0], corners[1], corner) === 0);

/** The first two sides of a polygon that cross or touch, though they are not neighbours. Side n starts at corner n. */
export function crossingSides(corners: readonly Point[]): [number, number] | undefined {
  const { length } = corners;
  for (let i = 0; i < length; i++) {
    const [a, b] = [corners[i], corners[(i + 1) % length]];
    for (let j = i + 2; j < (i === 0 ? length - 1 : length); j++) {
      const c = corners[j];
      const d = corners[(j + 1) % length];
      if (!spansMeet(a[0], b[0], c[0], d[0]) || !spansMeet(a[1], b[1], c[1], d[1])) continue;
      if (bend(a, b, c) * bend(a, b, d) <= 0 && bend(c, d, a) * bend(c, d, b) <= 0) return [i, j];
    }
  }
  return undefined;
}
