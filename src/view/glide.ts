import type { Frame } from '../model/frame.ts';

/** With more animals than this, matching them up costs more than smoothness is worth. */
const MOST_ANIMALS = 4000;
/** A jump of more than this share of the world is a wrapped edge, not a move. */
const LONGEST_MOVE = 0.3;

/** Slides animals from their places in one tick to the next, so that a slow clock still looks smooth. */
export class Glide {
  readonly #frame: Frame;
  readonly #fromX: Float32Array;
  readonly #fromY: Float32Array;
  readonly #between: Frame;

  private constructor(before: Frame, frame: Frame) {
    const { width, height } = frame.scenery.bounds;
    const rows = new Map(Array.from(before.id, (id, row) => [id, row]));
    this.#frame = frame;
    this.#between = { ...frame, x: frame.x.slice(), y: frame.y.slice() };
    this.#fromX = frame.x.slice();
    this.#fromY = frame.y.slice();
    frame.id.forEach((id, row) => {
      const old = rows.get(id);
      if (old === undefined) return;
      if (
        Math.abs(before.x[old] - frame.x[row]) > LONGEST_MOVE * width ||
        Math.abs(before.y[old] - frame.y[row]) > LONGEST_MOVE * height
      )
        return;
      this.#fromX[row] = before.x[old];
      this.#fromY[row] = before.y[old];
    });
  }

  static between(before: Frame | undefined, frame: Frame): Glide | undefined {
    return before?.tick === frame.tick - 1 && frame.id.length <= MOST_ANIMALS ? new Glide(before, frame) : undefined;
  }

  /** `progress` is from 0 to 1, and so the tick is not whole. */
  at(progress: number): Frame {
    const { x, y } = this.#frame;
    for (let row = 0; row < x.length; row++) {
      this.#between.x[row] = this.#fromX[row] + (x[row] - this.#fromX[row]) * progress;
      this.#between.y[row] = this.#fromY[row] + (y[row] - this.#fromY[row]) * progress;
    }
    return { ...this.#between, tick: this.#frame.tick - 1 + progress };
  }
}
