import TinyQueue from 'tinyqueue';
import type { ContactFinder } from '../contacts/contact-finder.ts';
import { FOLLOWABLE, FOLLOWED, LEFT_PATH, type Marks, TURNED, UNSEARCHED } from '../contacts/marks.ts';
import type { Motion } from '../motion/motion.ts';
import type { Uses } from '../parts.ts';
import { Courses } from './courses.ts';
import type { Crowding } from './crowding.ts';
import { Flurries } from './flurries.ts';
import { PathNeighbours } from './path-neighbours.ts';
import type { Piles } from './piles.ts';

type Parts = Uses<'table' | 'edges' | 'habitat' | 'gravity' | 'traits'>;

/** A contact found in mid-tick. It holds only while both animals keep the paths that it was found on. */
interface FollowUp {
  /** Its number in the list. */
  readonly contact: number;
  readonly time: number;
  readonly pathA: number;
  readonly pathB: number;
}

/** Ticks. A search starts this long after a contact, so that a bounce off the glass at the same moment has happened. */
const NUDGE = 1e-9;

/** The further contacts of solid bodies, along the paths that their bounces give them within a tick. */
export class FollowUps {
  /** Whether any body has been made solid in this tick. */
  active = false;
  readonly #parts: Parts;
  readonly #motion: Motion;
  readonly #finder: ContactFinder;
  readonly #marks: Marks;
  readonly #piles: Piles;
  readonly #crowding: Crowding;
  readonly #queue = new TinyQueue<FollowUp>([], (a, b) => a.time - b.time || a.contact - b.contact);
  readonly #neighbours: PathNeighbours;
  readonly #courses: Courses;
  readonly #flurries = new Flurries();
  /** Rows whose new paths are still to be searched, and the moment at which they all turned. */
  readonly #turned: number[] = [];
  #turnedAt = 0.5;
  /** The body whose path is being searched, and how it moves at the moment `from`. Fractions have the engine store floats. */
  readonly #seeker = { row: 0, from: 0.5, gentle: 0.5, x: 0.5, y: 0.5, vx: 0.5, vy: 0.5 };

  constructor(parts: Parts, motion: Motion, finder: ContactFinder, marks: Marks, piles: Piles, crowding: Crowding) {
    this.#parts = parts;
    this.#motion = motion;
    this.#finder = finder;
    this.#marks = marks;
    this.#piles = piles;
    this.#crowding = crowding;
    this.#neighbours = new PathNeighbours(parts, motion.paths, finder, marks);
    this.#courses = new Courses(parts, motion);
  }

  /** Follows two animals on from their contact at a moment. */
  follow(a: number, b: number, time: number): void {
    if (!this.active) this.#begin();
    this.#crowding.take(a);
    this.#crowding.take(b);
    // No bounces could keep apart bodies that do not fit.
    if (this.#crowding.overfull) return;
    const turnedA = this.#takeUpPath(a, time);
    const turnedB = this.#takeUpPath(b, time);
    this.#flurries.count(a, time);
    this.#flurries.count(b, time);
    // They passed without a bounce, but the glass or a wrapped edge may bring them together again.
    if (!turnedA && !turnedB && this.#seekFrom(a, time)) this.#queueContact(b);
  }

  /** Whether a contact of the first search lay on a part of the row's path that it has since left. */
  hasLeft(row: number, time: number): boolean {
    return this.#marks.has(row, FOLLOWED) && time > this.#motion.paths.startTime(row);
  }

  /** The number of the next follow-up that comes before a moment, or -1. */
  takeBefore(time: number): number {
    if (this.#crowding.overfull) return -1;
    // Searching waits until the moment has passed, so a body that bounces twice at once is searched once.
    if (this.#turned.length > 0 && this.#turnedAt < time) this.#searchTurned();
    const { bend } = this.#motion.paths;
    const { list } = this.#finder;
    while ((this.#queue.peek()?.time ?? Infinity) < time) {
      const { contact, pathA, pathB } = this.#queue.pop() as FollowUp;
      if (bend[list.rowA(contact)] === pathA && bend[list.rowB(contact)] === pathB) return contact;
    }
    return -1;
  }

  clear(): void {
    this.active = false;
  }

  #begin(): void {
    this.active = true;
    while (this.#queue.pop());
    this.#turned.length = 0;
    this.#neighbours.begin();
    this.#courses.begin();
    this.#flurries.begin(this.#parts.table.count);
  }

  /** Returns whether the row had been deflected onto a path that can be followed. */
  #takeUpPath(row: number, time: number): boolean {
    const marks = this.#marks;
    if (!marks.has(row, FOLLOWABLE) || this.#motion.paths.startTime(row) > time) return false;
    if (!marks.has(row, UNSEARCHED)) this.#turned.push(row);
    marks.remove(row, FOLLOWABLE | TURNED | LEFT_PATH);
    marks.add(row, FOLLOWED | UNSEARCHED);
    this.#courses.forget(row);
    this.#turnedAt = time;
    return true;
  }

  #searchTurned(): void {
    const seeker = this.#seeker;
    for (let row = this.#turned.pop(); row !== undefined; row = this.#turned.pop()) {
      this.#marks.remove(row, UNSEARCHED);
      if (!this.#seekFrom(row, this.#turnedAt)) continue;
      const others = this.#neighbours.of(row, seeker, seeker.from);
      this.#courses.sift(row, others, seeker.from);
      for (let i = 0; i < others.count; i++) this.#queueContact(others.rows[i]);
    }
  }

  /** Makes a row the seeker, from just after a moment. Returns false if its path is not known then. */
  #seekFrom(row: number, time: number): boolean {
    const seeker = this.#seeker;
    seeker.row = row;
    seeker.from = time + NUDGE;
    if (!this.#canFollow(row)) return false;
    ({ x: seeker.x, y: seeker.y, vx: seeker.vx, vy: seeker.vy } = this.#motion.retrace(row, seeker.from));
    return true;
  }

  /** Queues the seeker's next contact with another, if it has one. */
  #queueContact(other: number): void {
    // A pair of turned rows is left to whichever is searched later.
    if (this.#marks.has(other, UNSEARCHED) || !this.#canFollow(other)) return;
    const seeker = this.#seeker;
    const { row, from } = seeker;
    seeker.gentle = this.#piles.gentleSpeed(row, other);
    const contact = this.#finder.examiner.findNext(row, seeker, other, this.#motion.retrace(other, from), seeker);
    if (contact < 0) return;
    const { list } = this.#finder;
    // A wedged body meets only those that are apart from it.
    if (!list.isFresh(contact) && (this.#flurries.isWedged(row, from) || this.#flurries.isWedged(other, from))) return;
    const { bend } = this.#motion.paths;
    this.#queue.push({
      contact,
      time: list.timeOf(contact),
      pathA: bend[list.rowA(contact)],
      pathB: bend[list.rowB(contact)],
    });
  }

  #canFollow(row: number): boolean {
    const { from } = this.#seeker;
    const known = !this.#marks.has(row, TURNED) && this.#motion.paths.startTime(row) <= from;
    return known && from < 1 && this.#parts.table.columns.dead[row] === 0;
  }
}
