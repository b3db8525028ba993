import type { Columns } from '../../../model/animal-table.ts';
import type { Edges } from '../edges.ts';
import type { PlanktonSettings } from '../schema.ts';

/** How many patches lie across and down the tank. */
export function patchesOf({ width, height }: Edges, { patch }: PlanktonSettings): [number, number] {
  return [Math.max(1, Math.round(width / patch)), Math.max(1, Math.round(height / patch))];
}

/** The grid in which plankton grows. Patches are numbered line by line. */
export class Patches {
  readonly across: number;
  readonly down: number;
  /** Of one patch. */
  readonly width: number;
  readonly height: number;
  readonly #edges: Edges;
  #all?: Int32Array;

  constructor(edges: Edges, settings: PlanktonSettings) {
    [this.across, this.down] = patchesOf(edges, settings);
    this.width = edges.width / this.across;
    this.height = edges.height / this.down;
    this.#edges = edges;
  }

  /** Every patch's number. */
  get all(): Int32Array {
    this.#all ??= Int32Array.from({ length: this.across * this.down }, (_, patch) => patch);
    return this.#all;
  }

  /** Writes the patch under each of the first `count` of some rows. */
  locate({ x, y }: Columns, rows: Int32Array, count: number, out: Int32Array): void {
    // `| 0` tells the engine that a number is an integer, which spares a check at each use.
    const across = this.across | 0;
    const down = this.down | 0;
    const scaleX = across / this.#edges.width;
    const scaleY = down / this.#edges.height;
    for (let i = 0; i < count; i++) {
      const line = Math.min((y[rows[i]] * scaleY) | 0, down - 1);
      out[i] = Math.imul(line, across) + Math.min((x[rows[i]] * scaleX) | 0, across - 1);
    }
  }

  centreX(patch: number): number {
    return ((patch % this.across) + 0.5) * this.width;
  }

  centreY(patch: number): number {
    return (Math.floor(patch / this.across) + 0.5) * this.height;
  }
}
