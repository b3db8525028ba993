export { InputError, type Problem } from './input/errors.ts';
export { LIMITS } from './input/limits.ts';
export { type AnimalRecord, PAnimal } from './model/animal.ts';
export type { Change, DatedChange } from './model/change.ts';
export type { Detail, Listener, TankEvent } from './model/events.ts';
export type { Feature } from './model/features.ts';
export type { Frame, Scenery } from './model/frame.ts';
export type {
  BoundResolver,
  Contact,
  Needs,
  OptionSpec,
  PairFormula,
  Resolver,
  Table,
  Tank,
  Velocity,
} from './model/resolver.ts';
export { RunError } from './model/run-error.ts';
export type { Gene, Parameter, Placement, ResolverChoice, Scenario } from './model/scenario.ts';
export { PSimulator } from './model/simulator.ts';
export type { Snapshot } from './model/snapshot.ts';
export { PSpecies } from './model/species.ts';
export type { Meals, Tally } from './model/tallies.ts';
export type { Zone } from './model/zone-fields.ts';
export { resolvers } from './resolvers/index.ts';
export { BUNDLED } from './scenario/bundled.ts';
export { createSimulator, readScenario } from './scenario/create.ts';
export type { Options } from './scenario/options.ts';
export { toYaml } from './scenario/write.ts';
export { replayTo } from './storage/replay.ts';
export { resume } from './storage/resume.ts';
export { loadRun, saveRun } from './storage/save.ts';
