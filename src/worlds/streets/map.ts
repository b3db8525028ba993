import type { Mark, Scenery } from '../../model/frame.ts';
import { type Lane, mayCross, type Network, poseOn } from './network.ts';

/** Cells of grass around the streets. */
const VERGE = 3;
const RING_SEGMENTS = 96;

function centreLine(lane: Lane): number[] {
  if (lane.start !== lane.end) return [lane.start.x, lane.start.y, lane.end.x, lane.end.y];
  const poses = Array.from({ length: RING_SEGMENTS + 1 }, (_, i) => poseOn(lane, (i * lane.cells) / RING_SEGMENTS));
  return poses.flatMap(({ x, y }) => [x, y]);
}

/** The streets as seen from above. */
export function drawMap({ lanes }: Network): Scenery {
  const streets = lanes.filter((lane, index) => lane.street !== lanes[index - 1]?.street);
  const paving = (color: string, kerb: number): Mark[] =>
    streets.map((lane) => ({ points: centreLine(lane), width: (lane.twoWay ? 2.5 : 1.3) + kerb, color }));
  const dividers = streets
    .filter(({ twoWay, start, end }) => twoWay && start !== end)
    .map((lane) => {
      const ends = [0, lane.cells].map((along) => poseOn({ ...lane, twoWay: false }, along));
      return { points: ends.flatMap(({ x, y }) => [x, y]), width: 0.09, color: '#e9e2c8', dash: 0.6 };
    });
  const marks = [...paving('#a9aca4', 0.7), ...paving('#3a3f47', 0), ...dividers];
  const [[x, width], [y, height]] = [0, 1].map((axis) => {
    const values = marks.flatMap(({ points }) => points.filter((_, i) => i % 2 === axis)).sort((a, b) => a - b);
    return [values[0] - VERGE, values[values.length - 1] - values[0] + 2 * VERGE];
  });
  return { bounds: { x, y, width, height }, ground: 'grass', marks };
}

/** A stop line across each lane that ends at lights, in the colour that the coming tick will obey. */
export function drawLights({ lanes }: Network, tick: number): Mark[] {
  return lanes
    .filter(({ end }) => end.grant === 'lights')
    .map((lane) => {
      const { x, y, dx, dy } = poseOn(lane, lane.cells + 0.2);
      const go = mayCross(lane, tick + 1);
      // Red is a bar and green an arrow, so that colour is not the only sign.
      const points = [x + 0.4 * dy, y - 0.4 * dx, x + 0.35 * dx * +go, y + 0.35 * dy * +go, x - 0.4 * dy, y + 0.4 * dx];
      return { points, width: go ? 0.16 : 0.28, color: go ? '#4be08a' : '#ff4d4d' };
    });
}
