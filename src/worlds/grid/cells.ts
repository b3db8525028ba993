import type { Columns } from '../../model/herd.ts';
import type { Life } from '../../model/life.ts';
import { eastward, southward } from '../../numerics/compass.ts';
import { wrap } from '../../numerics/space.ts';
import { DIRECTIONS, HEADING, STEP_X, STEP_Y } from './directions.ts';
import { type GridSettings, type GridSpecies, HORIZON, isOnGrid } from './schema.ts';

export type GridColumns = Columns & {
  /** Compass degrees, in [0, 360). */
  heading: Float64Array;
  /** Moves since it was born or last ate. */
  hunger: Int32Array;
};

/** What a cell can hold besides an animal's row. */
export const EMPTY = -1;
export const OUTSIDE = -2;

/** Up to this many cells get an array. A larger or unbounded grid keeps only its occupied cells, in a map. */
const MOST_DENSE = 1 << 24;

/** Who stands where. Every arrival, move and death goes through here, so no cell ever holds two. */
export class Cells {
  readonly life: Life;
  readonly columns: GridColumns;
  readonly #settings: GridSettings;
  /** Each holds a row plus 1. */
  readonly #dense?: Int32Array;
  readonly #sparse = new Map<number, number>();
  #layout = -1;

  constructor(life: Life, settings: GridSettings) {
    const area = settings.columns * settings.rows;
    this.life = life;
    this.columns = life.herd.extend({
      heading: new Float64Array(0) as Float64Array,
      hunger: new Int32Array(0) as Int32Array,
    });
    this.#settings = settings;
    this.#dense = settings.bounded && area <= MOST_DENSE ? new Int32Array(area) : undefined;
  }

  /** Must be called before cells are read, whenever rows may have been swept or loaded. */
  refresh(): void {
    const { herd } = this.life;
    if (this.#layout === herd.layout) return;
    const { x, y, dead } = this.columns;
    for (let row = 0; row < herd.count; row++) if (!dead[row]) this.#set(x[row], y[row], row);
    this.#layout = herd.layout;
  }

  speciesAt(row: number): GridSpecies {
    return this.life.species[this.columns.species[row]] as GridSpecies;
  }

  at(x: number, y: number): number {
    if (!isOnGrid(this.#settings, x, y)) return OUTSIDE;
    const key = this.#key(x, y);
    return (this.#dense ? this.#dense[key] : (this.#sparse.get(key) ?? 0)) - 1;
  }

  ahead(row: number, direction: number, steps = 1): number {
    return this.at(this.columns.x[row] + steps * STEP_X[direction], this.columns.y[row] + steps * STEP_Y[direction]);
  }

  /** Whether the next cell is empty, or holds its prey. */
  isOpen(row: number, direction: number): boolean {
    const there = this.ahead(row, direction);
    return there === EMPTY || (there >= 0 && this.speciesAt(row).canEat(this.speciesAt(there)));
  }

  emptyDirections(row: number): number[] {
    return DIRECTIONS.filter((direction) => this.ahead(row, direction) === EMPTY);
  }

  face(row: number, heading: number): void {
    const direction = HEADING.indexOf(heading);
    this.columns.heading[row] = direction < 0 ? wrap(heading, 360) : heading;
    this.columns.dx[row] = direction < 0 ? eastward(heading) : STEP_X[direction];
    this.columns.dy[row] = direction < 0 ? southward(heading) : STEP_Y[direction];
  }

  /** Moves into a cell that is empty or holds prey, which it eats. */
  move(row: number, direction: number, steps = 1): void {
    const { x, y } = this.columns;
    this.#set(x[row], y[row], EMPTY);
    x[row] += steps * STEP_X[direction];
    y[row] += steps * STEP_Y[direction];
    this.life.report('moved', row);
    this.#occupy(row);
  }

  /** Puts a new animal in a cell that is empty or holds its prey. */
  add(species: number, x: number, y: number, heading: number, parent?: number): void {
    const row = this.life.spawn(species, x, y, parent);
    this.#layout = this.life.herd.layout;
    this.face(row, heading);
    this.#occupy(row);
  }

  bear(parent: number, direction: number, heading: number): void {
    const { species, x, y } = this.columns;
    this.add(species[parent], x[parent] + STEP_X[direction], y[parent] + STEP_Y[direction], heading, parent);
  }

  kill(row: number, cause: string, killer?: number): void {
    this.#set(this.columns.x[row], this.columns.y[row], EMPTY);
    this.life.kill(row, cause, killer);
  }

  #occupy(row: number): void {
    const { x, y, meals, hunger } = this.columns;
    const prey = this.at(x[row], y[row]);
    if (prey >= 0) {
      this.kill(prey, 'eaten', row);
      meals[row]++;
      hunger[row] = 0;
    }
    this.#set(x[row], y[row], row);
  }

  #key(x: number, y: number): number {
    return y * (this.#settings.bounded ? this.#settings.columns : 2 * HORIZON + 1) + x;
  }

  #set(x: number, y: number, row: number): void {
    const key = this.#key(x, y);
    if (this.#dense) this.#dense[key] = row + 1;
    else if (row === EMPTY) this.#sparse.delete(key);
    else this.#sparse.set(key, row + 1);
  }
}
