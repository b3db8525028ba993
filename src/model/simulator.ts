import { type AnimalRecord, PAnimal } from './animal.ts';
import type { Catalog } from './catalog.ts';
import { InputError, messageOf, RunError } from './errors.ts';
import type { Detail, Listener } from './events.ts';
import { type Frame, frameOf } from './frame.ts';
import { emptyTally, Life, type Tally } from './life.ts';
import { LIMITS, spell } from './limits.ts';
import type { AnyResolver } from './resolver.ts';
import { reviseSpecies, withoutSpecies } from './revision.ts';
import {
  type Change,
  type DatedChange,
  type Placement,
  type ResolverChoice,
  type Scenario,
  underWay,
} from './scenario.ts';
import { copyOf, hashOf, restore, type Snapshot, stateOf } from './snapshot.ts';
import { type PSpecies, speciesOf } from './species.ts';
import type { Description, World } from './world.ts';

/** A running tank. `createSimulator` makes one from YAML or plain data. */
export class PSimulator {
  /** The scenario that the run began with. */
  readonly origin: Scenario;
  readonly #life: Life;
  readonly #world: World;
  readonly #history: DatedChange[];
  readonly #catalog: Catalog;
  #scenario: Scenario;
  #animals?: readonly PAnimal[];
  /** Why a tick is unfinished. Half a tick is no state to go on from, change or save. */
  #unfinished?: string;

  /** Starts a checked scenario, or goes on from a snapshot. */
  constructor(start: Scenario | Snapshot, catalog: Catalog, maxAnimals: number = LIMITS.animals) {
    const { origin, scenario, history, state } =
      'state' in start ? start : { origin: start, scenario: start, history: [], state: undefined };
    this.origin = origin;
    this.#scenario = scenario;
    this.#history = [...history];
    this.#catalog = catalog;

    const life = new Life(scenario.seed, maxAnimals);
    life.species = speciesOf(scenario.species);
    life.tallies = life.species.map(emptyTally);
    life.resolver = scenario.resolver && catalog.bind(scenario.resolver);
    const world = catalog.world(scenario.world).create(life, scenario);
    life.speedOf = (row) => world.speedOf(row);
    this.#life = life;
    this.#world = world;

    if (state) {
      this.#makeRoom(state.columns.id.length);
      restore(life, world, state);
    } else this.#populate();
  }

  /** Runs one tick. Returns false once the tank is empty. */
  tick(): boolean {
    this.#settle();
    if (this.ticks >= LIMITS.counter) throw new RunError(`a run is limited to ${spell(LIMITS.counter)} ticks`);
    this.#life.tick++;
    this.#unfinished = 'a tick is under way';
    try {
      this.#world.step();
    } catch (error) {
      this.#unfinished = `the run has stopped: ${messageOf(error)}`;
      throw error;
    }
    this.#unfinished = undefined;
    this.#animals = undefined;
    this.#life.sweep();
    return !this.over;
  }

  /** Runs that many ticks, or until the tank is empty. Returns false if it is. */
  run(ticks: number): boolean {
    for (let done = 0; done < ticks && !this.over; done++) this.tick();
    return !this.over;
  }

  /** How many ticks have been run. */
  get ticks(): number {
    return this.#life.tick;
  }

  /** How many animals there are. */
  get count(): number {
    return this.#life.herd.count;
  }

  /** The tank is empty, and nothing more will arrive. */
  get over(): boolean {
    return this.count === 0 && !this.#world.expectsArrivals;
  }

  /** The scenario in force, with the species and resolver as last changed. */
  get scenario(): Scenario {
    return this.#scenario;
  }

  /** Every change made in mid-run, in order. With `origin`, it replays the run. */
  get history(): readonly DatedChange[] {
    return this.#history;
  }

  get species(): ReadonlyMap<string, PSpecies> {
    return new Map(this.#life.species.map((species) => [species.name, species]));
  }

  /** Oldest id first. */
  get animals(): readonly PAnimal[] {
    this.#animals ??= Array.from(this.#life.herd.rowsById(), (row) => this.#life.animal(row));
    return this.#animals;
  }

  /** Each animal as plain data, oldest id first, without holding them all in memory. */
  *records(): Generator<AnimalRecord> {
    for (const row of this.#life.herd.rowsById()) yield new PAnimal(this.#life, row).toJSON();
  }

  animal(id: number): PAnimal | undefined {
    const row = this.#life.herd.rowOf(id);
    return row < 0 ? undefined : this.#life.animal(row);
  }

  /** The count of each species, in the scenario's order. */
  counts(): number[] {
    return this.#life.tallies.map(({ count }) => count);
  }

  census(): Map<string, number> {
    return new Map(this.#life.species.map(({ name, index }) => [name, this.#life.tallies[index].count]));
  }

  /** Each species' arrivals, losses and extremes since the start. */
  tallies(): Map<string, Tally> {
    const copies = structuredClone(this.#life.tallies);
    return new Map(this.#life.species.map(({ name, index }) => [name, copies[index]]));
  }

  /** The world's running totals; in water, the food ledger. */
  totals(): Readonly<Record<string, number>> {
    return this.#world.totals?.() ?? {};
  }

  describe(id: number): Description | undefined {
    const row = this.#life.herd.rowOf(id);
    return row < 0 ? undefined : this.#world.describe(row);
  }

  /** The world as text, if it has such a form. */
  board(): string | undefined {
    return this.#world.board?.();
  }

  frame(): Frame {
    return frameOf(this.#life, this.#world.scenery());
  }

  /** Hears of each event as it happens. Returns the function that stops listening. */
  listen(listener: Listener, detail: Detail = {}): () => void {
    return this.#life.audience.add(listener, detail);
  }

  snapshot(): Snapshot {
    this.#assertWhole();
    const state = copyOf(stateOf(this.#life, this.#world));
    return { origin: this.origin, history: [...this.#history], scenario: this.#scenario, state };
  }

  /** A fingerprint of the state: equal runs have equal hashes, in any JavaScript engine. */
  hash(): string {
    this.#assertWhole();
    return hashOf(stateOf(this.#life, this.#world));
  }

  /** Swaps in a built-in resolver by name, or a resolver object. */
  setResolver(resolver: string | AnyResolver, options: Readonly<Record<string, unknown>> = {}): void {
    if (typeof resolver !== 'string') this.#catalog.add(resolver);
    const use = typeof resolver === 'string' ? resolver : resolver.name;
    this.apply({ type: 'resolver', resolver: { use, ...options } });
  }

  /** Changes some traits of a species, or adds a species and stocks its `population`. */
  setSpecies(name: string, traits: Readonly<Record<string, unknown>> = {}): void {
    const { species, resolver } = this.#scenario;
    const before = species.get(name);
    const after = new Map<string, unknown>(species).set(name, { ...before, ...traits });
    this.apply({ type: 'revise', species: after as Scenario['species'], resolver });
    const count = before ? 0 : this.#speciesNamed(name).population;
    if (count > 0) this.apply({ type: 'stock', species: name, count });
  }

  /** Removes a species, its animals, and its place in diets and tables. */
  removeSpecies(name: string): void {
    const { species, resolver } = this.#scenario;
    this.apply({ type: 'revise', ...withoutSpecies({ species, resolver }, this.#speciesNamed(name).name) });
  }

  /** Adds one animal and returns it. */
  place<P extends Placement>(animal: P): PAnimal {
    this.apply({ type: 'place', animal });
    return this.#life.animal(this.count - 1);
  }

  remove(id: number): void {
    this.apply({ type: 'remove', id });
  }

  /** Checks a change, makes it and adds it to the history. One that is refused changes nothing. */
  apply(change: Change): void {
    this.#settle();
    this.#history.push({ ...this.#perform(change), tick: this.ticks });
    this.#life.sweep();
  }

  /** Returns the change with its defaults filled in. */
  #perform(change: Change): Change {
    switch (change.type) {
      case 'revise': {
        const { species, resolver } = this.#checked({ species: change.species, resolver: change.resolver });
        this.#useResolver(resolver);
        reviseSpecies(this.#life, this.#world, species);
        this.#scenario = { ...this.#scenario, species };
        return { type: 'revise', species, resolver };
      }
      case 'resolver': {
        const { resolver = change.resolver } = this.#checked({ resolver: change.resolver });
        this.#useResolver(resolver);
        return { type: 'resolver', resolver };
      }
      case 'place': {
        const [animal] = this.#checked({ animals: [change.animal] }).animals;
        this.#makeRoom(1);
        this.#world.place(this.#speciesNamed(animal.species).index, animal);
        return { type: 'place', animal };
      }
      case 'stock':
        if (!Number.isInteger(change.count) || change.count < 0) {
          throw new InputError(`cannot stock ${JSON.stringify(change.count)} animals; give a whole number`);
        }
        this.#makeRoom(change.count);
        this.#world.stock(this.#speciesNamed(change.species).index, change.count);
        return change;
      case 'remove': {
        const row = this.#life.herd.rowOf(change.id);
        if (row < 0) throw new InputError(`there is no animal ${JSON.stringify(change.id)} in the tank`);
        this.#world.remove(row, 'removed');
        return change;
      }
      case 'clear':
        for (let row = 0; row < this.count; row++) this.#world.remove(row, 'removed');
        return change;
      default:
        throw new InputError(`there is no such change as ${(change as Change).type}`);
    }
  }

  #populate(): void {
    const { species } = this.#life;
    const { animals } = this.#scenario;
    this.#makeRoom(species.reduce((sum, { population }) => sum + population, animals.length));
    this.#world.start?.();
    for (const animal of animals) this.#world.place(this.#speciesNamed(animal.species).index, animal);
    for (const { index, population } of species) this.#world.stock(index, population);
    this.#life.sweep();
  }

  #makeRoom(more: number): void {
    const { herd, maxAnimals } = this.#life;
    const total = herd.count + more;
    if (total > maxAnimals) {
      throw new InputError(`${spell(total)} animals are more than the limit here of ${spell(maxAnimals)}`);
    }
    herd.reserve(total);
  }

  #useResolver(resolver: ResolverChoice | undefined): void {
    if (!resolver) return;
    this.#life.resolver = this.#catalog.bind(resolver);
    if (resolver.use !== this.#scenario.resolver?.use) this.#life.memory = {};
    this.#scenario = { ...this.#scenario, resolver };
  }

  #checked(fields: Partial<Scenario>): Scenario {
    return this.#catalog.check({ ...underWay(this.#scenario), ...fields });
  }

  #speciesNamed(name: string): PSpecies {
    const species = this.#life.species.find((each) => each.name === name);
    if (!species) throw new InputError(`there is no species ${JSON.stringify(name)} in the tank`);
    return species;
  }

  /** Readies the tank for a tick or a change, either of which may move rows. */
  #settle(): void {
    this.#assertWhole();
    this.#animals = undefined;
    this.#life.forgetViews();
  }

  #assertWhole(): void {
    if (this.#unfinished) throw new RunError(this.#unfinished);
  }
}
