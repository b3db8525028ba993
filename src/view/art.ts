import type { Look, Shape } from '../model/look.ts';
import { type Brush, blend, oval, painted } from './brush.ts';
import { FISH, type FishShape, paintFish } from './fish-art.ts';
import { ASSORTED, shade } from './palette.ts';

/** Draws a body of radius 1 that faces right. `beat`, from −1 to 1, is where it is in its stroke. */
type Painter = (brush: Brush, color: string, beat: number) => void;

export interface Art {
  readonly paint: Painter;
  /** How far it reaches from its centre, in radii. */
  readonly extent: number;
  /** `side`: it turns, but keeps its back up. `above`: it turns. `none`: it looks the same every way. */
  readonly facing: 'side' | 'above' | 'none';
  readonly beats: boolean;
}

const fish = (shape: FishShape): Art => ({
  paint: (brush, color, beat) => paintFish(brush, shape, color, beat),
  extent: 1.6,
  facing: 'side',
  beats: true,
});

function box(brush: Brush, fill: string, x: number, y: number, width: number, height: number, corner: number): void {
  brush.fillStyle = fill;
  brush.beginPath();
  brush.roundRect(x, y, width, height, corner);
  brush.fill();
}

function glossy(brush: Brush, color: string, x: number, radiusX: number, radiusY = radiusX): void {
  const gloss = brush.createRadialGradient(x - 0.3 * radiusX, -0.4 * radiusY, 0, x, 0, 1.1 * radiusX);
  oval(brush, blend(gloss, shade(color, 0.55), color, shade(color, -0.35)), x, 0, radiusX, radiusY);
}

/** Six legs, which walk as two tripods, and two feelers. */
function legs(brush: Brush, color: string, beat: number, reach: number): void {
  Object.assign(brush, { strokeStyle: color, lineWidth: 0.1, lineCap: 'round', lineJoin: 'round' });
  for (const side of [-1, 1]) {
    for (const pair of [-1, 0, 1]) {
      const step = 0.16 * beat * side * (pair === 0 ? -1 : 1);
      brush.stroke(
        new Path2D(
          `M${0.1 + 0.12 * pair} 0L${0.1 + 0.35 * pair} ${0.6 * reach * side}L${0.55 * pair + step} ${reach * side}`,
        ),
      );
    }
    brush.stroke(new Path2D(`M.7 ${0.1 * side}L.88 ${0.32 * side}L1.02 ${0.34 * side}`));
  }
}

const sphere: Art = { paint: (brush, color) => glossy(brush, color, 0, 1), extent: 1.1, facing: 'none', beats: false };

const GLASS = '#1d2b3a';

export const ART: Record<Shape, Art> = {
  normal: fish(FISH.normal),
  round: fish(FISH.round),
  narrow: fish(FISH.narrow),
  shark: fish(FISH.shark),
  angel: fish(FISH.angel),
  little: fish(FISH.little),
  ray: fish(FISH.ray),
  ball: sphere,
  pellet: { ...sphere, paint: (brush, color) => glossy(brush, color, 0, 1, 0.8) },
  ant: {
    extent: 1.2,
    facing: 'above',
    beats: true,
    paint(brush, color, beat) {
      legs(brush, color, beat, 0.7);
      glossy(brush, color, -0.52, 0.42, 0.3);
      glossy(brush, color, 0.12, 0.26, 0.17);
      glossy(brush, color, 0.58, 0.23);
    },
  },
  beetle: {
    extent: 1.2,
    facing: 'above',
    beats: true,
    paint(brush, color, beat) {
      const dark = shade(color, -0.72);
      legs(brush, dark, beat, 0.86);
      oval(brush, dark, 0.58, 0, 0.28, 0.3);
      glossy(brush, color, -0.15, 0.74, 0.6);
      box(brush, dark, -0.88, -0.025, 1.2, 0.05, 0);
      box(brush, dark, 0.28, -0.46, 0.06, 0.92, 0);
    },
  },
  car: {
    extent: 1.15,
    facing: 'above',
    beats: false,
    paint(brush, color) {
      box(brush, color, -0.88, -0.48, 1.76, 0.96, 0.3);
      box(brush, GLASS, -0.6, -0.38, 1.04, 0.76, 0.18);
      box(brush, shade(color, 0.15), -0.42, -0.36, 0.58, 0.72, 0.08);
      for (const side of [-0.3, 0.3]) oval(brush, '#fff8d0', 0.8, side, 0.07, 0.11);
    },
  },
  bus: {
    extent: 1.2,
    facing: 'above',
    beats: false,
    paint(brush, color) {
      box(brush, color, -0.98, -0.56, 1.96, 1.12, 0.14);
      box(brush, GLASS, 0.7, -0.46, 0.2, 0.92, 0.06);
      for (const x of [-0.75, -0.28, 0.19]) box(brush, shade(color, 0.6), x, -0.3, 0.32, 0.6, 0.05);
    },
  },
};

/** Paints a body of radius 1 about the origin, turned to a compass heading. */
export function paintFacing(brush: Brush, { paint, facing }: Art, color: string, heading: number, beat: number): void {
  if (facing !== 'none') brush.rotate(((heading - 90) * Math.PI) / 180);
  if (facing === 'side' && heading > 180) brush.scale(1, -1);
  paint(brush, color, beat);
}

export function pictureArt(image: HTMLImageElement): Art {
  const scale = 2 / Math.max(image.width, image.height);
  const [width, height] = [image.width * scale, image.height * scale];
  return {
    paint: (brush) => brush.drawImage(image, -width / 2, -height / 2, width, height),
    extent: 1.5,
    facing: 'side',
    beats: false,
  };
}

/** A small picture of a species, as a URL, for legends and lists. */
export function portrait({ shape, color, image }: Pick<Look, 'shape' | 'color' | 'image'>): string {
  if (image) return image;
  const { paint, extent } = ART[shape];
  return painted(96, 72, (brush) => {
    const scale = Math.min(48 / extent, 30);
    brush.setTransform(scale, 0, 0, scale, 48, 36);
    paint(brush, color === 'random' ? ASSORTED[0] : color, 0);
  }).toDataURL();
}
