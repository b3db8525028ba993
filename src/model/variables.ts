import { fold } from '../input/names.ts';
import { clamp } from '../numerics/space.ts';
import type { AnimalTable, Column } from './animal-table.ts';
import { type Kept, type KeptFields, keptBy } from './kept.ts';

/** One column serves every species that keeps a number of its name. It holds 0 for the animals of the others. */
export interface Variable {
  /** As the first species to have it spells it. */
  readonly name: string;
  readonly column: Column<Float64Array>;
  /** By species index: 1 if it has the variable. */
  readonly owners: Uint8Array;
  /** By species index: what it is to that species. */
  readonly roles: Kept[];
}

/** The numbers that a scenario keeps for each animal. A numeric gene is one of them, and so is the count of an allele's copies. */
export class Variables {
  /** By folded name. */
  all: ReadonlyMap<string, Variable> = new Map();
  /** Goes up whenever one is set, so that what follows from them can tell. */
  writes = 0;
  readonly #table: AnimalTable;
  /** By each name that has been asked for, since folding is slow. */
  readonly #asked = new Map<string, Variable>();

  constructor(table: AnimalTable) {
    this.#table = table;
  }

  /** Adds and drops columns to suit some species. */
  declare(species: readonly KeptFields[]): void {
    const all = new Map<string, Variable>();
    const columnFor = (key: string, needed: boolean): Variable['column'] =>
      this.#table.addColumnIf(needed, `variable.${key}`, Float64Array) as Variable['column'];
    species.forEach((kind, index) => {
      for (const [key, role] of keptBy(kind)) {
        const variable: Variable = all.get(key) ?? {
          name: role.name,
          column: columnFor(key, true),
          owners: new Uint8Array(species.length),
          roles: [],
        };
        variable.owners[index] = 1;
        variable.roles[index] = role;
        all.set(key, variable);
      }
    });
    for (const key of this.all.keys()) if (!all.has(key)) columnFor(key, false);
    this.all = all;
    this.#asked.clear();
  }

  /** There must be one of that name. */
  named(name: string): Variable {
    return this.#find(name) as Variable;
  }

  /** The variable of a name, if the animal in a row has it. */
  at(row: number, name: string): Variable | undefined {
    const variable = this.#find(name);
    return variable?.owners[this.#table.columns.species[row]] ? variable : undefined;
  }

  /** A gene is held within its range. */
  set({ column, roles }: Variable, row: number, value: number): void {
    const { min, max } = roles[this.#table.columns.species[row]];
    column.values[row] = clamp(value, min, max);
    this.writes++;
  }

  #find(name: string): Variable | undefined {
    const known = this.#asked.get(name);
    if (known) return known;
    const variable = this.all.get(fold(name));
    if (variable) this.#asked.set(name, variable);
    return variable;
  }
}
