import { fieldOf } from '../../../input/field.ts';
import type { Formula } from '../../../model/formulas/formula.ts';
import { siteAt } from '../../../model/formulas/site.ts';
import type { Scenery } from '../../../model/frame.ts';
import { clamp } from '../../../numerics/space.ts';
import type { Uses } from '../parts.ts';
import { current } from '../schema.ts';

type Parts = Uses<'table' | 'formulas' | 'edges'>;

/** The places that a formula's rows stand for. */
export interface Places {
  readonly x: Float64Array;
  readonly y: Float64Array;
}

/** About how many places the scenery shows the current at. */
const SHOWN_PLACES = 960;

/** The flow of the water, in units a tick. */
export class Current {
  /** Rightward and downward. Left out if the water is still. */
  formulas?: readonly Formula[];
  readonly #parts: Parts;
  /** Set while the scenery is worked out. */
  #grid?: Places;
  #shown?: { readonly stamp: string; readonly current: Scenery['current'] };

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** What `x` and `y` read in its formulas. */
  get places(): Places {
    return this.#grid ?? this.#parts.table.columns;
  }

  /** Takes up the current of the formulas' scenario. */
  follow(): void {
    const { formulas } = this.#parts;
    const given = formulas.book.scenario.tank?.current;
    const at = (axis: 'x' | 'y'): Formula =>
      formulas.at(siteAt(['tank', 'current', axis], given?.[axis], fieldOf(current.shape[axis])));
    this.formulas = given?.x || given?.y ? [at('x'), at('y')] : undefined;
    this.#shown = undefined;
  }

  /** The same object for as long as the current cannot have changed. */
  get shown(): Scenery['current'] {
    const { formulas } = this;
    if (!formulas) return undefined;
    const stamps = formulas.map((formula) => formula.stamp);
    const stamp = stamps.join(' ');
    if (this.#shown?.stamp !== stamp || stamps.includes(undefined))
      this.#shown = { stamp, current: this.#survey(formulas) };
    return this.#shown.current;
  }

  #survey(formulas: readonly Formula[]): Scenery['current'] {
    const { width, height } = this.#parts.edges;
    const columns = clamp(Math.round(Math.sqrt((SHOWN_PLACES * width) / height)), 4, SHOWN_PLACES / 4);
    const rows = Math.round(SHOWN_PLACES / columns);
    const all = Int32Array.from({ length: columns * rows }, (_, place) => place);
    this.#grid = {
      x: Float64Array.from(all, (place) => (((place % columns) + 0.5) * width) / columns),
      y: Float64Array.from(all, (place) => ((Math.floor(place / columns) + 0.5) * height) / rows),
    };
    try {
      this.#parts.formulas.readers.lookAgain();
      const [x, y] = formulas.map((formula) => Float32Array.from(formula.values(all, true), (speed) => speed || 0));
      return { columns, rows, x, y };
    } finally {
      this.#grid = undefined;
    }
  }
}
