import type { Bounds, Outline, ZoneLook } from '../../../../model/frame.ts';
import { isInside } from '../../../../numerics/shapes.ts';
import { clamp } from '../../../../numerics/space.ts';
import { type WrittenZone, zonesOf } from '../../../../scenario/written-zones.ts';
import { gap, type Point } from '../../../../view/camera.ts';
import { boxOf, shared } from '../../../../view/zones/outlines.ts';
import type { Page } from '../../../page.ts';
import { Watchers } from '../../../watchers.ts';
import type { DrawingTool } from '../drawing-tool.ts';
import { drawn, handlesOf, moved, polygonOf, resized, rounded, type Shape, withHandle } from './shaping.ts';

/** CSS pixels: how near a handle a pointer must be, the least side of a zone, a key's step, and the radius that a click gives. */
const REACH = 12;
const SMALLEST = 3;
const KEY_STEP = 10;
const CLICKED = 30;

/** What the editor needs to know of the tank on the screen. */
export interface ShownTank {
  readonly bounds: Bounds;
  readonly wraps: boolean;
  /** CSS pixels a unit. */
  readonly zoom: number;
  /** Decimals that a pixel needs. */
  readonly digits: number;
}

/** Of those that hold a point, the smallest, since a larger one can be reached somewhere else. */
function zoneAt(zones: readonly WrittenZone[], { x, y }: Point, { bounds, wraps }: ShownTank): WrittenZone | undefined {
  const size = ({ outline }: WrittenZone): number => boxOf(outline).width * boxOf(outline).height;
  const holders = zones.filter(({ outline }) => isInside(outline, x, y, wraps ? bounds : undefined));
  return holders.sort((a, b) => size(a) - size(b))[0];
}

/** The Zones tool. It works in the tank's units, and writes each finished gesture to the text. */
export class ZoneEditor implements DrawingTool {
  /** What the next zone will be. */
  look: ZoneLook = 'rock';
  shape: Shape = 'circle';
  /** Of a polygon that is being drawn. */
  corners: Point[] = [];
  /** An outline that is not in the text yet: the picked zone's, or else a new one's. */
  ghost?: Outline;
  readonly watchers = new Watchers();
  readonly #page: Page;
  readonly #tank: () => ShownTank;
  #picked?: string;
  #drag?: (to: Point) => Outline;

  constructor(page: Page, tank: () => ShownTank) {
    this.#page = page;
    this.#tank = tank;
  }

  get zones(): readonly WrittenZone[] {
    const { scenario } = this.#page.store.state;
    return scenario ? zonesOf(scenario) : [];
  }

  get picked(): WrittenZone | undefined {
    return this.zones.find(({ name }) => name === this.#picked);
  }

  pick(name: string | undefined): void {
    this.#picked = name;
    this.corners = [];
    this.cancel();
  }

  choose(next: { readonly look: ZoneLook } | { readonly shape: Shape }): void {
    Object.assign(this, next);
    this.pick(undefined);
  }

  click(at: Point): void {
    const point = this.#inTank(at);
    const { zoom } = this.#tank();
    if (this.corners.length > 0) {
      this.#addCorner(point);
      return;
    }
    const zone = zoneAt(this.zones, point, this.#tank());
    // A second click in an area draws in it.
    if (zone && !(zone.look === 'area' && zone.name === this.#picked)) {
      this.pick(zone.name);
      return;
    }
    this.pick(undefined);
    const reach = CLICKED / zoom;
    if (this.shape === 'polygon') this.#addCorner(point);
    else if (this.shape === 'circle') this.#write({ circle: [point.x, point.y, reach] });
    else this.#write({ rectangle: [point.x - reach, point.y - reach, 2 * reach, 2 * reach] });
  }

  grab(at: Point): boolean {
    if (this.corners.length > 0) return false;
    const from = this.#inTank(at);
    const { picked, shape } = this;
    const distances = picked ? handlesOf(picked.outline).map((handle) => gap(handle, at)) : [];
    const nearest = Math.min(...distances);
    if (picked && nearest * this.#tank().zoom < REACH) {
      this.#drag = (to) => withHandle(picked.outline, distances.indexOf(nearest), to);
      return true;
    }
    // An area may fill the tank, so it moves only once it has been picked.
    const movable = this.zones.filter((zone) => zone.look !== 'area' || zone === picked);
    const zone = zoneAt(picked ? [picked] : [], from, this.#tank()) ?? zoneAt(movable, from, this.#tank());
    if (!zone && shape === 'polygon') return false;
    this.pick(zone?.name);
    this.#drag = (to) => (zone ? moved(zone.outline, { x: to.x - from.x, y: to.y - from.y }) : drawn(shape, from, to));
    return true;
  }

  drag(to: Point): void {
    this.ghost = this.#drag?.(this.#inTank(to));
    this.watchers.tell();
  }

  release(): void {
    const { ghost } = this;
    if (this.#drag && ghost) this.#write(ghost);
    this.#drag = undefined;
  }

  cancel(): void {
    this.#drag = this.ghost = undefined;
    this.watchers.tell();
  }

  step(way: Point, resizes: boolean): boolean {
    const outline = this.picked && (this.ghost ?? this.picked.outline);
    if (!outline) return false;
    const { zoom, digits, bounds } = this.#tank();
    const length = Number((KEY_STEP / zoom).toFixed(digits));
    const by = { x: way.x * length, y: way.y * length };
    const next = resizes ? resized(outline, { x: by.x / 2, y: -by.y / 2 }) : moved(outline, by);
    const left = shared(boxOf(next), bounds);
    if (left.width > 0 && left.height > 0) this.#write(next);
    return true;
  }

  pickNext(way: number): void {
    const { zones, picked } = this;
    const at = picked ? zones.indexOf(picked) + way : Math.min(way, 0);
    this.pick(zones.at(at % zones.length)?.name);
  }

  /** The last corner of a polygon that is being drawn, or else the picked zone. */
  async remove(): Promise<void> {
    const { picked } = this;
    this.corners = this.corners.slice(0, -1);
    this.cancel();
    if (picked) this.#report(await this.#page.editing.deleteZone(picked.name));
  }

  escape(): void {
    this.pick(undefined);
  }

  async setBlocks(blocks: 'all' | readonly string[] | undefined): Promise<void> {
    const { picked } = this;
    if (picked) this.#report(await this.#page.editing.setValue(['zones', picked.name, 'blocks'], blocks));
  }

  /** A corner on the first or the last one closes the polygon. */
  #addCorner(point: Point): void {
    const { corners } = this;
    const ends = corners.length > 0 ? [corners[0], corners[corners.length - 1]] : [];
    if (!ends.some((end) => gap(end, point) * this.#tank().zoom < REACH)) this.corners = [...corners, point];
    else if (corners.length >= 3) this.#write(polygonOf(corners));
    this.watchers.tell();
  }

  /** Gives the picked zone an outline, or else makes a new one. A polygon that is refused keeps its corners. */
  async #write(wanted: Outline): Promise<void> {
    const { zoom, digits } = this.#tank();
    const { editing } = this.#page;
    const outline = rounded(wanted, digits);
    const { width, height } = boxOf(outline);
    if (Math.min(width, height) * zoom < SMALLEST) return this.cancel();
    const { picked, corners } = this;
    this.ghost = outline;
    this.corners = [];
    this.watchers.tell();
    const { name, refusal } = picked
      ? { name: picked.name, refusal: await editing.reshapeZone(picked.name, outline) }
      : await editing.addZone(this.look, outline);
    // Another gesture may have begun meanwhile.
    if (this.ghost === outline) {
      this.ghost = undefined;
      if (refusal === undefined) this.#picked = name;
      else this.corners = corners;
    }
    this.#report(refusal);
  }

  #report(refusal: string | undefined): void {
    if (refusal !== undefined) this.#page.store.complain(`Not changed: ${refusal}`);
    this.watchers.tell();
  }

  #inTank({ x, y }: Point): Point {
    const { bounds } = this.#tank();
    return { x: clamp(x, bounds.x, bounds.x + bounds.width), y: clamp(y, bounds.y, bounds.y + bounds.height) };
  }
}
