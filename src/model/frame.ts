import { headingOf } from '../numerics/compass.ts';
import type { Outline } from '../numerics/shapes.ts';
import { writeTints } from './frame-tints.ts';
import type { Look } from './look.ts';
import type { ModelParts } from './parts.ts';
import type { ZoneLook } from './zone-fields.ts';

export interface Bounds {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A stroke with round ends, in the world's units. One of no length is a disc. */
export interface Mark {
  /** x and y by turns. */
  readonly points: readonly number[];
  readonly width: number;
  readonly color: string;
  /** The length of a dash, and of the gap after it. */
  readonly dash?: number;
}

export type { Outline, ZoneLook };

export interface ShownZone {
  readonly name: string;
  readonly outline: Outline;
  readonly look: ZoneLook;
  /** Whether it keeps any species out. */
  readonly solid: boolean;
}

/** What lies around the animals, as data, so that no view need know which world it draws. */
export interface Scenery {
  /** The part worth showing. */
  readonly bounds: Bounds;
  /** Water and air are seen from the side, soil and grass from above. */
  readonly ground: 'water' | 'air' | 'soil' | 'grass';
  /** The spacing of ruled lines, from the corner of `bounds`. */
  readonly ruling?: number;
  /** Food spread over `bounds`, row by row, from 0 (none) to 255 (all that there can be). */
  readonly field?: { readonly columns: number; readonly rows: number; readonly values: Uint8Array };
  /** Opposite edges are joined, so a zone that crosses one goes on at the other. */
  readonly wraps?: boolean;
  /** In the scenario's order. `key` is the same for as long as the list is. */
  readonly zones?: { readonly key: string; readonly list: readonly ShownZone[] };
  /** The current in units a tick, at the centres of a coarse grid over `bounds`, row by row. */
  readonly current?: {
    readonly columns: number;
    readonly rows: number;
    readonly x: Float32Array;
    readonly y: Float32Array;
  };
  /** Drawn under the animals. They stay the same for a whole run. */
  readonly marks?: readonly Mark[];
  /** Drawn over the animals. They may change every tick. */
  readonly signals?: readonly Mark[];
}

/** One moment, for drawing. It shares nothing with the simulator, and `buffer` can be transferred. */
export interface Frame {
  readonly tick: number;
  readonly looks: readonly Look[];
  readonly scenery: Scenery;
  /** Holds the columns below, each with an item per animal, in no promised order. */
  readonly buffer: ArrayBuffer;
  readonly id: Int32Array;
  /** An index into `looks`. */
  readonly species: Int32Array;
  readonly x: Float32Array;
  readonly y: Float32Array;
  /** Compass degrees. */
  readonly heading: Float32Array;
  /** Left out if every animal has the radius of its look. */
  readonly radius?: Float32Array;
  /** Where it lies in its look's tint, from 0 to 1; or NaN, for its look's own colour. Left out if no look has a tint. */
  readonly tint?: Float32Array;
}

export function frameOf(parts: Pick<ModelParts, 'clock' | 'table' | 'species' | 'formulas'>, scenery: Scenery): Frame {
  const { count, columns } = parts.table;
  const sizesDiffer = parts.species.all.some(({ varying }) => varying?.includes('radius'));
  const tinted = parts.species.all.some(({ tint }) => tint);
  const buffer = new ArrayBuffer((5 + Number(sizesDiffer) + Number(tinted)) * 4 * count);
  const [id, species] = [0, 1].map((nth) => new Int32Array(buffer, nth * 4 * count, count));
  const [x, y, heading] = [2, 3, 4].map((nth) => new Float32Array(buffer, nth * 4 * count, count));
  id.set(columns.id.subarray(0, count));
  species.set(columns.species.subarray(0, count));
  x.set(columns.x.subarray(0, count));
  y.set(columns.y.subarray(0, count));
  for (let row = 0; row < count; row++) heading[row] = headingOf(columns.dx[row], columns.dy[row]);
  const looks = parts.species.all.map((kind) => kind.look());
  const tint = tinted ? new Float32Array(buffer, buffer.byteLength - 4 * count, count) : undefined;
  if (tint) writeTints(parts, tint);
  const frame = { tick: parts.clock.tick, looks, scenery, buffer, id, species, x, y, heading, ...(tint && { tint }) };
  if (!sizesDiffer) return frame;
  const radius = new Float32Array(buffer, 5 * 4 * count, count);
  const trait = parts.species.traitNamed('radius');
  for (let row = 0; row < count; row++) radius[row] = trait.at(row);
  return { ...frame, radius };
}
