import { Container, type Renderer } from 'pixi.js';
import type { Frame } from '../model/frame.ts';
import { AnimalLayer } from './animal-layer.ts';
import type { Camera } from './camera.ts';
import type { Flashes } from './flashes.ts';
import { createRenderer, destroyRenderer } from './renderer.ts';
import { SceneryLayer } from './scenery-layer.ts';
import { ShapeLayer } from './shape-layer.ts';
import { radiusIn } from './sizes.ts';
import { ShapeTextures } from './textures.ts';
import { ZoneLayer } from './zones/zone-layer.ts';

/** What to draw besides the frame itself. */
export interface Scene {
  readonly frame: Frame;
  readonly camera: Camera;
  readonly flashes: Flashes;
  /** Rows of the frame to ring, or -1. */
  readonly selected: number;
  readonly hovered: number;
  /** Milliseconds for which the tank has been moving; left out for reduced motion. */
  readonly motion?: number;
}

/** Milliseconds. */
const POSE_TIME = 110;
const SWAY_TIME = 4000;

/** A pixi renderer and all that lives in its context. If that is lost, the whole is replaced. */
export class Stage {
  readonly canvas: HTMLCanvasElement;
  readonly #renderer: Renderer;
  readonly #root = new Container();
  readonly #world = new Container();
  readonly #shapes = new ShapeTextures();
  readonly #scenery = new SceneryLayer(this.#shapes);
  readonly #zones = new ZoneLayer();
  readonly #overlay = new ShapeLayer(this.#shapes);
  readonly #animals: AnimalLayer;

  private constructor(renderer: Renderer, redraw: () => void) {
    this.#renderer = renderer;
    this.canvas = renderer.canvas;
    // A group moves as one when the camera does, but on a plain canvas pixi would move its particles twice.
    this.#world.isRenderGroup = renderer.name === 'webgl';
    this.#animals = new AnimalLayer(redraw);
    const { behind, front } = this.#zones.containers;
    this.#world.addChild(this.#scenery.container, behind, this.#animals.container, front, this.#overlay.container);
    this.#root.addChild(this.#world);
  }

  /** `mayUseWebGl` is false to draw on a plain canvas, which cannot be lost. */
  static async create(redraw: () => void, mayUseWebGl: boolean): Promise<Stage> {
    return new Stage(await createRenderer(mayUseWebGl), redraw);
  }

  get facts(): { renderer: string; sprites: number } {
    return { renderer: this.#renderer.name, sprites: this.#animals.cache.made };
  }

  resize(width: number, height: number, density: number): void {
    this.#renderer.resize(width, height, density);
  }

  draw({ frame, camera, flashes, selected, hovered, motion }: Scene): void {
    const { zoom } = camera;
    const seen = camera.visible();
    this.#world.scale.set(zoom);
    this.#world.position.set(-seen.x * zoom, -seen.y * zoom);
    const sway = (motion ?? 0) / SWAY_TIME;
    this.#scenery.draw(frame.scenery, camera, sway, motion === undefined ? 0 : frame.tick);
    this.#zones.draw(frame.scenery, camera, this.#renderer.resolution, sway);
    this.#animals.draw(frame, zoom, this.#renderer.resolution, motion === undefined ? undefined : motion / POSE_TIME);
    const overlay = this.#overlay;
    const ring = (row: number, color: string, alpha: number): void => {
      if (row < 0) return;
      const size = 3 * radiusIn(frame, row) + 12 / zoom;
      overlay.add('ring', frame.x[row], frame.y[row], size, size, color, alpha);
    };
    overlay.redraw(() => {
      for (const signal of frame.scenery.signals ?? []) overlay.mark(signal);
      flashes.draw(overlay, performance.now());
      ring(hovered, '#ffffff', 0.6);
      ring(selected, '#ffe066', 1);
    });
    this.#renderer.render(this.#root);
  }

  destroy(): void {
    this.#root.destroy({ children: true });
    destroyRenderer(this.#renderer);
  }
}
