import type { Frame } from '../model/frame.ts';
import { ART, paintFacing } from './art.ts';
import { painted } from './brush.ts';
import { paintGround } from './grounds.ts';
import { largestRadii, radiusIn } from './sizes.ts';
import { colorOf } from './tints.ts';
import { piecesOf } from './zones/pieces.ts';
import { depthsOf, paintPiece } from './zones/zone-art.ts';

const WIDTH = 480;
const HEIGHT = 250;
/** Pixels. The picture closes in until the largest animal's radius is about this, unless there are zones to show. */
const RADIUS = 13;

/** A still of the middle of a frame, with no need for a renderer. */
export function paintThumbnail(frame: Frame): HTMLCanvasElement {
  const { scenery, looks, id, species, x, y, heading, tint } = frame;
  const { bounds, marks = [], signals = [] } = scenery;
  const zoom = Math.max(
    WIDTH / bounds.width,
    HEIGHT / bounds.height,
    scenery.zones ? 0 : RADIUS / Math.max(...largestRadii(frame)) / (marks.length > 0 ? 2 : 1),
  );
  return painted(WIDTH, HEIGHT, (brush) => {
    brush.drawImage(paintGround(scenery, WIDTH / HEIGHT), 0, 0, WIDTH, HEIGHT);
    const focusY =
      id.length === 1 ? Math.min(y[0], bounds.y + bounds.height - HEIGHT / 2 / zoom) : bounds.y + bounds.height / 2;
    brush.setTransform(zoom, 0, 0, zoom, WIDTH / 2 - zoom * (bounds.x + bounds.width / 2), HEIGHT / 2 - zoom * focusY);
    const seen = { ...bounds, y: focusY - HEIGHT / 2 / zoom, height: HEIGHT / zoom };
    for (const piece of piecesOf(scenery, seen))
      for (const depth of depthsOf(piece)) paintPiece(brush, piece, depth, bounds, zoom);
    for (const { points, width, color, dash } of [...marks, ...signals]) {
      Object.assign(brush, { lineWidth: width, strokeStyle: color, lineCap: 'round' });
      brush.setLineDash(dash ? [dash] : []);
      brush.stroke(new Path2D(`M${points.join(' ')}`));
    }
    brush.setLineDash([]);
    for (let row = 0; row < id.length; row++) {
      const at = brush.getTransform().transformPoint({ x: x[row], y: y[row] });
      if (at.x < -30 || at.x > WIDTH + 30 || at.y < -30 || at.y > HEIGHT + 30) continue;
      const look = looks[species[row]];
      const radius = radiusIn(frame, row);
      brush.save();
      brush.translate(x[row], y[row]);
      brush.scale(radius, radius);
      paintFacing(brush, ART[look.shape], colorOf(look, id[row], tint?.[row]), heading[row], 0);
      brush.restore();
    }
  });
}
