import type { Columns } from '../../../model/animal-table.ts';
import { withRoom } from '../../../numerics/arrays.ts';
import type { BounceLog, Flight } from './flight.ts';

/** Numbers per waypoint: the moment, x and y. */
export const WAYPOINT = 3;

/**
 * Where every animal went in this tick, by row. Most paths are straight, and need only their start.
 * The others also have a record in `bends`: the first velocity through the water, then waypoints up to moment 1.
 * Waypoints go straight on across a wrapped edge.
 * A record starts at moment 0, unless the animal was deflected: then it has a new one, from that moment.
 */
export class Paths implements BounceLog {
  startX: Float64Array = new Float64Array(0);
  startY: Float64Array = new Float64Array(0);
  /** The centre of a circle that holds the whole path. */
  middleX: Float64Array = new Float64Array(0);
  middleY: Float64Array = new Float64Array(0);
  /** The offset in `bends` of the first waypoint, or 0 for a straight path. */
  bend: Int32Array = new Int32Array(0);
  bends: Float64Array = new Float64Array(2);
  /** By species: the largest radius of such a circle. */
  extent: Float64Array = new Float64Array(0);
  /** What the current adds to each velocity, for the first `carried` rows. */
  carryX: Float64Array = new Float64Array(0);
  carryY: Float64Array = new Float64Array(0);
  carried = 0;
  #used = 0;

  /** Starts `count` straight paths from where the animals stand. */
  begin({ x, y }: Columns, count: number, species: number): void {
    const rows = x.length;
    this.startX = withRoom(this.startX, rows);
    this.startY = withRoom(this.startY, rows);
    this.middleX = withRoom(this.middleX, rows);
    this.middleY = withRoom(this.middleY, rows);
    this.bend = withRoom(this.bend, rows).fill(0, 0, count);
    this.startX.set(x.subarray(0, count));
    this.startY.set(y.subarray(0, count));
    this.extent = withRoom(this.extent, species).fill(0);
    this.#used = this.carried = 0;
  }

  /** The moment from which the row's path is known. */
  startTime(row: number): number {
    return this.bend[row] ? this.bends[this.bend[row]] : 0;
  }

  /** Whether it meets the glass or a zone. */
  bounces(row: number): boolean {
    return this.bend[row] > 0 && this.bends[this.bend[row] + WAYPOINT] < 1;
  }

  /** The length of a recorded path, taken as straight between its bounces. */
  lengthOf(row: number): number {
    const { bends } = this;
    let length = 0;
    for (let at = this.bend[row]; bends[at] < 1; at += WAYPOINT) {
      const [dx, dy] = [bends[at + WAYPOINT + 1] - bends[at + 1], bends[at + WAYPOINT + 2] - bends[at + 2]];
      length += Math.sqrt(dx * dx + dy * dy);
    }
    return length;
  }

  /** Flies to the end of the tick, recording the row's path. */
  record(row: number, flight: Flight): void {
    this.bends[this.#used++] = flight.ownX;
    this.bends[this.#used++] = flight.ownY;
    this.bend[row] = this.#used;
    this.bounced(flight);
    flight.fly(row, 1, this);
    this.bounced(flight);
  }

  /** Takes back the record that has just been made, since the path was straight after all. */
  straighten(row: number): void {
    this.#used = this.bend[row] - 2;
    this.bend[row] = 0;
  }

  /** Draws a circle round the path that has just been recorded. */
  enclose(row: number, species: number): void {
    const { bends } = this;
    // The offsets of the outermost coordinates. They are chosen by arithmetic, since `Math.min` is a branch to guess.
    let leftmost = this.bend[row] + 1;
    let rightmost = leftmost;
    let highest = leftmost + 1;
    let lowest = highest;
    for (let x = leftmost + WAYPOINT, y = x + 1; x < this.#used; x += WAYPOINT, y += WAYPOINT) {
      leftmost += Math.imul(x - leftmost, +(bends[x] < bends[leftmost]));
      rightmost += Math.imul(x - rightmost, +(bends[x] > bends[rightmost]));
      highest += Math.imul(y - highest, +(bends[y] < bends[highest]));
      lowest += Math.imul(y - lowest, +(bends[y] > bends[lowest]));
    }
    const width = bends[rightmost] - bends[leftmost];
    const height = bends[lowest] - bends[highest];
    this.middleX[row] = (bends[leftmost] + bends[rightmost]) / 2;
    this.middleY[row] = (bends[highest] + bends[lowest]) / 2;
    const diagonal = Math.sqrt(width * width + height * height);
    this.extent[species] = Math.max(this.extent[species], diagonal / 2);
  }

  bounced({ time, x, y }: Flight): void {
    const at = this.#used;
    this.#used += WAYPOINT;
    // There is always room for the velocity that starts the next record.
    if (this.#used + 2 > this.bends.length) this.bends = withRoom(this.bends, this.#used + 2);
    const { bends } = this;
    bends[at] = time;
    bends[at + 1] = x;
    bends[at + 2] = y;
  }
}
