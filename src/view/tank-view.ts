import type { TankEvent } from '../model/events.ts';
import type { Frame } from '../model/frame.ts';
import { Camera, type Point } from './camera.ts';
import { Flashes } from './flashes.ts';
import { Glide } from './glide.ts';
import { radiusIn } from './sizes.ts';
import { Stage } from './stage.ts';
import { prefersStillness } from './stillness.ts';

/** CSS pixels beyond an animal's body that still count as pointing at it. */
const GRACE = 9;
/** Ticks a second below which animals glide from tick to tick. */
const GLIDE_BELOW = 40;
/** Milliseconds. A context that is lost twice within this is being fought over, so the view does without. */
const CONTESTED_WITHIN = 60_000;

/** Draws frames in an element, which it fills. It reads them and changes nothing. */
export class TankView {
  readonly camera: Camera;
  /** Settles once it can draw; rejected if the browser cannot. */
  readonly ready: Promise<void>;
  readonly #host: HTMLElement;
  readonly #drawn: () => void;
  readonly #flashes = new Flashes();
  readonly #observer = new ResizeObserver(() => this.#measure());
  #stage?: Stage;
  #frame?: Frame;
  #glide?: { path: Glide; began: number; lasts: number };
  #size = { width: 0, height: 0, density: 0 };
  #selected = 0;
  #hovered = 0;
  #following = false;
  /** Milliseconds for which ticks have been arriving. Tails beat, and light sways, by this clock. */
  #motion = 0;
  #movingUntil = 0;
  #lastDrawn = 0;
  #request = 0;
  #contextLostAt = -Infinity;
  #destroyed = false;

  /** Views may share a camera. `drawn` is called after each picture. */
  constructor(host: HTMLElement, camera: Camera = new Camera(), drawn: () => void = () => {}) {
    this.camera = camera;
    this.#drawn = drawn;
    this.#host = host;
    this.#observer.observe(host);
    this.ready = this.#mount(true);
  }

  get frame(): Frame | undefined {
    return this.#frame;
  }

  /** `rate` is the ticks a second at which frames are coming, or 0 for one on its own. */
  show(frame: Frame, events: readonly TankEvent[] = [], rate = 0): void {
    const now = performance.now();
    const lively = !prefersStillness();
    const path = lively && rate > 0 && rate < GLIDE_BELOW ? Glide.between(this.#frame, frame) : undefined;
    this.#glide = path && { path, began: now, lasts: Math.min(1000 / rate, 400) };
    this.#movingUntil = rate > 0 ? now + (this.#glide?.lasts ?? 0) + 20 : 0;
    this.#frame = frame;
    if (lively) this.#flashes.add(events, frame.looks, now);
    this.redraw();
  }

  /** Rings two animals by id, or none by 0. The camera may follow the first. */
  highlight(selected: number, hovered: number, following: boolean): void {
    [this.#selected, this.#hovered, this.#following] = [selected, hovered, following];
    this.redraw();
  }

  /** The id of the nearest animal at a point of the screen, or 0. */
  pick(point: Point): number {
    if (!this.#frame) return 0;
    const frame = this.#frame;
    const { id, x, y } = frame;
    const target = this.camera.toWorld(point);
    const { ruling } = frame.scenery;
    const grace = GRACE / this.camera.zoom;
    // In a grid, pointing at an empty cell must not catch a neighbour.
    const reach = (row: number): number => (ruling ? ruling / 2 : radiusIn(frame, row) + grace);
    let best = { id: 0, squared: Infinity };
    for (let row = 0; row < id.length; row++) {
      const squared = (x[row] - target.x) ** 2 + (y[row] - target.y) ** 2;
      if (squared < best.squared && squared <= reach(row) ** 2) best = { id: id[row], squared };
    }
    return best.id;
  }

  /** Draws again before the next paint. Call it after moving the camera. */
  redraw(): void {
    this.#request ||= requestAnimationFrame(() => this.#draw());
  }

  /** The canvas, freshly drawn. WebGL keeps its pixels only until the caller yields. */
  capture(): HTMLCanvasElement | undefined {
    this.#draw();
    return this.#stage?.canvas;
  }

  destroy(): void {
    this.#destroyed = true;
    this.#observer.disconnect();
    cancelAnimationFrame(this.#request);
    this.#unmount();
  }

  async #mount(mayUseWebGl: boolean): Promise<void> {
    const stage = await Stage.create(() => this.redraw(), mayUseWebGl);
    if (this.#destroyed) return stage.destroy();
    stage.canvas.style.cssText = 'display: block; width: 100%; height: 100%';
    stage.canvas.addEventListener('webglcontextlost', () => {
      if (this.#stage !== stage) return;
      this.#unmount();
      const now = performance.now();
      this.#mount(now - this.#contextLostAt > CONTESTED_WITHIN);
      this.#contextLostAt = now;
    });
    this.#host.append(stage.canvas);
    this.#stage = stage;
    this.#measure();
  }

  #unmount(): void {
    const stage = this.#stage;
    this.#stage = undefined;
    stage?.destroy();
  }

  #measure(): void {
    const { clientWidth: width, clientHeight: height } = this.#host;
    this.#size = { width, height, density: devicePixelRatio };
    if (width === 0 || height === 0) return;
    this.#stage?.resize(width, height, devicePixelRatio);
    // Resizing clears the canvas, so waiting for the next frame would flicker.
    this.#draw();
  }

  #draw(): void {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    const { width, height, density } = this.#size;
    if (!this.#stage || !this.#frame || width === 0 || height === 0) return;
    if (density !== devicePixelRatio) {
      this.#measure();
      return;
    }
    const now = performance.now();
    if (this.#movingUntil > this.#lastDrawn) this.#motion += Math.min(now - this.#lastDrawn, 100);
    this.#lastDrawn = now;
    const progress = this.#glide ? (now - this.#glide.began) / this.#glide.lasts : 1;
    const frame = this.#glide && progress < 1 ? this.#glide.path.at(progress) : this.#frame;
    const [selected, hovered] = [this.#selected, this.#hovered].map((id) => (id > 0 ? frame.id.indexOf(id) : -1));
    const { camera } = this;
    camera.frame(frame.scenery.bounds, width, height, Math.min(...frame.looks.map(({ radius }) => radius)));
    if (this.#following && selected >= 0) camera.lookAt({ x: frame.x[selected], y: frame.y[selected] });
    this.#stage.draw({
      frame,
      camera,
      flashes: this.#flashes,
      selected,
      hovered,
      motion: prefersStillness() ? undefined : this.#motion,
    });
    Object.assign(this.#stage.canvas.dataset, this.#stage.facts, { tick: this.#frame.tick });
    if (progress < 1 || this.#flashes.active) this.redraw();
    this.#drawn();
  }
}
