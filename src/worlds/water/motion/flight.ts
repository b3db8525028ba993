import { LIMITS } from '../../../input/limits.ts';
import { RunError } from '../../../model/run-error.ts';
import { clamp } from '../../../numerics/space.ts';
import type { Solids } from '../habitat/solids.ts';
import type { Uses } from '../parts.ts';
import { type Course, Impact } from './impact.ts';

type Parts = Uses<'clock' | 'table' | 'species' | 'edges' | 'habitat' | 'gravity' | 'traits'>;

/** Ticks. A hop shorter than this ends the bouncing, which would otherwise never end. */
const SHORTEST_HOP = 1 / 16;
/** Ticks. A body that lies on a zone slides straight for this long, and is then let fall, since the surface may curve or end. */
const SLIDE = 1 / 4;
/** In choosing which way to slide, its new heading counts for this much of its lead: enough to leave a corner, and too little to turn back. */
const STEERED_WEIGHT = 0.75;
const MOST_BOUNCES = 10 * LIMITS.crossings;
/** Among zones, a body that has bounced this often in a tick slides instead; and after twice as many, it stops. */
const MOST_AMONG_ZONES = 5000;
/** The same, for bounces in a row at one spot, as in a gap that it only just fits. */
const MOST_ON_THE_SPOT = 200;
/** A share of the tank's size. A straight line that ends this far from a surface has not met it, however sums round. */
export const CLEARANCE = 1e-9;
/** A share of the tank's size, or of a speed: the most that is put down to rounding. */
const ROUNDING = 1e-12;
/** The current of still water. Adding it changes no bit, even of -0. */
export const STILL = -0;

/** Told of each bounce, with the flight standing at the surface. */
export interface BounceLog {
  bounced(flight: Flight): void;
}

/**
 * One body's exact motion within a tick: a straight line or a parabola, turned at the true moment at which it meets
 * the glass or a zone. Set its place, moment and current, then `launch` it and call `fly`.
 */
export class Flight implements Course {
  // Starting at a fraction has the engine store each as a float, where 0 would be an integer that it must later rebuild.
  x = 0.5;
  y = 0.5;
  /** The moment within the tick that the other fields describe. */
  time = 0.5;
  /** Its velocity through the water. */
  ownX = 0.5;
  ownY = 0.5;
  /** What the current adds, where no surface holds it back. */
  carryX = 0.5;
  carryY = 0.5;
  /** By row: each heading before it steered. It slides on that way, or an urge could hold it to one spot of a rock. */
  leadX: Float64Array = new Float64Array(0);
  leadY: Float64Array = new Float64Array(0);
  /** Its velocity over the ground. */
  vx = 0.5;
  vy = 0.5;
  ax = 0.5;
  ay = 0.5;
  radius = 0.5;
  species = 0;
  /** Lowered to the moment of each bounce that is more than lying down. */
  firstBounce = 0.5;
  /** Set when a zone turns it. */
  metZone = false;
  readonly #parts: Parts;
  /** Its `time` is the length of the leg being flown. Passed as an argument, a fraction may cost the engine an allocation. */
  readonly #impact: Impact;
  // The tank's size, and `CLEARANCE` in units.
  readonly #width: number = 0.5;
  readonly #height: number = 0.5;
  readonly #clearance: number = 0.5;
  /** The surface that it last met, as a place and a normal. With no normal, there is none. */
  readonly #last = { x: 0.5, y: 0.5, nx: 0.5, ny: 0.5 };
  /** 1 or -1, as it keeps the surfaces that it slides along on one hand or the other. 0 until it slides. */
  #hand = 0;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#impact = new Impact(parts.edges);
    this.#width = parts.edges.width;
    this.#height = parts.edges.height;
    this.#clearance = CLEARANCE * (this.#width + this.#height);
  }

  launch(ownX: number, ownY: number): void {
    this.ownX = ownX;
    this.ownY = ownY;
    this.vx = ownX + this.carryX;
    this.vy = ownY + this.carryY;
  }

  /** Advances to the moment `until`, as the animal in a row would. It is not brought back across a wrapped edge. */
  fly(row: number, until: number, log?: BounceLog): void {
    const { edges, habitat, gravity, traits } = this.#parts;
    const x = this.x + this.vx * (until - this.time);
    const y = this.y + this.vy * (until - this.time);
    if (!habitat.solids && (edges.wraps || (gravity === 0 && this.#isClear(x, y, y, traits.radius.at(row))))) {
      this.x = x;
      this.y = y;
      // Adding 0 turns -0 into 0, as a flight by the glass does.
      if (!edges.wraps) this.#speedUp(0, 0);
    } else this.#flyWithCare(row, until, log);
    this.time = until;
  }

  #flyWithCare(row: number, until: number, log?: BounceLog): void {
    const { edges, habitat, gravity, traits } = this.#parts;
    const left = until - this.time;
    // In no time it meets nothing.
    const solids = left > 0 ? habitat.solidsFor(row) : undefined;
    this.radius = traits.radius.at(row);
    this.ax = 0;
    this.ay = gravity > 0 && !this.#liesOnFloor() ? gravity * traits.ballistic.at(row) : 0;
    this.#impact.time = left;
    // With neither gravity nor zones, `fly` has already tried whether it stays clear.
    const untried = gravity > 0 || habitat.solids !== undefined;
    if (!solids && (left === 0 || edges.wraps || (untried && this.#staysClear()))) this.#advance(false);
    else this.#flyAmongSurfaces(row, until, solids, log);
  }

  #liesOnFloor(): boolean {
    return this.vy === 0 && this.y === this.#parts.edges.height - this.radius;
  }

  /** Whether it plainly meets no glass on this leg. It is for speed alone. */
  #staysClear(): boolean {
    const left = this.#impact.time;
    // On a level course only x matters, even along the floor.
    const y = this.vy === 0 && this.ay === 0 ? this.#parts.edges.height / 2 : this.y + this.vy * left;
    return this.#isClear(this.x + this.vx * left, y, y + this.ay * left, this.radius);
  }

  #isClear(x: number, highest: number, lowest: number, radius: number): boolean {
    const clear = radius + this.#clearance;
    // Joined by `&`, so that there is one branch to guess.
    const clearAcross = +(x > clear) & +(x < this.#width - clear);
    return (clearAcross & +(highest > clear) & +(lowest < this.#height - clear)) === 1;
  }

  #flyAmongSurfaces(row: number, until: number, solids: Solids | undefined, log?: BounceLog): void {
    const { table, edges, traits } = this.#parts;
    const impact = this.#impact;
    const ballistic = traits.ballistic.at(row) === 1;
    const pull = ballistic ? this.#parts.gravity : 0;
    const kept = ballistic ? traits.restitution.at(row) : 1;
    // Two panes of glass are at right angles, so in still water neither turns a body into the other.
    const mayWedge = solids !== undefined || this.carryX !== 0 || this.carryY !== 0;
    this.species = table.columns.species[row];
    this.#letFall(pull);
    this.#hand = 0;
    let slideEnds = Infinity;
    let onTheSpot = 0;

    for (let bounces = 0; ; bounces++) {
      if (!solids && bounces === MOST_BOUNCES) this.#refuse(row);
      if (!edges.wraps && this.#liesOnFloor()) this.ax = this.ay = 0;
      impact.time = Math.min(until, slideEnds) - this.time;
      const meets = (solids !== undefined || bounces === 0 || !this.#staysClear()) && impact.find(this, solids);
      this.#advance(meets && !impact.face);
      if (!meets && slideEnds >= until) return;
      this.time += impact.time;
      slideEnds = Infinity;
      if (!meets) {
        this.#letFall(pull);
        continue;
      }
      onTheSpot = impact.time > ROUNDING ? 0 : onTheSpot + 1;
      const weariness = solids ? Math.max(bounces / MOST_AMONG_ZONES, onTheSpot / MOST_ON_THE_SPOT) : 0;
      const slides = weariness >= 1 || this.#hand !== 0 || (impact.face !== undefined && traits.steers.at(row) === 1);
      if (slides && this.#hand === 0) this.#chooseHand(row, weariness < 1);
      const lies = this.#rebound(pull, kept);
      const stuck = weariness >= 2 || (mayWedge && this.#isWedged(pull));
      if (onTheSpot === 0 || bounces === 0 || !solids) log?.bounced(this);
      if (stuck) {
        this.#stop(pull, kept);
        return;
      }
      if (lies && impact.face && (this.vx !== 0 || this.vy !== 0 || this.ax !== 0)) slideEnds = this.time + SLIDE;
    }
  }

  #letFall(pull: number): void {
    this.ax = this.#last.nx = this.#last.ny = 0;
    this.ay = pull;
  }

  /** A leg that ends at the glass leaves it exactly there. */
  #advance(toGlass: boolean): void {
    const { time: leg, nx, ny } = this.#impact;
    const { width, height, wraps } = this.#parts.edges;
    const { radius, ax, ay } = this;
    const x = this.x + (this.vx + (ax * leg) / 2) * leg;
    const y = this.y + (this.vy + (ay * leg) / 2) * leg;
    if (toGlass && nx !== 0) this.x = +(nx < 0) * width + nx * radius;
    else this.x = wraps ? x : clamp(x, radius, width - radius);
    if (toGlass && ny !== 0) this.y = +(ny < 0) * height + ny * radius;
    else this.y = wraps ? y : clamp(y, radius, height - radius);
    this.#speedUp(ax * leg, ay * leg);
  }

  #speedUp(x: number, y: number): void {
    this.ownY += y;
    this.vy += y;
    // Stored runs keep a sideways speed of -0.
    if (x === 0) return;
    this.ownX += x;
    this.vx += x;
  }

  #chooseHand(row: number, byLead: boolean): void {
    const { nx, ny } = this.#impact;
    const speed = Math.sqrt(this.ownX * this.ownX + this.ownY * this.ownY);
    const x = byLead ? this.leadX[row] * speed + STEERED_WEIGHT * this.ownX + this.carryX : this.vx;
    const y = byLead ? this.leadY[row] * speed + STEERED_WEIGHT * this.ownY + this.carryY : this.vy;
    // Met head on, it goes by its id, so that a school parts round a rock.
    this.#hand = Math.sign(y * nx - x * ny) || 2 * (this.#parts.table.columns.id[row] & 1) - 1;
  }

  /**
   * Turns it at the surface that it has met. Its own velocity is mirrored, or turned along the surface; the current does
   * not bounce, and is only held back. Returns whether it now lies on the surface.
   */
  #rebound(pull: number, kept: number): boolean {
    const { nx, ny, speed, face } = this.#impact;
    const { ownX, ownY, carryX, carryY } = this;
    const slides = this.#hand !== 0;
    const carryOut = carryX * nx + carryY * ny;
    const ownOut = carryOut === 0 && !face ? -speed : ownX * nx + ownY * ny;
    let along = slides ? this.#hand * Math.sqrt(ownX * ownX + ownY * ownY) : ownY * nx - ownX * ny;
    // A current that lifts a falling body would add to each of its hops, unless they go by its speed over the ground.
    const mirrored = pull > 0 && carryOut > 0 ? kept * speed - carryOut : ownOut < 0 ? -kept * ownOut : ownOut;
    let out = slides ? 0 : mirrored;
    const weight = -pull * ny;
    const lies = weight > 0 && 2 * (out + carryOut) <= SHORTEST_HOP * weight;
    if (lies) {
      // Rolling over a curve is many such landings, which must not add up to a loss.
      if (face && carryOut === 0) along = Math.sign(along) * Math.sqrt(along * along + out * out);
      out = Math.min(0, -carryOut);
    }
    // Adding 0 turns -0 into 0. The two are equal, but hash differently.
    if (nx !== 0 || slides) this.ownX = nx * out - ny * along + 0;
    if (ny !== 0 || slides) this.ownY = ny * out + nx * along + 0;
    const heldBack = -(out + carryOut);
    this.vx = this.ownX + carryX + (heldBack > 0 ? nx * heldBack : STILL);
    this.vy = this.ownY + carryY + (heldBack > 0 ? ny * heldBack : STILL);
    this.ax = lies ? nx * weight : 0;
    this.ay = lies ? pull + ny * weight : pull;

    if (face) this.metZone = true;
    const isBounce = face || carryOut !== 0 ? -ownOut > SLIDE * pull && speed > SLIDE * pull : true;
    if (isBounce) this.firstBounce = Math.min(this.firstBounce, this.time);
    return lies;
  }

  /** Whether this surface holds it against the last one, which it still touches. It notes this one as the last. */
  #isWedged(pull: number): boolean {
    const { x, y, vx, vy, ax, ay } = this;
    const { nx, ny } = this.#impact;
    const { x: lastX, y: lastY, nx: lastNx, ny: lastNy } = this.#last;
    this.#last.x = x;
    this.#last.y = y;
    this.#last.nx = nx;
    this.#last.ny = ny;
    const { width, height } = this.#parts.edges;
    const rounding = ROUNDING * (width + height);
    const touchesLast = Math.abs((x - lastX) * lastNx + (y - lastY) * lastNy) <= rounding;
    const leaves = 2 * (vx * nx + vy * ny) > SHORTEST_HOP * pull + rounding;
    if (!touchesLast || leaves || nx * lastNx + ny * lastNy > 1 - ROUNDING) return false;
    return vx * lastNx + vy * lastNy < -rounding || (this.#isSlow(pull) && ax * lastNx + ay * lastNy < -rounding);
  }

  #isSlow(pull: number): boolean {
    return pull > 0 && Math.sqrt(this.vx * this.vx + this.vy * this.vy) <= SHORTEST_HOP * pull;
  }

  /** It stays where it is for the rest of the tick. */
  #stop(pull: number, kept: number): void {
    const share = this.#isSlow(pull) ? 0 : kept;
    this.ownX = this.ownX * share + 0;
    this.ownY = this.ownY * share + 0;
    this.vx = this.vy = 0;
  }

  #refuse(row: number): never {
    const { name } = this.#parts.species.at(row);
    throw new RunError(
      `a ${name} is too fast for its tank at tick ${this.#parts.clock.tick}: it passed the limit of ${MOST_BOUNCES} bounces in a tick`,
    );
  }
}
