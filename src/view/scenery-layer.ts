import { Container, Sprite } from 'pixi.js';
import type { Scenery } from '../model/frame.ts';
import { painted } from './brush.ts';
import type { Camera } from './camera.ts';
import { CurrentLayer } from './current-layer.ts';
import { paintGround, paintSunbeams } from './grounds.ts';
import { PlanktonLayer } from './plankton-layer.ts';
import { ShapeLayer } from './shape-layer.ts';
import { type ShapeTextures, textureOf } from './textures.ts';

/** Ruled lines closer together than this many CSS pixels are left out. */
const FINEST_RULING = 7;

/** Everything under the animals: ground, light, plankton, the current, ruled lines and marks. */
export class SceneryLayer {
  readonly container = new Container();
  readonly #ground = new Sprite(textureOf(painted(1, 1), true));
  readonly #sunbeams = new Sprite(textureOf(paintSunbeams()));
  readonly #plankton: PlanktonLayer;
  readonly #current: CurrentLayer;
  readonly #lines: ShapeLayer;
  #groundKey = '';
  #linesKey = '';
  #marks: Scenery['marks'];

  constructor(shapes: ShapeTextures) {
    this.#plankton = new PlanktonLayer(shapes.speck);
    this.#current = new CurrentLayer(shapes.streak);
    this.#lines = new ShapeLayer(shapes);
    this.container.addChild(
      this.#ground,
      this.#sunbeams,
      this.#plankton.container,
      this.#current.container,
      this.#lines.container,
    );
  }

  /** `sway` is a slowly changing number that moves the light, and the current runs by `tick`. */
  draw(scenery: Scenery, camera: Camera, sway: number, tick: number): void {
    const { bounds, ground, ruling, marks } = scenery;
    const { x, y, width, height } = bounds;
    const aspect = Number((width / height).toPrecision(2));
    const groundKey = `${ground} ${aspect} ${!scenery.zones}`;
    if (this.#groundKey !== groundKey) {
      this.#groundKey = groundKey;
      const { source } = this.#ground.texture;
      const picture = paintGround(scenery, aspect);
      source.resize(picture.width, picture.height);
      source.resource.getContext('2d').drawImage(picture, 0, 0);
      source.update();
    }
    this.#ground.position.set(x, y);
    this.#ground.setSize(width, height);
    this.#sunbeams.visible = ground === 'water';
    this.#sunbeams.position.set(x + width * 0.03 * (1 + Math.sin(sway)), y);
    this.#sunbeams.setSize(width * (0.88 + 0.05 * Math.cos(1.3 * sway)), 0.8 * height);
    this.#sunbeams.alpha = 0.8 + 0.2 * Math.sin(2.3 * sway);
    this.#plankton.draw(scenery, camera.zoom);
    this.#current.draw(scenery, camera.zoom, tick);

    const seen = camera.visible();
    const key = JSON.stringify([bounds, ground, ruling && seen]);
    if (key === this.#linesKey && marks === this.#marks) return;
    this.#marks = marks;
    this.#linesKey = key;
    this.#lines.redraw(() => {
      for (const mark of marks ?? []) this.#lines.mark(mark);
      if (!ruling || ruling * camera.zoom < FINEST_RULING) return;
      const ink = ground === 'water' ? '#ffffff' : '#5a3c1a';
      const lines = (start: number, length: number, from: number, span: number): number[] => {
        const first = Math.max(1, Math.ceil((from - start) / ruling));
        const last = Math.min(Math.round(length / ruling) - 1, Math.floor((from + span - start) / ruling));
        return Array.from({ length: last - first + 1 }, (_, i) => start + (first + i) * ruling);
      };
      const hair = 1 / camera.zoom;
      for (const at of lines(x, width, seen.x, seen.width))
        this.#lines.add('bar', at, y + height / 2, height, hair, ink, 0.12, Math.PI / 2);
      for (const at of lines(y, height, seen.y, seen.height))
        this.#lines.add('bar', x + width / 2, at, width, hair, ink, 0.12);
    });
  }
}
