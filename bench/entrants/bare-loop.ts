// The floor: typed arrays and a counting sort, with no library around them. Contacts are only
// counted, by overlap at the end of the tick.
import { around, CONTACTS, type Entrant, FLOCKING, sideFor, Urge } from '../workloads.ts';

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

  flock({ birds, side, sight }) {
    const swarm = new Swarm(birds, side, sight);
    const urge = new Urge();
    const next = new Float64Array(4 * birds);
    for (let tick = 0; tick < FLOCKING.ticks; tick++) {
      swarm.sort();
      const { data, start, across, scale } = swarm;
      for (let at = 0; at < data.length; at += 4) {
        const x = data[at];
        const y = data[at + 1];
        urge.clear();
        for (let down = across - 1; down <= across + 1; down++) {
          for (let right = across - 1; right <= across + 1; right++) {
            const cell = ((((y * scale) | 0) + down) % across) * across + ((((x * scale) | 0) + right) % across);
            for (let other = start[cell]; other < start[cell + 1]; other += 4) {
              const dx = around(data[other] - x, side);
              const dy = around(data[other + 1] - y, side);
              if (dx * dx + dy * dy <= sight * sight && other !== at)
                urge.see(dx, dy, data[other + 2], data[other + 3]);
            }
          }
        }
        urge.applyTo(data[at + 2], data[at + 3]);
        next[at] = around(x + urge.x - side / 2, side) + side / 2;
        next[at + 1] = around(y + urge.y - side / 2, side) + side / 2;
        next[at + 2] = urge.x;
        next[at + 3] = urge.y;
      }
      data.set(next);
    }
    return () => Array.from({ length: birds }, (_, bird) => [next[4 * bird + 2], next[4 * bird + 3]]);
  },
} satisfies Entrant;
