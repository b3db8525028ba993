import { messageOf } from '../input/errors.ts';
import { formatCount, LIMITS } from '../input/limits.ts';
import type { AnimalRecord, PAnimal } from './animal.ts';
import type { Catalog } from './catalog.ts';
import type { Change, DatedChange } from './change.ts';
import { ChangeApplier } from './change-applier.ts';
import type { Detail, Listener } from './events.ts';
import { type Feature, factsOf, featuresOf, valuesOf } from './features.ts';
import { type Frame, frameOf } from './frame.ts';
import { Measures } from './measures.ts';
import { createTank, type ModelParts } from './parts.ts';
import type { AnyResolver } from './resolver.ts';
import { RunError } from './run-error.ts';
import type { Parameter, Placement, ResolverChoice, Scenario } from './scenario.ts';
import { Schedule } from './schedule.ts';
import { copyOf, hashOf, restore, type Snapshot, stateOf } from './snapshot.ts';
import type { ContactTraits, PSpecies } from './species.ts';
import type { Meals, Tally } from './tallies.ts';
import type { Description, World } from './world.ts';
import type { Zone } from './zone-fields.ts';

/**
 * A running tank. `createSimulator` makes one from YAML or plain data. `T` is the traits of its
 * world, which only the caller can know before the scenario has been read; the default suits water.
 */
export class PSimulator<T = ContactTraits> {
  /** The scenario that the run began with. */
  readonly origin: Scenario;
  readonly #parts: ModelParts<T>;
  readonly #world: World<T>;
  readonly #changes: ChangeApplier;
  readonly #schedule: Schedule;
  readonly #measures: Measures;
  readonly #history: DatedChange[];
  #animals?: readonly PAnimal<T>[];
  /** Why a tick is unfinished. Half a tick is no state to go on from, change or save. */
  #unfinished?: string;

  /** Starts a checked scenario, or goes on from a snapshot. */
  constructor(start: Scenario | Snapshot, catalog: Catalog, maxAnimals: number = LIMITS.animals) {
    const { origin, scenario, history, state } =
      'state' in start ? start : { origin: start, scenario: start, history: [], state: undefined };
    this.origin = origin;
    this.#history = [...history];
    const { parts, world } = createTank(scenario, catalog, maxAnimals, state?.scheduled);
    this.#parts = parts as ModelParts<T>;
    this.#world = world as World<T>;
    this.#schedule = new Schedule(parts, world);
    this.#measures = new Measures(parts.formulas);
    this.#changes = new ChangeApplier(scenario, catalog, parts, world, this.#schedule);
    if (state) restore(this.#parts, this.#world, state);
    else {
      this.#changes.populate();
      this.#sweep();
    }
  }

  /** Runs one tick. Returns false once the run is over. */
  tick(): boolean {
    this.#assertWhole();
    if (this.ticks >= LIMITS.counter) throw new RunError(`a run is limited to ${formatCount(LIMITS.counter)} ticks`);
    const planned = this.#schedule.isDue(this.ticks + 1);
    // A change must find the same traits whether or not anybody has looked at them.
    if (planned) this.#parts.species.catchUp?.();
    this.#forgetViews();
    this.#parts.clock.tick++;
    this.#unfinished = 'a tick is under way';
    try {
      if (planned) this.#schedule.actIfDue();
      this.#world.step();
      this.#sweep();
    } catch (error) {
      this.#unfinished = `the run has stopped: ${messageOf(error)}`;
      throw error;
    }
    this.#unfinished = undefined;
    return !this.over;
  }

  /** Runs that many ticks, or until the run is over. Returns false if it is. */
  run(ticks: number): boolean {
    for (let done = 0; done < ticks && !this.over; done++) this.tick();
    return !this.over;
  }

  /** How many ticks have been run. */
  get ticks(): number {
    return this.#parts.clock.tick;
  }

  /** How many animals there are. */
  get count(): number {
    return this.#parts.table.count;
  }

  /** It has `stopped`; or the tank is empty, and nothing more will arrive. */
  get over(): boolean {
    return this.stopped || (this.count === 0 && !this.#world.expectsArrivals && !this.#schedule.willStock);
  }

  /** A tick has been run, and the scenario's `stop` holds. */
  get stopped(): boolean {
    return this.ticks > 0 && !this.#unfinished && this.#measures.stops;
  }

  /** The resolver in force, which the schedule may have chosen. */
  get resolver(): ResolverChoice | undefined {
    return this.#parts.resolver.choice;
  }

  /** The scenario as last changed. What its own schedule has done shows in `parameters()` and `resolver`. */
  get scenario(): Scenario {
    return this.#changes.scenario;
  }

  /** Every change made in mid-run, in order. With `origin`, it replays the run. */
  get history(): readonly DatedChange[] {
    return this.#history;
  }

  get species(): ReadonlyMap<string, PSpecies<T>> {
    return new Map(this.#parts.species.byName);
  }

  /** Oldest id first. */
  get animals(): readonly PAnimal<T>[] {
    this.#animals ??= Array.from(this.#parts.table.rowsById(), (row) => this.#world.views.at(row));
    return this.#animals;
  }

  /** Each animal as plain data, oldest id first, without holding them all in memory. One that has gone by its turn is skipped. */
  *records(): Generator<AnimalRecord> {
    const { table } = this.#parts;
    const rows = table.rowsById();
    const ids = rows.map((row) => table.columns.id[row]);
    for (let nth = 0; nth < ids.length; nth++) {
      const row = table.columns.id[rows[nth]] === ids[nth] ? rows[nth] : table.rowOf(ids[nth]);
      if (row >= 0) yield this.#world.views.recordAt(row);
    }
  }

  animal(id: number): PAnimal<T> | undefined {
    const row = this.#parts.table.rowOf(id);
    return row < 0 ? undefined : this.#world.views.at(row);
  }

  /** The count of each species, in the scenario's order. */
  counts(): number[] {
    return this.#parts.population.tallies.map(({ count }) => count);
  }

  census(): Map<string, number> {
    return this.#bySpecies(this.counts());
  }

  /** Each measure's present value, in the scenario's order. Null is no number, as for the mean of nobody. */
  measures(): Map<string, number | null> {
    this.#assertWhole();
    return this.#measures.all();
  }

  /** Each parameter, with its value in force. */
  parameters(): Map<string, Parameter> {
    return this.#parts.parameters.all();
  }

  /** The labels of the schedule's buttons. */
  buttons(): string[] {
    return this.#schedule.buttons;
  }

  /** Each species' arrivals, losses and extremes since the start. */
  tallies(): Map<string, Tally> {
    return this.#bySpecies(structuredClone(this.#parts.population.tallies));
  }

  /** How many of each species each has eaten so far, for every pair that has had a meal. */
  meals(): Meals[] {
    const { population, species } = this.#parts;
    const names = species.all.map(({ name }) => name);
    return population.meals().map(([prey, eater, count]) => ({ prey: names[prey], eater: names[eater], count }));
  }

  /** The food that each species has had from plankton so far. */
  grazing(): Map<string, number> {
    return this.#bySpecies([...this.#parts.population.grazed]);
  }

  /** The world's running totals; in water, the food ledger. */
  totals(): Readonly<Record<string, number>> {
    return this.#world.totals?.() ?? {};
  }

  describe(id: number): Description | undefined {
    const row = this.#parts.table.rowOf(id);
    if (row < 0) return undefined;
    const { label, facts } = this.#world.describe(row);
    return { label, facts: { ...facts, ...Object.fromEntries(factsOf(this.#parts, row)) } };
  }

  /** A species' genes, its variables, and its traits that differ by animal. */
  features(species: string): Feature[] {
    return featuresOf(this.#parts, species);
  }

  /** A value of each living member of a species, in an order that holds until the next tick or change. An allele's name gives its copies. */
  valuesOf(species: string, name: string): Float64Array {
    return valuesOf(this.#parts, species, name);
  }

  /** The ids of the living young of an animal, which may be dead, eldest first. They are known only if the scenario has genes. */
  childrenOf(id: number): number[] {
    return this.#parts.lives.childrenOf(id);
  }

  /** The world as text, if it has such a form. */
  board(): string | undefined {
    return this.#world.board?.();
  }

  frame(): Frame {
    return frameOf(this.#parts, this.#world.scenery());
  }

  /** Hears of each event: as it happens in a tick, and after the whole of a change. Returns the function that stops listening. */
  listen(listener: Listener, detail: Detail = {}): () => void {
    return this.#parts.events.listen(listener, detail);
  }

  snapshot(): Snapshot {
    this.#assertWhole();
    const state = copyOf(stateOf(this.#parts, this.#world));
    return { origin: this.origin, history: [...this.#history], scenario: this.scenario, state };
  }

  /** A fingerprint of the state: equal runs have equal hashes, in any JavaScript engine. */
  hash(): string {
    this.#assertWhole();
    return hashOf(stateOf(this.#parts, this.#world));
  }

  /** Swaps in a built-in resolver by name, or a resolver object. Naming the one in use keeps its other options. */
  setResolver(resolver: string | AnyResolver, options: Readonly<Record<string, unknown>> = {}): void {
    this.#change(() => this.#changes.setResolver(resolver, options));
  }

  /** Changes some traits of a species, or adds a species and stocks its `population`. */
  setSpecies(name: string, traits: Readonly<Record<string, unknown>> = {}): void {
    this.#change(() => this.#changes.setSpecies(name, traits));
  }

  /** Removes a species, its animals, and its place in diets, tables, meetings and stockings. No formula may name it. */
  removeSpecies(name: string): void {
    this.#change(() => this.#changes.removeSpecies(name));
  }

  /** Adds a zone, or puts it in the place of the one of that name. */
  setZone(name: string, zone: Zone): void {
    this.#change(() => this.#changes.setZone(name, zone ?? {}));
  }

  /** No formula or `start` may name it. */
  removeZone(name: string): void {
    this.#change(() => this.#changes.setZone(name));
  }

  setParameter(name: string, value: number | boolean): void {
    this.apply({ type: 'parameter', name, value });
  }

  /** Presses one of the schedule's buttons. */
  press(button: string): void {
    this.apply({ type: 'press', button });
  }

  /** Adds one animal and returns it. */
  place<P extends Placement>(animal: P): PAnimal<T> {
    return this.#parts.events.after(() => {
      this.apply({ type: 'place', animal });
      return this.#world.views.at(this.count - 1);
    });
  }

  remove(id: number): void {
    this.apply({ type: 'remove', id });
  }

  /** Checks a change, makes it and adds it to the history. One that is refused changes nothing. */
  apply(change: Change): void {
    this.#change(() => [this.#changes.apply(change)]);
  }

  /** `make` makes some changes, all or none, and returns them. */
  #change(make: () => readonly Change[]): void {
    this.#assertWhole();
    this.#parts.species.catchUp?.();
    this.#parts.events.after(() => {
      this.#forgetViews();
      try {
        for (const change of make()) this.#history.push({ ...change, tick: this.ticks });
        this.#sweep();
      } catch (error) {
        // A formula can fail when a change is half made.
        if (error instanceof RunError) this.#unfinished = `the run has stopped: ${error.message}`;
        throw error;
      }
    });
  }

  #sweep(): void {
    this.#forgetViews();
    this.#parts.population.sweep();
    this.#world.afterSweep?.();
  }

  /** Goes before a tick, a change or a sweep, since each may move rows. */
  #forgetViews(): void {
    this.#animals = undefined;
    this.#measures.forget();
    this.#world.views.forget();
  }

  #bySpecies<Value>(values: readonly Value[]): Map<string, Value> {
    return new Map(this.#parts.species.all.map(({ name, index }) => [name, values[index]]));
  }

  #assertWhole(): void {
    if (this.#unfinished) throw new RunError(this.#unfinished);
    if (this.#parts.resolver.failure) throw this.#parts.resolver.failure;
  }
}
