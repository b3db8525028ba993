import type { Bounds, Outline } from '../../model/frame.ts';
import { extentOf } from '../../numerics/shapes.ts';

export function boxOf(outline: Outline): Bounds {
  const { left, top, right, bottom } = extentOf(outline);
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** As SVG path data. */
export function pathOf(outline: Outline): string {
  if ('polygon' in outline) return `M${outline.polygon.join(' ')}Z`;
  const { x, y, width, height } = boxOf(outline);
  if ('rectangle' in outline) return `M${x} ${y}h${width}v${height}h${-width}Z`;
  const arc = `a${width / 2} ${width / 2} 0 1 0`;
  return `M${x} ${y + width / 2}${arc} ${width} 0${arc} ${-width} 0Z`;
}

export const grown = ({ x, y, width, height }: Bounds, by: number): Bounds => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

/** What two boxes share. Its width or height is not positive if that is nothing. */
export function shared(a: Bounds, b: Bounds): Bounds {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const [right, bottom] = [Math.min(a.x + a.width, b.x + b.width), Math.min(a.y + a.height, b.y + b.height)];
  return { x, y, width: right - x, height: bottom - y };
}
