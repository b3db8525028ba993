import type { Bounds } from '../../model/frame.ts';
import { Dice } from '../../numerics/dice.ts';
import { type Brush, painted, type Random } from '../brush.ts';
import { boxOf, grown, pathOf } from './outlines.ts';
import { FRINGE, type Piece } from './pieces.ts';

let probe: Brush | undefined;

/**
 * A piece of a zone as its painter sees it: in grains, from the corner of the zone's box. Its details
 * are hashed from their place there, so they stay as they are when the zone or the camera moves.
 */
export class GrainPiece {
  readonly name: string;
  readonly solid: boolean;
  readonly round: boolean;
  readonly path = new Path2D();
  readonly width: number;
  readonly height: number;
  readonly region: Bounds;

  constructor({ zone, box, region }: Piece, grain: number) {
    const own = boxOf(zone.outline);
    this.name = zone.name;
    this.solid = zone.solid;
    this.round = 'circle' in zone.outline;
    this.path.addPath(new Path2D(pathOf(zone.outline)), new DOMMatrix().scale(1 / grain).translate(-own.x, -own.y));
    this.width = box.width / grain;
    this.height = box.height / grain;
    const [x, y, width, height] = [region.x - box.x, region.y - box.y, region.width, region.height].map(
      (length) => length / grain,
    );
    this.region = { x, y, width, height };
  }

  holds(x: number, y: number): boolean {
    probe ??= painted(1, 1).getContext('2d') as Brush;
    return probe.isPointInPath(this.path, x, y);
  }

  /** Visits a point in each square near the region, from the top down, with draws of its own. */
  scatter(spacing: number, visit: (x: number, y: number, random: Random) => void): void {
    const dice = new Dice(spacing, 0, this.name);
    const { x, y, width, height } = grown(this.region, 2 * FRINGE);
    const [left, top] = [x, y].map((start) => Math.max(0, Math.floor(start / spacing)));
    for (let down = top; down * spacing < Math.min(y + height, this.height); down++) {
      for (let across = left; across * spacing < Math.min(x + width, this.width); across++) {
        let drawn = 0;
        const random = (): number => dice.pairRoll(dice.pairBits(across, down), drawn++);
        visit((across + random()) * spacing, (down + random()) * spacing, random);
      }
    }
  }
}
