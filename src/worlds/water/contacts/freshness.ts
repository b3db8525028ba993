import { chases } from '../diets.ts';
import type { Uses } from '../parts.ts';

type Parts = Uses<'table' | 'species' | 'traits'>;

/** What is saved. `converts` is left out while there are none, so that it changes no other tank's hash. */
export type FreshnessState = { readonly firstPlacedId: number; readonly converts?: Int32Array };

/** Whether a contact between two animals that already touched when the tick began is a new meeting all the same. */
export class Freshness {
  readonly #parts: Parts;
  readonly #convertsMeetAfresh: boolean;
  /** Animals with this id or a later one were placed since the last tick. */
  #firstPlacedId = 1;
  /** The ids of those that changed species in the last tick, and in this one. */
  #converts = new Set<number>();
  #newConverts = new Set<number>();
  #anyRetry = false;

  constructor(parts: Parts, convertsMeetAfresh: boolean) {
    this.#parts = parts;
    this.#convertsMeetAfresh = convertsMeetAfresh;
  }

  beginTick(): void {
    this.#anyRetry = this.#parts.traits.retryEvery.most() > 0;
  }

  /** Whether `renews` holds for any pair in this tick. */
  mayRenew(nextId: number): boolean {
    return nextId > this.#firstPlacedId || this.#converts.size > 0 || this.#anyRetry;
  }

  renews(a: number, b: number): boolean {
    const { id } = this.#parts.table.columns;
    if (id[a] >= this.#firstPlacedId || id[b] >= this.#firstPlacedId) return true;
    if (this.#converts.size > 0 && (this.#converts.has(id[a]) || this.#converts.has(id[b]))) return true;
    return this.#anyRetry && (this.#retries(a, b) || this.#retries(b, a));
  }

  noteConvert(row: number): void {
    if (this.#convertsMeetAfresh) this.#newConverts.add(this.#parts.table.columns.id[row]);
  }

  /** For an animal that a resolver has placed, which meets all that it touches in the next tick. */
  notePlaced(row: number): void {
    this.#newConverts.add(this.#parts.table.columns.id[row]);
  }

  /** Called after births, so that being born on another animal is no meeting. */
  endTick(nextId: number): void {
    this.#firstPlacedId = nextId;
    if (this.#converts.size + this.#newConverts.size === 0) return;
    this.#converts = this.#newConverts;
    this.#newConverts = new Set();
  }

  save(): FreshnessState {
    const converts = Int32Array.from(this.#converts);
    return { firstPlacedId: this.#firstPlacedId, ...(converts.length > 0 && { converts }) };
  }

  restore({ firstPlacedId, converts }: FreshnessState): void {
    this.#firstPlacedId = firstPlacedId;
    this.#converts = new Set(converts);
  }

  /** Tries go by the hunter's age, so that they need no timer, and hunters do not all strike in one tick. */
  #retries(hunter: number, prey: number): boolean {
    const { table, species, traits } = this.#parts;
    const every = traits.retryEvery.at(hunter);
    const age = table.columns.age[hunter];
    return every > 0 && age > 0 && age % every === 0 && chases(species.at(hunter), species.at(prey));
  }
}
