import { formatCount, LIMITS } from '../../../input/limits.ts';
import { quote } from '../../../input/names.ts';
import type { Fault } from '../../../model/world.ts';
import type { Zone } from '../../../model/zone-fields.ts';
import { Shape } from '../../../numerics/shapes.ts';
import type { Edges } from '../edges.ts';
import { roomFor, topSpeed } from '../room.ts';
import type { WaterScenario } from '../schema.ts';
import { nearestFreePlace } from './free-place.ts';
import { type Body, Solids } from './solids.ts';

/** Spread evenly over a square by the steps of the plastic number. */
const SAMPLES = Array.from({ length: 200 }, (_, nth) =>
  [0.7548776662, 0.569840291].map((step) => (0.5 + nth * step) % 1),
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

function sizeFaults(zones: ReadonlyMap<string, Zone>, { periodX, periodY }: Edges): Fault[] {
  const faults: Fault[] = [];
  let corners = 0;
  for (const [name, zone] of zones) {
    const { left, top, right, bottom, sides } = new Shape(zone);
    corners += sides.length;
    if (Math.max((right - left) / periodX, (bottom - top) / periodY) <= LIMITS.zoneLaps) continue;
    const message = `${name} would go round the wrapped tank more than ${LIMITS.zoneLaps} times; make it smaller`;
    faults.push({ path: ['zones', name], message });
  }
  const message = `${formatCount(corners)} corners are more than the limit of ${formatCount(LIMITS.corners)}`;
  return corners > LIMITS.corners ? [{ path: ['zones'], message }] : faults;
}

function roomFaults({ species }: WaterScenario, zones: ReadonlyMap<string, Zone>, edges: Edges): Fault[] {
  const names = [...species.keys()];
  const solids = new Solids(edges, zones.values(), names);
  return [...species].flatMap(([name, { radius, start }], index): Fault[] => {
    const body = { species: index, radius };
    if (roomFor(radius, edges) < 0) return [];
    if (solids.blocked[index] && !hasRoom(solids, body)) {
      const blockers = [...zones].filter(([, { blocks }]) => blocks === 'all' || blocks?.includes(name));
      const [[last]] = blockers.slice(-1);
      const cause = blockers.length > 1 ? `${last} and the other zones that block it leave` : `${last} leaves`;
      const message = `${name} has nowhere left to be: ${cause} no room for its radius of ${radius}; shrink a zone, or let ${name} in`;
      return [{ path: ['zones', last], message, atKey: true }];
    }
    if (start?.zone === undefined || hasRoom(solids, body, new Shape(zones.get(start.zone) as Zone))) return [];
    const cause = solids.blocked[index]
      ? 'is blocked to it, or out of its reach'
      : 'is out of its reach, beyond the glass';
    const message = `${name} cannot start in ${quote(start.zone)}: all of that ${cause}; choose another zone`;
    return [{ path: ['species', name, 'start', 'zone'], message }];
  });
}

export function habitatFaults(scenario: WaterScenario, edges: Edges): Fault[] {
  const { zones, tank } = scenario;
  const most = topSpeed(0, edges);
  const ofCurrent = Object.entries(tank.current ?? {}).flatMap(([axis, speed]): Fault[] => {
    const message = `a current of ${speed} would cross the tank more than ${LIMITS.crossings} times in a tick; use at most ${most}`;
    return typeof speed === 'number' && Math.abs(speed) > most ? [{ path: ['tank', 'current', axis], message }] : [];
  });
  if (!zones?.size) return ofCurrent;
  const ofSize = sizeFaults(zones, edges);
  return [...ofCurrent, ...(ofSize.length > 0 ? ofSize : roomFaults(scenario, zones, edges))];
}
