/** Swimmers of radius 2 and speed 1, each with 400 units² of a square bouncing tank. */
export const CONTACTS = { radius: 2, speed: 1, attention: 0.95, area: 400 };

/** The flocking model of JuliaDynamics/ABMFrameworksComparison, on a torus at speed 1. */
export const FLOCKING = { cohere: 0.03, align: 0.05, separate: 0.015, spacing: 1, ticks: 100 };

export interface Flock {
  readonly birds: number;
  readonly side: number;
  readonly sight: number;
}

export const FLOCKS: Record<string, Flock> = {
  small: { birds: 200, side: 100, sight: 5 },
  large: { birds: 400, side: 150, sight: 15 },
};

export interface Entrant {
  /** Sets up the contact workload. The function runs a tick and returns the pairs that it counted. */
  contacts(animals: number): () => number;
  /** Sets up and runs a flock. The function gives the birds' unit velocities, and is not timed. */
  flock(flock: Flock, seed: number): () => [number, number][];
}

export const sideFor = (animals: number): number => Math.sqrt(animals * CONTACTS.area);

/** Rocks on a staggered lattice, which cover a tenth of the tank. Half are round, and half have seven corners. */
export function rocksFor(animals: number, rocks = 200): object {
  const side = sideFor(animals);
  const radius = 0.0135 * side * Math.sqrt(200 / rocks);
  const rock = (nth: number): object => {
    const [x, y] = [0.7548776662, 0.569840291].map((step) => side * ((0.5 + nth * step) % 1));
    const corner = (turn: number): number[] => [x + radius * Math.cos(turn), y + radius * Math.sin(turn)];
    const polygon = Array.from({ length: 7 }, (_, step) => corner(nth + (2 * Math.PI * step) / 7));
    return { ...(nth % 2 ? { polygon } : { circle: [x, y, radius] }), blocks: 'all' };
  };
  return Object.fromEntries(Array.from({ length: rocks }, (_, nth) => [`Rock ${nth}`, rock(nth)]));
}

/** A whirl about the middle, as fast at the glass as half a swimmer. It heaps nobody up. */
export const WHIRL = {
  x: '4 * x / width * (1 - x / width) * (0.5 - y / height)',
  y: '4 * y / height * (1 - y / height) * (x / width - 0.5)',
};

/** Currents of one sine and of two. They heap nobody up in a wrapped tank. */
export const SHEAR = { x: '0.3 * sin(2 * pi * y / height)' };
export const WAVES = { ...SHEAR, y: '0.3 * sin(2 * pi * x / width)' };

export const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The shorter way round a torus. */
export const around = (offset: number, side: number): number =>
  offset > side / 2 ? offset - side : offset < -side / 2 ? offset + side : offset;

/** The flocking rule for peers, which update one bird at a time. */
export class Urge {
  x = 0.5;
  y = 0.5;
  mates = 0;

  clear(): void {
    this.x = this.y = this.mates = 0;
  }

  see(dx: number, dy: number, vx: number, vy: number): void {
    const { cohere, align, separate, spacing } = FLOCKING;
    const pull = dx * dx + dy * dy < spacing * spacing ? cohere - separate : cohere;
    this.x += pull * dx + align * vx;
    this.y += pull * dy + align * vy;
    this.mates++;
  }

  /** Leaves the new unit velocity in x and y. */
  applyTo(vx: number, vy: number): void {
    const x = vx + this.x / Math.max(this.mates, 1);
    const y = vy + this.y / Math.max(this.mates, 1);
    const length = Math.sqrt(x * x + y * y);
    this.x = x / length;
    this.y = y / length;
  }
}
