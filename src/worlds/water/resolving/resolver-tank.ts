import { LIMITS } from '../../../input/limits.ts';
import { fold, quote, suggestOr } from '../../../input/names.ts';
import { PAnimal } from '../../../model/animal.ts';
import { isCause } from '../../../model/events.ts';
import { allelesAreFixed, isOfAlleles, settableIn } from '../../../model/kept.ts';
import type { Tank, Velocity } from '../../../model/resolver.ts';
import type { Placement } from '../../../model/scenario.ts';
import type { PSpecies } from '../../../model/species.ts';
import { CONVERTED, FOLLOWABLE, LEFT_PATH, type Marks, PLACED, TURNED } from '../contacts/marks.ts';
import type { FollowUps } from '../keeping-apart/follow-ups.ts';
import type { Piles } from '../keeping-apart/piles.ts';
import type { Motion } from '../motion/motion.ts';
import type { Uses } from '../parts.ts';
import { type ConvertingParts, convert } from '../refitting.ts';
import { type StockingParts, stock } from '../stocking.ts';
import type { ContactFeed } from './contact-feed.ts';
import type { Nearby } from './nearby.ts';
import { ResolverDraws } from './resolver-draws.ts';
import { checkedPlacement } from './resolver-placement.ts';

export type TankParts = StockingParts & ConvertingParts & Uses<'parameters' | 'resolver' | 'views' | 'handling'>;

/** What the tank shares with the rest of the resolve step. */
interface ContactParts {
  readonly motion: Motion;
  readonly feed: ContactFeed;
  readonly marks: Marks;
  readonly followUps: FollowUps;
  readonly piles: Piles;
  readonly nearby: Nearby;
}

function expectNumber(value: number, what: string, least: number, most: number): void {
  if (typeof value === 'number' && value >= least && value <= most) return;
  throw new RangeError(`${what} must be a number from ${least} to ${most}, but is ${value}`);
}

/** The `tank` that a resolver is given: it checks what the resolver asks for, and carries it out. */
export class ResolverTank implements Tank {
  /** Set whenever the resolver hands it an animal. */
  used = false;
  readonly #parts: TankParts;
  readonly #contacts: ContactParts;
  readonly #draws: ResolverDraws;
  #living?: { readonly tick: number; readonly changes: number; readonly animals: readonly PAnimal[] };

  constructor(parts: TankParts, contacts: ContactParts) {
    this.#parts = parts;
    this.#contacts = contacts;
    this.#draws = new ResolverDraws(parts.clock);
  }

  get tick(): number {
    return this.#parts.clock.tick;
  }

  get species(): ReadonlyMap<string, PSpecies> {
    return this.#parts.species.byName;
  }

  get memory(): Record<string, unknown> {
    return this.#parts.resolver.memory;
  }

  get parameters(): Readonly<Record<string, number | boolean>> {
    return this.#parts.parameters.byName;
  }

  get animals(): readonly PAnimal[] {
    this.#contacts.feed.assertOpen();
    const { table, population, views } = this.#parts;
    const { tick } = this;
    const { changes } = population;
    if (this.#living?.tick !== tick || this.#living.changes !== changes) {
      const rows = table.rowsById().filter((row) => !table.columns.dead[row]);
      this.#living = { tick, changes, animals: Object.freeze(Array.from(rows, (row) => views.at(row))) };
    }
    return this.#living.animals;
  }

  random(): number {
    this.#contacts.feed.assertOpen();
    return this.#draws.next();
  }

  lot(first: PAnimal, second: PAnimal, purpose: string): number {
    this.#contacts.feed.assertOpen();
    return this.#draws.forPair(first.id, second.id, purpose);
  }

  near(animal: PAnimal, range: number): PAnimal[] {
    expectNumber(range, 'the range', 0, Infinity);
    const row = this.#livingRow(animal);
    return row < 0 ? [] : this.#contacts.nearby.rowsAround(row, range).map((other) => this.#parts.views.at(other));
  }

  set(animal: PAnimal, name: string, value: number | boolean): boolean {
    const { species, velocities } = this.#parts;
    // Adding 0 turns -0 into 0. The two are equal, but hash differently.
    const number = typeof value === 'boolean' ? Number(value) : value + 0;
    if (!Number.isFinite(number)) throw new RangeError(`${name} must be set to a finite number, but is ${value}`);
    const row = this.#livingRow(animal);
    if (row < 0) return false;
    const variable = species.variables.at(row, String(name));
    if (variable && variable.roles[species.at(row).index].kind !== 'allele')
      species.variables.set(variable, row, number);
    else if (fold(String(name)) === 'heading') {
      velocities.turnTo(row, number);
      this.#leavePath(row);
    } else {
      const kind = species.at(row);
      if (isOfAlleles(kind, String(name))) throw new RangeError(allelesAreFixed(String(name)));
      const mend = suggestOr(String(name), settableIn(kind), 'add it under "variables:"');
      throw new RangeError(`${kind.name} has no variable ${quote(name)}; ${mend}`);
    }
    return true;
  }

  place<P extends Placement>(animal: P): PAnimal {
    this.#contacts.feed.assertOpen();
    const { table, species, freshness, views } = this.#parts;
    const placement = checkedPlacement(animal);
    const row = table.count;
    this.used = true;
    stock(this.#parts, species.named(placement.species).index, 1, placement);
    freshness.notePlaced(row);
    this.#contacts.marks.add(row, PLACED | TURNED);
    this.#contacts.nearby.noteMoved(row);
    return views.at(row);
  }

  eat(eater: PAnimal, prey: PAnimal): boolean {
    const eaterRow = this.#livingRow(eater);
    const preyRow = this.#livingRow(prey);
    if (eaterRow < 0 || preyRow < 0 || eaterRow === preyRow) return false;
    const { table, traits, ledger, handling } = this.#parts;
    const foodValue = traits.foodValue.at(preyRow);
    table.columns.meals[eaterRow]++;
    handling.busyUntil(eaterRow, this.#moment + traits.handlingTime.at(eaterRow));
    ledger.eaten += foodValue;
    ledger.fill(eaterRow, foodValue);
    ledger.kill(preyRow, 'eaten', eaterRow);
    return true;
  }

  kill(animal: PAnimal, cause = 'killed'): boolean {
    if (!isCause(cause)) {
      throw new TypeError(`"${cause}" cannot be a cause of death; use a word such as "poisoned"`);
    }
    const row = this.#livingRow(animal);
    if (row >= 0) this.#parts.ledger.kill(row, cause);
    return row >= 0;
  }

  feed(animal: PAnimal, amount: number): boolean {
    if (!Number.isFinite(amount)) throw new RangeError(`the amount to feed must be a finite number, but is ${amount}`);
    const row = this.#livingRow(animal);
    if (row >= 0) this.#parts.ledger.feed(row, amount);
    return row >= 0;
  }

  deflect(animal: PAnimal, velocity: Velocity, time?: number): boolean {
    if (typeof velocity !== 'object') throw new TypeError(`deflect takes a velocity, { vx, vy }, not ${velocity}`);
    const { vx, vy } = velocity;
    expectNumber(vx, 'vx', -LIMITS.magnitude, LIMITS.magnitude);
    expectNumber(vy, 'vy', -LIMITS.magnitude, LIMITS.magnitude);
    expectNumber(time ?? 1, 'time', 0, 1);
    const row = this.#livingRow(animal);
    if (row < 0) return false;
    const { motion, marks, nearby } = this.#contacts;
    if (time !== undefined && this.#canRetrace(row, time)) {
      motion.redirect(row, time, vx, vy);
      marks.add(row, FOLLOWABLE);
      nearby.noteMoved(row);
    } else {
      const carry = motion.carryOf(row);
      const isCarried = time !== undefined && (carry.vx !== 0 || carry.vy !== 0);
      this.#parts.velocities.aim(row, isCarried ? vx - carry.vx : vx, isCarried ? vy - carry.vy : vy);
      marks.remove(row, FOLLOWABLE);
    }
    marks.add(row, time === undefined ? TURNED : TURNED | LEFT_PATH);
    return true;
  }

  keepApart(a: PAnimal, b: PAnimal): boolean {
    const first = this.#livingRow(a);
    const second = this.#livingRow(b);
    if (first < 0 || second < 0 || first === second) return false;
    const { feed, followUps, piles, marks } = this.#contacts;
    if (marks.has(first, PLACED) || marks.has(second, PLACED)) return false;
    // Before any contact has been read there is nothing to follow on from.
    if (feed.hasHandedOut) followUps.follow(first, second, feed.time);
    piles.add(first, second);
    return true;
  }

  convert(animal: PAnimal, to: PAnimal | PSpecies | string): boolean {
    const { species } = this.#parts;
    const row = this.#livingRow(animal);
    const converter = to instanceof PAnimal ? this.#livingRow(to) : undefined;
    if (row < 0 || converter === -1) return false;
    const name = typeof to === 'string' ? to : to instanceof PAnimal ? to.species.name : to?.name;
    const after = species.byName.get(name);
    if (!after) throw new RangeError(`there is no species ${name} to convert to`);
    if (after.index === species.at(row).index) return false;
    convert(this.#parts, row, after.index, true, converter);
    this.#contacts.marks.add(row, CONVERTED);
    this.#contacts.nearby.noteMoved(row);
    // Its path was that of its old species.
    this.#leavePath(row);
    return true;
  }

  velocityAt(animal: PAnimal, time: number): Velocity {
    expectNumber(time, 'time', 0, 1);
    const row = this.#livingRow(animal);
    const { motion } = this.#contacts;
    if (row >= 0 && this.#canRetrace(row, time)) {
      const { vx, vy } = motion.retrace(row, time);
      return { vx, vy };
    }
    const carry = motion.carryOf(row < 0 ? Infinity : row);
    return { vx: animal.vx + carry.vx, vy: animal.vy + carry.vy };
  }

  isHandling(animal: PAnimal): boolean {
    const { traits, handling } = this.#parts;
    const row = this.#livingRow(animal);
    return row >= 0 && traits.handlingTime.at(row) > 0 && handling.endsAt(row) > this.#moment;
  }

  wasConverted(animal: PAnimal): boolean {
    const row = this.#livingRow(animal);
    return row >= 0 && this.#contacts.marks.has(row, CONVERTED);
  }

  /** Ticks from the start of the run. */
  get #moment(): number {
    return this.tick - 1 + this.#contacts.feed.time;
  }

  /** It can no longer be taken back along its recorded path. */
  #leavePath(row: number): void {
    this.#contacts.marks.add(row, TURNED);
    this.#contacts.marks.remove(row, FOLLOWABLE);
  }

  #canRetrace(row: number, time: number): boolean {
    const { motion, marks } = this.#contacts;
    return !marks.has(row, TURNED) && time >= motion.paths.startTime(row);
  }

  /** An animal's row, or -1 if it is dead. */
  #livingRow(animal: PAnimal): number {
    this.#contacts.feed.assertOpen();
    const { table } = this.#parts;
    const row = PAnimal.rowIn(table, animal);
    this.used = true;
    return row >= 0 && table.columns.dead[row] === 0 ? row : -1;
  }
}
