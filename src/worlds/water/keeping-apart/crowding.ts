import { type Marks, SOLID } from '../contacts/marks.ts';
import type { Uses } from '../parts.ts';

type Parts = Uses<'edges' | 'traits'>;

/** Whether the bodies that have been made solid in this tick could all fit in the tank. */
export class Crowding {
  readonly #parts: Parts;
  readonly #marks: Marks;
  /** The tank's area, less theirs. It starts at a fraction so that the engine stores it as a float. */
  #left = 0.5;

  constructor(parts: Parts, marks: Marks) {
    this.#parts = parts;
    this.#marks = marks;
  }

  get overfull(): boolean {
    return this.#left < 0;
  }

  beginTick(): void {
    this.#left = this.#parts.edges.width * this.#parts.edges.height;
  }

  take(row: number): void {
    if (this.#marks.has(row, SOLID)) return;
    const { edges, traits } = this.#parts;
    const radius = traits.radius.at(row);
    this.#marks.add(row, SOLID);
    // A body may be wider than a wrapped tank, and takes only the room that there is.
    this.#left -= Math.PI * Math.min(radius, edges.width / 2) * Math.min(radius, edges.height / 2);
  }
}
