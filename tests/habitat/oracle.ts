// Geometry by brute force, which shares nothing with the engine.

function cornersOf({ rectangle, polygon }) {
  if (polygon) return polygon;
  const [x, y, width, height] = rectangle;
  return [
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ];
}

/** From a zone's nearest point to a point: the distance, negative inside, and the direction. */
function fromZone(zone, x, y) {
  if (zone.circle) {
    const [dx, dy] = [x - zone.circle[0], y - zone.circle[1]];
    const far = Math.sqrt(dx * dx + dy * dy);
    return { gap: far - zone.circle[2], nx: dx / far, ny: dy / far };
  }
  const corners = cornersOf(zone);
  let nearest = { gap: Infinity };
  let turn = 0;
  for (let nth = 0; nth < corners.length; nth++) {
    const [[ax, ay], [bx, by]] = [corners[nth], corners[(nth + 1) % corners.length]];
    const along = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2);
    const share = Math.max(0, Math.min(1, along));
    const [dx, dy] = [x - ax - share * (bx - ax), y - ay - share * (by - ay)];
    const gap = Math.sqrt(dx * dx + dy * dy);
    if (gap < nearest.gap) nearest = { gap, nx: dx / gap, ny: dy / gap };
    turn += Math.atan2((ax - x) * (by - y) - (ay - y) * (bx - x), (ax - x) * (bx - x) + (ay - y) * (by - y));
  }
  return Math.abs(turn) > Math.PI ? { ...nearest, gap: -nearest.gap } : nearest;
}

/** The nearest surface that blocks a body, with the gap between the two. */
export function nearestSurface({ tank, zones }, { name, radius }, x, y) {
  const { width, height } = tank;
  const wraps = tank.edges === 'wrap';
  const glass = [
    { gap: x, nx: 1, ny: 0 },
    { gap: width - x, nx: -1, ny: 0 },
    { gap: y, nx: 0, ny: 1 },
    { gap: height - y, nx: 0, ny: -1 },
  ];
  let nearest = wraps ? { gap: Infinity } : glass.reduce((a, b) => (b.gap < a.gap ? b : a));
  const laps = wraps ? [-1, 0, 1] : [0];
  const [inX, inY] = wraps ? [x - width * Math.floor(x / width), y - height * Math.floor(y / height)] : [x, y];
  for (const zone of Object.values(zones)) {
    if (zone.blocks !== 'all' && !zone.blocks?.includes(name)) continue;
    for (const across of laps) {
      for (const down of laps) {
        const surface = fromZone(zone, inX + across * width, inY + down * height);
        if (surface.gap < nearest.gap) nearest = surface;
      }
    }
  }
  return { ...nearest, gap: nearest.gap - radius };
}

export const bodyOf = ({ id, x, y, vx, vy, species, traits }) => ({
  id,
  x,
  y,
  vx,
  vy,
  name: species.name,
  radius: traits.radius,
});

/** How far the deepest animal is inside something that blocks it. */
export const deepest = (scenario, simulator) =>
  Math.max(0, ...simulator.animals.map((animal) => -nearestSurface(scenario, bodyOf(animal), animal.x, animal.y).gap));

/**
 * A straight swimmer's tick as legs, each with its start. It creeps on by the gap that it has, and mirrors its velocity on
 * touching. Gives nothing for one that grazes or bounces often, where rounding would grow.
 */
export function legsOf(scenario, body, [flowX, flowY] = [0, 0]) {
  let { x, y, vx: ownX, vy: ownY } = body;
  const legs = [{ time: 0, x, y, vx: ownX + flowX, vy: ownY + flowY }];
  for (let steps = 0, time = 0; steps < 400 && legs.length < 6; steps++) {
    const { vx, vy } = legs.at(-1);
    const { gap, nx, ny } = nearestSurface(scenario, body, x, y);
    if (gap < 1e-11 && vx * nx + vy * ny < 0) {
      const into = Math.min(0, ownX * nx + ownY * ny);
      [ownX, ownY] = [ownX - 2 * into * nx, ownY - 2 * into * ny];
      if (time === 0 || (ownX + flowX) * nx + (ownY + flowY) * ny < 0.01) return undefined;
      legs.push({ time, x, y, vx: ownX + flowX, vy: ownY + flowY });
      continue;
    }
    const step = Math.max(gap, 1e-11) / Math.hypot(vx, vy);
    if (time + step >= 1) return legs;
    [x, y, time] = [x + vx * step, y + vy * step, time + step];
  }
  return undefined;
}

export function placeAt(legs, time) {
  const leg = legs.findLast((each) => each.time <= time);
  return [leg.x + leg.vx * (time - leg.time), leg.y + leg.vy * (time - leg.time)];
}

export function distanceIn({ width, height, edges }, from, to) {
  const [dx, dy] = [width, height].map((side, axis) => {
    const offset = to[axis] - from[axis];
    return edges === 'wrap' ? offset - side * Math.round(offset / side) : offset;
  });
  return Math.hypot(dx, dy);
}
