import type { VelocitySource } from '../../../model/animal.ts';
import type { Columns } from '../../../model/animal-table.ts';
import type { Trait } from '../../../model/trait.ts';
import { eastward, southward } from '../../../numerics/compass.ts';
import type { AnimalTraits } from '../species.ts';

/** What the columns dx and dy mean. A swimmer's are a unit heading, and a ballistic body's are its velocity. */
export class Velocities implements VelocitySource {
  readonly #columns: Columns;
  readonly #speed: Trait;
  readonly #ballistic: Trait;

  constructor(columns: Columns, { speed, ballistic }: AnimalTraits) {
    this.#columns = columns;
    this.#speed = speed;
    this.#ballistic = ballistic;
  }

  /** What (dx, dy) is multiplied by to give the velocity that it moves at. */
  scaleOf(row: number): number {
    return this.#ballistic.at(row) === 1 ? 1 : this.#speed.at(row);
  }

  speedOf(row: number): number {
    return this.#ballistic.at(row) === 1 ? this.#lengthOf(row) : this.#speed.at(row);
  }

  vxOf(row: number): number {
    return this.#columns.dx[row] * this.#reportedScaleOf(row);
  }

  vyOf(row: number): number {
    return this.#columns.dy[row] * this.#reportedScaleOf(row);
  }

  /** Points an animal along a heading. The speed matters only to a ballistic body. */
  launch(row: number, heading: number, speed: number = this.#speed.at(row)): void {
    const length = this.#ballistic.at(row) === 1 ? speed : 1;
    this.#columns.dx[row] = eastward(heading) * length;
    this.#columns.dy[row] = southward(heading) * length;
  }

  /** Points an animal along a heading, at the speed that it has. */
  turnTo(row: number, heading: number): void {
    this.launch(row, heading % 360, this.speedOf(row));
  }

  /** Sets a body's velocity, or turns a swimmer along it. A swimmer given none keeps its heading. */
  aim(row: number, vx: number, vy: number): void {
    const length = this.#ballistic.at(row) === 1 ? 1 : Math.sqrt(vx * vx + vy * vy);
    if (length === 0) return;
    this.#columns.dx[row] = vx / length;
    this.#columns.dy[row] = vy / length;
  }

  /** Sets the velocity that the glass has left it with. A swimmer's heading is only mirrored, so it stays exact. */
  rebound(row: number, vx: number, vy: number): void {
    const { dx, dy } = this.#columns;
    if (this.#ballistic.at(row) === 1) this.aim(row, vx, vy);
    else {
      dx[row] *= 1 - 2 * +(vx * dx[row] < 0);
      dy[row] *= 1 - 2 * +(vy * dy[row] < 0);
    }
  }

  /** Keeps the direction of a swimmer that has just become ballistic, or the reverse. */
  changeMover(row: number): void {
    const { dx, dy } = this.#columns;
    if (this.#ballistic.at(row) === 1) this.aim(row, dx[row] * this.#speed.at(row), dy[row] * this.#speed.at(row));
    else if (dx[row] === 0 && dy[row] === 0) this.launch(row, 0);
    else this.aim(row, dx[row], dy[row]);
  }

  /** It differs from `scaleOf` only by the rounding in a unit heading. Resolvers read that last bit, so stored runs depend on it. */
  #reportedScaleOf(row: number): number {
    const speed = this.speedOf(row);
    return speed && speed / this.#lengthOf(row);
  }

  #lengthOf(row: number): number {
    const { dx, dy } = this.#columns;
    return Math.sqrt(dx[row] * dx[row] + dy[row] * dy[row]);
  }
}
