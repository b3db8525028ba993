import { formatCount, LIMITS } from '../../input/limits.ts';
import type { Fault } from '../../model/world.ts';
import { Edges } from './edges.ts';
import { habitatFaults } from './habitat/check.ts';
import { patchesOf } from './living/patches.ts';
import { roomFor, topSpeed } from './room.ts';
import { type GivenTraits, PLANKTON, type WaterScenario } from './schema.ts';

export function check(scenario: WaterScenario): Fault[] {
  const { tank, plankton, species, animals } = scenario;
  const edges = new Edges(tank);
  const faults = habitatFaults(scenario, edges);
  const fault = (message: string, ...path: Fault['path']): number => faults.push({ path, message });
  const checkSpeed = (speed: number, radius: number, ...path: Fault['path']): void => {
    const most = topSpeed(radius, edges);
    const cause = `speed ${speed} would cross the tank more than ${LIMITS.crossings} times in a tick`;
    if (speed > most) fault(`${cause}; use at most ${most}, or a larger tank`, ...path, 'speed');
  };

  const patches = plankton ? patchesOf(edges, plankton).reduce((across, down) => across * down) : 0;
  if (patches > LIMITS.planktonPatches) {
    const limit = formatCount(LIMITS.planktonPatches);
    fault(
      `${formatCount(patches)} patches are more than the limit of ${limit}; use a larger patch`,
      'plankton',
      'patch',
    );
  }
  for (const [name, kind] of species) {
    const at = ['species', name];
    if (name === PLANKTON) fault('"plankton" means the food in the water; give the species another name', ...at);
    if (roomFor(kind.radius, edges) < 0) {
      const tankSize = `${tank.width} × ${tank.height}`;
      fault(`radius ${kind.radius} does not fit in a ${tankSize} tank; make it smaller`, ...at, 'radius');
    } else checkSpeed(kind.speed, kind.radius, ...at);
    if (kind.mover === 'ballistic' && tank.gravity > 0 && tank.edges === 'wrap') {
      fault(`${name} would fall for ever in a wrapped tank; use edges: bounce, or no gravity`, 'tank', 'gravity');
    }
  }
  animals.forEach(({ species: name, speed, food = 0 }, index) => {
    const { mover, radius, foodCap = Infinity, varying } = species.get(name) as GivenTraits;
    const at = ['animals', index];
    if (food > foodCap && !varying?.includes('foodCap'))
      fault(`food ${food} is more than ${name} can store; use at most ${foodCap}`, ...at, 'food');
    if (speed === undefined) return;
    if (mover === 'ballistic') checkSpeed(speed, radius, ...at);
    else fault(`${name} swims at its species' speed; remove this, or give it mover: ballistic`, ...at, 'speed');
  });
  return faults;
}
