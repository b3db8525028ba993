import { fieldOf } from '../../../input/field.ts';
import type { Formula } from '../../../model/formulas/formula.ts';
import { siteAt } from '../../../model/formulas/site.ts';
import type { Scenery } from '../../../model/frame.ts';
import { withRoom } from '../../../numerics/arrays.ts';
import type { Uses } from '../parts.ts';
import { type PlanktonSettings, plankton, type TankSettings } from '../schema.ts';
import { Patches } from './patches.ts';

type Parts = Uses<'table' | 'edges' | 'traits' | 'ledger' | 'population' | 'formulas'>;

/** One number for all patches, or a formula for each. */
type PerPatch = number | Formula;

/** Patches along one side of a tank whose plankton is left out, so that a huge one stays within the limit. */
const MOST_DEFAULT_PATCHES = 1000;

export function defaultPlankton({ width, height }: TankSettings): PlanktonSettings {
  const settings = plankton.parse({});
  return { ...settings, patch: Math.max(settings.patch, Math.max(width, height) / MOST_DEFAULT_PATCHES) };
}

/** Food that grows in a grid of patches, and is grazed. */
export class Plankton {
  /** Food on each patch, line by line. */
  readonly stock: Float64Array;
  readonly patches: Patches;
  readonly #parts: Parts;
  readonly #capacity: PerPatch;
  readonly #regrowth: PerPatch;
  /** By patch: what its grazers want, and then the share of that which they get. */
  readonly #demand: Float64Array;
  /** By row. */
  #patchOf: Int32Array = new Int32Array(0);
  #appetite: Float64Array = new Float64Array(0);

  constructor(parts: Parts, settings: PlanktonSettings) {
    this.#parts = parts;
    this.patches = new Patches(parts.edges, settings);
    [this.#capacity, this.#regrowth] = (['capacity', 'regrowth'] as const).map((name) => {
      const value = settings[name];
      return typeof value === 'number'
        ? value
        : parts.formulas.at(siteAt(['plankton', name], value, fieldOf(plankton.shape[name])));
    });
    this.stock = new Float64Array(this.patches.across * this.patches.down);
    this.#demand = new Float64Array(this.stock.length);
  }

  /** Patches start full. */
  fill(): void {
    const capacity = this.#byPatch(this.#capacity);
    if (capacity.length > 1) this.stock.set(capacity);
    else this.stock.fill(capacity[0]);
  }

  /** Where a patch cannot satisfy its grazers, each gets the same share of what it wanted. */
  grazeAndRegrow(): void {
    const { table, traits, ledger, population } = this.#parts;
    const { food, dead, species } = table.columns;
    const { foodCap, bite, grazes } = traits;
    const capacity = this.#byPatch(this.#capacity);
    const regrowth = this.#byPatch(this.#regrowth);
    // All ones where each patch has its own value, and else all zeros.
    const ownCapacity = capacity.length > 1 ? -1 : 0;
    const ownRegrowth = regrowth.length > 1 ? -1 : 0;
    const { count } = table;
    this.#patchOf = withRoom(this.#patchOf, count);
    this.#appetite = withRoom(this.#appetite, count);
    const patchOf = this.#patchOf;
    const appetite = this.#appetite;
    const { stock, patches } = this;
    const demand = this.#demand.fill(0);

    patches.locate(table.columns, table.rowNumbers(), count, patchOf);
    for (let row = 0; row < count; row++) {
      appetite[row] = dead[row] ? 0 : Math.min(grazes.at(row) * bite.at(row), foodCap.at(row) - food[row]);
      demand[patchOf[row]] += appetite[row];
    }
    let grazed = 0;
    for (let patch = 0; patch < stock.length; patch++) {
      const taken = Math.min(demand[patch], stock[patch]);
      // Chosen by multiplying, since a branch here would be guessed wrong too often.
      const wanted = +(demand[patch] > 0);
      demand[patch] = taken / (wanted * demand[patch] + (1 - wanted));
      stock[patch] = Math.min(stock[patch] - taken + regrowth[patch & ownRegrowth], capacity[patch & ownCapacity]);
      grazed += taken;
    }
    const bySpecies = population.grazed;
    for (let row = 0; row < count; row++) {
      const taken = appetite[row] * demand[patchOf[row]];
      food[row] = Math.min(food[row] + taken, foodCap.at(row));
      bySpecies[species[row]] += taken;
    }
    ledger.grazed += grazed;
  }

  field(): Scenery['field'] {
    const fullest = (most: number, amount: number): number => Math.max(most, amount || 0);
    const capacity = this.#byPatch(this.#capacity, true).reduce(fullest, 0);
    // A capacity that has just fallen is still exceeded until the next live step.
    const scale = 255 / (typeof this.#capacity === 'number' ? capacity : this.stock.reduce(fullest, capacity));
    const values = new Uint8Array(this.stock.length);
    for (let patch = 0; patch < values.length; patch++) values[patch] = this.stock[patch] * scale + 0.5;
    return { columns: this.patches.across, rows: this.patches.down, values };
  }

  /** A number gives one value, for all patches. */
  #byPatch(setting: PerPatch, lenient = false): Float64Array {
    return typeof setting === 'number' ? Float64Array.of(setting) : setting.values(this.patches.all, lenient);
  }
}
