import type { Point } from '../../../view/camera.ts';

/** A tool that takes over the clicks, drags and keys of a tank. Its points are in the tank's units. */
export interface DrawingTool {
  click(at: Point): void;
  /** A drag has begun. Returns whether it takes it; if not, the drag pans. */
  grab(at: Point): boolean;
  drag(to: Point): void;
  release(): void;
  /** The drag is given up, as for a pinch. */
  cancel(): void;
  /** An arrow key. Returns whether it takes it; if not, the cross-hair moves. */
  step(way: Point, resizes: boolean): boolean;
  pickNext(way: number): void;
  remove(): void;
  escape(): void;
}
