import type { Zone } from '../../../model/zone-fields.ts';
import { Buckets, type Reaches } from '../../../numerics/buckets.ts';
import { distanceTo, Shape, type Side } from '../../../numerics/shapes.ts';
import { clamp } from '../../../numerics/space.ts';
import type { Edges } from '../edges.ts';

/** A share of the largest coordinate in play. A body this near a surface touches it, since sums round by nearly as much. */
export const SLACK = 1e-13;

// These size the grids, and decide no result.
const CELLS_A_FACE = 256;
const MOST_CELLS = 65_536;
/** About the most cells that all the faces together may pass through. */
const MOST_ENTRIES = 100_000;
const CELLS_OF_SHAPES = 1024;

interface Solid {
  readonly shape: Shape;
  /** By species index: 1 if it is kept out. */
  readonly blocks: Uint8Array;
}

/** A side of a solid. Where edges are joined it may have several, each so many tanks across and down from the side itself. */
export interface Face extends Side, Pick<Solid, 'blocks'> {
  readonly across: number;
  readonly down: number;
  readonly slack: number;
}

/** A body's species index and size. */
export interface Body {
  readonly species: number;
  readonly radius: number;
}

/** The whole numbers of periods by which a span can be shifted to come within a margin of the first period. */
function shiftsOf(from: number, length: number, period: number, margin: number): number[] {
  if (period === Infinity) return [0];
  // Of two copies more than a period apart, the further one never matters.
  const far = Math.min(margin, 2 * period);
  const first = Math.ceil((-far - from - Math.max(length, 0)) / period);
  const last = Math.floor((period + far - from - Math.min(length, 0)) / period);
  return Array.from({ length: last - first + 1 }, (_, nth) => first + nth);
}

type Zones = ReadonlyMap<string, Zone>;

/** It holds one at most, since a run's history keeps every version of its zones. */
let latest = new WeakMap<Zones, { readonly key: string; readonly solids: Solids }>();

/** The zones that keep some species out, and where that leaves room for a body. Points must be in the tank. */
export class Solids {
  /** By species index: 1 if any zone keeps it out. */
  readonly blocked: Uint8Array;
  /** Some zone keeps out only some species. */
  readonly hidesAny: boolean;
  /** Units. The side of a cell. */
  readonly cell: number;
  readonly edges: Edges;
  readonly #solids: Solid[] = [];
  /** By margin, which is a power of 2: a grid of the faces within that of each cell. They are made on demand. */
  readonly #faces = new Map<number, Buckets<Face>>();
  readonly #byShape = new Map<Shape, readonly Face[]>();
  #shapes?: Buckets<Solid>;

  /**
   * The latest made is given again for the same zones. A scenario is checked before it runs, and again whenever its
   * schedule sets a parameter, and the grids of many zones are slow to build.
   */
  static of(edges: Edges, zones: Zones, species: readonly string[]): Solids {
    const key = JSON.stringify([edges.width, edges.height, edges.wraps, species]);
    const known = latest.get(zones);
    if (known?.key === key) return known.solids;
    const solids = new Solids(edges, zones.values(), species);
    latest = new WeakMap([[zones, { key, solids }]]);
    return solids;
  }

  private constructor(edges: Edges, zones: Iterable<Zone>, species: readonly string[]) {
    const { width, height } = edges;
    const everybody = new Uint8Array(species.length).fill(1);
    const indexOf = new Map(species.map((name, index) => [name, index]));
    this.edges = edges;
    this.blocked = new Uint8Array(species.length);
    for (const { blocks: names = [], ...outline } of zones) {
      if (names.length === 0) continue;
      const blocks = names === 'all' ? everybody : new Uint8Array(species.length);
      if (names === 'all') this.blocked.fill(1);
      else
        for (const index of names.map((name) => indexOf.get(name) as number)) blocks[index] = this.blocked[index] = 1;
      this.#solids.push({ shape: new Shape(outline), blocks });
    }
    this.hidesAny = this.#solids.some(({ blocks }) => blocks.includes(0));
    const sides = this.#solids.flatMap(({ shape }) => shape.sides);
    const lengthOf = ({ dx, dy, thickness }: Side): number => Math.abs(dx) + Math.abs(dy) + 8 * thickness;
    const length = sides.reduce((sum, side) => sum + Math.min(lengthOf(side), 2 * (width + height)), 0);
    const cells = clamp(CELLS_A_FACE * sides.length, 1, MOST_CELLS);
    this.cell = Math.max(Math.sqrt((width * height) / cells), length / MOST_ENTRIES);
  }

  /** A grid whose cells list at least the faces within a distance of them, in the order of the zones. */
  facesWithin(distance: number): Buckets<Face> {
    let margin = 1;
    while (margin < distance) margin *= 2;
    while (margin >= 2 * distance) margin /= 2;
    return this.#faces.get(margin) ?? (this.#faces.set(margin, this.#listFaces(margin)).get(margin) as Buckets<Face>);
  }

  /** It is negative inside the face's thickness. */
  distanceTo(face: Face, x: number, y: number): number {
    return distanceTo(face, x - face.across * this.edges.width, y - face.down * this.edges.height);
  }

  /** Whether any of some faces that blocks a species is nearer than a distance to a point. */
  anyNearer(faces: readonly Face[], species: number, x: number, y: number, distance: number): boolean {
    for (let i = 0; i < faces.length; i++) {
      const face = faces[i];
      if (face.blocks[species] === 0) continue;
      if (this.distanceTo(face, x, y) < distance - face.slack) return true;
    }
    return false;
  }

  /** Whether a point is in a zone that blocks a species. */
  covers(species: number, x: number, y: number): boolean {
    this.#shapes ??= this.#listShapes();
    for (const { shape, blocks } of this.#shapes.at(x, y)) {
      if (blocks[species] === 1 && shape.containsIn(this.edges, x, y)) return true;
    }
    return false;
  }

  /** Whether a body may be at a point, and so has its centre in `home`, if that is given. */
  allows({ species, radius }: Body, x: number, y: number, home?: Shape): boolean {
    if (home && !home.containsIn(this.edges, x, y)) return false;
    if (this.blocked[species] === 0) return true;
    return !this.covers(species, x, y) && !this.anyNearer(this.facesWithin(radius).at(x, y), species, x, y, radius);
  }

  /** The faces of each zone that covers a point for a species. */
  *facesAround(species: number, x: number, y: number): Generator<readonly Face[]> {
    this.#shapes ??= this.#listShapes();
    for (const { shape, blocks } of this.#shapes.at(x, y)) {
      if (blocks[species] === 1 && shape.containsIn(this.edges, x, y)) yield this.facesOf(shape);
    }
  }

  /** All the faces of a shape, which need not be solid. */
  facesOf(shape: Shape): readonly Face[] {
    const faces = this.#byShape.get(shape) ?? this.#copiesOf({ shape, blocks: this.blocked }, Infinity);
    this.#byShape.set(shape, faces);
    return faces;
  }

  #copiesOf({ shape, blocks }: Solid, margin: number): Face[] {
    const { width, height, periodX, periodY } = this.edges;
    const slack = SLACK * Math.max(width + height, -shape.left, -shape.top, shape.right, shape.bottom);
    return shape.sides.flatMap(({ x, y, dx, dy, thickness }) =>
      shiftsOf(x, dx, periodX, margin + thickness).flatMap((across) =>
        shiftsOf(y, dy, periodY, margin + thickness).map((down) => {
          return { x, y, dx, dy, thickness, blocks, across, down, slack };
        }),
      ),
    );
  }

  #listFaces(margin: number): Buckets<Face> {
    const { width, height } = this.edges;
    const faces = this.#solids.flatMap((solid) => this.#copiesOf(solid, margin));
    const reaches: Reaches<Face> = (face, x, y, distance) => Math.abs(this.distanceTo(face, x, y)) <= distance + margin;
    return new Buckets(faces, reaches, { left: 0, top: 0, width, height }, Math.max(this.cell, margin), 2 * margin);
  }

  #listShapes(): Buckets<Solid> {
    const { width, height, periodX, periodY } = this.edges;
    const overlaps = (from: number, to: number, at: number, distance: number, period: number): boolean =>
      period === Infinity
        ? at + distance >= from && at - distance <= to
        : Math.ceil((from - distance - at) / period) * period <= to + distance - at;
    const reaches: Reaches<Solid> = ({ shape: { left, top, right, bottom } }, x, y, distance) =>
      overlaps(left, right, x, distance, periodX) && overlaps(top, bottom, y, distance, periodY);
    const cell = Math.sqrt((width * height) / CELLS_OF_SHAPES);
    const smallest = Math.min(...this.#solids.map(({ shape }) => shape.right - shape.left + shape.bottom - shape.top));
    return new Buckets(this.#solids, reaches, { left: 0, top: 0, width, height }, cell, smallest);
  }
}
