import { FormulaBook } from '../model/formulas/formula-book.ts';
import { settle } from '../model/formulas/settle.ts';
import type { Scenario, Traits } from '../model/scenario.ts';
import type { PSpecies } from '../model/species.ts';
import { worldNamed } from '../worlds/index.ts';

/** A checked scenario as its world sees it, with a number for each trait that is a formula. */
export const settled = (scenario: Scenario): Scenario<Traits> =>
  settle(new FormulaBook(scenario, worldNamed(scenario.world))).scenario;

/** A scenario's species, as its world runs them. A trait that differs by animal is a typical newborn's. */
export const speciesIn = (scenario: Scenario): PSpecies<unknown>[] =>
  worldNamed(scenario.world).speciesOf(settled(scenario).species);

/** The species that starts with the most animals. */
export const mostNumerous = (scenario: Scenario): [string, Traits] =>
  [...settled(scenario).species].reduce((a, b) => (b[1].population > a[1].population ? b : a));

/** How many animals a settled scenario starts with. */
export const startingCount = ({ species, animals }: Scenario<Traits>): number =>
  [...species.values()].reduce((sum, { population }) => sum + population, animals.length);
