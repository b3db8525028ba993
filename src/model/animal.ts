import { match, quote, suggest } from '../input/names.ts';
import { headingOf } from '../numerics/compass.ts';
import type { AnimalTable, Columns } from './animal-table.ts';
import { allelesOf, keptBy } from './kept.ts';
import type { Descent, LifeHistories } from './life-histories.ts';
import type { ContactTraits, PSpecies } from './species.ts';
import type { SpeciesList } from './species-list.ts';

/** How fast the animal in a row is going, in units per tick. Each world works that out in one place. */
export interface VelocitySource {
  speedOf(row: number): number;
  vxOf(row: number): number;
  vyOf(row: number): number;
}

/** Where a `PAnimal` reads from. */
export interface AnimalSource<T> {
  readonly table: AnimalTable;
  readonly species: SpeciesList<T>;
  readonly velocities: VelocitySource;
  /** In a world that has genes. */
  readonly lives?: LifeHistories;
}

/** An animal's values at one moment, as plain data. It has its `Descent` if the scenario has genes. */
export interface AnimalRecord extends Partial<Descent> {
  readonly id: number;
  readonly species: string;
  readonly x: number;
  readonly y: number;
  readonly heading: number;
  readonly speed: number;
  readonly food: number;
  readonly age: number;
  readonly meals: number;
  /** Its variables, numeric genes and copies of each allele, and its traits that are formulas. Left out if it has none. */
  readonly own?: Readonly<Record<string, number>>;
}

/** What `get` gives beside variables and traits. */
const BASICS = ['id', 'x', 'y', 'heading', 'speed', 'food', 'age', 'meals'] as const;

/**
 * A read-only view of one animal. Within a tick an animal has one view, so `===` compares them;
 * across ticks, compare ids. A view that is kept follows its animal. Once that has been swept out,
 * `id` and `alive` still answer and everything else throws.
 */
export class PAnimal<T = ContactTraits> {
  readonly #source: AnimalSource<T>;
  #lastRow: number;
  // Last, so that prefetching it brings all of the view.
  readonly #id: number;

  constructor(source: AnimalSource<T>, row: number) {
    this.#source = source;
    this.#id = source.table.columns.id[row];
    this.#lastRow = row;
  }

  /** For worlds: the animal's row in `table`, or -1 if it has been swept out. */
  static rowIn(table: AnimalTable, animal: PAnimal<unknown>): number {
    if (!(animal instanceof PAnimal) || animal.#source.table !== table) {
      throw new TypeError(`expected an animal of this tank, but got ${animal}`);
    }
    return animal.#find();
  }

  /** As `rowIn`, but it throws for one that has been swept out. */
  static presentRowIn(table: AnimalTable, animal: PAnimal<unknown>): number {
    const row = PAnimal.rowIn(table, animal);
    return row < 0 ? animal.#refuseSwept() : row;
  }

  get id(): number {
    return this.#id;
  }
  get alive(): boolean {
    const row = this.#find();
    return row >= 0 && this.#columns.dead[row] === 0;
  }
  get species(): PSpecies<T> {
    return this.#source.species.shownAt(this.#row);
  }
  /** Its own value of each trait. */
  get traits(): Readonly<T> {
    return this.#source.species.traitsAt(this.#row);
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
    return this.#source.velocities.speedOf(this.#row);
  }
  get vx(): number {
    return this.#source.velocities.vxOf(this.#row);
  }
  get vy(): number {
    return this.#source.velocities.vyOf(this.#row);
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

  /** One of its variables, genes or traits or of the numbers above, by name. An allele's name gives its copies. */
  get(name: string): number {
    const { species } = this.#source;
    const row = this.#row;
    const variable = species.variables.at(row, String(name));
    if (variable) return variable.column.values[row];
    const traits = this.traits as Readonly<Record<string, unknown>>;
    const names = [...new Set([...BASICS, ...Object.keys(traits).filter((each) => typeof traits[each] === 'number')])];
    const known = match(String(name), names);
    if (known !== undefined)
      return Number(BASICS.some((basic) => basic === known) ? this[known as 'id'] : traits[known]);
    const alleles = allelesOf(species.at(row), String(name));
    if (alleles)
      throw new RangeError(
        `${quote(name)} is a gene of alleles; ask for the copies of one, as get(${quote(alleles[0])})`,
      );
    const mend = suggest(String(name), [
      ...Array.from(keptBy(species.at(row)).values(), (kept) => kept.name),
      ...names,
    ]);
    throw new RangeError(`${species.at(row).name} has no variable or trait ${quote(name)}; ${mend}`);
  }

  toJSON(): AnimalRecord {
    const { id, species, x, y, heading, speed, food, age, meals } = this;
    const record = {
      id,
      species: species.name,
      x,
      y,
      heading,
      speed,
      food,
      age,
      meals,
      ...this.#source.lives?.descent(this.#row),
    };
    const own = this.#source.species.ownValuesAt(this.#row);
    return own.length === 0 ? record : { ...record, own: Object.fromEntries(own) };
  }

  /** What `console.log` shows in Node. */
  [Symbol.for('nodejs.util.inspect.custom')](): object {
    return this.#find() < 0 ? { id: this.id, alive: false } : this.toJSON();
  }

  get #columns(): Columns {
    return this.#source.table.columns;
  }

  get #row(): number {
    const row = this.#lastRow;
    // Kept this short so that the engine inlines it into every getter.
    return this.#source.table.columns.id[row] === this.#id ? row : this.#movedRow();
  }

  #movedRow(): number {
    const row = this.#find();
    return row < 0 ? this.#refuseSwept() : row;
  }

  #refuseSwept(): never {
    throw new Error(`animal ${this.#id} has died and been swept out; check \`alive\` first`);
  }

  #find(): number {
    const { table } = this.#source;
    if (this.#lastRow >= 0 && table.columns.id[this.#lastRow] !== this.#id) this.#lastRow = table.rowOf(this.#id);
    return this.#lastRow;
  }
}
