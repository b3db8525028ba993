import type { Columns } from '../../../model/animal-table.ts';
import type { Trait } from '../../../model/trait.ts';
import { shortest } from '../../../numerics/space.ts';
import type { Movement } from '../motion/motion.ts';
import { type Paths, WAYPOINT } from '../motion/paths.ts';
import type { Velocities } from '../motion/velocities.ts';
import type { Uses } from '../parts.ts';

/** A first touch this near the end of the tick could round either way. */
const BRINK = 1e-9;

// Shares of the contact distance, for a search from mid-tick.
/** Bodies this near count as touching, or a heap of them could meet endlessly often across ever smaller gaps. */
export const TOUCHING = 1.001;
/** Bodies nearer than this were put inside each other. They pass until they are apart, since no bounce can part a jam. */
const INSIDE = 0.9;

/** How to search for a pair's next touch. */
export interface NextTouch {
  /** The moment to search from. */
  readonly from: number;
  /** Units per tick. Bodies that already touch meet again only if they close faster than this. */
  readonly gentle: number;
}

/** Works out when two animals first touched along their paths. `find` sets the public fields. */
export class SweptCircles {
  // Starting at a fraction has the engine store each as a float, where 0 would be an integer that it must later rebuild.
  /** The moment of the first touch. */
  time = 0.5;
  /** They already touched when the tick began, or when the leg did on which `findNext` met. */
  atStart = false;
  /** The offset from the first animal to the second at that moment. */
  dx = 0.5;
  dy = 0.5;
  /** The second animal's velocity relative to the first, on the leg being tried. */
  #vx = 0.5;
  #vy = 0.5;
  /** The square of the contact distance. */
  #reach = 0.5;
  /** Set while `findNext` runs. */
  #next?: NextTouch;
  /** By the true velocities, which a resolver sees. Under gravity a leg's are only their mean. */
  #closingAtFirst = 0.5;
  readonly #columns: Columns;
  readonly #radius: Trait;
  readonly #velocities: Velocities;
  readonly #paths: Paths;
  readonly #wraps: boolean;
  readonly #periodX: number;
  readonly #periodY: number;
  /** Two waypoints each, to stand for the paths of straight swimmers beside bent ones. */
  readonly #straight = [new Float64Array(2 * WAYPOINT), new Float64Array(2 * WAYPOINT)];

  constructor({ table, edges, traits, velocities }: Uses<'table' | 'edges' | 'traits' | 'velocities'>, paths: Paths) {
    this.#columns = table.columns;
    this.#radius = traits.radius;
    this.#velocities = velocities;
    this.#paths = paths;
    this.#wraps = edges.wraps;
    this.#periodX = edges.periodX;
    this.#periodY = edges.periodY;
  }

  /** Whether the animals in two rows were in contact in this tick. */
  find(a: number, b: number): boolean {
    const { x, y, dx, dy } = this.#columns;
    const { startX, startY, bend, carried, carryX, carryY } = this.#paths;
    const distance = this.#radius.at(a) + this.#radius.at(b);
    this.#reach = distance * distance;
    this.time = 0;
    this.atStart = this.#touch(startX, startY, a, b);
    if (this.atStart) return true;

    let met: boolean;
    if (bend[a] | bend[b]) met = this.#alongBends(a, b);
    else {
      const scaleA = this.#velocities.scaleOf(a);
      const scaleB = this.#velocities.scaleOf(b);
      this.#vx = dx[b] * scaleB - dx[a] * scaleA;
      this.#vy = dy[b] * scaleB - dy[a] * scaleA;
      if (carried > 0) {
        this.#vx += carryX[b] - carryX[a];
        this.#vy += carryY[b] - carryY[a];
      }
      met = this.#wraps ? this.#acrossSeams(1) : this.#alongLeg(1);
    }
    if (met && this.time < 1 - BRINK) return true;
    // The next tick will judge freshness by the end positions, so they settle a close call.
    this.time = 1;
    return this.#touch(x, y, a, b);
  }

  /** As `find`, for two that are known to have touched when the tick began. */
  findAtStart(a: number, b: number): void {
    this.time = 0;
    this.#touch(this.#paths.startX, this.#paths.startY, a, b);
  }

  /** Whether two animals, which are moving so at the moment `next.from`, meet again in this tick. */
  findNext(a: number, moveA: Movement, b: number, moveB: Movement, next: NextTouch): boolean {
    const distance = this.#radius.at(a) + this.#radius.at(b);
    this.#reach = distance * distance;
    this.time = next.from;
    this.dx = shortest(moveB.x - moveA.x, this.#periodX);
    this.dy = shortest(moveB.y - moveA.y, this.#periodY);
    this.#vx = moveB.vx - moveA.vx;
    this.#vy = moveB.vy - moveA.vy;
    this.#closingAtFirst = -(this.dx * this.#vx + this.dy * this.#vy);
    this.#next = next;
    const straight = this.#wraps && !this.#paths.bounces(a) && !this.#paths.bounces(b);
    const met = straight ? this.#acrossSeams(1) : this.#alongBends(a, b);
    this.#next = undefined;
    return met && this.time < 1 - BRINK;
  }

  #touch(x: Float64Array, y: Float64Array, a: number, b: number): boolean {
    this.dx = shortest(x[b] - x[a], this.#periodX);
    this.dy = shortest(y[b] - y[a], this.#periodY);
    return this.dx * this.dx + this.dy * this.dy <= this.#reach;
  }

  /** Goes straight on from `time`. If they touch by `until`, stops there and returns true. */
  #alongLeg(until: number): boolean {
    const { dx, dy } = this;
    const closing = -(dx * this.#vx + dy * this.#vy);
    const gap = dx * dx + dy * dy - this.#reach;
    if (this.#next && !this.#mayMeetAgain(this.#next, closing)) return false;
    if (gap <= 0) return true;
    const discriminant = closing * closing - (this.#vx * this.#vx + this.#vy * this.#vy) * gap;
    if (closing <= 0 || discriminant < 0) return false;
    const wait = gap / (closing + Math.sqrt(discriminant));
    if (this.time + wait > until) return false;
    this.time += wait;
    this.dx += this.#vx * wait;
    this.dy += this.#vy * wait;
    return true;
  }

  /** Bodies that touch as a leg begins meet on it only if they press together. */
  #mayMeetAgain({ from, gentle }: NextTouch, closing: number): boolean {
    const apart = Math.sqrt(this.dx * this.dx + this.dy * this.dy);
    const share = apart / Math.sqrt(this.#reach);
    this.atStart = share <= TOUCHING;
    return !this.atStart || (share > INSIDE && (this.time === from ? this.#closingAtFirst : closing) > gentle * apart);
  }

  /** In a wrapped tank the first touch is with the nearest image, so a leg ends when that changes. */
  #acrossSeams(until: number): boolean {
    const vx = this.#vx;
    const vy = this.#vy;
    const edgeX = (Math.sign(vx) * this.#periodX) / 2;
    const edgeY = (Math.sign(vy) * this.#periodY) / 2;
    for (;;) {
      const toEdgeX = vx === 0 ? Infinity : (edgeX - this.dx) / vx;
      const toEdgeY = vy === 0 ? Infinity : (edgeY - this.dy) / vy;
      const leg = Math.min(toEdgeX, toEdgeY);
      if (this.#alongLeg(Math.min(this.time + leg, until))) return true;
      if (this.time + leg >= until) return false;
      this.time += leg;
      this.dx = leg === toEdgeX ? -edgeX : this.dx + vx * leg;
      this.dy = leg === toEdgeY ? -edgeY : this.dy + vy * leg;
    }
  }

  /** Walks both paths at once. A leg ends wherever either of them bends. */
  #alongBends(a: number, b: number): boolean {
    const first = this.#waypoints(a, 0);
    const second = this.#waypoints(b, 1);
    let i = this.#paths.bend[a];
    let j = this.#paths.bend[b];
    while (this.time < 1) {
      while (first[i + WAYPOINT] <= this.time) i += WAYPOINT;
      while (second[j + WAYPOINT] <= this.time) j += WAYPOINT;
      const until = Math.min(first[i + WAYPOINT], second[j + WAYPOINT]);
      this.#vx = slope(second, j, 1) - slope(first, i, 1);
      this.#vy = slope(second, j, 2) - slope(first, i, 2);
      if (this.#wraps ? this.#acrossSeams(until) : this.#alongLeg(until)) return true;
      this.dx += this.#vx * (until - this.time);
      this.dy += this.#vy * (until - this.time);
      this.time = until;
    }
    return false;
  }

  #waypoints(row: number, spare: number): Float64Array {
    const { startX, startY, bend, bends, carried, carryX, carryY } = this.#paths;
    const { x, y, dx, dy } = this.#columns;
    if (bend[row]) return bends;
    const line = this.#straight[spare];
    line[1] = startX[row];
    line[2] = startY[row];
    line[WAYPOINT] = 1;
    // Its end may have been brought back across a wrapped edge.
    const scale = this.#velocities.scaleOf(row);
    line[WAYPOINT + 1] = this.#wraps ? startX[row] + dx[row] * scale + (carried > 0 ? carryX[row] : 0) : x[row];
    line[WAYPOINT + 2] = this.#wraps ? startY[row] + dy[row] * scale + (carried > 0 ? carryY[row] : 0) : y[row];
    return line;
  }
}

/** The rate of change of x (axis 1) or y (axis 2) from one waypoint to the next. */
function slope(waypoints: Float64Array, at: number, axis: number): number {
  return (waypoints[at + WAYPOINT + axis] - waypoints[at + axis]) / (waypoints[at + WAYPOINT] - waypoints[at]);
}
