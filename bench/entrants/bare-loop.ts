// The floor: typed arrays and a counting sort, with no library around them. Contacts are only
// counted, by overlap at the end of the tick.
import { around, CONTACTS, type Entrant, FLOCKING, type Flock, sideFor } from '../workloads.ts';

/** Points with unit velocities, physically sorted into square cells. */
class Swarm {
  /** x, y, vx and vy of each point. */
  data: Float64Array;
  readonly start: Int32Array;
  readonly across: number;
  readonly scale: number;
  #spare: Float64Array;

  constructor(count: number, side: number, cell: number) {
    this.data = new Float64Array(4 * count);
    this.#spare = new Float64Array(4 * count);
    this.across = Math.floor(side / cell);
    this.scale = this.across / (side * (1 + 1e-12));
    this.start = new Int32Array(this.across * (this.across + 1) + 3);
    for (let at = 0; at < 4 * count; at += 4) {
      const angle = 2 * Math.PI * Math.random();
      this.data.set([side * Math.random(), side * Math.random(), Math.cos(angle), Math.sin(angle)], at);
    }
  }

  sort(): void {
    const { data, start, across, scale } = this;
    const sorted = this.#spare;
    start.fill(0);
    for (let at = 0; at < data.length; at += 4)
      start[((data[at + 1] * scale) | 0) * across + ((data[at] * scale) | 0)] += 4;
    for (let cell = 1; cell < start.length; cell++) start[cell] += start[cell - 1];
    for (let at = 0; at < data.length; at += 4) {
      const cell = ((data[at + 1] * scale) | 0) * across + ((data[at] * scale) | 0);
      start[cell] -= 4;
      for (let part = 0, to = start[cell]; part < 4; part++) sorted[to + part] = data[at + part];
    }
    [this.data, this.#spare] = [sorted, data];
  }
}

/** A cell, and the four beside it that hold each pair's other half. */
const HALF_X = [0, 1, -1, 0, 1];
const HALF_Y = [0, 0, 1, 1, 1];

/** Adds up each bird's urge in x and y, and its mates, visiting each pair once. */
function sumMates({ data, start, across }: Swarm, { side, sight }: Flock, sums: Float64Array): void {
  const { cohere, align, separate, spacing } = FLOCKING;
  for (let cell = 0; cell < across * across; cell++) {
    if (start[cell] === start[cell + 1]) continue;
    const [column, line] = [cell % across, (cell / across) | 0];
    for (let half = 0; half < 5; half++) {
      const right = column + HALF_X[half];
      const down = line + HALF_Y[half];
      const laps = right < 0 ? -1 : +(right === across);
      const other = (down === across ? 0 : down) * across + right - laps * across;
      for (let a = start[cell], end = start[other + 1]; a < start[cell + 1]; a += 4) {
        const x = data[a] - laps * side;
        const y = data[a + 1] - (down === across ? side : 0);
        for (let b = half === 0 ? a + 4 : start[other]; b < end; b += 4) {
          const dx = data[b] - x;
          const dy = data[b + 1] - y;
          if (dx * dx + dy * dy > sight * sight) continue;
          const pull = dx * dx + dy * dy < spacing * spacing ? cohere - separate : cohere;
          sums[a] += pull * dx + align * data[b + 2];
          sums[a + 1] += pull * dy + align * data[b + 3];
          sums[a + 2]++;
          sums[b] += align * data[a + 2] - pull * dx;
          sums[b + 1] += align * data[a + 3] - pull * dy;
          sums[b + 2]++;
        }
      }
    }
  }
}

function steerAndMove(data: Float64Array, sums: Float64Array, side: number): void {
  for (let at = 0; at < data.length; at += 4) {
    const vx = data[at + 2] + sums[at] / (sums[at + 2] || 1);
    const vy = data[at + 3] + sums[at + 1] / (sums[at + 2] || 1);
    const length = Math.sqrt(vx * vx + vy * vy);
    data[at + 2] = vx / length;
    data[at + 3] = vy / length;
    data[at] = around(data[at] + vx / length - side / 2, side) + side / 2;
    data[at + 1] = around(data[at + 1] + vy / length - side / 2, side) + side / 2;
  }
}

export default {
  contacts(animals) {
    const side = sideFor(animals);
    const swarm = new Swarm(animals, side, 14);
    const reach = 4 * CONTACTS.radius * CONTACTS.radius;
    return () => {
      const moving = swarm.data;
      for (let at = 0; at < moving.length; at += 4) {
        if (Math.random() >= CONTACTS.attention) {
          const angle = 2 * Math.PI * Math.random();
          moving[at + 2] = Math.cos(angle);
          moving[at + 3] = Math.sin(angle);
        }
        for (let axis = at; axis < at + 2; axis++) {
          if (moving[axis] + moving[axis + 2] < 0 || moving[axis] + moving[axis + 2] > side) moving[axis + 2] *= -1;
          moving[axis] += moving[axis + 2];
        }
      }
      swarm.sort();
      const { data, start, across, scale } = swarm;
      let pairs = 0;
      for (let at = 0; at < data.length; at += 4) {
        const cell = ((data[at + 1] * scale) | 0) * across + ((data[at] * scale) | 0);
        for (let below = 0; below <= across; below += across) {
          for (let other = below ? start[cell + across - 1] : at + 4; other < start[cell + below + 2]; other += 4) {
            const dx = data[other] - data[at];
            const dy = data[other + 1] - data[at + 1];
            pairs += +(dx * dx + dy * dy <= reach);
          }
        }
      }
      return pairs;
    };
  },

  flock(flock) {
    const swarm = new Swarm(flock.birds, flock.side, flock.sight);
    const sums = new Float64Array(4 * flock.birds);
    for (let tick = 0; tick < FLOCKING.ticks; tick++) {
      swarm.sort();
      sumMates(swarm, flock, sums.fill(0));
      steerAndMove(swarm.data, sums, flock.side);
    }
    return () => Array.from({ length: flock.birds }, (_, bird) => [swarm.data[4 * bird + 2], swarm.data[4 * bird + 3]]);
  },
} satisfies Entrant;
