import type { Paths } from '../motion/paths.ts';
import { Shoving } from '../motion/shoving.ts';
import type { Uses } from '../parts.ts';
import { type Push, Pushing } from './pushing.ts';

type Parts = Uses<'table' | 'edges' | 'habitat' | 'gravity' | 'traits' | 'velocities'>;

/** A share of the smaller radius. Resting bodies are left overlapping by this, so that they stay in contact. */
const SINK = 0.01;
/** The most times that every pair is pushed apart in a tick. */
const PASSES = 24;
/** The same, for bodies that cannot fit. It only keeps them spread out. */
const OVERFULL_PASSES = 4;
/** A share of the speed that gravity adds in a tick. A body in a pile that shifts less than this stays put. */
const STICKING = 0.2;
/** The share of its speed that a slow body in a pile keeps in a tick. It stills the shiver that the pushes cause. */
const DAMPING = 0.8;
/** A share of the contact distance a tick. Where no energy is lost, touching bodies that close more slowly wait a tick to bounce. */
const CREEP = 1e-4;

/**
 * Lets solid bodies rest on each other under gravity. Their bounces would come ever faster and never end,
 * so the gentlest are left out, and the bodies are pushed apart at the end of the tick.
 */
export class Piles {
  readonly #parts: Parts;
  readonly #paths: Paths;
  readonly #pushing: Pushing;
  readonly #shoving: Shoving;
  /** Rows, side by side. */
  #pairs: number[] = [];
  /** Whether the glass takes energy, so that a pile may lose some too. */
  #lossy = false;

  constructor(parts: Parts, paths: Paths) {
    this.#parts = parts;
    this.#paths = paths;
    this.#pushing = new Pushing(parts);
    this.#shoving = new Shoving(parts);
  }

  beginTick(): void {
    this.#lossy = this.#parts.traits.restitution.least() < 1;
  }

  /** The closing speed up to which two bodies that touch need not bounce in mid-tick. */
  gentleSpeed(a: number, b: number): number {
    const { gravity, traits } = this.#parts;
    const distance = traits.radius.at(a) + traits.radius.at(b);
    return this.#lossy && this.#mayRest(a, b) ? Math.min(2 * gravity, distance / 4) : CREEP * distance;
  }

  add(a: number, b: number): void {
    if (this.#mayRest(a, b)) this.#pairs.push(a, b);
  }

  settle(overfull: boolean): void {
    if (this.#pairs.length === 0) return;
    const pushes = this.#pushing.push(this.#pairs, this.#lossy ? SINK : 0, overfull ? OVERFULL_PASSES : PASSES);
    if (!this.#lossy) this.#payFor(pushes);
    else for (const push of pushes) if (!this.#holdStill(push.row)) this.#absorb(push);
    this.#pairs = [];
  }

  #mayRest(a: number, b: number): boolean {
    const { ballistic } = this.#parts.traits;
    return this.#parts.gravity > 0 && ballistic.at(a) === 1 && ballistic.at(b) === 1;
  }

  /** Puts a slow body that has barely shifted in this tick back where it was, at rest. Returns whether it did. */
  #holdStill(row: number): boolean {
    const { table, gravity, traits, velocities } = this.#parts;
    const { x, y } = table.columns;
    const { startX, startY } = this.#paths;
    const barely = Math.min(STICKING * gravity, SINK * traits.radius.at(row));
    const shift = Math.abs(x[row] - startX[row]) + Math.abs(y[row] - startY[row]);
    if (shift > barely || velocities.speedOf(row) > 2 * gravity) return false;
    this.#shoving.shift(row, startX[row], startY[row]);
    velocities.aim(row, 0, 0);
    return true;
  }

  /** Takes a push into a body's velocity, but never so as to speed it up. */
  #absorb({ row, x: pushX, y: pushY }: Push): void {
    const { gravity, velocities } = this.#parts;
    // A tick's fall from rest is half the speed that it gains, so a body that is held up loses twice its push.
    const lift = Math.max(Math.min(pushY, 0), -gravity / 2);
    const vx = velocities.vxOf(row) + pushX;
    const vy = velocities.vyOf(row) + pushY + lift;
    const speed = Math.sqrt(vx * vx + vy * vy);
    const most = speed < 2 * gravity ? DAMPING : 1;
    const kept = speed > 0 ? Math.min(most, velocities.speedOf(row) / speed) : 0;
    velocities.aim(row, vx * kept, vy * kept);
  }

  /** Takes the energy of lifting the bodies from their motion, with mass as area. What they cannot pay for is undone. */
  #payFor(pushes: readonly Push[]): void {
    const { table, gravity, traits, velocities } = this.#parts;
    let lift = 0;
    let kinetic = 0;
    for (const { row, y } of pushes) {
      const mass = traits.radius.at(row) * traits.radius.at(row);
      lift -= mass * gravity * y;
      kinetic += (mass * velocities.speedOf(row) * velocities.speedOf(row)) / 2;
    }
    const undone = kinetic === 0 ? 1 : lift > kinetic ? 1 - kinetic / lift : 0;
    const kept = undone > 0 ? 0 : Math.sqrt(1 - lift / kinetic);
    for (const { row, x, y } of pushes) {
      this.#shoving.shift(row, table.columns.x[row] - undone * x, table.columns.y[row] - undone * y);
      velocities.aim(row, velocities.vxOf(row) * kept, velocities.vyOf(row) * kept);
    }
  }
}
