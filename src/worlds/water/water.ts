import type { Program } from '../../formula/evaluator.ts';
import type { AnimalViews } from '../../model/animal-views.ts';
import type { Reference } from '../../model/formulas/references.ts';
import type { Scenery } from '../../model/frame.ts';
import { keptBy } from '../../model/kept.ts';
import type { Scenario } from '../../model/scenario.ts';
import type { Description, World, WorldState } from '../../model/world.ts';
import type { FreshnessState } from './contacts/freshness.ts';
import { describe } from './description.ts';
import { grazes } from './diets.ts';
import { Ageing } from './living/ageing.ts';
import { Breeding } from './living/breeding.ts';
import type { FoodTotals } from './living/food-ledger.ts';
import { defaultPlankton, Plankton } from './living/plankton.ts';
import { SpeciesRules } from './living/species-rules.ts';
import { Motion } from './motion/motion.ts';
import type { WaterParts } from './parts.ts';
import { refit } from './refitting.ts';
import { Resolving } from './resolving/resolving.ts';
import { sortRowsIfDue } from './row-order.ts';
import type { PlanktonSettings, TankSettings, WaterPlacement, WaterScenario } from './schema.ts';
import { readerOf } from './senses.ts';
import type { WaterSpecies, WaterTraits } from './species.ts';
import { Steering } from './steering/steering.ts';
import { Wandering } from './steering/wandering.ts';
import { stock } from './stocking.ts';

/** Continuous space, in which animals swim or fly and a resolver settles their contacts. */
export class Water implements World<WaterTraits> {
  readonly views: AnimalViews<WaterTraits>;
  readonly #parts: WaterParts;
  readonly #tank: TankSettings;
  readonly #givenPlankton?: PlanktonSettings;
  readonly #steering: Steering;
  readonly #wandering: Wandering;
  readonly #motion: Motion;
  readonly #resolving: Resolving;
  readonly #ageing: Ageing;
  readonly #rules: SpeciesRules;
  readonly #breeding: Breeding;
  #plankton?: Plankton;

  constructor(parts: WaterParts, { tank, plankton }: WaterScenario) {
    this.views = parts.views;
    this.#parts = parts;
    this.#tank = tank;
    this.#givenPlankton = plankton;
    this.#steering = new Steering(parts);
    this.#wandering = new Wandering(parts);
    this.#motion = new Motion(parts);
    this.#resolving = new Resolving(parts, this.#motion);
    this.#ageing = new Ageing(parts);
    this.#rules = new SpeciesRules(parts);
    this.#breeding = new Breeding(parts);
    this.#followSpecies();
  }

  start(): void {
    this.#plankton?.fill();
    this.#parts.traitFormulas.beforeStart();
  }

  /** The tick of `docs/model.md`. The simulator then sweeps out the dead. */
  step(): void {
    const { traitFormulas, formulas } = this.#parts;
    sortRowsIfDue(this.#parts);

    traitFormulas.beforeMove();
    this.#motion.noteHeadings();
    this.#steering.steer(this.#plankton);
    this.#wandering.wander();
    this.#motion.move();

    traitFormulas.beforeResolve();
    formulas.readers.lookAgain();
    const acted = this.#resolving.resolve();
    this.#motion.reportBounces();

    traitFormulas.beforeLive(acted);
    formulas.readers.lookAgain();
    this.#plankton?.grazeAndRegrow();
    this.#ageing.burnAndAge();
    this.#rules.apply();
    this.#breeding.breed();
    traitFormulas.afterLive();
    this.#parts.freshness.endTick(this.#parts.population.nextId);
  }

  place(species: number, placement: WaterPlacement): void {
    stock(this.#parts, species, 1, placement);
  }

  stock(species: number, count: number): void {
    stock(this.#parts, species, count);
  }

  remove(row: number, cause: string): void {
    this.#parts.ledger.kill(row, cause);
  }

  admit(scenario: Scenario): void {
    this.#parts.habitat.admit(scenario);
  }

  speciesChanged(before: readonly WaterSpecies[]): void {
    const { table, formulas, arrivals, traitFormulas } = this.#parts;
    const hadPlankton = this.#plankton !== undefined;
    this.#followSpecies();
    if (!hadPlankton) this.#plankton?.fill();
    formulas.readers.lookAgain();
    before.forEach((kind, index) => {
      const had = keptBy(kind);
      if (had.size > 0 || arrivals.differ(index)) arrivals.complete(index, formulas.readers.members.of(index), { had });
    });
    traitFormulas.afterSweep();
    for (let row = 0; row < table.count; row++) refit(this.#parts, row, before[table.columns.species[row]]);
  }

  afterSweep(): void {
    this.#parts.traitFormulas.afterSweep();
  }

  readerOf(reference: Reference): Program | undefined {
    return readerOf(this.#parts, this.#plankton, reference);
  }

  describe(row: number): Description {
    return describe(this.#parts, row);
  }

  scenery(): Scenery {
    const { width, height, ground } = this.#tank;
    const { edges, habitat, current } = this.#parts;
    return {
      bounds: { x: 0, y: 0, width, height },
      ground,
      field: this.#plankton?.field(),
      wraps: edges.wraps,
      zones: habitat.shown,
      current: current.shown,
    };
  }

  totals(): FoodTotals {
    return this.#parts.ledger.totals();
  }

  save(): WorldState {
    const plankton = this.#plankton?.stock ?? new Float64Array(0);
    return { ...this.totals(), ...this.#parts.freshness.save(), plankton };
  }

  restore(state: WorldState): void {
    this.#parts.ledger.restore(state as FoodTotals);
    this.#parts.freshness.restore(state as FreshnessState);
    this.#plankton?.stock.set(state.plankton as Float64Array);
  }

  #followSpecies(): void {
    this.#parts.habitat.follow();
    this.#parts.current.follow();
    this.#parts.traitFormulas.followSpecies();
    this.#parts.heredity.followSpecies();
    this.#parts.arrivals.followSpecies();
    this.#steering.followSpecies();
    this.#rules.followSpecies();
    this.#breeding.followSpecies();
    // Plankton that the scenario leaves out is there for as long as any species eats it.
    const settings = this.#givenPlankton ?? (this.#parts.species.all.some(grazes) && defaultPlankton(this.#tank));
    this.#plankton = settings ? (this.#plankton ?? new Plankton(this.#parts, settings)) : undefined;
  }
}
