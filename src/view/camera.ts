import type { Bounds } from '../model/frame.ts';
import { clamp } from '../numerics/space.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const gap = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Which part of the world fills a screen. Screen lengths are in CSS pixels. */
export class Camera {
  /** 1 shows the whole world. */
  magnification = 1;
  #bounds: Bounds = { x: 0, y: 0, width: 1, height: 1 };
  #screen = { width: 1, height: 1 };
  #centre: Point = { x: 0, y: 0 };
  #closest = 1;

  /** CSS pixels a unit. */
  get zoom(): number {
    return (
      this.magnification * Math.min(this.#screen.width / this.#bounds.width, this.#screen.height / this.#bounds.height)
    );
  }

  /** `detail` is the radius of the smallest thing worth a close look. */
  frame(bounds: Bounds, width: number, height: number, detail: number): void {
    this.#bounds = bounds;
    this.#screen = { width, height };
    this.#closest = Math.max(4, Math.max(bounds.width, bounds.height) / (30 * detail));
    this.magnification = Math.min(this.magnification, this.#closest);
    this.lookAt(this.#centre);
  }

  /** As near as it can, without showing more beyond the world's edge than it must. */
  lookAt({ x, y }: Point): void {
    const within = (value: number, start: number, length: number, pixels: number): number => {
      const half = Math.min(pixels / this.zoom, length) / 2;
      return clamp(value, start + half, start + length - half);
    };
    const bounds = this.#bounds;
    this.#centre = {
      x: within(x, bounds.x, bounds.width, this.#screen.width),
      y: within(y, bounds.y, bounds.height, this.#screen.height),
    };
  }

  pan(dx: number, dy: number): void {
    this.lookAt({ x: this.#centre.x - dx / this.zoom, y: this.#centre.y - dy / this.zoom });
  }

  /** Keeps the point of the screen `about` still. */
  magnify(factor: number, about: Point = { x: this.#screen.width / 2, y: this.#screen.height / 2 }): void {
    const fixed = this.toWorld(about);
    this.magnification = clamp(this.magnification * factor, 1, this.#closest);
    const moved = this.toWorld(about);
    this.lookAt({ x: this.#centre.x + fixed.x - moved.x, y: this.#centre.y + fixed.y - moved.y });
  }

  toWorld({ x, y }: Point): Point {
    const seen = this.visible();
    return { x: seen.x + x / this.zoom, y: seen.y + y / this.zoom };
  }

  visible(): Bounds {
    const [width, height] = [this.#screen.width / this.zoom, this.#screen.height / this.zoom];
    return { x: this.#centre.x - width / 2, y: this.#centre.y - height / 2, width, height };
  }
}
