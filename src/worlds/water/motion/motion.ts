import { LIMITS } from '../../../input/limits.ts';
import type { Velocity } from '../../../model/resolver.ts';
import { RunError } from '../../../model/run-error.ts';
import { withRoom } from '../../../numerics/arrays.ts';
import { wrap } from '../../../numerics/space.ts';
import type { Solids } from '../habitat/solids.ts';
import type { Uses } from '../parts.ts';
import { topSpeed } from '../room.ts';
import { type DriftingParts, drift } from './drifting.ts';
import { CLEARANCE, Flight, STILL } from './flight.ts';
import { Paths } from './paths.ts';

type Parts = DriftingParts & Uses<'population' | 'events' | 'habitat' | 'gravity' | 'velocities'>;

/** A place, and a velocity over the ground. */
export type Movement = Readonly<Pick<Flight, 'x' | 'y' | 'vx' | 'vy'>>;

const UNCARRIED: Velocity = { vx: STILL, vy: STILL };

/** Moves every animal through one tick, and remembers the way that each went. */
export class Motion {
  /** Others may read them, until the next move. */
  readonly paths = new Paths();
  readonly #parts: Parts;
  readonly #flight: Flight;
  /** The rows for which a straight line will not do, or may not. */
  #bent: Int32Array = new Int32Array(0);
  /** By row: the moment at which a ballistic body first bounces in this tick. */
  readonly #bounces = new Map<number, number>();

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#flight = new Flight(parts);
  }

  /** Goes before steering. */
  noteHeadings(): void {
    const { table, habitat, traits } = this.#parts;
    if (!habitat.solids || traits.steers.most() === 0) return;
    const flight = this.#flight;
    flight.leadX = withRoom(flight.leadX, table.capacity);
    flight.leadY = withRoom(flight.leadY, table.capacity);
    flight.leadX.set(table.columns.dx.subarray(0, table.count));
    flight.leadY.set(table.columns.dy.subarray(0, table.count));
  }

  move(): void {
    const { table, species, population, events, habitat } = this.#parts;
    const allSwim = species.all.every(({ mover, index }) => mover === 'swim' || population.tallies[index].count === 0);
    this.paths.begin(table.columns, table.count, species.all.length);
    this.#measurePaths(allSwim);
    this.#flight.carryX = this.#flight.carryY = STILL;
    drift(this.#parts, this.paths);
    this.#bent = withRoom(this.#bent, table.capacity);
    const bent = this.#moveStraight(allSwim);
    const halfSteps = habitat.solids && this.paths.extent.slice(0, species.all.length);
    for (let i = 0; i < bent; i++) this.#redo(this.#bent[i]);
    if (halfSteps) this.#redoNearZones(habitat.solids as Solids, halfSteps);
    if (events.wants('moved')) for (const row of table.rowsById()) events.report('moved', row);
  }

  /** Called once the resolver has run, since a deflection may lead into the glass or away from it. */
  reportBounces(): void {
    if (this.#bounces.size === 0) return;
    const { table, events } = this.#parts;
    for (const row of this.#bounces.keys()) if (!table.columns.dead[row]) events.report('bounced', row);
    this.#bounces.clear();
  }

  /** The row's place and velocity at a moment of its recorded path. It holds until the next call. */
  retrace(row: number, time: number): Movement {
    return this.#flyTo(row, time);
  }

  /** What the current adds to an animal's velocity in this tick. */
  carryOf(row: number): Velocity {
    const { carried, carryX, carryY } = this.paths;
    return row < carried ? { vx: carryX[row], vy: carryY[row] } : UNCARRIED;
  }

  /** Takes an animal back to a moment of the tick, and lets it finish with another velocity over the ground. */
  redirect(row: number, time: number, vx: number, vy: number): void {
    const { table, velocities } = this.#parts;
    const flight = this.#flyTo(row, time);
    // A surface may be holding the current back, so only the change is its own.
    if (row < this.paths.carried) flight.launch(flight.ownX + vx - flight.vx, flight.ownY + vy - flight.vy);
    else flight.launch(vx, vy);
    if ((this.#bounces.get(row) ?? 0) > time) this.#bounces.delete(row);
    this.#record(row, flight);
    table.columns.x[row] = flight.x;
    table.columns.y[row] = flight.y;
    velocities.aim(row, flight.ownX, flight.ownY);
  }

  #flyTo(row: number, time: number): Flight {
    const flight = this.#takeOff(row);
    flight.fly(row, time);
    this.#wrap(flight);
    return flight;
  }

  /** Puts the flight at the start of the row's path. */
  #takeOff(row: number): Flight {
    const { table, velocities } = this.#parts;
    const { startX, startY, bend, bends, carried, carryX, carryY } = this.paths;
    const flight = this.#flight;
    if (carried > 0) {
      flight.carryX = carryX[row];
      flight.carryY = carryY[row];
    }
    const at = bend[row];
    if (at > 0) {
      flight.time = bends[at];
      flight.x = bends[at + 1];
      flight.y = bends[at + 2];
      flight.launch(bends[at - 2], bends[at - 1]);
    } else {
      const scale = velocities.scaleOf(row);
      flight.time = 0;
      flight.x = startX[row];
      flight.y = startY[row];
      flight.launch(table.columns.dx[row] * scale, table.columns.dy[row] * scale);
    }
    return flight;
  }

  #wrap(flight: Flight): void {
    const { width, height, wraps } = this.#parts.edges;
    if (!wraps) return;
    flight.x = wrap(flight.x, width);
    flight.y = wrap(flight.y, height);
  }

  #record(row: number, flight: Flight): void {
    flight.firstBounce = Infinity;
    flight.metZone = false;
    this.paths.record(row, flight);
    this.#wrap(flight);
    const { firstBounce } = flight;
    const counts = firstBounce <= 1 && this.#parts.traits.ballistic.at(row) === 1;
    if (counts && !this.#bounces.has(row)) this.#bounces.set(row, firstBounce);
  }

  /** Notes how far each species' fastest member will go. */
  #measurePaths(allSwim: boolean): void {
    const { clock, table, edges, traits, velocities } = this.#parts;
    const { extent } = this.paths;
    const speed = traits.speed.mostBySpecies();
    const ballistic = traits.ballistic.mostBySpecies();
    for (let kind = 0; kind < speed.length; kind++) if (!ballistic[kind]) extent[kind] = speed[kind] / 2;
    if (allSwim) return;

    const { id, species } = table.columns;
    const limit = topSpeed(0, edges);
    for (let row = 0; row < table.count; row++) {
      if (!ballistic[species[row]]) continue;
      const own = velocities.speedOf(row);
      extent[species[row]] = Math.max(extent[species[row]], own / 2);
      if (own > limit * 1.001) {
        const cause = `it would cross the tank more than ${LIMITS.crossings} times in a tick`;
        throw new RunError(`animal ${id[row]} is too fast at tick ${clock.tick}: ${cause}`);
      }
    }
  }

  /** Moves everyone in a straight line, and lists those that fall or that met an edge. Returns how many. */
  #moveStraight(allSwim: boolean): number {
    const { table, edges, gravity, traits, velocities } = this.#parts;
    const { x, y, dx, dy } = table.columns;
    const { speed, radius, ballistic } = traits;
    const { middleX, middleY, carryX, carryY } = this.paths;
    const carried = this.paths.carried > 0;
    // A leading `+` tells the engine a number's type, which spares a check at each use.
    const width = +edges.width;
    const height = +edges.height;
    const someFall = gravity > 0 && !allSwim;
    const widestInset = edges.inset(radius.most());
    const sameInset = widestInset === edges.inset(radius.least());
    const bent = this.#bent;
    let listed = 0;
    for (let row = 0, count = table.count; row < count; row++) {
      const scale = allSwim ? speed.at(row) : velocities.scaleOf(row);
      const vx = carried ? dx[row] * scale + carryX[row] : dx[row] * scale;
      const vy = carried ? dy[row] * scale + carryY[row] : dy[row] * scale;
      const toX = x[row] + vx;
      const toY = y[row] + vy;
      x[row] = toX;
      y[row] = toY;
      middleX[row] = toX - vx * 0.5;
      middleY[row] = toY - vy * 0.5;
      const inset = sameInset ? widestInset : radius.at(row);
      // Joined by `&` and counted by arithmetic, so that there is no branch to guess.
      const inside = +(toX >= inset) & +(toX < width - inset) & +(toY >= inset) & +(toY < height - inset);
      bent[listed] = row;
      listed += someFall && ballistic.at(row) === 1 ? 1 : inside ^ 1;
    }
    return listed;
  }

  #redo(row: number): void {
    const { table, edges } = this.#parts;
    if (!edges.wraps) {
      this.#record(row, this.#takeOff(row));
      this.#followRecord(row);
      return;
    }
    const { x, y } = table.columns;
    x[row] = wrap(x[row], edges.width);
    y[row] = wrap(y[row], edges.height);
    this.#wrapMiddle(row);
  }

  /** Flies again those whose straight paths pass near a zone that blocks them. `halfSteps` is by species. */
  #redoNearZones(solids: Solids, halfSteps: Float64Array): void {
    const { table, edges, traits } = this.#parts;
    const { paths } = this;
    const { middleX, middleY, bend } = paths;
    const { species } = table.columns;
    const clearance = CLEARANCE * (edges.width + edges.height);
    const radius = traits.radius.mostBySpecies();
    const reaches = halfSteps.map((halfStep, kind) => radius[kind] + halfStep + clearance);
    const grids = Array.from(reaches, (reach, kind) => (solids.blocked[kind] ? solids.facesWithin(reach) : undefined));
    const near = this.#bent;
    for (const grid of new Set(grids)) {
      const count = grid?.sift(middleX, middleY, table.count, near) ?? 0;
      for (let i = 0; i < count; i++) {
        const row = near[i];
        const kind = species[row];
        if (!grid || grids[kind] !== grid || bend[row]) continue;
        const x = middleX[row];
        const y = middleY[row];
        if (!solids.anyNearer(grid.at(x, y), kind, x, y, reaches[kind])) continue;
        this.#record(row, this.#takeOff(row));
        if (this.#flight.metZone) this.#followRecord(row);
        else paths.straighten(row);
      }
    }
  }

  /** Puts an animal at the end of the path that has just been recorded. */
  #followRecord(row: number): void {
    const { table, edges, velocities } = this.#parts;
    const { species, x, y } = table.columns;
    const flight = this.#flight;
    this.paths.enclose(row, species[row]);
    if (edges.wraps) this.#wrapMiddle(row);
    x[row] = flight.x;
    y[row] = flight.y;
    if (flight.metZone) velocities.aim(row, flight.ownX, flight.ownY);
    else velocities.rebound(row, flight.ownX, flight.ownY);
  }

  #wrapMiddle(row: number): void {
    const { width, height } = this.#parts.edges;
    const { middleX, middleY } = this.paths;
    middleX[row] = wrap(middleX[row], width);
    middleY[row] = wrap(middleY[row], height);
  }
}
