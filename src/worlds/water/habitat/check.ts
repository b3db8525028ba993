import { formatCount, LIMITS } from '../../../input/limits.ts';
import { quote } from '../../../input/names.ts';
import type { Fault } from '../../../model/world.ts';
import type { Zone } from '../../../model/zone-fields.ts';
import { Shape } from '../../../numerics/shapes.ts';
import type { Edges } from '../edges.ts';
import { roomFor, topSpeed } from '../room.ts';
import type { WaterScenario } from '../schema.ts';
import { hasRoom } from './free-place.ts';
import { Solids } from './solids.ts';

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
  const solids = Solids.of(edges, zones, names);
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
