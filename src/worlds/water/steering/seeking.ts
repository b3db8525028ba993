import type { Dice } from '../../../numerics/dice.ts';
import type { Solids } from '../habitat/solids.ts';
import type { Patches } from '../living/patches.ts';
import type { Plankton } from '../living/plankton.ts';
import type { Uses } from '../parts.ts';
import { isBehind, isDiscBehind, viewEdge } from './blind-angle.ts';
import { Richest } from './richest.ts';
import type { Urges } from './urges.ts';

type Parts = Uses<'clock' | 'table' | 'edges' | 'habitat' | 'traits'>;

/** In patches. A square is taken to be this much larger, so that rounding never hides a patch at its edge. */
const SLACK = 1e-6;
const NONE = -1;
const NO_PATCHES = new Int32Array(0);

/**
 * The pull towards the centre of the richest patch that is partly in sight, if that is richer than the swimmer's own.
 * Of equally rich patches it takes the nearest, and of those one by lot. It ignores a patch whose centre is in a zone
 * that blocks it: nobody would ever graze that, so it would draw them all to the rock.
 */
export class Seeking {
  readonly stock: Float64Array;
  readonly #parts: Parts;
  readonly #patches: Patches;
  readonly #richest: Richest;
  /** By species: the patches that are out of its reach. */
  readonly #hidden = new WeakMap<Solids, Int32Array[]>();
  /** Those that `#richest` leaves out, once it has this tick's stock. */
  #leftOut?: Int32Array;
  #lots: Dice;
  // Starting at a fraction has the engine store each as a float, where 0 would be an integer that it must later rebuild.
  #furthest = 0.5;
  // The seeker. Across a wrapped edge, it looks from a place outside the tank.
  #row = 0;
  #x = 0.5;
  #y = 0.5;
  #sight = 0.5;
  #edge = 0.5;
  // Its best find so far, and the offset to that.
  #found = NONE;
  #amount = 0.5;
  #toX = 0.5;
  #toY = 0.5;
  #squared = 0.5;

  constructor(parts: Parts, { patches, stock }: Plankton) {
    this.stock = stock;
    this.#parts = parts;
    this.#patches = patches;
    this.#richest = new Richest(patches);
    this.#lots = parts.clock.dice('richest');
  }

  /** Starts a tick, for swimmers that see no further than `furthest`. */
  look(furthest: number): void {
    this.#furthest = furthest;
    this.#leftOut = undefined;
    this.#lots = this.#parts.clock.dice('richest');
  }

  urge(species: number, members: Int32Array, urges: Urges): void {
    const { table, traits } = this.#parts;
    const hidden = this.#hiddenFrom(species);
    if (hidden !== this.#leftOut) this.#richest.update(this.stock, hidden, this.#levelFor(this.#furthest));
    this.#leftOut = hidden;
    const ownPatch = new Int32Array(members.length);
    this.#patches.locate(table.columns, members, members.length, ownPatch);
    for (let i = 0; i < members.length; i++) {
      const row = members[i];
      const pull = traits.seek.at(row) * traits.speed.at(row);
      if (pull === 0 || traits.sight.at(row) === 0) continue;
      this.#search(row, this.stock[ownPatch[i]]);
      if (this.#found === NONE) continue;
      const distance = Math.sqrt(this.#squared);
      urges.x[row] += (pull * this.#toX) / distance;
      urges.y[row] += (pull * this.#toY) / distance;
    }
  }

  #hiddenFrom(species: number): Int32Array {
    const { solids } = this.#parts.habitat;
    if (!solids?.blocked[species]) return NO_PATCHES;
    const patches = this.#patches;
    const bySpecies = this.#hidden.get(solids) ?? [];
    this.#hidden.set(solids, bySpecies);
    bySpecies[species] ??= patches.all.filter((patch) =>
      solids.covers(species, patches.centreX(patch), patches.centreY(patch)),
    );
    return bySpecies[species];
  }

  /** The finest level at which a few squares cover what it sees. */
  #levelFor(sight: number): number {
    const side = Math.min(this.#patches.width, this.#patches.height);
    let level = 0;
    while (level + 1 < this.#richest.levels.length && 2 * side * (1 << level) < sight) level++;
    return level;
  }

  #search(row: number, ownStock: number): void {
    const { table, edges, traits } = this.#parts;
    this.#row = row;
    this.#sight = traits.sight.at(row);
    this.#edge = viewEdge(traits.blindAngle.at(row));
    this.#found = NONE;
    this.#amount = ownStock;
    // Nothing is nearer than this, so a patch that is only as rich as its own is passed over.
    this.#squared = -1;
    const level = this.#levelFor(this.#sight);
    const { x, y } = table.columns;
    for (let image = 0; image < (edges.wraps ? 4 : 1); image++) {
      this.#x = image & 1 ? beyond(x[row], edges.width) : x[row];
      this.#y = image & 2 ? beyond(y[row], edges.height) : y[row];
      this.#visitAround(level);
    }
  }

  #visitAround(level: number): void {
    const { across, down } = this.#richest.levels[level];
    const width = this.#patches.width * (1 << level);
    const height = this.#patches.height * (1 << level);
    const left = Math.max(0, Math.floor((this.#x - this.#sight) / width - SLACK));
    const right = Math.min(across - 1, Math.floor((this.#x + this.#sight) / width + SLACK));
    const top = Math.max(0, Math.floor((this.#y - this.#sight) / height - SLACK));
    const bottom = Math.min(down - 1, Math.floor((this.#y + this.#sight) / height + SLACK));
    for (let line = top; line <= bottom; line++) {
      for (let column = left; column <= right; column++) this.#visit(level, column, line);
    }
  }

  #visit(level: number, column: number, line: number): void {
    const { across, most } = this.#richest.levels[level];
    const at = line * across + column;
    if (most[at] < this.#amount) return;
    const { table, edges } = this.#parts;
    const { width, height } = this.#patches;
    const side = 1 << level;
    const toX = (column + 0.5) * side * width - this.#x;
    const toY = (line + 0.5) * side * height - this.#y;
    // How far the centres of its patches spread from its own, in patches; and the least offset to any of them.
    const spread = level === 0 ? 0 : (side - 1) / 2 + SLACK;
    const leastX = Math.max(0, Math.abs(toX) - spread * width);
    const leastY = Math.max(0, Math.abs(toY) - spread * height);
    const squared = leastX * leastX + leastY * leastY;
    if (most[at] === this.#amount && squared > this.#squared) return;
    if (leastX > edges.periodX / 2 || leastY > edges.periodY / 2) return;
    const gapX = Math.max(0, leastX - width / 2);
    const gapY = Math.max(0, leastY - height / 2);
    if (gapX * gapX + gapY * gapY > this.#sight * this.#sight) return;

    const ahead = toX * table.columns.dx[this.#row] + toY * table.columns.dy[this.#row];
    if (level === 0) {
      if (!isBehind(this.#edge, ahead, squared)) this.#keep(at, toX, toY, squared);
    } else if (
      !isDiscBehind(this.#edge, ahead, toX * toX + toY * toY, spread * Math.sqrt(width * width + height * height))
    ) {
      this.#visitQuarters(level - 1, 2 * column, 2 * line, +(toX < 0) + 2 * +(toY < 0), most[at]);
    }
  }

  /** The richest come first, and the nearest first of those, since a good find rules out most of the rest. */
  #visitQuarters(level: number, left: number, top: number, nearest: number, richest: number): void {
    const { across, down, most } = this.#richest.levels[level];
    for (let turn = 0; turn < 8; turn++) {
      const quarter = (turn & 3) ^ nearest;
      const column = left + (quarter & 1);
      const line = top + (quarter >> 1);
      if (column >= across || line >= down) continue;
      if ((most[line * across + column] === richest) === turn < 4) this.#visit(level, column, line);
    }
  }

  #keep(patch: number, toX: number, toY: number, squared: number): void {
    // One patch can tie with itself, half way round a wrapped tank, so the lot is drawn for a side of it.
    const found = 4 * patch + +(toX < 0) + 2 * +(toY < 0);
    if (this.stock[patch] === this.#amount && squared === this.#squared) {
      const id = this.#parts.table.columns.id[this.#row];
      if (this.#lots.pairBits(id, found) > this.#lots.pairBits(id, this.#found)) return;
    }
    this.#found = found;
    this.#amount = this.stock[patch];
    this.#toX = toX;
    this.#toY = toY;
    this.#squared = squared;
  }
}

/** The same place, as seen from the far side of the nearer edge. */
function beyond(place: number, period: number): number {
  return place < period / 2 ? place + period : place - period;
}
