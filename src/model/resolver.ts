// The whole contract between the tank and a resolver. The built-in resolvers use nothing else.
import type { PAnimal } from './animal.ts';
import type { Placement } from './scenario.ts';
import type { PSpecies } from './species.ts';

/** Two animals that were no further apart than the sum of their radii at some moment of the tick. */
export interface Contact {
  readonly a: PAnimal;
  readonly b: PAnimal;
  /** They were apart when the tick began, or one has just been placed. */
  readonly fresh: boolean;
  /** The first such moment, from 0 to 1. */
  readonly time: number;
  /** The unit normal from `a` to `b` at that moment. */
  readonly nx: number;
  readonly ny: number;
}

/** Units per tick. */
export interface Velocity {
  readonly vx: number;
  readonly vy: number;
}

/** A resolver's hands. Each change does nothing, and returns false, if a party to it is dead. */
export interface Tank<Memory = Record<string, unknown>> {
  /** The number of this tick, from 1. */
  readonly tick: number;
  readonly species: ReadonlyMap<string, PSpecies>;
  /** The value in force of each of the scenario's parameters. */
  readonly parameters: Readonly<Record<string, number | boolean>>;
  /** The living, oldest id first. */
  readonly animals: readonly PAnimal[];
  /** Plain data that outlasts the tick and is saved. It starts empty when the resolver is swapped in. */
  readonly memory: Partial<Memory>;
  /** Uniform in [0, 1), fixed by the seed. */
  random(): number;
  /** Uniform in [0, 1), fixed by the seed, the tick, two animals in their order and a word. It disturbs no other draw. */
  lot(first: PAnimal, second: PAnimal, purpose: string): number;
  /** The living others whose centres are within `range` of its own, nearest first. */
  near(animal: PAnimal, range: number): PAnimal[];
  /** Sets one of its variables or numeric genes, or its `heading`. */
  set(animal: PAnimal, name: string, value: number | boolean): boolean;
  /** Adds an animal, as under a scenario's `animals`, and returns it. It has no contacts until the next tick. */
  place<P extends Placement>(animal: P): PAnimal;
  /** The prey dies and the eater gains its `foodValue`. Diet is the resolver's to consult. */
  eat(eater: PAnimal, prey: PAnimal): boolean;
  kill(animal: PAnimal, cause?: string): boolean;
  /** Adds food, or takes it if `amount` is negative. The store stays between 0 and `foodCap`. */
  feed(animal: PAnimal, amount: number): boolean;
  /**
   * Sends it off with a new velocity from where it was at `time` (by default, where it is).
   * A swimmer keeps the heading and resumes its own speed next tick. Given a time, its later
   * contacts of this tick lapse, since it has left the path that they lay on; and the velocity includes the current.
   */
  deflect(animal: PAnimal, velocity: Velocity, time?: number): boolean;
  /**
   * Makes the two animals of the latest contact solid for the rest of the tick. Call it after any `deflect`
   * with that contact's time: they then go on meeting others along their new paths, and may rest on each other.
   */
  keepApart(a: PAnimal, b: PAnimal): boolean;
  /** Moves it to another species: one given by name or as such, or that of the animal given. */
  convert(animal: PAnimal, to: PAnimal | PSpecies | string): boolean;
  /** Its velocity at a moment of this tick, which a bounce or gravity may since have changed. It includes the current. */
  velocityAt(animal: PAnimal, time: number): Velocity;
  /** Whether it is still busy with its last meal at the moment of the latest contact. */
  isHandling(animal: PAnimal): boolean;
  /** Whether it has changed species in this tick. */
  wasConverted(animal: PAnimal): boolean;
}

/** Which contacts a resolver reads. Asking for fewer makes the tick faster. */
export type Needs = 'all' | 'fresh' | 'none';

/** A formula about two animals, ready to be asked. */
export type PairFormula = (first: PAnimal, second: PAnimal) => number;

/** An option's type and default. Validation, help and forms all come from this. */
export type OptionSpec = { readonly description?: string } & (
  | {
      readonly type: 'number' | 'integer';
      readonly default: number;
      readonly min?: number;
      readonly max?: number;
      /** Lets it be a formula about two animals, which it calls by these names. One then arrives as a `PairFormula`. */
      readonly formula?: readonly [string, string];
    }
  | { readonly type: 'boolean'; readonly default: boolean }
  | { readonly type: 'string'; readonly default: string }
  | { readonly type: 'choice'; readonly default: string; readonly choices: readonly string[] }
  /** The name of a species, or undefined. */
  | { readonly type: 'species' }
  /** Another resolver, which arrives as a `BoundResolver`. */
  | { readonly type: 'resolver'; readonly default: string }
  /** A value for some pairs of species, which arrives as a `Table`. `unordered`: each pair only once. */
  | { readonly type: 'table'; readonly of: 'number' | 'resolver'; readonly unordered?: boolean }
  /** A list of rules for meetings, whose formulas arrive as `PairFormula`s. */
  | { readonly type: 'rules' }
);

/** Values by the names of two species. */
export type Table<Value> = ReadonlyMap<string, ReadonlyMap<string, Value>>;

export interface Resolver<Options = Record<string, unknown>, Memory = Record<string, unknown>> {
  readonly name: string;
  readonly description?: string;
  /** Default `all`. It may depend on the options. */
  readonly needs?: Needs | { choose(options: Options): Needs }['choose'];
  /** A hint, for speed: false if it does nothing with a contact between two species, named in either order. It rules out `keepApart`. */
  reads?(first: string, second: string, options: Options): boolean;
  /** It must see a tick's contacts together, so it cannot be handed them one at a time. */
  readonly wholeSet?: boolean;
  readonly options?: Readonly<Record<string, OptionSpec>>;
  /** Called once a tick. `contacts` come earliest first, and skip pairs of which one has died. */
  resolve(contacts: Iterable<Contact>, tank: Tank<Memory>, options: Options): void;
}

/** A resolver, whatever its options and memory. */
// biome-ignore lint/suspicious/noExplicitAny: no narrower type accepts every resolver's options
export type AnyResolver = Resolver<any, any>;

/** A resolver together with the values of its options. */
export interface BoundResolver {
  readonly name: string;
  readonly needs: Needs;
  readonly reads?: (first: string, second: string) => boolean;
  /** It does nothing with two animals unless one is on the other's diet, and it converts nobody. */
  readonly onlyFeeds?: boolean;
  resolve(contacts: Iterable<Contact>, tank: Tank): void;
}
