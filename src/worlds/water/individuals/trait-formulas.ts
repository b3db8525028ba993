import type { BatchUser } from '../../../formula/evaluator.ts';
import type { Definition } from '../../../model/formulas/definitions.ts';
import type { Formula } from '../../../model/formulas/formula.ts';
import type { Trait } from '../../../model/trait.ts';
import type { Uses } from '../parts.ts';
import { roomFor, topSpeed } from '../room.ts';
import { changesRead, EVERYTHING, MOVED, REARRANGED, RESOLVED, TICKED, VARIABLE_SET } from './changes-read.ts';
import { liveStepReadsSpeed } from './speed-in-live.ts';
import { isUsedIn, isUsedInPlacing, OF_PATHS, type TickStep } from './steps-using.ts';

type Parts = Uses<'table' | 'species' | 'population' | 'formulas' | 'edges' | 'habitat' | 'ledger'>;

/** One species' formula for one trait. */
interface Tracked {
  readonly name: string;
  readonly species: number;
  readonly trait: Trait;
  readonly formula: Formula;
  readonly typical: number;
  /** The changes after which it must be worked out again, as bits. None, for one that is fixed at birth. */
  readonly reads: number;
  /** The traits that are worked out from this one. */
  readonly users: Tracked[];
  stale: boolean;
  /** It has been worked out since its animals were last fitted to it. */
  unfitted: boolean;
}

type Choice = (tracked: Tracked) => boolean;

const NONE: Choice = () => false;

/** Unless somebody looks, it need not be worked out until after the move. */
const canWait: Choice = ({ name, users }) => users.length === 0 && !isUsedIn('move', name);

/** It is worked out after the sweep, and so need not be for a live step that does not read it. */
const isSpeedAlone: Choice = ({ name, users }) => name === 'speed' && users.length === 0;

/** The value to use where a formula has failed. It stays stale, so the next step that uses it stops the run. */
function stopgap(tracked: Tracked): number {
  tracked.stale = true;
  return tracked.typical;
}

/**
 * Keeps the traits that differ by animal or by time up to date at the start of each step, and between ticks. A formula
 * is worked out again only if something that it reads may have changed.
 */
export class TraitFormulas {
  readonly #parts: Parts;
  /** Each after those that it needs. */
  #tracked = new Map<Definition, Tracked>();
  #heldInLive = NONE;
  #variableWrites = 0;
  /** The table's, at the last sweep. */
  #layout = -1;
  /** The species have been edited since the last move. */
  #edited = false;
  /** While the tank is first stocked: the only traits that newcomers are given. */
  #neededAtStart?: ReadonlySet<Definition>;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Takes up the species in force. Every animal's traits go back to the typical ones, until they are worked out. */
  followSpecies(): void {
    const { table, species, formulas } = this.#parts;
    const { order, needsOf } = formulas.book.definitions;
    const varying = order.filter(
      ({ kind, name, species: owner }) => kind === 'trait' && species.named(owner).varying?.includes(name),
    );
    species.vary(varying.flatMap(({ name, expression }) => (expression.shared ? [] : [name])));
    species.catchUp = undefined;
    if (this.#tracked.size > 0) for (let row = 0; row < table.count; row++) species.resetTraits(row);
    this.#tracked = new Map();
    this.#edited = true;
    for (const definition of varying) {
      const tracked = this.#track(definition);
      for (const need of needsOf(definition)) this.#tracked.get(need)?.users.push(tracked);
      this.#tracked.set(definition, tracked);
    }
    const speedChanges = [...this.#tracked.values()].some(({ name, reads }) => name === 'speed' && reads !== 0);
    this.#heldInLive = speedChanges && !liveStepReadsSpeed(formulas.book) ? isSpeedAlone : NONE;
  }

  /**
   * What nothing reads as the first animals arrive waits for the sweep. Otherwise a total or a `near` would be taken
   * afresh for each one that is placed by hand.
   */
  beforeStart(): void {
    const { species, formulas } = this.#parts;
    const { definitions, scenario } = formulas.book;
    if (this.#tracked.size === 0 || scenario.schedule?.some(({ at }) => at === 0)) return;
    const needed = new Set<Definition>();
    for (const definition of definitions.order.toReversed()) {
      const ballistic = species.named(definition.species).mover === 'ballistic';
      if (definition.kind !== 'trait' || isUsedInPlacing(definition.name, ballistic)) needed.add(definition);
      if (needed.has(definition)) for (const need of definitions.needsOf(definition)) needed.add(need);
    }
    this.#neededAtStart = needed;
  }

  beforeMove(): void {
    const { table, species } = this.#parts;
    const rearranged = this.#edited || table.layout !== this.#layout;
    this.#edited = false;
    species.catchUp = undefined;
    this.#beginStep('move', TICKED | (rearranged ? REARRANGED : 0), canWait);
  }

  beforeResolve(): void {
    this.#beginStep('resolve', MOVED, ({ name }) => OF_PATHS.includes(name));
  }

  beforeLive(resolverActed: boolean): void {
    this.#beginStep('live', resolverActed ? RESOLVED : 0, this.#heldInLive);
  }

  /** Among zones, a body that has grown in a tick does not wait for the next to be moved clear. */
  afterLive(): void {
    if (!this.#parts.habitat.solids || this.#tracked.size === 0) return;
    const radii = [...this.#tracked.values()].filter(({ name }) => name === 'radius');
    if (radii.length === 0) return;
    this.#refresh(EVERYTHING, ({ name, users }) => name !== 'radius' && users.length === 0);
    for (const tracked of radii) if (tracked.unfitted) this.#fit(tracked);
  }

  /** For those who look between ticks. */
  afterSweep(): void {
    if (this.#tracked.size === 0) return;
    const { table, species } = this.#parts;
    this.#layout = table.layout;
    this.#neededAtStart = undefined;
    species.catchUp = undefined;
    this.#refresh(EVERYTHING, canWait);
    species.catchUp = () => {
      species.catchUp = undefined;
      this.#refresh(0, (tracked) => !canWait(tracked));
    };
  }

  /** Works out one trait for some animals that are new to their species, if it is a formula. */
  giveTo(rows: Int32Array, definition: Definition): void {
    const tracked = this.#tracked.get(definition);
    if (!tracked || this.#neededAtStart?.has(definition) === false) return;
    // Where all share one value, newcomers have been given that of the others, if there are any.
    const areAll = rows.length === this.#parts.population.tallies[tracked.species].count;
    if (!tracked.formula.shared) this.#workOutEach(tracked, rows, true);
    else if (areAll) this.#workOutShared(tracked, true);
  }

  #track({ name, species: owner, site, expression }: Definition): Tracked {
    const { species, formulas } = this.#parts;
    const kind = species.all[species.named(owner).index];
    return {
      name,
      species: kind.index,
      trait: species.traitNamed(name),
      formula: formulas.at({ ...site, field: { ...site.field, max: this.#ceiling(name) ?? site.field.max } }),
      typical: Number(kind[name as keyof typeof kind]),
      reads: changesRead(expression, kind.mover === 'ballistic'),
      users: [],
      stale: true,
      unfitted: true,
    };
  }

  #beginStep(step: TickStep, changes: number, isHeld: Choice): void {
    if (this.#tracked.size === 0) return;
    this.#refresh(changes, isHeld, step);
    for (const tracked of this.#tracked.values()) if (tracked.unfitted && !isHeld(tracked)) this.#fit(tracked);
  }

  /** A formula that fails stops the run only if `step` uses its trait. */
  #refresh(changes: number, isHeld: Choice, step?: TickStep): void {
    const { readers } = this.#parts.formulas;
    const { writes } = this.#parts.species.variables;
    this.#noteChanges(changes | (writes === this.#variableWrites ? 0 : VARIABLE_SET));
    this.#variableWrites = writes;
    readers.lookAgain();
    for (const tracked of this.#tracked.values()) {
      if (!tracked.stale || isHeld(tracked)) continue;
      tracked.stale = false;
      tracked.unfitted = true;
      const lenient = !isUsedIn(step, tracked.name);
      if (tracked.formula.shared) this.#workOutShared(tracked, lenient);
      else this.#workOutEach(tracked, readers.members.of(tracked.species), lenient);
      for (const user of tracked.users) user.stale = true;
    }
    readers.lookAgain();
  }

  #noteChanges(changes: number): void {
    for (const tracked of this.#tracked.values()) tracked.stale ||= (tracked.reads & changes) !== 0;
  }

  #workOutEach(tracked: Tracked, rows: Int32Array, lenient: boolean): void {
    const write: BatchUser = (values, count, from) => tracked.trait.scatter(rows, from, count, values);
    tracked.formula.forRows(rows, write, lenient ? () => stopgap(tracked) : undefined);
  }

  #workOutShared(tracked: Tracked, lenient: boolean): void {
    const { species, trait, formula } = tracked;
    const members = (): Int32Array => this.#parts.formulas.readers.members.of(species);
    const value = formula.valueOrNaN();
    if (Number.isNaN(value) && !lenient && members().length > 0) formula.fail(members()[0]);
    trait.setForSpecies(species, Number.isNaN(value) ? stopgap(tracked) : value);
    if (trait.varies) for (const row of members()) trait.reset(row);
  }

  /** Brings a body that has grown inside the glass and out of the zones that block it, and a store that has shrunk down to its cap. */
  #fit(tracked: Tracked): void {
    const { table, formulas, edges, habitat, ledger } = this.#parts;
    const { name, trait } = tracked;
    tracked.unfitted = false;
    if (name !== 'foodCap' && (name !== 'radius' || (edges.wraps && !habitat.solids))) return;
    const { food } = table.columns;
    const rows = formulas.readers.members.of(tracked.species);
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i];
      if (name === 'radius') habitat.settleGrown(row);
      else if (food[row] > trait.at(row)) ledger.fill(row, 0);
    }
    // A resolver too can shift an animal and change its store.
    this.#noteChanges(RESOLVED);
  }

  /** The most that the tank allows, where that is less than the field does. */
  #ceiling(name: string): number | undefined {
    const { edges } = this.#parts;
    if (name === 'speed') return topSpeed(0, edges);
    return name === 'radius' && !edges.wraps ? roomFor(0, edges) / 2 : undefined;
  }
}
