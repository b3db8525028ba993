// The way that each arrow takes, and where its number goes.
import { type Box, boxOf, covers, curve, distance, overlap, type Point } from './geometry.ts';
import type { Pair, Places } from './places.ts';

/** From the edge of the prey's box to the edge of the eater's. */
export type Route = readonly Point[];

/** How far an arrow may bow to one side, as shares of its length. The straighter go first. */
const BOWS = [0, 0.12, -0.12, 0.24, -0.24, 0.4, -0.4];
/** The ways that a cannibal's loop may point, in eighths of a turn from the right. */
const LOOP_WAYS = [-2, 2, -1, -3, 0, 4, 1, 3];
const LOOP_REACH = 72;
/** With more arrows than this, they cannot help crossing. */
const FEW = 24;

function bowed(from: Point, to: Point, bow: number): Point[] {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const at = (share: number): Point => ({ x: from.x + share * dx + bow * dy, y: from.y + share * dy - bow * dx });
  return curve([from, at(1 / 3), at(2 / 3), to], 60);
}

function loop(at: Point, way: number): Point[] {
  const [out, back] = [-0.62, 0.62].map((spread) => {
    const angle = (way * Math.PI) / 4 + spread;
    return { x: at.x + 1.2 * LOOP_REACH * Math.cos(angle), y: at.y + 0.9 * LOOP_REACH * Math.sin(angle) };
  });
  return curve([at, out, back, at], 60);
}

/** Each takes the first way that keeps clear of the other species, the drawing's edge and the arrows before it. */
export function routesOf(pairs: readonly Pair[], places: Places): Route[] {
  const { boxes } = places;
  const whole = boxOf(places);
  const routes: Route[] = [];
  for (const [prey, eater] of pairs) {
    const [from, to] = [boxes[prey], boxes[eater]];
    const mutual = pairs.some(([a, b]) => a === eater && b === prey);
    const ways =
      prey === eater
        ? LOOP_WAYS.map((way) => loop(from, way))
        : BOWS.filter((bow) => !mutual || bow > 0).map((bow) => bowed(from, to, bow));
    // Names are seldom as wide as their boxes, so an arrow may start a little inside.
    const ends = [from, to].map((box) => ({ ...box, width: 0.8 * box.width }));
    const trimmed = ways.map((way) => way.filter((point) => !ends.some((end) => covers(end, point, 1))));
    const others = boxes.filter((box) => box !== from && box !== to);
    const taken = pairs.length > FEW ? [] : routes.flat();
    const cost = (route: Route): number =>
      route.reduce((sum, point, nth) => {
        if (nth % 2) return sum;
        const blocked = !covers(whole, point, -4) || others.some((box) => covers(box, point));
        return sum + (blocked ? 4 : Number(taken.some((other) => distance(point, other) < 6)));
      }, 0);
    const costs = trimmed.map((route, nth) => (route.length < 3 ? Infinity : cost(route) + 0.6 * nth));
    const best = trimmed[costs.indexOf(Math.min(...costs))];
    routes.push(best.length < 3 ? ways[0].slice(26, 35) : best);
  }
  return routes;
}

/** Shares of the way along an arrow, and steps to one side of it, at which its number is tried. */
const SPOTS = [0, -1, 1, 1.8, -1.8].flatMap((aside) => [0.45, 0.3, 0.6, 0.15].map((share) => [share, aside]));
const LABEL_HEIGHT = 15;

/** A box for each number, unless it would cover a species, an arrowhead or an earlier number. */
export function labelsOf(arrows: readonly { route: Route; label: string }[], places: Places): (Box | undefined)[] {
  const whole = boxOf(places);
  const heads = arrows.slice(0, FEW).map(({ route }) => ({ ...(route.at(-2) as Point), width: 14, height: 14 }));
  const taken = [...places.boxes.map((box) => ({ ...box, width: 0.8 * box.width })), ...heads];
  return arrows.map(({ route, label }) => {
    const width = 6.6 * label.length + 8;
    const spot = SPOTS.map(([share, aside]) => {
      const { x, y } = route[Math.floor(share * route.length)];
      const inside = Math.min(Math.max(x, width / 2), places.width - width / 2);
      return { x: inside, y: y + aside * LABEL_HEIGHT, width, height: LABEL_HEIGHT };
    }).find(
      (box) =>
        covers(whole, { x: whole.x, y: box.y }, -LABEL_HEIGHT / 2) && !taken.some((other) => overlap(box, other)),
    );
    if (spot) taken.push(spot);
    return spot;
  });
}
