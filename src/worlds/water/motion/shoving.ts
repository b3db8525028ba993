import type { Uses } from '../parts.ts';
import { Impact } from './impact.ts';

type Parts = Uses<'table' | 'edges' | 'habitat' | 'traits'>;

/** Surfaces that one shove may slide along. Two that hold it end it. */
const MOST_SURFACES = 3;

/** Shifts bodies that are pushed, behind glass. None goes into a zone that blocks it, or through one. */
export class Shoving {
  /** Where the latest shove ended. Starting at a fraction has the engine store each as a float. */
  x = 0.5;
  y = 0.5;
  readonly #parts: Parts;
  readonly #impact: Impact;
  readonly #course = { species: 0, radius: 0.5, x: 0.5, y: 0.5, vx: 0.5, vy: 0.5, ax: 0, ay: 0 };

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#impact = new Impact(parts.edges);
  }

  shove(row: number, fromX: number, fromY: number, toX: number, toY: number): void {
    const { table, edges, habitat, traits } = this.#parts;
    const radius = traits.radius.at(row);
    const solids = habitat.solidsFor(row);
    this.x = edges.insideX(toX, radius);
    this.y = edges.insideY(toY, radius);
    if (!solids) return;
    const impact = this.#impact;
    const course = this.#course;
    course.species = table.columns.species[row];
    course.radius = radius;
    course.x = fromX;
    course.y = fromY;
    for (let met = 0; met < MOST_SURFACES; met++) {
      course.vx = this.x - course.x;
      course.vy = this.y - course.y;
      impact.time = 1;
      if (!impact.find(course, solids)) return;
      course.x = edges.insideX(course.x + course.vx * impact.time, radius);
      course.y = edges.insideY(course.y + course.vy * impact.time, radius);
      const beyond = impact.speed * (1 - impact.time);
      this.x = edges.insideX(this.x + impact.nx * beyond, radius);
      this.y = edges.insideY(this.y + impact.ny * beyond, radius);
    }
    this.x = course.x;
    this.y = course.y;
  }

  /** Shoves a body from where the table has it, and leaves it there. */
  shift(row: number, toX: number, toY: number): void {
    const { x, y } = this.#parts.table.columns;
    this.shove(row, x[row], y[row], toX, toY);
    x[row] = this.x;
    y[row] = this.y;
  }
}
