import { CanvasSource, Texture } from 'pixi.js';
import { oval, painted } from './brush.ts';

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
