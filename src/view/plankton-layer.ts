import { type IParticle, ParticleContainer, type Texture } from 'pixi.js';
import type { Scenery } from '../model/frame.ts';
import { Dice } from '../numerics/dice.ts';

const SPECKS = 4500;
/** CSS pixels. */
const SIZE = 2;
/** Square CSS pixels for each speck. A small picture shows fewer, so that they do not drown the fish. */
const ROOM = 110;

/** Plankton, as specks that fade out one by one as their patch is grazed. */
export class PlanktonLayer {
  readonly container: ParticleContainer;
  readonly #particles: IParticle[];
  /** By speck: its place as shares of the bounds, and how rich its patch must be for it to show. */
  readonly #across = new Float32Array(SPECKS);
  readonly #down = new Float32Array(SPECKS);
  readonly #threshold = new Float32Array(SPECKS);
  #placed = '';

  constructor(texture: Texture) {
    const dice = new Dice(1, 0, 'specks');
    this.#particles = Array.from({ length: SPECKS }, (_, i) => {
      [this.#across[i], this.#down[i], this.#threshold[i]] = [dice.next(), dice.next(), 200 * dice.next()];
      // Fractions, so that the engine stores these as floats from the start.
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
      // On a small screen the same specks crowd together, so they shrink with it.
      const size = SIZE * Math.min(1.6, Math.sqrt((zoom * bounds.width) / 1200));
      particles.forEach((speck, i) => {
        speck.x = bounds.x + this.#across[i] * bounds.width;
        speck.y = bounds.y + this.#down[i] * bounds.height;
        speck.scaleX = speck.scaleY = (size * (0.7 + (i % 5) / 6)) / 8 / zoom;
      });
      this.container.update();
    }
    const { columns, rows, values } = field;
    const shown = (bounds.width * bounds.height * zoom * zoom) / ROOM;
    for (let i = 0; i < SPECKS; i++) {
      const patch = ((this.#down[i] * rows) | 0) * columns + ((this.#across[i] * columns) | 0);
      const alpha = Math.max(0, Math.min(105, 3 * (values[patch] - this.#threshold[i])));
      particles[i].color = ((i < shown ? alpha : 0) << 24) | 0xffffff;
    }
  }
}
