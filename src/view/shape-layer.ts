import { CanvasSource, Container, Sprite, Texture } from 'pixi.js';
import type { Mark } from '../model/frame.ts';
import { oval, painted } from './palette.ts';

/** A texture that pixi does not cache, so it goes when its renderer does. A `dynamic` one may be resized. */
export function textureOf(canvas: HTMLCanvasElement, dynamic = false): Texture {
  return new Texture({
    dynamic,
    source: new CanvasSource({ resource: canvas, resolution: 1, autoGarbageCollect: false }),
  });
}

/** The plain white shapes that everything but the animals and the ground is drawn from. */
export class ShapeTextures {
  readonly disc = textureOf(painted(128, 128, (brush) => oval(brush, '#fff', 64, 64, 62)));
  /** As thick as the disc, with soft long edges. */
  readonly bar = textureOf(
    painted(4, 128, (brush) => {
      brush.fillStyle = '#fff';
      brush.fillRect(0, 2, 4, 124);
    }),
  );
  readonly ring = textureOf(
    painted(128, 128, (brush) => {
      Object.assign(brush, { strokeStyle: '#fff', lineWidth: 7 });
      brush.stroke(new Path2D('M6 64a58 58 0 1 0 116 0a58 58 0 1 0 -116 0'));
    }),
  );
  readonly sparkle = textureOf(
    painted(64, 64, (brush) => {
      brush.fillStyle = '#fff';
      brush.fill(new Path2D('M32 0Q34 30 64 32Q34 34 32 64Q30 34 0 32Q30 30 32 0Z'));
    }),
  );
  readonly streak = textureOf(painted(32, 8, (brush) => oval(brush, '#d9f6ff', 16, 4, 15, 3.5)));
  readonly speck = textureOf(painted(8, 8, (brush) => oval(brush, '#9cf0a8', 4, 4, 3)));
}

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
