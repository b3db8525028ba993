import type { Problem } from '../input/errors.ts';
import type { Tree } from '../input/tree.ts';
import type { AnyResolver } from '../model/resolver.ts';
import type { Scenario } from '../model/scenario.ts';
import { checkScenario } from './check.ts';
import { notesOn } from './notes.ts';
import { applyOverrides, type Override, override } from './overrides.ts';
import { Registry } from './registry.ts';
import { refuseStrayParameters } from './stray-parameters.ts';

export interface Options {
  /** What messages call the input. */
  readonly file?: string;
  readonly seed?: number;
  /** The resolver to use in place of the scenario's: a built-in one's name, or your own. */
  readonly resolver?: string | AnyResolver;
  /** Resolvers of your own that the scenario may name. */
  readonly resolvers?: readonly AnyResolver[];
  /** Ends the message for a resolver that was not given. Default: `as by --resolver ./mine.mjs`. */
  readonly howToGiveOwn?: string;
  /** New values by dotted path, such as `{ 'species.Shark.speed': 2 }`. */
  readonly set?: Readonly<Record<string, unknown>> | readonly Override[];
  /** A lower limit on the population than the usual one. */
  readonly maxAnimals?: number;
  /** Is told of each value that is valid but cannot be meant, such as one that has no effect. */
  readonly onNote?: (note: Problem) => void;
}

export function registryFor({ resolver, resolvers = [], howToGiveOwn }: Options): Registry {
  const own = resolver === undefined || typeof resolver === 'string' ? resolvers : [...resolvers, resolver];
  return new Registry(own, howToGiveOwn);
}

/** Applies the options' overrides to a tree, and checks the result. */
export function scenarioFrom(tree: Tree, options: Options, registry: Registry = registryFor(options)): Scenario {
  const { seed, resolver, set = [], onNote } = options;
  const overrides = [
    ...(resolver === undefined
      ? []
      : [override('resolver', typeof resolver === 'string' ? resolver : resolver.name, '')]),
    ...(Array.isArray(set) ? set : Object.entries(set).map(([path, value]) => override(path, value))),
    ...(seed === undefined ? [] : [override('seed', seed, '')]),
  ];
  const changed = applyOverrides(tree, overrides);
  const scenario = checkScenario(changed, registry);
  refuseStrayParameters(tree, changed, scenario, registry.resolvers);
  registry.latestInput = changed;
  if (onNote) for (const note of notesOn(scenario, changed, registry.resolvers)) onNote(note);
  return scenario;
}
