import { sum } from '../../../model/formulas/summaries.ts';
import type { PSimulator } from '../../../model/simulator.ts';
import type { FoodWeb } from './protocol.ts';

const MOST_PAIRS = 600;

/** The counts are part of the simulator's state, so they follow a rewind, a fork and a save with no help. */
export function foodWebOf(simulator: PSimulator): FoodWeb {
  const meals = simulator
    .meals()
    .sort((a, b) => b.count - a.count)
    .slice(0, MOST_PAIRS);
  const grazing = new Map([...simulator.grazing()].filter(([, food]) => food > 0));
  const eaten = sum(Float64Array.from(simulator.tallies().values(), ({ losses }) => losses.get('eaten') ?? 0));
  const { grazed = 0 } = simulator.totals();
  const unexplained = grazed - sum(Float64Array.from(grazing.values()));
  return {
    meals,
    grazing,
    otherMeals: eaten - sum(Float64Array.from(meals, ({ count }) => count)),
    // The two are summed in different orders.
    otherGrazing: unexplained > 1e-6 * grazed ? unexplained : 0,
  };
}
