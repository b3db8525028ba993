import type { PAnimal } from '../model/animal.ts';
import { prefetch, withRoom } from '../numerics/arrays.ts';
import { Numbering } from './numbering.ts';

/** Animals wait until there are this many, since in a tight loop the processor looks many up side by side. */
const BATCH = 256;

/** Knots of touching animals. Each member has a number, and its links lead to the one that stands for its whole knot. */
export class Knots {
  /** By number, which is the order in which they were first tied. */
  readonly #members: PAnimal[] = [];
  #links: Int32Array = new Int32Array(0);
  readonly #numbering = new Numbering();
  /** Pairs that have yet to be linked, side by side, up to `#waiting`. */
  readonly #pairs: PAnimal[] = [];
  #waiting = 0;
  #numbers: Int32Array = new Int32Array(0);

  /** How many members there are. */
  get size(): number {
    this.#linkWaiting();
    return this.#members.length;
  }

  tie(a: PAnimal, b: PAnimal): void {
    this.#pairs[this.#waiting++] = a;
    this.#pairs[this.#waiting++] = b;
    if (this.#waiting === BATCH) this.#linkWaiting();
  }

  /** A number below `size` that all members of one member's knot share. */
  knotOf(member: PAnimal): number {
    this.#linkWaiting();
    return this.#rootOf(this.#numbering.numberOf(member.id));
  }

  /** Visits the members in the order in which they were first tied. */
  forEach(visit: (animal: PAnimal, knot: number) => void): void {
    this.#linkWaiting();
    for (let member = 0; member < this.#members.length; member++) visit(this.#members[member], this.#rootOf(member));
  }

  #linkWaiting(): void {
    if (this.#waiting === 0) return;
    this.#numbers = withRoom(this.#numbers, this.#waiting);
    const numbers = this.#numbers.subarray(0, this.#waiting);
    for (let at = 0; at < numbers.length; at++) numbers[at] = this.#pairs[at].id;
    this.#numbering.numberAll(numbers);
    this.#links = withRoom(this.#links, this.#numbering.count);
    for (let at = 0; at < numbers.length; at++) {
      if (numbers[at] < this.#members.length) continue;
      this.#members.push(this.#pairs[at]);
      this.#links[numbers[at]] = numbers[at];
    }
    prefetch(this.#links, numbers, numbers.length);
    for (let at = 0; at < numbers.length; at += 2) {
      const one = this.#rootOf(numbers[at]);
      const other = this.#rootOf(numbers[at + 1]);
      this.#links[Math.max(one, other)] = Math.min(one, other);
    }
    this.#waiting = 0;
  }

  #rootOf(member: number): number {
    const links = this.#links;
    let root = member;
    while (links[root] !== root) {
      links[root] = links[links[root]];
      root = links[root];
    }
    return root;
  }
}
