import type { Columns } from '../../model/herd.ts';
import type { Life } from '../../model/life.ts';
import { withRoom } from '../../numerics/arrays.ts';
import { eastward, southward } from '../../numerics/compass.ts';
import { clamp, type Space, wrap } from '../../numerics/space.ts';
import type { TankSettings, WaterSpecies } from './schema.ts';

/** A swimmer's (dx, dy) is a unit heading. A ballistic body's is its velocity. */
export type WaterColumns = Columns & {
  /** The moment, in ticks from the start, at which it finishes its last meal. */
  busyUntil: Float64Array;
};

/** Traits by species index, in the form that the inner loops read fastest. */
export class TraitTable {
  readonly radius: Float64Array;
  /** What (dx, dy) is multiplied by to give the velocity. */
  readonly pace: Float64Array;
  /** How near the centre may come to an edge. */
  readonly inset: Float64Array;
  /** Further than this from every edge, it moves in a straight line. Infinite for a body that falls. */
  readonly openWater: Float64Array;
  /** 1 for a ballistic species, else 0. */
  readonly free: Int32Array;
  readonly foodCap: Float64Array;
  readonly metabolism: Float64Array;
  readonly lifeSpan: Float64Array;

  constructor(species: readonly WaterSpecies[], { edges, gravity }: TankSettings) {
    const column = (trait: (kind: WaterSpecies) => number): Float64Array => new Float64Array(species.map(trait));
    this.radius = column(({ radius }) => radius);
    this.pace = column(({ mover, speed }) => (mover === 'swim' ? speed : 1));
    this.inset = column(({ radius }) => (edges === 'wrap' ? 0 : radius));
    this.openWater = column(({ mover, index }) =>
      mover === 'ballistic' && gravity > 0 ? Infinity : this.inset[index],
    );
    this.free = new Int32Array(species.map(({ mover }) => (mover === 'ballistic' ? 1 : 0)));
    this.foodCap = column(({ foodCap }) => foodCap);
    this.metabolism = column(({ metabolism }) => metabolism);
    this.lifeSpan = column(({ lifeSpan }) => lifeSpan);
  }
}

/** The body of water and the animals in it: what every step of the tick shares. */
export class Basin implements Space {
  readonly life: Life;
  readonly settings: TankSettings;
  readonly columns: WaterColumns;
  readonly width: number;
  readonly height: number;
  readonly wraps: boolean;
  readonly periodX: number;
  readonly periodY: number;
  table: TraitTable;
  /** Animals with this id or a later one were placed since the last tick. */
  firstPlacedId = 1;
  #shortlist: Int32Array = new Int32Array(0);

  constructor(life: Life, settings: TankSettings) {
    this.life = life;
    this.settings = settings;
    this.columns = life.herd.extend({ busyUntil: new Float64Array(0) as Float64Array });
    this.width = settings.width;
    this.height = settings.height;
    this.wraps = settings.edges === 'wrap';
    this.periodX = this.wraps ? this.width : Infinity;
    this.periodY = this.wraps ? this.height : Infinity;
    this.table = new TraitTable(this.species, settings);
  }

  get species(): readonly WaterSpecies[] {
    return this.life.species as readonly WaterSpecies[];
  }

  /**
   * Scratch space in which a loop over every row lists the few that need more work. That keeps
   * calls out of the loop, which lets the engine compile it far more tightly.
   */
  shortlist(): Int32Array {
    this.#shortlist = withRoom(this.#shortlist, this.columns.id.length);
    return this.#shortlist;
  }

  speciesAt(row: number): WaterSpecies {
    return this.species[this.columns.species[row]];
  }

  /** The nearest x that an animal of the species may have. */
  insideX(species: number, x: number): number {
    return this.#inside(x, this.width, this.table.inset[species]);
  }

  insideY(species: number, y: number): number {
    return this.#inside(y, this.height, this.table.inset[species]);
  }

  /** Points an animal along a heading. The speed matters only to a ballistic body. */
  launch(row: number, heading: number, speed: number = this.speciesAt(row).speed): void {
    const length = this.table.free[this.columns.species[row]] ? speed : 1;
    this.columns.dx[row] = eastward(heading) * length;
    this.columns.dy[row] = southward(heading) * length;
  }

  /** Sets a body's velocity, or turns a swimmer along it. A swimmer given none keeps its heading. */
  aim(row: number, vx: number, vy: number): void {
    const length = this.table.free[this.columns.species[row]] ? 1 : Math.sqrt(vx * vx + vy * vy);
    if (length === 0) return;
    this.columns.dx[row] = vx / length;
    this.columns.dy[row] = vy / length;
  }

  #inside(value: number, side: number, inset: number): number {
    return this.wraps ? wrap(value, side) : clamp(value, inset, side - inset);
  }
}
