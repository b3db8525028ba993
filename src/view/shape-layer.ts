import { Container, Sprite } from 'pixi.js';
import type { Mark } from '../model/frame.ts';
import type { ShapeTextures } from './textures.ts';

/** Sprites that are reused from one drawing to the next. */
export class ShapeLayer {
  readonly container = new Container();
  readonly #shapes: ShapeTextures;
  #used = 0;

  constructor(shapes: ShapeTextures) {
    this.#shapes = shapes;
  }

  /** Replaces the layer's contents with what `draw` adds. */
  redraw(draw: () => void): void {
    const before = this.#used;
    this.#used = 0;
    draw();
    for (let spare = this.#used; spare < before; spare++) this.container.children[spare].visible = false;
  }

  add(
    shape: keyof ShapeTextures,
    x: number,
    y: number,
    width: number,
    height: number,
    tint: string,
    alpha = 1,
    rotation = 0,
  ): void {
    const sprite = (this.container.children[this.#used++] ??
      this.container.addChild(new Sprite({ anchor: 0.5 }))) as Sprite;
    Object.assign(sprite, { texture: this.#shapes[shape], x, y, tint, alpha, rotation, visible: true });
    sprite.setSize(width, height);
  }

  mark({ points, width, color, dash }: Mark): void {
    for (let at = 0; at < points.length; at += 2) {
      const [x, y, toX = x, toY = y] = points.slice(at, at + 4);
      const length = Math.hypot(toX - x, toY - y);
      const pieces = dash ? Math.max(1, Math.min(200, Math.round(length / dash / 2))) : 1;
      if (!dash) this.add('disc', x, y, width, width, color);
      for (let piece = 0.5; piece < pieces && length > 0; piece++) {
        const along = piece / pieces;
        this.add(
          'bar',
          x + (toX - x) * along,
          y + (toY - y) * along,
          dash ?? length,
          width,
          color,
          1,
          Math.atan2(toY - y, toX - x),
        );
      }
    }
  }
}
