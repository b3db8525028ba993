import type { Space } from './space.ts';

const NONE: readonly never[] = [];

/** Things that never move, listed in each cell of a grid that they reach. A cell keeps them in the order of their adding. */
export class Buckets<Item> {
  readonly #across: number;
  readonly #down: number;
  /** Cells in one unit. */
  readonly #scaleX: number;
  readonly #scaleY: number;
  readonly #lists: (Item[] | undefined)[];

  /** A long, thin space gets longer cells, so that it has no more of them than a square one. */
  constructor({ width, height }: Space, cell: number) {
    const most = Math.ceil((width / cell) * (height / cell));
    this.#across = Math.min(Math.ceil(width / cell), most);
    this.#down = Math.min(Math.ceil(height / cell), most);
    this.#scaleX = this.#across / width;
    this.#scaleY = this.#down / height;
    this.#lists = Array.from({ length: this.#across * this.#down });
  }

  /** `reaches` says whether the item may come within some distance of a point. */
  add(item: Item, reaches: (x: number, y: number, distance: number) => boolean): void {
    const visit = (left: number, top: number, across: number, down: number): void => {
      const halfWidth = across / this.#scaleX / 2;
      const halfHeight = down / this.#scaleY / 2;
      // A little over, so that rounding never drops an item.
      const distance = 1.001 * Math.sqrt(halfWidth * halfWidth + halfHeight * halfHeight);
      if (!reaches(left / this.#scaleX + halfWidth, top / this.#scaleY + halfHeight, distance)) return;
      if (across > down) {
        visit(left, top, across >> 1, down);
        visit(left + (across >> 1), top, across - (across >> 1), down);
      } else if (down > 1) {
        visit(left, top, across, down >> 1);
        visit(left, top + (down >> 1), across, down - (down >> 1));
      } else {
        const cell = top * this.#across + left;
        if (this.#lists[cell]) this.#lists[cell].push(item);
        else this.#lists[cell] = [item];
      }
    };
    visit(0, 0, this.#across, this.#down);
  }

  /** The point must be in the space. */
  at(x: number, y: number): readonly Item[] {
    const line = Math.min((y * this.#scaleY) | 0, this.#down - 1);
    return this.#lists[line * this.#across + Math.min((x * this.#scaleX) | 0, this.#across - 1)] ?? NONE;
  }
}
