import { withRoom } from '../../../numerics/arrays.ts';
import type { PairVisitor } from '../../../numerics/pair-search.ts';
import { shortest } from '../../../numerics/space.ts';
import type { ContactFinder } from '../contacts/contact-finder.ts';
import { type Marks, STRAYED } from '../contacts/marks.ts';
import type { Movement } from '../motion/motion.ts';
import type { Paths } from '../motion/paths.ts';
import type { Uses } from '../parts.ts';
import { Links } from './links.ts';
import { RowList } from './row-list.ts';

type Parts = Uses<'table' | 'edges' | 'habitat' | 'gravity' | 'traits'>;

/** A new path may go this many times an animal's reach from its old middle, and still be found through the index. */
const LEEWAY = 1.5;
/** A stray claims this many times the range that it needs, so that its next bounces seldom need a wider claim. */
const SPARE = 1.25;
/** A link is held in memory, so it counts as this many pairs towards the tick's limit. */
const LINK_COST = 4;

/**
 * Finds the bodies near a new path. The tick's index holds only the middles of the first paths, so a body
 * that strays far from its own is linked, both ways, to all that it could meet.
 */
export class PathNeighbours {
  readonly #parts: Parts;
  readonly #paths: Paths;
  readonly #finder: ContactFinder;
  readonly #marks: Marks;
  readonly #found = new RowList();
  readonly #links = new Links();
  /** By the row of a stray: the range that its links cover. */
  #claims: Float64Array = new Float64Array(0);

  constructor(parts: Parts, paths: Paths, finder: ContactFinder, marks: Marks) {
    this.#parts = parts;
    this.#paths = paths;
    this.#finder = finder;
    this.#marks = marks;
  }

  begin(): void {
    const { count } = this.#parts.table;
    this.#links.begin(count);
    this.#claims = withRoom(this.#claims, count);
  }

  /** The others that a body could meet, given how it moves at a moment. The list holds until the next call. */
  of(row: number, movement: Movement, time: number): RowList {
    const range = this.#rangeOf(row, movement, time);
    const strayed = this.#marks.has(row, STRAYED);
    this.#found.count = 0;
    this.#links.copy(row, this.#found);
    if (range > (strayed ? this.#claims[row] : LEEWAY * this.#finder.reachOf(row))) this.#claim(row, SPARE * range);
    else if (!strayed) this.#finder.around(row, range, LEEWAY, 0, this.#addIndexed);
    this.#finder.examiner.tally(this.#found.count);
    return this.#found;
  }

  readonly #addIndexed: PairVisitor = (pairs, count) => {
    const { isEmpty } = this.#links;
    for (let at = 0; at < 2 * count; at += 2) {
      const other = pairs[at + 1];
      if (other !== pairs[at] && (isEmpty || !this.#marks.has(other, STRAYED))) this.#found.add(other);
    }
  };

  /** It looks at least twice its range away, so that of any two strays that could meet, the wider finds the other. */
  #claim(row: number, range: number): void {
    const found = this.#found;
    const linked = new Set(found.rows.subarray(0, found.count));
    this.#marks.add(row, STRAYED);
    this.#claims[row] = range;
    this.#finder.around(row, range, LEEWAY, range, (pairs, count) => {
      for (let at = 1; at < 2 * count; at += 2) {
        const other = pairs[at];
        if (other === row || linked.has(other)) continue;
        this.#links.join(row, other);
        found.add(other);
      }
      this.#finder.examiner.tally(LINK_COST * count);
    });
  }

  /** How far from the middle of its first path any part of it can get. In still water, the glass only turns it back. */
  #rangeOf(row: number, { x, y, vx, vy }: Movement, time: number): number {
    const { edges, habitat, gravity, traits } = this.#parts;
    const left = 1 - time;
    const dx = shortest(x - this.#paths.middleX[row], edges.periodX);
    const dy = shortest(y - this.#paths.middleY[row], edges.periodY);
    if ((this.#paths.carried > 0 || habitat.solidsFor(row)) && this.#paths.bounces(row))
      return Math.sqrt(dx * dx + dy * dy) + this.#paths.lengthOf(row) + gravity * left + traits.radius.at(row);
    const farX = Math.max(Math.abs(dx), Math.abs(dx + vx * left));
    const farY = Math.max(Math.abs(dy), Math.abs(dy + vy * left)) + gravity * left;
    return Math.sqrt(farX * farX + farY * farY) + traits.radius.at(row);
  }
}
