import type { PAnimal } from '../model/animal.ts';
import { Numbering } from './numbering.ts';

/** Animals wait until there are this many, since in a tight loop the processor looks many up side by side. */
const BATCH = 256;

/** Knots of touching animals. Each member has a number, and its links lead to the one that stands for its whole knot. */
export class Knots {
  /** By number, which is the order in which they were first tied. */
  readonly #members: PAnimal[] = [];
  readonly #links: number[] = [];
  /** Most ticks of a small tank never need it. */
  #numbering?: Numbering;
  /** Pairs that have yet to be linked, side by side, up to `#waiting`. */
  readonly #pairs: PAnimal[] = [];
  #waiting = 0;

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

  /** A number below `size` that all members of its knot share. */
  knotOf(animal: PAnimal): number {
    this.#linkWaiting();
    return this.#rootOf(this.#enrol(animal));
  }

  /** Visits the members in the order in which they were first tied. */
  forEach(visit: (animal: PAnimal, knot: number) => void): void {
    this.#linkWaiting();
    for (let member = 0; member < this.#members.length; member++) visit(this.#members[member], this.#rootOf(member));
  }

  #linkWaiting(): void {
    if (this.#waiting === 0) return;
    const numbers = new Array<number>(this.#waiting);
    for (let at = 0; at < numbers.length; at++) numbers[at] = this.#enrol(this.#pairs[at]);
    for (let at = 0; at < numbers.length; at += 2) {
      const one = this.#rootOf(numbers[at]);
      const other = this.#rootOf(numbers[at + 1]);
      this.#links[Math.max(one, other)] = Math.min(one, other);
    }
    this.#waiting = 0;
  }

  #enrol(animal: PAnimal): number {
    this.#numbering ??= new Numbering();
    const member = this.#numbering.numberOf(animal.id);
    if (member === this.#members.length) {
      this.#members.push(animal);
      this.#links.push(member);
    }
    return member;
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
