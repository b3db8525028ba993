import { discard, prefetch } from '../../../numerics/arrays.ts';
import type { Uses } from '../parts.ts';
import { A, B, type ContactList, NY } from './contact-list.ts';

type Parts = Uses<'table' | 'population' | 'views'>;

/** Contacts. */
const BATCH = 64;
/** Up to this many animals and contacts stay in the processor's cache anyway. */
const CACHED = 16_000;

/** Contacts come in an order that jumps all over memory, so their animals are fetched a batch ahead. It is for speed alone. */
export class ViewPrefetcher {
  readonly #parts: Parts;
  readonly #rows = new Int32Array(2 * BATCH);

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Is told of each place among the first `count` of the list, before it is read. */
  approach(list: ContactList, position: number, count: number): void {
    if (position % BATCH === 0 && this.#parts.table.count + count > CACHED) this.#fetch(list, position, count);
  }

  #fetch(list: ContactList, from: number, count: number): void {
    const { records } = list;
    const { table, population, views } = this.#parts;
    const rows = this.#rows;
    const batch = Math.min(BATCH, count - from);
    // A record may lie across two lines of the cache, so both its ends are read.
    let sum = 0;
    for (let i = 0; i < batch; i++) sum += records[list.recordAt(from + i) + A] + records[list.recordAt(from + i) + NY];
    discard(sum);
    for (let i = 0; i < batch; i++) {
      rows[2 * i] = records[list.recordAt(from + i) + A];
      rows[2 * i + 1] = records[list.recordAt(from + i) + B];
    }
    if (population.anyDead) prefetch(table.columns.dead, rows, 2 * batch);
    views.prefetch(rows, 2 * batch);
  }
}
