import { Container, Sprite } from 'pixi.js';
import type { Bounds, Scenery } from '../../model/frame.ts';
import { painted } from '../brush.ts';
import type { Camera } from '../camera.ts';
import { textureOf } from '../textures.ts';
import { grown, shared } from './outlines.ts';
import { grainOf, type Piece, piecesOf } from './pieces.ts';
import { type Depth, depthsOf, paintPiece } from './zone-art.ts';

/** Device pixels: in all of the zones' pictures together, and along the side of one. */
const MOST_PIXELS = 16e6;
const LONGEST_SIDE = 4096;
/** Grains by which the top of the weed sways. */
const SWAY = 7;

/** The zones, a sprite a piece. They are painted for a little more than is in view, at about the zoom in use. */
export class ZoneLayer {
  readonly containers: Record<Depth, Container> = { behind: new Container(), front: new Container() };
  /** By all that decides their pictures, so that an edit paints only what it changed. */
  #sprites = new Map<string, Sprite>();
  #weeds: Sprite[] = [];
  #painted = { key: '', zoom: 0, window: { x: 0, y: 0, width: 0, height: 0 } };

  /** `density` is device pixels a CSS pixel, and `sway` a slowly growing number. */
  draw(scenery: Scenery, camera: Camera, density: number, sway: number): void {
    const { zones, bounds, wraps } = scenery;
    const key = JSON.stringify([zones?.key, bounds, wraps, density]);
    const seen = shared(camera.visible(), bounds);
    const covered = shared(seen, this.#painted.window);
    const fits =
      covered.width * covered.height > 0.9999 * seen.width * seen.height &&
      covered.width > 0 &&
      Math.abs(Math.log(camera.zoom / this.#painted.zoom)) < 0.25;
    if (!fits || key !== this.#painted.key) {
      if (!fits) this.#painted = { key, zoom: camera.zoom, window: grown(seen, Math.min(seen.width, seen.height) / 3) };
      this.#painted.key = key;
      this.#repaint(scenery, density);
    }
    this.#weeds.forEach((weed, nth) => {
      weed.skew.x = Math.min(0.1, (SWAY * grainOf(bounds)) / weed.height) * Math.sin(4 * sway + 2 * nth);
    });
  }

  #repaint(scenery: Scenery, density: number): void {
    const { window, zoom } = this.#painted;
    const pieces = piecesOf(scenery, window);
    const area = pieces.reduce((sum, each) => sum + each.region.width * each.region.height * depthsOf(each).length, 0);
    // Pixels a unit.
    const scale = Math.min(zoom * density, 2 ** Math.floor(Math.log2(MOST_PIXELS / area) / 2));
    const old = this.#sprites;
    this.#sprites = new Map();
    this.#weeds = [];
    for (const container of Object.values(this.containers)) container.removeChildren();
    for (const piece of pieces) {
      for (const depth of depthsOf(piece)) {
        const key = JSON.stringify([piece, depth, scale, scenery.bounds]);
        const sprite = old.get(key) ?? spriteOf(piece, depth, scenery.bounds, zoom, scale);
        old.delete(key);
        this.#sprites.set(key, this.containers[depth].addChild(sprite));
        if (piece.zone.look === 'weed') this.#weeds.push(sprite);
      }
    }
    for (const sprite of old.values()) sprite.destroy(true);
  }
}

function spriteOf(piece: Piece, depth: Depth, bounds: Bounds, zoom: number, scale: number): Sprite {
  const { x, y, width, height } = piece.region;
  const [across, down] = [width, height].map((length) => Math.min(LONGEST_SIDE, Math.ceil(length * scale)));
  const picture = painted(across, down, (brush) => {
    brush.scale(across / width, down / height);
    brush.translate(-x, -y);
    paintPiece(brush, piece, depth, bounds, zoom);
  });
  // Held by its foot, about which weed sways.
  return new Sprite({ texture: textureOf(picture), anchor: { x: 0, y: 1 }, x, y: y + height, width, height });
}
