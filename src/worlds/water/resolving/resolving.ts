import { messageOf } from '../../../input/errors.ts';
import { RunError } from '../../../model/run-error.ts';
import { ContactFinder } from '../contacts/contact-finder.ts';
import { Marks } from '../contacts/marks.ts';
import { Crowding } from '../keeping-apart/crowding.ts';
import { FollowUps } from '../keeping-apart/follow-ups.ts';
import { Piles } from '../keeping-apart/piles.ts';
import type { Motion } from '../motion/motion.ts';
import type { Uses } from '../parts.ts';
import { ContactFeed } from './contact-feed.ts';
import { Nearby } from './nearby.ts';
import { ResolverTank, type TankParts } from './resolver-tank.ts';

type Parts = TankParts & Uses<'events' | 'gravity'>;

/** Finds the tick's contacts, and has the resolver settle them. */
export class Resolving {
  readonly #parts: Parts;
  readonly #finder: ContactFinder;
  readonly #marks: Marks;
  readonly #piles: Piles;
  readonly #crowding: Crowding;
  readonly #followUps: FollowUps;
  readonly #feed: ContactFeed;
  readonly #nearby: Nearby;
  readonly #tank: ResolverTank;

  constructor(parts: Parts, motion: Motion) {
    const finder = new ContactFinder(parts, motion.paths);
    const marks = new Marks(parts.table);
    const piles = new Piles(parts, motion.paths);
    const crowding = new Crowding(parts, marks);
    const followUps = new FollowUps(parts, motion, finder, marks, piles, crowding);
    const feed = new ContactFeed(parts, finder.list, finder.order, marks, followUps);
    this.#parts = parts;
    this.#finder = finder;
    this.#marks = marks;
    this.#piles = piles;
    this.#crowding = crowding;
    this.#followUps = followUps;
    this.#feed = feed;
    this.#nearby = new Nearby(parts);
    this.#tank = new ResolverTank(parts, { motion, feed, marks, followUps, piles, nearby: this.#nearby });
  }

  /** Returns whether the resolver may have changed anything. */
  resolve(): boolean {
    const { clock, events } = this.#parts;
    const resolver = this.#parts.resolver.bound;
    const { name, needs } = resolver;
    this.#finder.find(resolver, events.wants('contact'));
    this.#tank.used = false;
    this.#piles.beginTick();
    this.#crowding.beginTick();
    this.#nearby.forget();
    try {
      resolver.resolve(this.#feed.open(needs === 'none'), this.#tank);
    } catch (cause) {
      if (cause instanceof RunError) throw cause;
      throw new RunError(`resolver ${name} failed at tick ${clock.tick}: ${messageOf(cause)}`, { cause });
    } finally {
      this.#feed.close();
    }
    this.#feed.reportRest();
    this.#piles.settle(this.#crowding.overfull);
    this.#followUps.clear();
    this.#marks.clear();
    return this.#tank.used;
  }
}
