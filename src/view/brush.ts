// Painting on a plain canvas.
export type Brush = CanvasRenderingContext2D;
/** Gives draws from 0 to 1. */
export type Random = () => number;

/** A new canvas, painted. */
export function painted(width: number, height: number, paint: (brush: Brush) => void = () => {}): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  paint(canvas.getContext('2d') as Brush);
  return canvas;
}

/** Spreads colours evenly along a gradient. */
export function blend(gradient: CanvasGradient, ...colors: string[]): CanvasGradient {
  for (const [i, color] of colors.entries()) gradient.addColorStop(i / (colors.length - 1), color);
  return gradient;
}

export function oval(
  brush: Brush,
  fill: string | CanvasGradient,
  x: number,
  y: number,
  radiusX: number,
  radiusY = radiusX,
): void {
  brush.fillStyle = fill;
  brush.beginPath();
  brush.ellipse(x, y, radiusX, radiusY, 0, 0, 2 * Math.PI);
  brush.fill();
}
