// Where the species of a food web stand. Lengths are CSS pixels at the page's smallest type.
import { type Box, overlap, type Size } from './geometry.ts';

/** The places, in a list of species, of one that is eaten and of its eater. */
export type Pair = readonly [prey: number, eater: number];

/** The drawing's size, which is more than was offered if the species need it. */
export interface Places extends Size {
  readonly boxes: readonly Box[];
}

/** The room for a portrait with its name below it. */
const NODE = { width: 56, height: 36 };
/** The least width of a column, and height of a row, that leave room for arrows. */
const CELL = { width: 62, height: 42 };
/** With more room than this, the species keep together. */
const ROOMY = { width: 190, height: 110 };

/** Each species' level: one more than its highest prey's. Of the pairs in a cycle, the last is left out. */
export function levelsOf(count: number, pairs: readonly Pair[]): number[] {
  /** The longest chain from one species up to another. */
  const steps = Array.from({ length: count }, (_, from) => Array(count).fill(-Infinity).with(from, 0));
  for (const [prey, eater] of pairs) {
    if (steps[eater][prey] >= 0) continue;
    for (const row of steps) for (const to of row.keys()) row[to] = Math.max(row[to], row[prey] + 1 + steps[eater][to]);
  }
  return steps.map((_, to) => Math.max(...steps.map((row) => row[to])));
}

/** A column for each level, with the eaten on the left. */
function inColumns(columns: readonly number[][], pairs: readonly Pair[], { width, height }: Size): Box[] {
  const boxes: Box[] = [];
  const across = Math.min(ROOMY.width, (width - NODE.width - 16) / Math.max(1, columns.length - 1));
  for (const [level, column] of columns.entries()) {
    // Arrows cross less if each is about level with its prey.
    const pull = (species: number): number => {
      const ys = pairs.flatMap(([prey, eater]) => (eater === species && boxes[prey] ? [boxes[prey].y] : []));
      return ys.reduce((sum, y) => sum + y / ys.length, 0);
    };
    const down = Math.min(ROOMY.height, height / column.length);
    // A chain zigzags, which leaves a way past each species for an arrow that skips it.
    const shift =
      columns.length > 2 && column.length === 1
        ? (level % 2 ? -0.5 : 0.5) * Math.min(ROOMY.height, height - 1.7 * NODE.height)
        : 0;
    for (const [row, species] of column.toSorted((a, b) => pull(a) - pull(b)).entries()) {
      const x = width / 2 + (level - (columns.length - 1) / 2) * across;
      boxes[species] = { ...NODE, x, y: height / 2 + shift + (row - (column.length - 1) / 2) * down };
    }
  }
  return boxes;
}

/** Round an oval, from the lowest level on the left to the highest on the right. It grows until they fit. */
function inRing(order: readonly number[], size: Size): Places {
  const { width, height } = size;
  const points = Array.from({ length: 721 }, (_, step) => {
    const angle = (step * Math.PI) / 360;
    // A squarer oval holds more.
    const [x, y] = [-Math.cos(angle), -Math.sin(angle)].map((part) => Math.sign(part) * Math.abs(part) ** 0.75);
    return {
      x: (x * (width - NODE.width - 8)) / 2 / NODE.width,
      y: (y * (height - NODE.height - 4)) / 2 / NODE.height,
    };
  });
  let length = 0;
  // In these units, two boxes are apart if they differ by 1 either way.
  const along = points.map(({ x, y }, step) => {
    const last = points[Math.max(0, step - 1)];
    length += Math.max(Math.abs(x - last.x), Math.abs(y - last.y));
    return length;
  });
  const boxes: Box[] = [];
  for (const [rank, species] of order.entries()) {
    const slot = rank % 2 ? (rank + 1) / 2 : (order.length - rank / 2) % order.length;
    const { x, y } = points[along.findIndex((reach) => reach >= (slot / order.length) * length)];
    boxes[species] = { ...NODE, x: width / 2 + x * NODE.width, y: height / 2 + y * NODE.height };
  }
  const crowded = boxes.some((box, nth) => boxes.slice(0, nth).some((other) => overlap(box, other)));
  return crowded ? inRing(order, { width, height: height + NODE.height / 2 }) : { ...size, boxes };
}

/** The earlier pairs have the greater say in who stands above whom. */
export function placesOf(count: number, pairs: readonly Pair[], size: Size): Places {
  const levels = levelsOf(count, pairs);
  const all = [...levels.keys()];
  const columns = Array.from({ length: Math.max(0, ...levels) + 1 }, (_, level) =>
    all.filter((species) => levels[species] === level),
  );
  const rows = Math.max(...columns.map(({ length }) => length));
  const height = Math.max(size.height, 2 * CELL.height);
  const fits = columns.length * CELL.width <= size.width && rows * CELL.height <= height;
  const offered = { width: Math.max(size.width, 3 * CELL.width), height };
  return fits ? { ...offered, boxes: inColumns(columns, pairs, offered) } : inRing(columns.flat(), offered);
}
