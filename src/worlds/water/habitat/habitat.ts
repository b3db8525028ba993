import { InputError } from '../../../input/errors.ts';
import type { Scenery } from '../../../model/frame.ts';
import { RunError } from '../../../model/run-error.ts';
import type { Scenario } from '../../../model/scenario.ts';
import type { Zone } from '../../../model/zone-fields.ts';
import { digest } from '../../../numerics/digest.ts';
import { Shape } from '../../../numerics/shapes.ts';
import type { Uses } from '../parts.ts';
import { hasRoom, nearestFreePlace } from './free-place.ts';
import { shownZone } from './looks.ts';
import { Solids } from './solids.ts';

type Parts = Uses<'clock' | 'table' | 'species' | 'formulas' | 'edges' | 'traits'>;

/** The zones in force. */
export class Habitat {
  /** Left out if there are no zones. */
  solids?: Solids;
  readonly #parts: Parts;
  #zones?: ReadonlyMap<string, Zone>;
  #speciesNames = '';
  #shapes = new Map<string, Shape>();
  #shown?: Scenery['zones'];

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Takes up the zones and the species of the formulas' scenario. */
  follow(): void {
    const { species, formulas, edges } = this.#parts;
    const { zones } = formulas.book.scenario;
    const names = species.all.map(({ name }) => name);
    if (zones === this.#zones && names.join('\n') === this.#speciesNames) return;
    this.#zones = zones;
    this.#speciesNames = names.join('\n');
    this.#shapes = new Map();
    this.solids = zones?.size ? Solids.of(edges, zones, names) : undefined;
    const list = Array.from(zones ?? [], ([name, zone]) => shownZone(name, zone));
    const key = list.length > 0 ? digest([JSON.stringify([...(zones ?? [])])]) : undefined;
    if (key !== this.#shown?.key) this.#shown = key === undefined ? undefined : { key, list };
  }

  /** A scenario is checked with a typical radius. This refuses zones that leave no room for the largest that is alive. */
  admit({ zones, species: wanted }: Scenario): void {
    const { species, formulas, edges, traits } = this.#parts;
    const names = [...wanted.keys()];
    const largest = traits.radius.mostBySpecies();
    const radiusIn = (all: Scenario['species'], name: string): unknown =>
      (all.get(name) as { radius?: unknown })?.radius;
    const growers = species.all.filter(
      ({ name, varying }) =>
        varying?.includes('radius') && radiusIn(wanted, name) === radiusIn(formulas.book.scenario.species, name),
    );
    if (!zones || growers.length === 0) return;
    const solids = Solids.of(edges, zones, names);
    for (const { name, index } of growers) {
      if (largest[index] === 0 || hasRoom(solids, { species: names.indexOf(name), radius: largest[index] })) continue;
      const cause = `the zones leave no room for the largest, of radius ${Number(largest[index].toPrecision(4))}`;
      throw new InputError(`${name} has nowhere left to be: ${cause}; shrink a zone, or let ${name} in`);
    }
  }

  /** The same object for as long as the zones are the same. */
  get shown(): Scenery['zones'] {
    return this.#shown;
  }

  /** The solids, if any of them blocks the animal in a row. */
  solidsFor(row: number): Solids | undefined {
    const { solids } = this;
    return solids?.blocked[this.#parts.table.columns.species[row]] ? solids : undefined;
  }

  shapeOf(zone: string): Shape {
    if (!this.#shapes.has(zone)) this.#shapes.set(zone, new Shape(this.#zones?.get(zone) as Zone));
    return this.#shapes.get(zone) as Shape;
  }

  /** As `settle`, for one that has only changed its size, and so has its centre in no zone that blocks it. */
  settleGrown(row: number): void {
    const { table, edges, traits } = this.#parts;
    const { x, y, species } = table.columns;
    const radius = traits.radius.at(row);
    const solids = this.solidsFor(row);
    const inX = edges.insideX(x[row], radius);
    const inY = edges.insideY(y[row], radius);
    const overlaps = solids?.anyNearer(solids.facesWithin(radius).at(inX, inY), species[row], inX, inY, radius);
    if (overlaps || inX !== x[row] || inY !== y[row]) this.settle(row);
  }

  /** Moves an animal to the nearest place that is inside the glass, clear of all that blocks it, and in `home` if given. */
  settle(row: number, home?: Shape): void {
    const { clock, table, species, edges, traits } = this.#parts;
    const { x, y, id, species: kinds } = table.columns;
    const radius = traits.radius.at(row);
    x[row] = edges.insideX(x[row], radius);
    y[row] = edges.insideY(y[row], radius);
    if (!this.solids || (!home && this.solids.blocked[kinds[row]] === 0)) return;
    const place = nearestFreePlace(this.solids, { species: kinds[row], radius }, x[row], y[row], home);
    if (!place) {
      const cause = `the zones leave no room${home ? ' in its start zone' : ''} for a radius of ${radius}`;
      throw new RunError(`${species.at(row).name} ${id[row]} has nowhere to be at tick ${clock.tick}: ${cause}`);
    }
    [x[row], y[row]] = place;
  }
}
