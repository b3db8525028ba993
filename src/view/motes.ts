import { type IParticle, ParticleContainer, type Texture } from 'pixi.js';
import type { Scenery } from '../model/frame.ts';
import { Dice } from '../numerics/dice.ts';

const MOTES = 4500;
/** CSS pixels. */
const SIZE = 2;

/** Plankton, as specks that fade out one by one as their patch is grazed. */
export class Motes {
  readonly container: ParticleContainer;
  readonly #particles: IParticle[];
  /** By mote: its place as shares of the bounds, and how rich its patch must be for it to show. */
  readonly #across = new Float32Array(MOTES);
  readonly #down = new Float32Array(MOTES);
  readonly #threshold = new Float32Array(MOTES);
  #placed = '';

  constructor(texture: Texture) {
    const dice = new Dice(1, 0, 'motes');
    this.#particles = Array.from({ length: MOTES }, (_, i) => {
      [this.#across[i], this.#down[i], this.#threshold[i]] = [dice.next(), dice.next(), 200 * dice.next()];
      return { x: 0.5, y: 0.5, scaleX: 0.5, scaleY: 0.5, anchorX: 0.5, anchorY: 0.5, rotation: 0, color: 0, texture };
    });
    this.container = new ParticleContainer({
      texture,
      particles: this.#particles,
      dynamicProperties: { position: false, color: true },
    });
  }

  draw({ field, bounds }: Scenery, zoom: number): void {
    this.container.visible = field !== undefined;
    if (!field) return;
    const particles = this.#particles;
    const placed = `${bounds.width} ${bounds.height} ${zoom}`;
    if (placed !== this.#placed) {
      this.#placed = placed;
      // On a small screen the same motes crowd together, so they shrink with it.
      const size = SIZE * Math.min(1.6, Math.sqrt((zoom * bounds.width) / 1200));
      particles.forEach((mote, i) => {
        mote.x = bounds.x + this.#across[i] * bounds.width;
        mote.y = bounds.y + this.#down[i] * bounds.height;
        mote.scaleX = mote.scaleY = (size * (0.7 + (i % 5) / 6)) / 8 / zoom;
      });
      this.container.update();
    }
    const { columns, rows, values } = field;
    for (let i = 0; i < MOTES; i++) {
      const patch = ((this.#down[i] * rows) | 0) * columns + ((this.#across[i] * columns) | 0);
      const alpha = Math.max(0, Math.min(105, 3 * (values[patch] - this.#threshold[i])));
      particles[i].color = (alpha << 24) | 0xffffff;
    }
  }
}
