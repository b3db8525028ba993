// Outlines as they are drawn, moved and reshaped by hand.
import type { Outline } from '../../../../model/frame.ts';
import { gap, type Point } from '../../../../view/camera.ts';
import { boxOf } from '../../../../view/zones/outlines.ts';

export type Shape = 'circle' | 'rectangle' | 'polygon';

export const polygonOf = (corners: readonly Point[]): Outline => ({ polygon: corners.map(({ x, y }) => [x, y]) });

/** A circle from its middle to its edge, or a rectangle from corner to corner. */
export function drawn(shape: Shape, from: Point, to: Point): Outline {
  if (shape === 'circle') return { circle: [from.x, from.y, gap(from, to)] };
  return {
    rectangle: [Math.min(from.x, to.x), Math.min(from.y, to.y), Math.abs(to.x - from.x), Math.abs(to.y - from.y)],
  };
}

/** The points by which it is reshaped: its corners, or four on a circle. */
export function handlesOf(outline: Outline): Point[] {
  if ('polygon' in outline) return outline.polygon.map(([x, y]) => ({ x, y }));
  const { x, y, width, height } = boxOf(outline);
  const shares = 'circle' in outline ? [0.5, 0, 1, 0.5, 0.5, 1, 0, 0.5] : [0, 0, 1, 0, 1, 1, 0, 1];
  return [0, 2, 4, 6].map((at) => ({ x: x + shares[at] * width, y: y + shares[at + 1] * height }));
}

export function withHandle(outline: Outline, handle: number, to: Point): Outline {
  if ('circle' in outline) return drawn('circle', { x: outline.circle[0], y: outline.circle[1] }, to);
  const handles = handlesOf(outline);
  return 'polygon' in outline ? polygonOf(handles.with(handle, to)) : drawn('rectangle', handles[(handle + 2) % 4], to);
}

export function moved(outline: Outline, { x: dx, y: dy }: Point): Outline {
  if ('polygon' in outline) return { polygon: outline.polygon.map(([x, y]) => [x + dx, y + dy]) };
  if ('circle' in outline) return { circle: [outline.circle[0] + dx, outline.circle[1] + dy, outline.circle[2]] };
  const [x, y, width, height] = outline.rectangle;
  return { rectangle: [x + dx, y + dy, width, height] };
}

/** Wider by `by.x` on each side and taller by `by.y`, about its middle. A circle grows by either. */
export function resized(outline: Outline, by: Point): Outline {
  if ('circle' in outline) return { circle: [outline.circle[0], outline.circle[1], outline.circle[2] + by.x + by.y] };
  const { x, y, width, height } = boxOf(outline);
  if ('rectangle' in outline) return { rectangle: [x - by.x, y - by.y, width + 2 * by.x, height + 2 * by.y] };
  const stretch = (at: number, start: number, length: number, more: number): number =>
    start - more + ((at - start) / length) * Math.max(0, length + 2 * more);
  return { polygon: outline.polygon.map(([cx, cy]) => [stretch(cx, x, width, by.x), stretch(cy, y, height, by.y)]) };
}

/** With numbers fit to be written down. */
export function rounded(outline: Outline, digits: number): Outline {
  return JSON.parse(JSON.stringify(outline), (_, part) => (typeof part === 'number' ? +part.toFixed(digits) : part));
}
