import { type IParticle, ParticleContainer, type Texture } from 'pixi.js';
import type { Scenery } from '../model/frame.ts';
import { Dice } from '../numerics/dice.ts';
import { clamp, wrap } from '../numerics/space.ts';

const SPECKS = 700;
/** Ticks for which a speck drifts, before it starts again. Without that, they would gather where currents meet. */
const LIFE = 240;
/** Ticks. Specks move no further in one picture, so that they can be followed when the clock is fast. */
const LONGEST_STEP = 4;
/** A speck is drawn out over the way that it goes in this many ticks, so a still picture shows the current too. */
const TRAIL = 14;

/** The current, as specks that it carries. */
export class CurrentLayer {
  readonly container: ParticleContainer;
  readonly #particles: IParticle[];
  readonly #dice = new Dice(1, 0, 'current');
  /** By speck: its place as shares of the bounds, and its ticks of drifting. */
  readonly #across = Float32Array.from({ length: SPECKS }, () => this.#dice.next());
  readonly #down = Float32Array.from({ length: SPECKS }, () => this.#dice.next());
  readonly #age = Float32Array.from({ length: SPECKS }, () => LIFE * this.#dice.next());
  #tick = 0;

  constructor(texture: Texture) {
    // Fractions, so that the engine stores these as floats from the start.
    const still = { x: 0.5, y: 0.5, scaleX: 0.5, scaleY: 0.5, anchorX: 0.5, anchorY: 0.5, rotation: 0.5, color: 0 };
    this.#particles = Array.from({ length: SPECKS }, () => ({ ...still, texture }));
    const dynamicProperties = { position: true, vertex: true, rotation: true, color: true };
    this.container = new ParticleContainer({ texture, particles: this.#particles, dynamicProperties });
    this.container.update();
  }

  /** Specks stand still while `tick` does. */
  draw({ current, bounds }: Scenery, zoom: number, tick: number): void {
    const ticks = clamp(tick - this.#tick, 0, LONGEST_STEP);
    this.#tick = tick;
    this.container.visible = current !== undefined;
    if (!current) return;
    const { columns, rows } = current;
    const [across, down, age] = [this.#across, this.#down, this.#age];
    const thick = 1.8 / zoom;
    this.#particles.forEach((speck, i) => {
      age[i] += ticks;
      if (age[i] >= LIFE) [across[i], down[i], age[i]] = [this.#dice.next(), this.#dice.next(), 0];
      const [column, row] = [across[i] * columns - 0.5, down[i] * rows - 0.5];
      const [vx, vy] = [between(current.x, columns, column, row), between(current.y, columns, column, row)];
      across[i] = wrap(across[i] + (vx * ticks) / bounds.width, 1);
      down[i] = wrap(down[i] + (vy * ticks) / bounds.height, 1);
      speck.x = bounds.x + across[i] * bounds.width;
      speck.y = bounds.y + down[i] * bounds.height;
      speck.rotation = Math.atan2(vy, vx);
      const length = thick + Math.min(TRAIL * Math.hypot(vx, vy), 30 / zoom);
      speck.scaleX = length / speck.texture.width;
      speck.scaleY = thick / speck.texture.height;
      // One that would stick out of the tank is hidden.
      const room = Math.min(
        Math.min(across[i], 1 - across[i]) * bounds.width,
        Math.min(down[i], 1 - down[i]) * bounds.height,
      );
      speck.color = ((room < length / 2 ? 0 : 75 * Math.sin((Math.PI * age[i]) / LIFE)) << 24) | 0xffffff;
    });
  }
}

/** A grid's value between the centres of its cells. */
function between(values: Float32Array, columns: number, column: number, row: number): number {
  const rows = values.length / columns;
  const [x, y] = [clamp(column, 0, columns - 1), clamp(row, 0, rows - 1)];
  const along = (line: number): number => {
    const left = values[line * columns + Math.floor(x)];
    return left + (values[line * columns + Math.ceil(x)] - left) * (x % 1);
  };
  const upper = along(Math.floor(y));
  return upper + (along(Math.ceil(y)) - upper) * (y % 1);
}
