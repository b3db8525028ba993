import { headingOf } from '../numerics/compass.ts';
import type { Columns, Herd } from './herd.ts';
import type { PSpecies } from './species.ts';

/** Where a `PAnimal` reads from. */
export interface AnimalSource {
  readonly herd: Herd;
  readonly species: readonly PSpecies[];
  speedOf(row: number): number;
}

/** An animal's values at one moment, as plain data. */
export interface AnimalRecord {
  readonly id: number;
  readonly species: string;
  readonly x: number;
  readonly y: number;
  readonly heading: number;
  readonly speed: number;
  readonly food: number;
  readonly age: number;
  readonly meals: number;
}

/**
 * A read-only view of one animal. Within a tick an animal has one view, so `===` compares them;
 * across ticks, compare ids. A view that is kept follows its animal. Once that has been swept out,
 * `id` and `alive` still answer and everything else throws.
 */
export class PAnimal {
  readonly #source: AnimalSource;
  readonly #id: number;
  #lastRow: number;

  constructor(source: AnimalSource, row: number) {
    this.#source = source;
    this.#id = source.herd.columns.id[row];
    this.#lastRow = row;
  }

  /** For worlds: the animal's row in `source`, or -1 if it has been swept out. */
  static rowIn(source: AnimalSource, animal: PAnimal): number {
    if (!(animal instanceof PAnimal) || animal.#source !== source) {
      throw new TypeError(`expected an animal of this tank, but got ${animal}`);
    }
    return animal.#find();
  }

  get id(): number {
    return this.#id;
  }
  get alive(): boolean {
    const row = this.#find();
    return row >= 0 && this.#columns.dead[row] === 0;
  }
  get species(): PSpecies {
    return this.#source.species[this.#columns.species[this.#row]];
  }
  get x(): number {
    return this.#columns.x[this.#row];
  }
  get y(): number {
    return this.#columns.y[this.#row];
  }
  /** Compass degrees: 0 is up, 90 is right. */
  get heading(): number {
    return headingOf(this.#columns.dx[this.#row], this.#columns.dy[this.#row]);
  }
  /** Units per tick. */
  get speed(): number {
    return this.#source.speedOf(this.#row);
  }
  get vx(): number {
    return this.#columns.dx[this.#row] * this.#pace;
  }
  get vy(): number {
    return this.#columns.dy[this.#row] * this.#pace;
  }
  get food(): number {
    return this.#columns.food[this.#row];
  }
  /** Ticks. */
  get age(): number {
    return this.#columns.age[this.#row];
  }
  /** How many animals it has eaten. */
  get meals(): number {
    return this.#columns.meals[this.#row];
  }

  toJSON(): AnimalRecord {
    const { id, species, x, y, heading, speed, food, age, meals } = this;
    return { id, species: species.name, x, y, heading, speed, food, age, meals };
  }

  /** What `console.log` shows in Node. */
  [Symbol.for('nodejs.util.inspect.custom')](): object {
    return this.#find() < 0 ? { id: this.id, alive: false } : this.toJSON();
  }

  get #columns(): Columns {
    return this.#source.herd.columns;
  }

  get #pace(): number {
    const dx = this.#columns.dx[this.#row];
    const dy = this.#columns.dy[this.#row];
    return this.speed && this.speed / Math.sqrt(dx * dx + dy * dy);
  }

  get #row(): number {
    const row = this.#find();
    if (row < 0) throw new Error(`animal ${this.#id} has died and been swept out; check \`alive\` first`);
    return row;
  }

  #find(): number {
    const { herd } = this.#source;
    if (this.#lastRow >= 0 && herd.columns.id[this.#lastRow] !== this.#id) this.#lastRow = herd.rowOf(this.#id);
    return this.#lastRow;
  }
}
