import { clamp } from './space.ts';

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** Whether an item may come within some distance of a point. */
export type Reaches<Item> = (item: Item, x: number, y: number, distance: number) => boolean;

const NONE: readonly never[] = [];

// These decide no result.
/** A cell with more items gets a finer grid of its own, when it is first looked in. */
const CROWD = 16;
const FINER = 8;
/** The most items that all of a grid's finer grids may be given, which bounds their memory. */
const MOST_REFINED = 50_000;

/** Things that never move, listed in each cell of a grid that they reach. A cell keeps them in the order given. */
export class Buckets<Item> {
  readonly #box: Box;
  readonly #across: number;
  readonly #down: number;
  /** Cells in one unit. */
  readonly #scaleX: number;
  readonly #scaleY: number;
  readonly #reaches: Reaches<Item>;
  readonly #finest: number;
  readonly #lists: (Item[] | undefined)[];
  /** By cell: 1 if it lists anything. It stays in the processor's cache, where the lists would not. */
  readonly #filled: Uint8Array;
  readonly #finer = new Map<number, Buckets<Item>>();
  /** Shared with its finer grids. */
  #budget = { items: MOST_REFINED };

  /** Cells no larger than `finest` are not split. A long, thin box gets longer cells, so that it has no more than a square one. */
  constructor(items: readonly Item[], reaches: Reaches<Item>, box: Box, cell: number, finest: number) {
    const { width, height } = box;
    const most = Math.ceil((width / cell) * (height / cell));
    this.#box = box;
    this.#across = Math.min(Math.ceil(width / cell), most);
    this.#down = Math.min(Math.ceil(height / cell), most);
    this.#scaleX = this.#across / width;
    this.#scaleY = this.#down / height;
    this.#reaches = reaches;
    this.#finest = finest;
    this.#lists = new Array(this.#across * this.#down).fill(undefined);
    this.#filled = new Uint8Array(this.#lists.length);
    for (const item of items) this.#add(item, 0, 0, this.#across, this.#down);
  }

  /** Lists those of the first `count` of some points, by number, whose cells hold anything. Returns how many. */
  sift(x: Float64Array, y: Float64Array, count: number, kept: Int32Array): number {
    const filled = this.#filled;
    // `| 0` and `+` tell the engine a number's type, which spares a check at each use.
    const across = this.#across | 0;
    const down = this.#down | 0;
    const scaleX = +this.#scaleX;
    const scaleY = +this.#scaleY;
    const left = +this.#box.left;
    const top = +this.#box.top;
    let listed = 0;
    for (let i = 0; i < count; i++) {
      const line = Math.min(((y[i] - top) * scaleY) | 0, down - 1);
      kept[listed] = i;
      listed += filled[Math.imul(line, across) + Math.min(((x[i] - left) * scaleX) | 0, across - 1)];
    }
    return listed;
  }

  /** The point must be in the box. */
  at(x: number, y: number): readonly Item[] {
    const column = clamp(((x - this.#box.left) * this.#scaleX) | 0, 0, this.#across - 1);
    const line = clamp(((y - this.#box.top) * this.#scaleY) | 0, 0, this.#down - 1);
    const items = this.#lists[line * this.#across + column] ?? NONE;
    return items.length > CROWD ? (this.#finerGrid(items, column, line)?.at(x, y) ?? items) : items;
  }

  #finerGrid(items: readonly Item[], column: number, line: number): Buckets<Item> | undefined {
    const cell = line * this.#across + column;
    const side = 1 / Math.min(this.#scaleX, this.#scaleY);
    if (side > this.#finest && this.#budget.items > 0 && !this.#finer.has(cell)) {
      const [width, height] = [1 / this.#scaleX, 1 / this.#scaleY];
      const box = { left: this.#box.left + column * width, top: this.#box.top + line * height, width, height };
      const finer = new Buckets(items, this.#reaches, box, side / FINER, this.#finest);
      finer.#budget = this.#budget;
      this.#budget.items -= items.length;
      this.#finer.set(cell, finer);
    }
    return this.#finer.get(cell);
  }

  /** Adds an item to a block of cells, by halving it. */
  #add(item: Item, column: number, line: number, across: number, down: number): void {
    const halfWidth = across / this.#scaleX / 2;
    const halfHeight = down / this.#scaleY / 2;
    const x = this.#box.left + column / this.#scaleX + halfWidth;
    const y = this.#box.top + line / this.#scaleY + halfHeight;
    // A little over, so that rounding never drops an item.
    if (!this.#reaches(item, x, y, 1.001 * Math.sqrt(halfWidth * halfWidth + halfHeight * halfHeight))) return;
    if (across > down) {
      this.#add(item, column, line, across >> 1, down);
      this.#add(item, column + (across >> 1), line, across - (across >> 1), down);
    } else if (down > 1) {
      this.#add(item, column, line, across, down >> 1);
      this.#add(item, column, line + (down >> 1), across, down - (down >> 1));
    } else {
      const cell = line * this.#across + column;
      this.#filled[cell] = 1;
      if (this.#lists[cell]) this.#lists[cell].push(item);
      else this.#lists[cell] = [item];
    }
  }
}
