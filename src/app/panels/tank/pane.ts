import type { Point } from '../../../view/camera.ts';
import type { TankView } from '../../../view/tank-view.ts';
import { type State, speciesNames } from '../../store.ts';
import type { ShownPage } from '../context.ts';
import type { DrawingTool } from './drawing-tool.ts';

/** CSS pixels that an arrow key moves the cross-hair in open water, and the view at its edge. */
const KEY_STEP = 20;
const KEY_PAN = 60;

export function speciesToPlace(state: State): string | undefined {
  const names = speciesNames(state);
  return names.find((name) => name === state.placing) ?? names[0];
}

export const mayHaveZones = ({ scenario }: State): boolean => scenario?.world === 'water';

/** One tank on the page, and what can be done at a point of it. */
export class Pane {
  readonly page: ShownPage;
  readonly #side: number;
  readonly #view: TankView;
  readonly #element: HTMLElement;
  /** The keyboard's pointer, as shares of the pane. */
  #crossHair: Point = { x: 0.5, y: 0.5 };

  constructor(page: ShownPage, side: number, view: TankView, element: HTMLElement) {
    this.page = page;
    this.#side = side;
    this.#view = view;
    this.#element = element;
  }

  /** In CSS pixels. */
  get crossHair(): Point {
    return this.#snapped({
      x: this.#crossHair.x * this.#element.clientWidth,
      y: this.#crossHair.y * this.#element.clientHeight,
    });
  }

  get drawingTool(): DrawingTool | undefined {
    return this.page.views.drawingTool;
  }

  useTool(point: Point): void {
    const { store, placing, transport } = this.page;
    const { tool, selected, scenario } = store.state;
    const target = { side: this.#side, id: this.#view.pick(this.#snapped(point)) };
    const spot = this.spotAt(point);
    const food = [...(scenario?.species ?? [])].find(([, { dropOnClick }]) => dropOnClick)?.[0];
    const species = speciesToPlace(store.state);
    if (this.drawingTool) this.drawingTool.click(spot);
    else if (tool === 'place') {
      if (species !== undefined && this.#isInWorld(spot)) placing.place({ species, ...spot });
    } else if (target.id > 0 && tool === 'remove') placing.remove(target);
    else if (target.id > 0) transport.select(target);
    else if (selected) transport.select(undefined);
    else if (tool === 'inspect' && food !== undefined && this.#isInWorld(spot))
      placing.drop({ species: food, ...spot });
  }

  hover(point: Point | undefined): void {
    const { store, client } = this.page;
    const id = point && !this.drawingTool ? this.#view.pick(this.#snapped(point)) : 0;
    const changed = id !== (store.state.hovered?.id ?? 0);
    store.set({ hovered: point && id > 0 ? { side: this.#side, id, ...point } : undefined });
    if (changed) client.refresh();
  }

  pan(dx: number, dy: number): void {
    this.page.store.set({ following: false });
    this.page.views.pan(dx, dy);
  }

  /** Moves the cross-hair a step, and at the edge moves the view. */
  aim({ x, y }: Point): void {
    const { clientWidth: width, clientHeight: height } = this.#element;
    const ruling = this.#view.frame?.scenery.ruling;
    const distance = ruling ? ruling * this.page.views.camera.zoom : KEY_STEP;
    const next = { x: this.crossHair.x + x * distance, y: this.crossHair.y + y * distance };
    const visible = Math.min(next.x, next.y) > 0 && next.x < width && next.y < height;
    const pan = ruling ? distance : KEY_PAN;
    if (visible && this.#isInWorld(this.spotAt(next))) this.#crossHair = { x: next.x / width, y: next.y / height };
    else this.pan(-x * pan, -y * pan);
    this.showCrossHair();
    this.hover(this.crossHair);
  }

  showCrossHair(): void {
    const { x, y } = this.crossHair;
    this.#element.style.setProperty('--cross-hair-x', `${x}px`);
    this.#element.style.setProperty('--cross-hair-y', `${y}px`);
  }

  pickNext(way: number): void {
    const ids = this.#view.frame?.id.toSorted() ?? new Int32Array(0);
    const now = this.page.store.state.selected?.id ?? 0;
    const id =
      way > 0 ? (ids.find((each) => each > now) ?? ids[0]) : (ids.findLast((each) => each < now) ?? ids.at(-1));
    if (id !== undefined) this.page.transport.select({ side: this.#side, id });
  }

  remove(): void {
    const { selected } = this.page.store.state;
    if (selected) this.page.placing.remove(selected);
  }

  escape(): void {
    this.page.transport.select(undefined);
  }

  /** On a grid, any point of a cell stands for its middle. */
  #snapped(point: Point): Point {
    if (!this.#view.frame?.scenery.ruling) return point;
    const { camera } = this.page.views;
    const [cell, seen] = [this.spotAt(point), camera.visible()];
    return { x: (cell.x - seen.x) * camera.zoom, y: (cell.y - seen.y) * camera.zoom };
  }

  /** A point of the screen as a place fit to be written down: a cell, or a few digits finer than a pixel. */
  spotAt(point: Point): Point {
    const { views } = this.page;
    const digits = this.#view.frame?.scenery.ruling ? 0 : views.digits;
    // Adding 0 turns -0 into 0.
    const round = (value: number): number => Number(value.toFixed(digits)) + 0;
    const { x, y } = views.camera.toWorld(point);
    return { x: round(x), y: round(y) };
  }

  #isInWorld({ x, y }: Point): boolean {
    const bounds = this.#view.frame?.scenery.bounds;
    return !!bounds && x >= bounds.x && x <= bounds.x + bounds.width && y >= bounds.y && y <= bounds.y + bounds.height;
  }
}
