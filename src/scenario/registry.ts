import { InputError, messageOf } from '../input/errors.ts';
import { fold, onOneLine } from '../input/names.ts';
import { dataTree, type Tree } from '../input/tree.ts';
import { mapSpots, type Path, type Spot } from '../input/walk.ts';
import type { Catalog } from '../model/catalog.ts';
import { isFormula, type Site } from '../model/formulas/site.ts';
import type { AnyResolver, BoundResolver, PairFormula } from '../model/resolver.ts';
import type { ResolverChoice, Scenario } from '../model/scenario.ts';
import type { WorldKind } from '../model/world.ts';
import { BUILT_IN, onlyFeeds } from '../resolvers/index.ts';
import { worldNamed } from '../worlds/index.ts';
import { checkScenario } from './check.ts';
import { isRule } from './checks/rules.ts';
import { choiceField, choiceSchema } from './schema.ts';
import { spotsIn } from './spots.ts';
import { withoutSpecies } from './without-species.ts';

const NEEDS = ['all', 'fresh', 'none'];

/** Throws an `InputError` unless `candidate` is a resolver that may join the built-in ones. */
export function expectResolver(candidate: unknown, file = ''): asserts candidate is AnyResolver {
  const refuse = (message: string): never => {
    throw new InputError(message, file);
  };
  const resolver = (candidate ?? {}) as AnyResolver;
  const { name, needs = 'all' } = resolver;
  if (typeof name !== 'string' || name.trim() === '' || typeof resolver.resolve !== 'function') {
    refuse("a resolver needs a name and a resolve method: export default { name: 'mine', resolve(contacts, tank) {} }");
  }
  if (!BUILT_IN.includes(resolver) && BUILT_IN.some((builtIn) => fold(builtIn.name) === fold(name))) {
    refuse(`"${name}" is the name of a built-in resolver, which a saved run would load instead; give yours another`);
  }
  if (typeof needs !== 'function' && !NEEDS.includes(needs)) refuse(`needs must be one of ${NEEDS.join(', ')}`);
  try {
    choiceSchema(resolver);
  } catch (error) {
    refuse(`the options of ${name} are not valid: ${messageOf(error)}`);
  }
}

/** The registered worlds, the built-in resolvers, and any of the user's own. */
export class Registry implements Catalog {
  #resolvers: readonly AnyResolver[] = BUILT_IN;
  /** The scenario last read, for the lines of its formulas. */
  latestInput?: Tree;
  readonly howToGiveOwn: string;

  constructor(own: readonly AnyResolver[] = [], howToGiveOwn = 'as by --resolver ./mine.mjs') {
    this.howToGiveOwn = howToGiveOwn;
    for (const resolver of own) this.add(resolver);
  }

  get resolvers(): readonly AnyResolver[] {
    return this.#resolvers;
  }

  add(resolver: AnyResolver): () => void {
    expectResolver(resolver);
    const before = this.#resolvers;
    if (!before.includes(resolver))
      this.#resolvers = [...before.filter(({ name }) => name !== resolver.name), resolver];
    return () => {
      this.#resolvers = before;
    };
  }

  world(name: string): WorldKind {
    return worldNamed(name);
  }

  check(scenario: unknown, file = ''): Scenario {
    return checkScenario(dataTree(scenario, file), this);
  }

  usesFormulas(scenario: Scenario): boolean {
    return spotsIn(scenario, this.resolvers).some((spot) => isFormula(spot) || isRule(spot));
  }

  withoutSpecies(scenario: Scenario, name: string): Scenario {
    return withoutSpecies(scenario, name, this.resolvers);
  }

  placeOf({ path, value }: Site): string | undefined {
    const place = this.latestInput?.locate(path) as Tree | undefined;
    // The formula may since have been changed by other means.
    if (!place || onOneLine(String(place.scalar)) !== value) return undefined;
    const { file, line, column } = place.source.problem(place.offset, '');
    return line > 0 ? `${file}:${line}:${column}` : undefined;
  }

  bind({ use, ...values }: ResolverChoice, path: Path, compile: (site: Site) => PairFormula): BoundResolver {
    const resolver = this.resolvers.find(({ name }) => name === use);
    if (!resolver) throw new InputError(`the resolver "${use}" is not built in, so it must be given again`);
    const bound = (spot: Spot): unknown => {
      if (spot.field.format === 'resolver') return this.bind(spot.value as ResolverChoice, spot.path, compile);
      return isFormula(spot) ? compile(spot) : undefined;
    };
    const options = Object.freeze(mapSpots({ value: values, field: choiceField(resolver), path }, bound));
    const { needs = 'all' } = resolver;
    return {
      name: use,
      needs: typeof needs === 'function' ? needs(options) : needs,
      reads: resolver.reads && ((first, second) => Boolean(resolver.reads?.(first, second, options))),
      onlyFeeds: onlyFeeds(resolver),
      resolve(contacts, tank) {
        const result: unknown = resolver.resolve(contacts, tank, options);
        if (result === undefined) return;
        if (/Generator/.test(Object.prototype.toString.call(result))) {
          throw new TypeError('resolve cannot be a generator, since nothing would run it; remove the *');
        }
        if (!(result instanceof Promise)) return;
        // It is bound to fail later, when the tank has closed; the error below says why.
        result.catch(() => {});
        throw new TypeError('resolve must finish within the tick, so it cannot be async');
      },
    };
  }
}
