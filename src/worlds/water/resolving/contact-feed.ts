import type { Contact } from '../../../model/resolver.ts';
import type { ContactList } from '../contacts/contact-list.ts';
import type { ContactOrder } from '../contacts/contact-order.ts';
import { LEFT_PATH, type Marks } from '../contacts/marks.ts';
import type { FollowUps } from '../keeping-apart/follow-ups.ts';
import type { Uses } from '../parts.ts';
import { ViewPrefetcher } from './view-prefetcher.ts';

type Parts = Uses<'clock' | 'table' | 'population' | 'events' | 'resolver' | 'views'>;

/** How far one reading of the sorted list has got. */
interface Cursor {
  position: number;
}

// These two are classes, since a literal with a symbol for a key is slow to make, and a generator is slow to run.
class Readings implements Iterable<Contact> {
  readonly #begin: () => Iterator<Contact>;

  constructor(begin: () => Iterator<Contact>) {
    this.#begin = begin;
  }

  [Symbol.iterator](): Iterator<Contact> {
    return this.#begin();
  }
}

class Reading implements IterableIterator<Contact> {
  readonly next: () => IteratorResult<Contact>;

  constructor(next: () => IteratorResult<Contact>) {
    this.next = next;
  }

  [Symbol.iterator](): this {
    return this;
  }
}

/**
 * Hands a tick's contacts to the resolver, earliest first, and tells listeners of the fresh ones. It skips
 * those that never happen: one of the two has died, or has left the path that the contact lay on.
 */
export class ContactFeed {
  /** The time of the latest contact handed out. It starts at a fraction so that the engine stores it as a float. */
  time = 0.5;
  hasHandedOut = false;
  readonly #parts: Parts;
  readonly #list: ContactList;
  readonly #order: ContactOrder;
  readonly #marks: Marks;
  readonly #followUps: FollowUps;
  readonly #prefetcher: ViewPrefetcher;
  /** The tick whose resolver is running, or 0. */
  #openTick = 0;
  /** How far into the list listeners have heard. Infinite if none wants to. */
  #reported = 0;

  constructor(parts: Parts, list: ContactList, order: ContactOrder, marks: Marks, followUps: FollowUps) {
    this.#parts = parts;
    this.#list = list;
    this.#order = order;
    this.#marks = marks;
    this.#followUps = followUps;
    this.#prefetcher = new ViewPrefetcher(parts, list, order);
  }

  /** The contacts can be read until `close`. With `hidden`, they are only for listeners. */
  open(hidden: boolean): Iterable<Contact> {
    const { clock, events } = this.#parts;
    const { tick } = clock;
    this.#openTick = tick;
    this.#reported = events.wants('contact') ? 0 : Infinity;
    this.time = 0;
    this.hasHandedOut = false;
    return new Readings(() => this.#iterate(tick, { position: hidden ? this.#order.count : 0 }));
  }

  /** Tells listeners of the contacts that the resolver did not read. */
  reportRest(): void {
    const cursor = { position: this.#reported };
    if (this.#reported < Infinity) while (this.#advance(cursor) >= 0);
  }

  close(): void {
    this.#openTick = 0;
  }

  /** Stops the run unless the resolver is running, in the given tick. */
  assertOpen(tick: number = this.#parts.clock.tick): void {
    if (this.#openTick !== tick) this.#parts.resolver.refuseLateUse();
  }

  #iterate(tick: number, cursor: Cursor): IterableIterator<Contact> {
    const { views } = this.#parts;
    const list = this.#list;
    return new Reading(() => {
      this.assertOpen(tick);
      const contact = this.#advance(cursor);
      if (contact < 0) return { done: true, value: undefined };
      const a = views.at(list.rowA(contact));
      const b = views.at(list.rowB(contact));
      const time = list.timeOf(contact);
      this.time = time;
      this.hasHandedOut = true;
      const value = { a, b, fresh: list.isFresh(contact), time, nx: list.nxOf(contact), ny: list.nyOf(contact) };
      return { done: false, value };
    });
  }

  /** The number of the next contact that happens, or -1. */
  #advance(cursor: Cursor): number {
    const order = this.#order;
    const followUps = this.#followUps;
    for (;;) {
      const listed = cursor.position < order.count ? order.at(cursor.position) : -1;
      const followUp = followUps.active ? followUps.takeBefore(listed < 0 ? Infinity : this.#list.timeOf(listed)) : -1;
      if (followUp >= 0) {
        if (!this.#happens(followUp, false)) continue;
        if (this.#reported < Infinity) this.#report(followUp);
        return followUp;
      }
      if (listed < 0) return -1;
      this.#prefetcher.approach(cursor.position++);
      const unheard = cursor.position > this.#reported;
      if (unheard) this.#reported = cursor.position;
      if (!this.#happens(listed, followUps.active)) continue;
      if (unheard) this.#report(listed);
      return listed;
    }
  }

  #happens(contact: number, onFirstPaths: boolean): boolean {
    const { table, population } = this.#parts;
    const list = this.#list;
    const a = list.rowA(contact);
    const b = list.rowB(contact);
    if (population.anyDead && table.columns.dead[a] | table.columns.dead[b]) return false;
    if (this.#marks.has(a, LEFT_PATH) || this.#marks.has(b, LEFT_PATH)) return false;
    if (!onFirstPaths) return true;
    const time = list.timeOf(contact);
    return !this.#followUps.hasLeft(a, time) && !this.#followUps.hasLeft(b, time);
  }

  #report(contact: number): void {
    const list = this.#list;
    if (list.isFresh(contact)) this.#parts.events.report('contact', list.rowA(contact), list.rowB(contact));
  }
}
