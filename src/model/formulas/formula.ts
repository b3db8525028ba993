import type { BatchUser, Program } from '../../formula/evaluator.ts';
import { quote } from '../../input/names.ts';
import type { ModelParts } from '../parts.ts';
import { RunError } from '../run-error.ts';
import type { FormulaBook } from './formula-book.ts';
import { holdWithin, NOT_A_NUMBER } from './range.ts';
import type { Readers } from './readers.ts';
import { type Use, usesIn } from './references.ts';
import type { Site } from './site.ts';
import { stamperOf, withSteadyKept } from './steady.ts';

/** What a formula runs in. */
export interface FormulaHost {
  readonly book: FormulaBook;
  readonly readers: Readers;
  readonly parts: Pick<ModelParts, 'clock' | 'table' | 'species' | 'parameters'>;
  /** Where a site was typed, as `file:line:column`, if that is known. */
  placeOf(site: Site): string | undefined;
}

interface Compiled {
  readonly book: FormulaBook;
  readonly program: Program;
  readonly shared: boolean;
  readonly onlyOfSecond: boolean;
  readonly stamper?: () => string;
}

/** Whether a use makes a formula of two animals depend on who the first is. */
const readsFirst = ({ reference, ofSpecies }: Use): boolean =>
  ofSpecies === undefined && (reference.kind === 'roll' || ('party' in reference && reference.party === 'first'));

/** One formula of a running tank. Its values are held within its field's range, and one that is no number stops the run. */
export class Formula {
  readonly #host: FormulaHost;
  readonly #site: Site;
  readonly #oneCase = { count: 1, first: new Int32Array(1), second: new Int32Array(1) };
  readonly #oneValue = new Float64Array(1);
  #latest?: Compiled;

  constructor(host: FormulaHost, site: Site) {
    this.#host = host;
    this.#site = site;
  }

  /** It has one value for everybody. */
  get shared(): boolean {
    return this.#compiled.shared;
  }

  /** It is of two animals, and gives the same whoever is the first. */
  get onlyOfSecond(): boolean {
    return this.#compiled.onlyOfSecond;
  }

  /** A text that is the same for as long as its values are, until the scenario is edited. There is none if time changes them. */
  get stamp(): string | undefined {
    return this.#compiled.stamper?.();
  }

  /** For the tank, for the animal in one row, or for those in two. */
  value(first = 0, second: number = first): number {
    const value = this.valueOrNaN(first, second);
    return Number.isNaN(value) ? this.fail(first, second) : value;
  }

  valueOrNaN(first = 0, second: number = first): number {
    this.#oneCase.first[0] = first;
    this.#oneCase.second[0] = second;
    this.#oneValue[0] = this.#host.readers.evaluator.valueOf(this.#compiled.program, this.#oneCase);
    holdWithin(this.#site.field, this.#oneValue, 1);
    return this.#oneValue[0];
  }

  /** Hands `use` the values for some rows, a batch at a time. `instead` may give a value for one that is no number. */
  forRows(rows: Int32Array, use: BatchUser, instead?: () => number): void {
    this.#host.readers.evaluator.forRows(this.#compiled.program, rows, (values, count, from) => {
      const failed = holdWithin(this.#site.field, values, count);
      if (failed >= 0) {
        const stopgap = instead?.() ?? this.fail(rows[from + failed]);
        for (let i = failed; i < count; i++) if (Number.isNaN(values[i])) values[i] = stopgap;
      }
      use(values, count, from);
    });
  }

  /** The value for each of some rows, in their order. With `lenient`, one that is no number comes as NaN. */
  values(rows: Int32Array, lenient = false): Float64Array {
    const values = this.#host.readers.evaluator.valuesOf(this.#compiled.program, rows);
    const failed = holdWithin(this.#site.field, values, rows.length);
    return failed >= 0 && !lenient ? this.fail(rows[failed]) : values;
  }

  /** The value for one row with each of some others. */
  valuesWith(row: number, others: Int32Array): Float64Array {
    const rows = new Int32Array(others.length).fill(row);
    const values = this.#host.readers.evaluator.valuesOf(this.#compiled.program, rows, others);
    const failed = holdWithin(this.#site.field, values, rows.length);
    return failed >= 0 ? this.fail(row, others[failed]) : values;
  }

  fail(first: number, second: number = first): never {
    const { clock, table, species } = this.#host.parts;
    const { path, value, field } = this.#site;
    const animal = (row: number): string => `${species.at(row).name} ${table.columns.id[row]}`;
    const whom = {
      animal: () => ` for ${animal(first)}`,
      place: () => ` where ${animal(first)} is`,
      pair: () => ` for ${animal(first)} and ${animal(second)}`,
      patch: () => ` for patch ${first + 1}`,
    }[first === second ? (field.formula as string) : 'pair'];
    const place = this.#host.placeOf(this.#site);
    const what = `${path.join('.')} is not a number${whom?.() ?? ''} at tick ${clock.tick}, as ${quote(value)}`;
    throw new RunError(`${place ? `${place}: ` : ''}${what}; ${this.#lack(first, second) ?? NOT_A_NUMBER}`);
  }

  /** A variable that the formula reads, and that one of its two animals does not have. */
  #lack(first: number, second: number): string | undefined {
    const { book, parts } = this.#host;
    for (const { reference, ofSpecies } of usesIn(book.read(this.#site))) {
      if (reference.kind !== 'variable' || ofSpecies !== undefined) continue;
      const { name, index } = parts.species.at(reference.party === 'first' ? first : second);
      const variable = parts.species.variables.named(reference.name);
      if (!variable.owners[index]) return `give ${name} the variable ${quote(variable.name)} too`;
    }
    return undefined;
  }

  /** It is made again when the species change, since it holds their numbers. */
  get #compiled(): Compiled {
    const { book, readers, parts } = this.#host;
    if (this.#latest?.book !== book) {
      const expression = book.read(this.#site);
      this.#latest = {
        book,
        program: readers.evaluator.compile(
          this.#site.field.formula === 'patch' ? withSteadyKept(expression) : expression,
        ),
        shared: expression.shared,
        onlyOfSecond: !usesIn(expression).some(readsFirst),
        stamper: stamperOf(expression, parts.parameters),
      };
    }
    return this.#latest;
  }
}
