import type { Path } from '../input/walk.ts';
import type { Site } from './formulas/site.ts';
import type { AnyResolver, BoundResolver, PairFormula } from './resolver.ts';
import type { ResolverChoice, Scenario } from './scenario.ts';
import type { WorldKind } from './world.ts';

/** How a simulator reaches worlds and resolvers, none of which it knows by name. */
export interface Catalog {
  world(name: string): WorldKind;
  /** Checks a scenario given as data, and fills in its defaults. Throws `InputError`. */
  check(scenario: unknown): Scenario;
  /** `path` is where the choice stands in the scenario, and `compile` makes each formula among its options. */
  bind(choice: ResolverChoice, path: Path, compile: (site: Site) => PairFormula): BoundResolver;
  /** Whether a scenario has any formula or rule. */
  usesFormulas(scenario: Scenario): boolean;
  /** A scenario without one species, nor any diet's item, table's entry, stocking, zone's block or rule for meetings that names it. */
  withoutSpecies(scenario: Scenario, name: string): Scenario;
  /** Where a formula was typed, as `file:line:column`, if the catalog has read that text. */
  placeOf(site: Site): string | undefined;
  /** Adds a user's own resolver, in place of any earlier one of its name. Returns the function that undoes that. */
  add(resolver: AnyResolver): () => void;
}
