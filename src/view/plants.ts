// What grows on the sea bed. Each is rooted at (x, y), and uses the brush's colours.
import type { Brush, Random } from './brush.ts';

/** A coral: each branch forks until it is thin. It stands about three first branches tall. */
export function branch(
  brush: Brush,
  x: number,
  y: number,
  angle: number,
  length: number,
  forks: number,
  random: Random,
): void {
  const [toX, toY] = [x + length * Math.sin(angle), y - length * Math.cos(angle)];
  brush.lineWidth = 0.3 * length;
  brush.stroke(new Path2D(`M${x} ${y}Q${x} ${(y + toY) / 2} ${toX} ${toY}`));
  if (forks === 0) return;
  for (const side of [-1, 1]) {
    const turned = 0.7 * angle + side * (0.3 + 0.4 * random());
    branch(brush, toX, toY, turned, length * (0.62 + 0.22 * random()), forks - 1, random);
  }
}

/** A blade of kelp, whose tip is `lean` to the right of its root. */
export function blade(brush: Brush, x: number, y: number, tall: number, wide: number, lean: number): void {
  const [low, high] = [y - 0.4 * tall, y - 0.7 * tall];
  const up = `C${x - lean} ${low} ${x + 1.6 * lean - wide} ${high} ${x + lean} ${y - tall}`;
  const down = `C${x + 1.6 * lean + 2 * wide} ${high} ${x - lean + 2 * wide} ${low} ${x + wide} ${y}`;
  brush.fill(new Path2D(`M${x - wide} ${y}${up}${down}Z`));
}
