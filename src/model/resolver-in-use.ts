import { parse, stringify } from 'devalue';
import { messageOf } from '../input/errors.ts';
import { PAnimal } from './animal.ts';
import type { Catalog } from './catalog.ts';
import type { ModelParts } from './parts.ts';
import type { BoundResolver } from './resolver.ts';
import { RunError } from './run-error.ts';
import type { ResolverChoice, Scenario } from './scenario.ts';

type Parts = Pick<ModelParts, 'table' | 'formulas'>;

/** The resolver that settles contacts now, and what it remembers. */
export class ResolverInUse {
  memory: Record<string, unknown> = {};
  /** Set once it has acted outside a tick. What it did then is lost, so the run is not the one that it meant. */
  failure?: RunError;
  readonly #catalog: Catalog;
  readonly #parts: Parts;
  #choice?: ResolverChoice;
  #entry?: number;
  #bound?: BoundResolver;

  constructor(catalog: Catalog, parts: Parts, { resolver, schedule }: Scenario, entry: number | undefined) {
    this.#catalog = catalog;
    this.#parts = parts;
    this.#choice = entry === undefined ? resolver : schedule?.[entry]?.resolver;
    this.#entry = entry;
  }

  /** There is none in a world without contacts. */
  get choice(): ResolverChoice | undefined {
    return this.#choice;
  }

  /** The place in the schedule of the entry that chose it, if one did. */
  get entry(): number | undefined {
    return this.#entry;
  }

  /** Its code is looked up on first use, so a saved run can swap out a resolver that is not at hand. */
  get bound(): BoundResolver {
    if (!this.#choice) throw new Error('this world has no resolver');
    this.#bound ??= this.#bind(this.#choice, this.#entry);
    return this.#bound;
  }

  /** Another resolver starts with an empty memory. The same one, with other options, keeps its own. */
  swap(choice: ResolverChoice, entry?: number): void {
    this.#bound = this.#bind(choice, entry);
    if (choice.use !== this.#choice?.use) this.memory = {};
    this.#choice = choice;
    this.#entry = entry;
  }

  refuseLateUse(): never {
    const mend = 'do all the work before resolve returns, with no await, promise or timer';
    this.failure ??= new RunError(
      `resolver ${this.#choice?.use} used the tank or its contacts after their tick had ended; ${mend}`,
    );
    throw this.failure;
  }

  saveMemory(): string {
    try {
      return stringify(this.memory);
    } catch (cause) {
      const mend = 'keep only plain data there, such as an id in place of an animal';
      throw new RunError(`the memory of resolver ${this.#choice?.use} cannot be saved (${messageOf(cause)}); ${mend}`);
    }
  }

  restoreMemory(text: string): void {
    this.memory = parse(text);
  }

  #bind(choice: ResolverChoice, entry: number | undefined): BoundResolver {
    const { table, formulas } = this.#parts;
    return this.#catalog.bind(choice, entry === undefined ? ['resolver'] : ['schedule', entry, 'resolver'], (site) => {
      const formula = formulas.at(site);
      return (first, second) => formula.value(PAnimal.presentRowIn(table, first), PAnimal.presentRowIn(table, second));
    });
  }
}
