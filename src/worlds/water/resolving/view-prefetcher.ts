import { discard, prefetch } from '../../../numerics/arrays.ts';
import type { ContactList } from '../contacts/contact-list.ts';
import type { ContactOrder } from '../contacts/contact-order.ts';
import type { Uses } from '../parts.ts';

type Parts = Uses<'table' | 'population' | 'views'>;

/** Contacts. */
const BATCH = 64;
/** Up to this many animals and contacts stay in the processor's cache anyway. */
const CACHED = 16_000;

/** Contacts come in an order that jumps all over memory, so their animals are fetched a batch ahead. It is for speed alone. */
export class ViewPrefetcher {
  readonly #parts: Parts;
  readonly #list: ContactList;
  readonly #order: ContactOrder;
  readonly #rows = new Int32Array(2 * BATCH);

  constructor(parts: Parts, list: ContactList, order: ContactOrder) {
    this.#parts = parts;
    this.#list = list;
    this.#order = order;
  }

  /** Is told of each position in the order, before it is read. */
  approach(position: number): void {
    if (position % BATCH === 0 && this.#parts.table.count + this.#order.count > CACHED) this.#fetch(position);
  }

  #fetch(from: number): void {
    const { table, population, views } = this.#parts;
    const list = this.#list;
    const order = this.#order;
    const rows = this.#rows;
    const batch = Math.min(BATCH, order.count - from);
    let sum = 0;
    for (let i = 0; i < batch; i++) {
      const contact = order.at(from + i);
      rows[2 * i] = list.rowA(contact);
      rows[2 * i + 1] = list.rowB(contact);
      // A record may lie across two lines of the cache, so its far end is read too.
      sum += list.nyOf(contact);
    }
    discard(sum);
    if (population.anyDead) prefetch(table.columns.dead, rows, 2 * batch);
    views.prefetch(rows, 2 * batch);
  }
}
