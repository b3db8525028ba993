import { InputError } from '../input/errors.ts';
import { dataTree } from '../input/tree.ts';
import { revisionTo } from '../model/change.ts';
import { controlsOf, habitatOf, underWay } from '../model/scenario.ts';
import { PSimulator } from '../model/simulator.ts';
import type { Snapshot } from '../model/snapshot.ts';
import { fixedChanges, sameData } from '../scenario/compare.ts';
import { type Options, registryFor, scenarioFrom } from '../scenario/options.ts';

/** Goes on from a snapshot. The options may change traits, parameters, the habitat and the resolver, as in mid-run. */
export function resume(snapshot: Snapshot, options: Options = {}): PSimulator {
  const { file = '', maxAnimals } = options;
  if (options.seed !== undefined) throw new InputError('a saved run keeps its seed; leave out the new one', file);
  const registry = registryFor(options);
  const saved = underWay(snapshot.scenario);
  const wanted = scenarioFrom(dataTree(saved, file), options, registry);
  const { resolver } = wanted;
  const before = registry.check({ ...saved, resolver }, file);
  const fixed = fixedChanges(before, wanted).join(' and ');
  if (fixed)
    throw new InputError(`a saved run keeps its ${fixed}; only what a running tank can change may be set`, file);

  // The old resolver may not be at hand. It is named here, and swapped out before it is needed.
  const { animals, resolver: old } = snapshot.scenario;
  const scenario = { ...snapshot.scenario, ...before, ticks: wanted.ticks, animals, resolver: old };
  const simulator = new PSimulator({ ...snapshot, scenario }, registry, maxAnimals);
  if (resolver && !sameData(resolver, old)) simulator.apply({ type: 'resolver', resolver });
  const [was, will] = [before, wanted].map((each) => [each.species, controlsOf(each), habitatOf(each)]);
  if (!sameData(was, will)) simulator.apply(revisionTo(wanted));
  return simulator;
}
