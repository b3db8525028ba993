import { type Brush, blend, oval } from './brush.ts';
import { brightness, shade } from './palette.ts';

/** A fish seen from the side, as SVG paths. It faces right, and its body is about 2 long about the origin. */
export interface FishShape {
  readonly body: string;
  /** Half the body's depth. */
  readonly depth: number;
  readonly fins: string;
  /** Drawn from the origin, and hinged at `hinge`. */
  readonly tail: string;
  readonly hinge: number;
  /** x, y and radius. */
  readonly eye: readonly [number, number, number];
  /** Drawn darker, inside the body. */
  readonly markings?: string;
}

export const FISH = {
  normal: {
    body: 'M1.05 .04C.8 -.42 .1 -.56 -.35 -.34Q-.62 -.2 -.82 -.09V.09Q-.6 .2 -.35 .32C.1 .52 .78 .42 1.05 .04Z',
    depth: 0.46,
    fins: 'M.42 -.38Q.2 -.78 -.08 -.66Q-.4 -.6 -.58 -.18ZM-.15 .35L-.42 .58L-.58 .18ZM.35 .35L.08 .66L.08 .38Z',
    tail: 'M.08 -.08Q-.2 -.3 -.56 -.46Q-.4 -.12 -.33 0Q-.4 .12 -.56 .46Q-.2 .3 .08 .08Z',
    hinge: -0.76,
    eye: [0.68, -0.09, 0.1],
    markings: 'M.48 -.3Q.3 0 .48 .3Q.38 0 .48 -.3Z',
  },
  round: {
    body: 'M1 .06C.85 -.6 .2 -.84 -.25 -.62Q-.62 -.42 -.76 -.1V.1Q-.6 .45 -.25 .62C.2 .84 .86 .62 1 .06Z',
    depth: 0.72,
    fins: 'M.3 -.64Q-.1 -1.04 -.62 -.66L-.6 -.3ZM.05 .68Q-.3 .98 -.64 .62L-.58 .3Z',
    tail: 'M.08 -.08L-.42 -.42Q-.62 0 -.42 .42L.08 .08Z',
    hinge: -0.7,
    eye: [0.58, -0.16, 0.13],
    markings:
      'M-.05 -.3a.09 .09 0 1 0 .01 0M-.38 -.08a.07 .07 0 1 0 .01 0M.12 .02a.07 .07 0 1 0 .01 0M-.16 .22a.08 .08 0 1 0 .01 0',
  },
  narrow: {
    body: 'M1.2 .02C.85 -.3 0 -.36 -.9 -.06V.06C0 .36 .85 .3 1.2 .02Z',
    depth: 0.27,
    fins: 'M.25 -.22L-.05 -.48L-.25 -.18ZM-.3 .16L-.52 .34L-.6 .1Z',
    tail: 'M.08 -.05L-.48 -.36L-.28 0L-.48 .36L.08 .05Z',
    hinge: -0.85,
    eye: [0.86, -0.03, 0.08],
    markings: 'M.6 -.06L-.9 -.02V.01L.6 -.01Z',
  },
  shark: {
    body: 'M1.28 .02C1 -.24 .45 -.34 0 -.29Q-.5 -.22 -.98 -.05V.05Q-.5 .19 0 .27C.5 .33 1.02 .24 1.28 .02Z',
    depth: 0.3,
    fins: 'M.32 -.28Q.12 -.62 -.18 -.74Q-.1 -.46 -.2 -.24ZM.52 .2Q.34 .54 .02 .66Q.16 .42 .16 .22ZM-.55 -.14L-.72 -.3L-.72 -.1ZM-.42 .16L-.62 .32L-.6 .12Z',
    tail: 'M.08 -.05Q-.14 -.36 -.48 -.58Q-.34 -.2 -.22 0Q-.28 .16 -.34 .36Q-.1 .22 .08 .05Z',
    hinge: -0.92,
    eye: [0.93, -0.05, 0.045],
    markings:
      'M.62 -.1l-.03 .2h.025l.03 -.2M.54 -.1l-.03 .2h.025l.03 -.2M.46 -.1l-.03 .2h.025l.03 -.2M1.08 .1Q.9 .16 .78 .12Q.9 .2 1.08 .1',
  },
  angel: {
    body: 'M.95 .05Q.6 -.2 .35 -.55Q-.2 -.78 -.62 -.1V.1Q-.2 .78 .35 .55Q.62 .25 .95 .05Z',
    depth: 0.62,
    fins: 'M.35 -.52Q-.1 -1.1 -.72 -1.14Q-.4 -.6 -.52 -.2ZM.35 .52Q-.1 1.1 -.72 1.14Q-.4 .6 -.52 .2Z',
    tail: 'M.08 -.08L-.48 -.36Q-.38 0 -.48 .36L.08 .08Z',
    hinge: -0.58,
    eye: [0.52, -0.08, 0.1],
    markings: 'M.3 -.7Q.18 0 .3 .7H.12Q0 0 .12 -.7ZM-.14 -.7Q-.24 0 -.14 .7H-.3Q-.4 0 -.3 -.7Z',
  },
  little: {
    body: 'M.7 .02C.6 -.4 0 -.44 -.42 -.06V.06C0 .42 .6 .4 .7 .02Z',
    depth: 0.32,
    fins: 'M.2 -.28Q-.05 -.58 -.3 -.14Z',
    tail: 'M.08 -.04Q-.3 -.5 -.58 -.3Q-.5 0 -.58 .3Q-.3 .5 .08 .04Z',
    hinge: -0.38,
    eye: [0.42, -0.06, 0.11],
  },
  ray: {
    body: 'M.95 0Q.55 -.3 .25 -.7Q0 -1.05 -.25 -1.08Q-.2 -.5 -.6 -.08V.08Q-.2 .5 -.25 1.08Q0 1.05 .25 .7Q.55 .3 .95 0Z',
    depth: 1.05,
    fins: 'M-.4 -.2L-.75 -.22L-.6 0L-.75 .22L-.4 .2Z',
    tail: 'M.08 -.06L-.9 0L.08 .06Z',
    hinge: -0.55,
    eye: [0.55, -0.12, 0.06],
    markings: 'M.45 0Q0 -.16 -.55 0Q0 .16 .45 0Z',
  },
} satisfies Record<string, FishShape>;

/** Radians that the tail swings each way. */
const SWING = 0.3;

/** `beat` is from −1 to 1. */
export function paintFish(
  brush: Brush,
  { body, depth, fins, tail, hinge, eye, markings }: FishShape,
  color: string,
  beat: number,
): void {
  // A dark fish gets a pale rim, so that it shows in deep water.
  const dark = brightness(color) < 0.3;
  brush.strokeStyle = dark ? `${shade(color, 0.7)}cc` : `${shade(color, -0.65)}70`;
  brush.lineWidth = dark ? 0.09 : 0.05;
  brush.lineJoin = 'round';
  const draw = (outline: string, fill: string | CanvasGradient): Path2D => {
    const path = new Path2D(outline);
    brush.stroke(path);
    brush.fillStyle = fill;
    brush.fill(path);
    return path;
  };
  const fin = shade(color, dark ? 0.2 : -0.16);
  brush.save();
  brush.translate(hinge, 0);
  brush.rotate(SWING * beat);
  draw(tail, fin);
  brush.restore();
  draw(fins, fin);
  const lit = blend(
    brush.createLinearGradient(0, -depth, 0, depth),
    shade(color, -0.28),
    color,
    color,
    shade(color, 0.6),
  );
  const outline = draw(body, lit);
  if (markings) {
    brush.save();
    brush.clip(outline);
    brush.fillStyle = `${shade(color, dark ? 0.6 : -0.6)}90`;
    brush.fill(new Path2D(markings));
    brush.restore();
  }
  const [x, y, radius] = eye;
  oval(brush, '#f4fbff', x, y, radius);
  oval(brush, '#0b1a24', x + 0.15 * radius, y, 0.68 * radius);
}
