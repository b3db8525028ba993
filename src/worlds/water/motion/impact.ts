import { shareAlong } from '../../../numerics/shapes.ts';
import { clamp } from '../../../numerics/space.ts';
import type { Edges } from '../edges.ts';
import type { Face, Solids } from '../habitat/solids.ts';

/** A body on a straight line or a parabola. */
export interface Course {
  readonly species: number;
  readonly radius: number;
  readonly x: number;
  readonly y: number;
  readonly vx: number;
  readonly vy: number;
  /** Units per tick². */
  readonly ax: number;
  readonly ay: number;
}

/**
 * How long a body takes to reach a plane. It is `gap` away, and moves and speeds up away from it at these rates.
 * These forms lose no digits, and stored runs depend on them.
 */
function timeTo(gap: number, speed: number, pull: number): number {
  if (pull === 0) return speed < 0 ? gap / -speed : Infinity;
  if (speed >= 0 && pull > 0) return Infinity;
  const impact = Math.sqrt(speed * speed - 2 * pull * gap);
  if (!(impact > 0) && pull > 0) return Infinity;
  return speed < 0 ? (2 * gap) / (impact - speed) : (impact + speed) / -pull;
}

/** Finds where a course first meets the glass or a zone that blocks it. `find` sets the public fields. */
export class Impact {
  // Starting at a fraction has the engine store each as a float, where 0 would be an integer that it must later rebuild.
  /** Ticks from now. Set it to how far to look; it is lowered if something is met before then. */
  time = 0.5;
  /** The surface's unit normal, towards the body. */
  nx = 0.5;
  ny = 0.5;
  /** How fast it is going into the surface. */
  speed = 0.5;
  /** What it meets, unless that is the glass. */
  face?: Face;
  readonly #edges: Edges;

  constructor(edges: Edges) {
    this.#edges = edges;
  }

  /** Whether it meets anything before `time`. Of surfaces met at the same moment, the first tried is taken. */
  find(course: Course, solids: Solids | undefined): boolean {
    const limit = this.time;
    this.face = undefined;
    if (!this.#edges.wraps) {
      this.#tryPanes(course, 1, 0);
      this.#tryPanes(course, 0, 1);
    }
    if (solids) this.#trySolids(course, solids);
    return this.time < limit;
  }

  /** Tries the glass along the axis (1, 0) or (0, 1): the pane that it moves towards, and the other if it is pulled back. */
  #tryPanes(course: Course, across: number, down: number): void {
    const place = across ? course.x : course.y;
    const velocity = across ? course.vx : course.vy;
    const acceleration = across ? course.ax : course.ay;
    const far = (across ? this.#edges.width : this.#edges.height) - course.radius;
    // The pane is chosen by arithmetic, since a branch would be guessed wrong half of the time.
    for (let isFar = +(velocity > 0), tried = 0; tried < 2; tried++, isFar ^= 1) {
      const inward = 1 - 2 * isFar;
      const gap = isFar * (far - place) + (1 - isFar) * (place - course.radius);
      const speed = inward * velocity;
      const pull = inward * acceleration;
      const time = timeTo(gap, speed, pull);
      if (time < this.time) {
        this.time = time;
        // Adding 0 turns -0 into 0.
        this.nx = inward * across + 0;
        this.ny = inward * down + 0;
        this.speed = pull === 0 ? -speed : Math.sqrt(speed * speed - 2 * pull * gap);
      }
      if (!(pull > 0)) return;
    }
  }

  /** Goes along the course in strides, and tries the faces that each stride could reach. */
  #trySolids(course: Course, solids: Solids): void {
    const { width, height, wraps } = this.#edges;
    const { x, y, vx, vy, ax, ay, radius, species } = course;
    const fastest = Math.sqrt(vx * vx + vy * vy) + (Math.abs(ax) + Math.abs(ay)) * this.time;
    if (fastest === 0) return;
    const longest = Math.min(2 * Math.max(solids.cell, radius), wraps ? Math.min(width, height) / 2 : Infinity);
    const stride = Math.min(fastest * this.time, longest);
    const buckets = solids.facesWithin(radius + stride);
    for (let time = 0; time < this.time; time += longest / fastest) {
      const atX = x + (vx + (ax * time) / 2) * time;
      const atY = y + (vy + (ay * time) / 2) * time;
      const across = wraps ? Math.floor(atX / width) : 0;
      const down = wraps ? Math.floor(atY / height) : 0;
      const faces = buckets.at(clamp(atX - across * width, 0, width), clamp(atY - down * height, 0, height));
      for (let i = 0; i < faces.length; i++) {
        const face = faces[i];
        if (face.blocks[species] === 0) continue;
        this.#tryFace(course, face, x - (across + face.across) * width, y - (down + face.down) * height);
      }
    }
  }

  /**
   * A face grown by the body's radius is convex, so it lies wholly behind the plane that touches it nearest to the body.
   * The body is taken to that plane, again and again, until it touches the face or will never reach the plane.
   */
  #tryFace({ vx, vy, ax, ay, radius }: Course, face: Face, fromX: number, fromY: number): void {
    const { dx, dy, slack } = face;
    for (let time = 0; time < this.time; ) {
      const x = fromX - face.x + (vx + (ax * time) / 2) * time;
      const y = fromY - face.y + (vy + (ay * time) / 2) * time;
      const share = shareAlong(face, x, y);
      // Along a flat, the normal comes from the face alone, so that a level one is exactly level.
      const side = share > 0 && share < 1 ? Math.sign(x * dy - y * dx) : 0;
      const outX = side === 0 ? x - share * dx : side * dy;
      const outY = side === 0 ? y - share * dy : -side * dx;
      const length = Math.sqrt(outX * outX + outY * outY);
      const nx = outX / length;
      const ny = outY / length;
      const gap = (side === 0 ? length : x * nx + y * ny) - face.thickness - radius;
      let speed = (vx + ax * time) * nx + (vy + ay * time) * ny;
      let pull = ax * nx + ay * ny;
      if (gap <= slack) {
        // One that slides along the face goes into it only by rounding.
        if (Math.abs(speed) <= slack) speed = 0;
        if (Math.abs(pull) <= slack) pull = 0;
        if (speed < 0 || (speed === 0 && pull < 0)) {
          this.time = time;
          this.nx = nx;
          this.ny = ny;
          this.speed = -speed;
          this.face = face;
          return;
        }
      }
      time += timeTo(Math.max(gap, 0), speed, pull);
    }
  }
}
