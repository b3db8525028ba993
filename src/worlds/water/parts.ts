import { AnimalViews } from '../../model/animal-views.ts';
import type { ModelParts } from '../../model/parts.ts';
import { Freshness } from './contacts/freshness.ts';
import { Edges } from './edges.ts';
import { Current } from './habitat/current.ts';
import { Habitat } from './habitat/habitat.ts';
import { Arrivals } from './individuals/arrivals.ts';
import { Heredity } from './individuals/heredity.ts';
import { TraitFormulas } from './individuals/trait-formulas.ts';
import { FoodLedger } from './living/food-ledger.ts';
import { Handling } from './living/handling.ts';
import { Velocities } from './motion/velocities.ts';
import type { TankSettings } from './schema.ts';
import { type AnimalTraits, declareTraits, type WaterTraits } from './species.ts';

/** What more than one step of the tick uses. */
export interface WaterParts extends ModelParts<WaterTraits> {
  readonly edges: Edges;
  readonly habitat: Habitat;
  readonly current: Current;
  /** Units per tick², downward. */
  readonly gravity: number;
  readonly traits: AnimalTraits;
  readonly velocities: Velocities;
  readonly views: AnimalViews<WaterTraits>;
  readonly ledger: FoodLedger;
  readonly handling: Handling;
  readonly freshness: Freshness;
  readonly traitFormulas: TraitFormulas;
  readonly heredity: Heredity;
  readonly arrivals: Arrivals;
}

/** The parts that one step is handed. It can reach no others. */
export type Uses<Names extends keyof WaterParts> = Pick<WaterParts, Names>;

export function createWaterParts(model: ModelParts<WaterTraits>, tank: TankSettings): WaterParts {
  const { clock, table, species, lives, events, population, parameters, formulas, resolver } = model;
  const traits = declareTraits(species);
  const velocities = new Velocities(table.columns, traits);
  const edges = new Edges(tank);
  const habitat = new Habitat({ clock, table, species, formulas, edges, traits });
  const ledger = new FoodLedger(table.columns, traits.foodCap, population);
  const traitFormulas = new TraitFormulas({ table, species, population, formulas, edges, habitat, ledger });
  const heredity = new Heredity({ clock, table, species, formulas });
  return {
    clock,
    table,
    species,
    lives,
    events,
    population,
    parameters,
    formulas,
    resolver,
    edges,
    habitat,
    current: new Current({ table, formulas, edges }),
    gravity: tank.gravity,
    traits,
    velocities,
    views: new AnimalViews({ table, species, velocities, lives }),
    ledger,
    handling: new Handling(table),
    freshness: new Freshness({ table, species, traits }, tank.convertsMeetAfresh),
    traitFormulas,
    heredity,
    arrivals: new Arrivals({ species, formulas, heredity }, traitFormulas),
  };
}
