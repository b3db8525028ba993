import type { Basin } from './basin.ts';

const ENTRIES = ['stocked', 'grazed', 'eaten', 'fed', 'burnt', 'lost'] as const;
export type FoodTotals = Record<(typeof ENTRIES)[number], number>;

/**
 * The food account. The animals' stores always add up to
 * stocked + grazed + eaten + fed − burnt − lost.
 */
export class Ledger implements FoodTotals {
  /** Brought in by placed animals. */
  stocked = 0;
  grazed = 0;
  /** The `foodValue` of all prey. */
  eaten = 0;
  /** Given by a resolver, less what it took. */
  fed = 0;
  burnt = 0;
  /** What did not fit in a store, and the stores of the dead. */
  lost = 0;
  readonly #basin: Basin;

  constructor(basin: Basin) {
    this.#basin = basin;
  }

  /** Adds food that has been entered elsewhere to a store. Any excess is lost. */
  fill(row: number, amount: number): void {
    const { food, species } = this.#basin.columns;
    const offered = food[row] + amount;
    food[row] = Math.min(offered, this.#basin.table.foodCap[species[row]]);
    this.lost += offered - food[row];
  }

  /** Kills an animal, and writes off its store. */
  kill(row: number, cause: string, killer?: number): void {
    this.lost += this.#basin.columns.food[row];
    this.#basin.life.kill(row, cause, killer);
  }

  totals(): FoodTotals {
    return Object.fromEntries(ENTRIES.map((entry) => [entry, this[entry]])) as FoodTotals;
  }

  restore(totals: FoodTotals): void {
    for (const entry of ENTRIES) this[entry] = totals[entry];
  }
}
