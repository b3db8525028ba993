import type { TankEvent } from '../model/events.ts';
import type { Look } from '../model/look.ts';
import type { ShapeLayer } from './shape-layer.ts';

/** Milliseconds. */
const LIFE = 550;
const MOST = 40;

interface Sign {
  readonly shape: 'ring' | 'sparkle';
  readonly color: string;
}

/** By event. */
const SIGNS = new Map<string, Sign>([
  ['eaten', { shape: 'ring', color: '#ffb199' }],
  ['born', { shape: 'sparkle', color: '#fff6c9' }],
]);

/** A brief sign of each meal and birth. */
export class Flashes {
  #live: { event: TankEvent; sign: Sign; radius: number; began: number }[] = [];

  get active(): boolean {
    return this.#live.length > 0;
  }

  add(events: readonly TankEvent[], looks: readonly Look[], now: number): void {
    for (const event of events) {
      if (this.#live.length === MOST) return;
      const sign = SIGNS.get(event.event);
      const look = looks.find(({ name }) => name === event.species);
      if (sign && look) this.#live.push({ event, sign, radius: look.radius, began: now });
    }
  }

  draw(layer: ShapeLayer, now: number): void {
    this.#live = this.#live.filter(({ began }) => now - began < LIFE);
    for (const { event, sign, radius, began } of this.#live) {
      const { shape, color } = sign;
      const age = Math.max(0, now - began) / LIFE;
      const size = radius * (shape === 'ring' ? 1.5 + 3 * Math.sqrt(age) : 3 * Math.sin(Math.PI * age) + 0.1);
      layer.add(shape, event.x, event.y, size, size, color, 0.9 * (1 - age * age), age);
    }
  }
}
