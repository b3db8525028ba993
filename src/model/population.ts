import { InputError } from '../input/errors.ts';
import { formatCount, LIMITS } from '../input/limits.ts';
import type { AnimalTable } from './animal-table.ts';
import type { Clock } from './clock.ts';
import type { Events } from './events.ts';
import type { LifeHistories } from './life-histories.ts';
import { RunError } from './run-error.ts';
import type { SpeciesList } from './species-list.ts';
import { emptyTally, type Tally, tallyExtremes, tallyLoss } from './tallies.ts';

interface Parts {
  readonly clock: Clock;
  readonly table: AnimalTable;
  readonly species: SpeciesList;
  readonly lives: LifeHistories;
  readonly events: Events;
}

/** The only ways to add, convert or lose an animal. Each is counted and reported. */
export class Population {
  nextId = 1;
  /** By species index. */
  tallies: Tally[];
  /** Meals so far, by the prey's species index and then the eater's. A pair that has had none may be missing. */
  eaten: number[][];
  /** Plankton eaten so far, as food, by species index. */
  grazed: Float64Array;
  /** Goes up whenever an animal joins or leaves a species. */
  changes = 0;
  readonly #parts: Parts;
  readonly #maxAnimals: number;
  #deadRows: number[] = [];
  /** While `addTogether` runs: the parent of each animal that listeners have yet to hear of. */
  #unheard?: (number | undefined)[];

  constructor(parts: Parts, maxAnimals: number) {
    this.#parts = parts;
    this.#maxAnimals = maxAnimals;
    this.tallies = parts.species.all.map(emptyTally);
    this.eaten = parts.species.all.map(() => []);
    this.grazed = new Float64Array(this.eaten.length);
  }

  /** Whether any row awaits the sweep. */
  get anyDead(): boolean {
    return this.#deadRows.length > 0;
  }

  /** Each pair that has had a meal: the prey's species index, the eater's, and how many. */
  meals(): [number, number, number][] {
    return this.eaten.flatMap((meals, prey) =>
      meals.flatMap((count, eater): [number, number, number][] => [[prey, eater, count]]),
    );
  }

  /** Throws an `InputError` unless that many more animals are within the limit. */
  checkRoom(more: number): void {
    const total = this.#parts.table.count + more;
    if (total <= this.#maxAnimals) return;
    throw new InputError(
      `${formatCount(total)} animals are more than the limit here of ${formatCount(this.#maxAnimals)}`,
    );
  }

  /** As `checkRoom`, and then grows the table at one go. */
  makeRoom(more: number): void {
    this.checkRoom(more);
    this.#parts.table.reserve(this.#parts.table.count + more);
  }

  /** Stops the run unless that many more living animals are within the limit. */
  stopUnlessRoom(more: number): void {
    const { clock, table } = this.#parts;
    if (table.count - this.#deadRows.length + more <= this.#maxAnimals) return;
    const limit = formatCount(this.#maxAnimals);
    throw new RunError(`the population passed the limit of ${limit} animals at tick ${clock.tick}`);
  }

  /**
   * Adds an animal, and returns its row. `fill` gets the row with only its id, species and traits set, and
   * listeners hear of it afterwards: as `born` if it has a parent, or else `placed`. This may replace the table's arrays.
   */
  add(species: number, fill: (row: number) => void, parent?: number): number {
    const { table, lives } = this.#parts;
    this.stopUnlessRoom(1);
    if (this.nextId > LIMITS.counter) throw new RunError(`the run has used all ${formatCount(LIMITS.counter)} ids`);
    const row = table.add();
    table.columns.id[row] = this.nextId++;
    const tally = this.#join(row, species);
    if (parent === undefined) tally.placed++;
    else tally.born++;
    fill(row);
    lives.begin(row, parent);
    if (this.#unheard) this.#unheard.push(parent);
    else this.#announce(row, parent);
    return row;
  }

  /** `add` adds some animals, and `complete` is given all their rows before listeners hear of any. */
  addTogether(add: () => void, complete: (rows: Int32Array) => void): void {
    const { table } = this.#parts;
    const first = table.count;
    const parents: (number | undefined)[] = [];
    this.#unheard = parents;
    try {
      add();
    } finally {
      this.#unheard = undefined;
    }
    complete(table.rowNumbers().subarray(first, table.count));
    for (let nth = 0; nth < parents.length; nth++) this.#announce(first + nth, parents[nth]);
  }

  /** Marks a living animal dead. Its row stays until the sweep. A `killer` has eaten it. */
  kill(row: number, cause: string, killer?: number): void {
    const { table, events } = this.#parts;
    table.columns.dead[row] = 1;
    this.#deadRows.push(row);
    const { species } = table.columns;
    tallyLoss(this.tallies[species[row]], cause);
    this.changes++;
    if (killer !== undefined)
      this.eaten[species[row]][species[killer]] = (this.eaten[species[row]][species[killer]] ?? 0) + 1;
    events.report(cause, row, killer, true);
  }

  /** Listeners hear first, while it is still wholly of its old species. */
  convert(row: number, species: number, converter?: number): void {
    const { table, events } = this.#parts;
    events.report('converted', row, converter);
    tallyLoss(this.tallies[table.columns.species[row]], 'converted');
    this.#join(row, species).joined++;
  }

  /** Removes the dead, and notes each species' extremes. */
  sweep(): void {
    if (this.#deadRows.length > 0) {
      this.#parts.table.sweep(this.#deadRows);
      this.#deadRows = [];
    }
    for (const tally of this.tallies) tallyExtremes(tally);
  }

  /** Moves the books to a new list of species. `predecessor` gives each one's old index, `successor` the reverse, and -1 is none. */
  renumber(predecessor: readonly number[], successor: readonly number[]): void {
    this.tallies = predecessor.map((old) => this.tallies[old] ?? emptyTally());
    this.grazed = Float64Array.from(predecessor, (old) => this.grazed[old] ?? 0);
    this.eaten = predecessor.map((prey) => {
      const meals: number[] = [];
      this.eaten[prey]?.forEach((count, eater) => {
        if (successor[eater] >= 0) meals[successor[eater]] = count;
      });
      return meals;
    });
    this.changes++;
  }

  #announce(row: number, parent: number | undefined): void {
    this.#parts.events.report(parent === undefined ? 'placed' : 'born', row, parent);
  }

  #join(row: number, species: number): Tally {
    this.changes++;
    this.#parts.table.columns.species[row] = species;
    this.#parts.species.resetTraits(row);
    this.tallies[species].count++;
    return this.tallies[species];
  }
}
