import type { Scenery } from '../../model/frame.ts';
import type { Life } from '../../model/life.ts';
import type { BoundResolver } from '../../model/resolver.ts';
import type { Description, World, WorldState } from '../../model/world.ts';
import { Basin, TraitTable } from './basin.ts';
import { A, B, FRESH } from './contact-list.ts';
import { ContactFinder } from './contacts.ts';
import { Encounter } from './encounter.ts';
import { Groups } from './groups.ts';
import { type FoodTotals, Ledger } from './ledger.ts';
import { breed, burnAndAge } from './living.ts';
import { Motion } from './motion.ts';
import { Plankton } from './plankton.ts';
import type { WaterPlacement, WaterScenario, WaterSpecies } from './schema.ts';
import { Steering } from './steering.ts';
import { refit, stock } from './stocking.ts';

/** A herd this large outgrows the processor's cache, so its rows are kept in order of place. */
const SORT_ABOVE = 5000;
/** Ticks. */
const SORT_EVERY = 32;

/** Continuous space, in which animals swim or fly and a resolver settles their contacts. */
export class Water implements World {
  readonly #life: Life;
  readonly #basin: Basin;
  readonly #ledger: Ledger;
  readonly #steering: Steering;
  readonly #motion: Motion;
  readonly #finder: ContactFinder;
  readonly #encounter: Encounter;
  readonly #plankton?: Plankton;

  constructor(life: Life, { tank, plankton }: WaterScenario) {
    const basin = new Basin(life, tank);
    const groups = new Groups(basin);
    this.#life = life;
    this.#basin = basin;
    this.#ledger = new Ledger(basin);
    this.#steering = new Steering(basin, groups);
    this.#motion = new Motion(basin);
    this.#finder = new ContactFinder(basin, this.#motion.paths, groups);
    this.#encounter = new Encounter(basin, this.#ledger, this.#motion);
    this.#plankton = plankton && new Plankton(basin, plankton);
  }

  step(): void {
    if (this.#life.herd.count > SORT_ABOVE && this.#life.tick % SORT_EVERY === 1) this.#sortRows();
    this.#move();
    this.#resolve();
    this.#live();
  }

  #move(): void {
    this.#steering.steer();
    this.#motion.move();
  }

  #resolve(): void {
    const life = this.#life;
    const resolver = life.resolver as BoundResolver;
    const logged = life.audience.wants('contact');
    const contacts = this.#finder.find(logged && resolver.needs === 'none' ? 'fresh' : resolver.needs);
    if (logged) {
      const { order, records, count } = contacts;
      for (const at of order.subarray(0, count)) {
        if (records[at + FRESH]) life.report('contact', records[at + A], records[at + B]);
      }
    }
    Encounter.resolve(this.#encounter, resolver, contacts);
  }

  #live(): void {
    this.#plankton?.grazeAndRegrow(this.#ledger);
    burnAndAge(this.#basin, this.#ledger);
    breed(this.#basin);
    this.#basin.firstPlacedId = this.#life.nextId;
  }

  #sortRows(): void {
    const { herd } = this.#life;
    const { paths } = this.#motion;
    // Between ticks the paths are free to serve as scratch space.
    paths.begin(herd.columns, herd.count, this.#life.species.length);
    herd.reorder(this.#finder.rowsByPlace(), paths.startX);
  }

  place(species: number, placement: WaterPlacement): void {
    stock(this.#basin, this.#ledger, this.#basin.species[species], 1, placement);
  }

  stock(species: number, count: number): void {
    stock(this.#basin, this.#ledger, this.#basin.species[species], count);
  }

  remove(row: number, cause: string): void {
    this.#ledger.kill(row, cause);
  }

  speciesChanged(before: readonly WaterSpecies[]): void {
    const basin = this.#basin;
    basin.table = new TraitTable(basin.species, basin.settings);
    for (let row = 0; row < this.#life.herd.count; row++) {
      refit(basin, this.#ledger, row, before[basin.columns.species[row]]);
    }
  }

  speedOf(row: number): number {
    const { dx, dy } = this.#basin.columns;
    const { mover, speed } = this.#basin.speciesAt(row);
    return mover === 'swim' ? speed : Math.sqrt(dx[row] * dx[row] + dy[row] * dy[row]);
  }

  describe(row: number): Description {
    const { id, dy, busyUntil } = this.#basin.columns;
    const { name, mover } = this.#basin.speciesAt(row);
    const flying = dy[row] === 0 ? 'idle' : dy[row] > 0 ? 'falling' : 'rising';
    const swimming = busyUntil[row] > this.#life.tick ? 'digesting' : 'swimming';
    const state = mover === 'swim' ? swimming : flying;
    return { label: `${name} ${id[row]}, ${state}`, facts: { State: state } };
  }

  scenery(): Scenery {
    const { width, height, ground } = this.#basin.settings;
    return { bounds: { x: 0, y: 0, width, height }, ground, field: this.#plankton?.field() };
  }

  totals(): FoodTotals {
    return this.#ledger.totals();
  }

  save(): WorldState {
    const plankton = this.#plankton?.stock ?? new Float64Array(0);
    return { ...this.totals(), firstPlacedId: this.#basin.firstPlacedId, plankton };
  }

  restore(state: WorldState): void {
    this.#ledger.restore(state as FoodTotals);
    this.#basin.firstPlacedId = state.firstPlacedId as number;
    this.#plankton?.stock.set(state.plankton as Float64Array);
  }
}
