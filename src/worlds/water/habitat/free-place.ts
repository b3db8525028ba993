import { type Boundary, nearestPlace } from '../../../numerics/nearest-place.ts';
import { type Point, Shape, type Side } from '../../../numerics/shapes.ts';
import { wrap } from '../../../numerics/space.ts';
import { type Body, type Face, SLACK, type Solids } from './solids.ts';

/** Among more faces than this, those that are buried are dropped before any two are tried together. It decides no result. */
const MANY_FACES = 2000;
const PIECES = 8;

/** Whether each piece of a side is plainly beyond the glass, or deep in another zone that blocks a species. */
function isBuried(solids: Solids, species: number, { x, y, dx, dy, thickness }: Side): boolean {
  const { width, height, wraps } = solids.edges;
  const reach = (Math.abs(dx) + Math.abs(dy)) / PIECES / 2 + thickness;
  return Array.from({ length: PIECES }, (_, nth) => (nth + 0.5) / PIECES).every((share) => {
    const [atX, atY] = [x + share * dx, y + share * dy];
    if (!wraps && Math.max(-atX, -atY, atX - width, atY - height) > reach) return true;
    const [inX, inY] = wraps ? [wrap(atX, width), wrap(atY, height)] : [atX, atY];
    const isFar = (face: Face): boolean => Math.abs(solids.distanceTo(face, inX, inY)) > reach;
    for (const faces of solids.facesAround(species, inX, inY)) if (faces.every(isFar)) return true;
    return false;
  });
}

/** The nearest place to a point of the tank that the solids allow a body, with its centre in `home` if that is given. */
export function nearestFreePlace(solids: Solids, body: Body, x: number, y: number, home?: Shape): Point | undefined {
  if (solids.allows(body, x, y, home)) return [x, y];
  const { edges } = solids;
  const { width, height, wraps } = edges;
  const { species, radius } = body;
  const slack = SLACK * (width + height);
  const inTank = (atX: number, atY: number): Point => [edges.insideX(atX, radius), edges.insideY(atY, radius)];
  const allows = (atX: number, atY: number): boolean => {
    const [inX, inY] = inTank(atX, atY);
    return (wraps || Math.abs(inX - atX) + Math.abs(inY - atY) <= slack) && solids.allows(body, inX, inY, home);
  };
  const away = (face: Face): number => solids.distanceTo(face, x, y);
  const boundaryOf = ({ x: fromX, y: fromY, dx, dy, thickness, across, down }: Face, distance: number): Boundary => ({
    side: { x: fromX + across * width, y: fromY + down * height, dx, dy, thickness },
    distance,
  });

  // It must at least leave the zone that it is deepest in, and the shortest way out of that is usually free.
  let least = 0;
  let exit: Face | undefined;
  for (const faces of solids.facesAround(species, x, y)) {
    const nearest = faces.reduce((a, b) => (Math.abs(away(b)) < Math.abs(away(a)) ? b : a));
    if (Math.abs(away(nearest)) + radius > least) [least, exit] = [Math.abs(away(nearest)) + radius, nearest];
  }
  let place = exit && nearestPlace([x, y], least + exit.slack, [boundaryOf(exit, radius)], allows);

  const glass = wraps || place ? [] : new Shape({ rectangle: [0, 0, width, height] }).sides;
  const ofHome = home ? solids.facesOf(home) : [];
  const fixed = [
    ...glass.map((side) => ({ side, distance: radius })),
    ...ofHome.map((face) => boundaryOf(face, face.thickness > 0 ? -face.slack : face.slack)),
  ];
  for (let beyond = Math.max(radius, least / 16); !place && beyond <= 4 * (width + height + radius); beyond *= 4) {
    const range = least + beyond;
    const matters = (face: Face): boolean => {
      const nearest = away(face);
      const furthest = nearest + Math.abs(face.dx) + Math.abs(face.dy) + 2 * face.thickness + radius;
      return face.blocks[species] === 1 && nearest - radius < range && furthest >= least - face.slack;
    };
    const near = solids
      .facesWithin(range + radius)
      .at(x, y)
      .filter(matters)
      .map((face) => boundaryOf(face, radius));
    const bare = near.length > MANY_FACES ? near.filter(({ side }) => !isBuried(solids, species, side)) : near;
    place = nearestPlace([x, y], range, [...fixed, ...bare], allows);
  }
  return place && inTank(...place);
}

/** Spread evenly over a square by the steps of the plastic number. */
const SAMPLES = Array.from({ length: 200 }, (_, nth) =>
  [0.7548776662, 0.569840291].map((step) => (nth * step + step / 2) % 1),
);

/** Whether a body can be anywhere. A sample of places nearly always shows that it can, and spares the exact search. */
export function hasRoom(solids: Solids, body: Body, home?: Shape): boolean {
  const { edges } = solids;
  const { left, top, right, bottom } = home ?? { left: 0, top: 0, right: edges.width, bottom: edges.height };
  const placeOf = ([across, down]: number[]): [number, number] => [
    edges.insideX(left + across * (right - left), body.radius),
    edges.insideY(top + down * (bottom - top), body.radius),
  ];
  if (SAMPLES.some((sample) => solids.allows(body, ...placeOf(sample), home))) return true;
  return nearestFreePlace(solids, body, ...placeOf(SAMPLES[0]), home) !== undefined;
}
