import { Camera, type Point } from '../../../view/camera.ts';
import type { TankView } from '../../../view/tank-view.ts';
import type { Page } from '../../page.ts';
import type { Pictures } from '../../running/run-client.ts';
import { Watchers } from '../../watchers.ts';
import type { DrawingTool } from './drawing-tool.ts';
import { playSounds } from './sound.ts';

/** The view of each tank, while it is on the page. Both tanks of a fork show the same place. */
export class Views {
  readonly camera = new Camera();
  /** The tool in use, if it takes over the tanks. */
  drawingTool?: DrawingTool;
  /** They are told after each picture. */
  readonly watchers = new Watchers();
  readonly #views: (TankView | undefined)[] = [];
  #latest: Pictures = [];

  constructor({ store, client }: Page) {
    client.onPictures = (pictures, playing) => {
      const { selected, rate, sound } = store.state;
      this.#latest = pictures;
      // The view that follows an animal moves the camera, so it draws first.
      const inOrder = selected?.side === 1 ? [...pictures.entries()].reverse() : pictures.entries();
      for (const [side, { frame, events }] of inOrder) this.#views[side]?.show(frame, events, playing ? rate : 0);
      if (sound) playSounds(pictures[0]?.events ?? []);
    };
    let { file } = store.state.project;
    store.subscribe(() => {
      if (file !== store.state.project.file) this.magnify(0);
      ({ file } = store.state.project);
    });
  }

  get all(): TankView[] {
    return this.#views.flatMap((view) => view ?? []);
  }

  /** The decimals with which a place is written down: enough to tell pixels apart. */
  get digits(): number {
    return Math.max(0, Math.ceil(Math.log10(this.camera.zoom)));
  }

  /** Puts a view on the page, with the latest picture of its tank. Returns the function that takes it off. */
  add(side: number, view: TankView): () => void {
    this.#views[side] = view;
    const picture = this.#latest.at(side);
    if (picture) view.show(picture.frame);
    return () => {
      this.#views[side] = undefined;
      view.destroy();
    };
  }

  magnify(factor: number, about?: Point): void {
    this.camera.magnify(factor, about);
    this.#redraw();
  }

  pan(dx: number, dy: number): void {
    this.camera.pan(dx, dy);
    this.#redraw();
  }

  #redraw(): void {
    for (const view of this.all) view.redraw();
  }
}
