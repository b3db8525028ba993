import { settle } from './formulas/settle.ts';
import type { ModelParts } from './parts.ts';
import { RunError } from './run-error.ts';
import { underWay } from './scenario.ts';
import { successors } from './species-successors.ts';
import type { World } from './world.ts';

type Parts = Pick<ModelParts, 'clock' | 'table' | 'species' | 'population' | 'parameters' | 'formulas'>;

/** Gives a running tank the species of its formulas' scenario. The animals of one that is gone are removed. */
export function reviseSpecies({ clock, table, species, population, parameters, formulas }: Parts, world: World): void {
  const { book } = formulas;
  const { scenario, faults } = settle(book, (name) => parameters.valueOf(name));
  // The scenario has been checked, but not with the values that its schedule gives.
  const [fault] = parameters.scheduled.size > 0 ? [...faults, ...book.world.check(underWay(scenario))] : [];
  if (fault)
    throw new RunError(
      `at tick ${clock.tick}, with the parameters that the schedule has set, ${fault.path.join('.')}: ${fault.message}`,
    );
  const after = book.world.speciesOf(scenario.species);
  const before = species.all;
  const [oldNames, newNames] = [before, after].map((all) => all.map(({ name }) => name));
  const successor = successors(oldNames, newNames);
  const { species: indexOf } = table.columns;
  for (let row = 0; row < table.count; row++) if (successor[indexOf[row]] < 0) world.remove(row, 'removed');
  population.sweep();
  for (let row = 0; row < table.count; row++) indexOf[row] = successor[indexOf[row]];
  species.replace(after);
  const predecessor = after.map(({ index }) => successor.indexOf(index));
  population.renumber(predecessor, successor);
  world.speciesChanged?.(after.map((kind) => before[predecessor[kind.index]] ?? kind));
}

/** Goes after a parameter has changed, since traits may follow from it. */
export function resettleSpecies(parts: Parts, world: World): void {
  if (parts.species.all.some(({ formulas }) => formulas)) reviseSpecies(parts, world);
}
