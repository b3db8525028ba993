import type { Scenery } from '../../model/frame.ts';
import { withRoom } from '../../numerics/arrays.ts';
import type { Basin } from './basin.ts';
import type { Ledger } from './ledger.ts';
import { PLANKTON, type PlanktonSettings, patchesOf } from './schema.ts';

/** Food that grows in a grid of patches, and is grazed. */
export class Plankton {
  /** Food on each patch, row by row. */
  readonly stock: Float64Array;
  readonly #basin: Basin;
  readonly #settings: PlanktonSettings;
  readonly #columns: number;
  readonly #rows: number;
  /** By patch: what its grazers want, and then the share of that which they get. */
  readonly #demand: Float64Array;
  #patchOf: Int32Array = new Int32Array(0);

  constructor(basin: Basin, settings: PlanktonSettings) {
    this.#basin = basin;
    this.#settings = settings;
    [this.#columns, this.#rows] = patchesOf(basin.settings, settings);
    this.stock = new Float64Array(this.#columns * this.#rows).fill(settings.capacity);
    this.#demand = new Float64Array(this.stock.length);
  }

  /** Where a patch cannot satisfy its grazers, each gets the same share of what it wanted. */
  grazeAndRegrow(ledger: Ledger): void {
    const { life, columns, table, width, height } = this.#basin;
    const { species, x, y, food, dead } = columns;
    const { foodCap } = table;
    const { capacity, regrowth } = this.#settings;
    const { count } = life.herd;
    const bite = new Float64Array(this.#basin.species.map((kind) => (kind.eats?.includes(PLANKTON) ? kind.bite : 0)));
    this.#patchOf = withRoom(this.#patchOf, count);
    const patchOf = this.#patchOf;
    const { stock } = this;
    const demand = this.#demand.fill(0);
    const across = this.#columns;
    const down = this.#rows;
    const scaleX = across / width;
    const scaleY = down / height;
    const appetite = (row: number): number =>
      dead[row] ? 0 : Math.min(bite[species[row]], foodCap[species[row]] - food[row]);

    for (let row = 0; row < count; row++) {
      const patch = Math.min((y[row] * scaleY) | 0, down - 1) * across + Math.min((x[row] * scaleX) | 0, across - 1);
      patchOf[row] = patch;
      demand[patch] += appetite(row);
    }
    let grazed = 0;
    for (let patch = 0; patch < stock.length; patch++) {
      const taken = Math.min(demand[patch], stock[patch]);
      if (demand[patch] > 0) demand[patch] = taken / demand[patch];
      stock[patch] = Math.min(stock[patch] - taken + regrowth, capacity);
      grazed += taken;
    }
    for (let row = 0; row < count; row++) {
      food[row] = Math.min(food[row] + appetite(row) * demand[patchOf[row]], foodCap[species[row]]);
    }
    ledger.grazed += grazed;
  }

  field(): Scenery['field'] {
    const scale = 255 / this.#settings.capacity;
    const values = new Uint8Array(this.stock.length);
    for (let patch = 0; patch < values.length; patch++) values[patch] = this.stock[patch] * scale + 0.5;
    return { columns: this.#columns, rows: this.#rows, values };
  }
}
