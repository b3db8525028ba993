// The whole contract between the simulator and a world. A world is registered in `worlds/index.ts`.
import type { Program } from '../formula/evaluator.ts';
import type { Fields } from '../input/field-types.ts';
import type { TextFormat } from '../input/source.ts';
import type { NumberArray } from '../numerics/arrays.ts';
import type { AnimalViews } from './animal-views.ts';
import type { Reference } from './formulas/references.ts';
import type { Scenery } from './frame.ts';
import type { ModelParts } from './parts.ts';
import type { Placement, Scenario, Traits } from './scenario.ts';
import type { PSpecies } from './species.ts';

/** Something wrong between fields that are each valid. `path` leads to the one to point at. */
export interface Fault {
  readonly path: readonly (string | number)[];
  readonly message: string;
  /** The fault is in the last name of the path, and not in its value. */
  readonly atKey?: boolean;
}

/** What the inspector shows of an animal beyond its `AnimalRecord`. */
export interface Description {
  /** One line, for hovering. */
  readonly label: string;
  readonly facts: Readonly<Record<string, string>>;
}

/** All that a world keeps outside the animals' columns. It is hashed in this order. */
export type WorldState = Readonly<Record<string, number | NumberArray>>;

/** A kind of world: its part of the schema, its own file formats, and how to start one. Every trait reaches it as a number. */
export interface WorldKind<S extends Scenario<Traits> = Scenario<Traits>, T = unknown> {
  readonly name: string;
  readonly description: string;
  /** Its top-level fields, such as `tank`. Apart from the habitat, they hold for a whole run. */
  readonly fields: Fields;
  /** Its fields of a species, beside the common ones. */
  readonly traits: Fields;
  /** Its fields of a hand-placed animal, beside `species`. */
  readonly placement: Fields;
  /** Left out in a world without contacts, where naming a resolver is bad input. */
  readonly defaultResolver?: string;
  /** Those of the names in `SENSES` that it gives to formulas. */
  readonly senses?: readonly string[];
  readonly formats?: readonly TextFormat[];
  check(scenario: S): Fault[];
  /** What is valid but cannot be meant, such as a value with no effect. `onlyBuiltIns` speaks of the resolvers in use. */
  notes?(scenario: S, onlyBuiltIns: boolean): Fault[];
  /** A scenario's species, with the meaning of each trait that was left out filled in. */
  speciesOf(traits: S['species']): PSpecies<T>[];
  /** Makes an empty world. */
  create(parts: ModelParts<T>, scenario: S): World<T>;
}

export interface World<T = unknown> {
  /** Its animals, as users and resolvers see them. */
  readonly views: AnimalViews<T>;
  /** Places any first animals that the world's own fields give. Not called when going on from a snapshot. */
  start?(): void;
  /** One tick, up to the sweep. */
  step(): void;
  /** Adds one animal. Throws `InputError`, having changed nothing, if it cannot go there. */
  place(species: number, placement: Placement): void;
  /** Adds animals at random. Throws `InputError`, having changed nothing, if they do not fit. */
  stock(species: number, count: number): void;
  /** Kills an animal between ticks, for the given cause. */
  remove(row: number, cause: string): void;
  /** Throws `InputError` if a checked scenario, which is about to be taken up, would not do for the animals that there are. */
  admit?(scenario: Scenario): void;
  /** The species list has been replaced. `before` gives what each species was, by its new index. */
  speciesChanged?(before: readonly PSpecies<T>[]): void;
  /** A tick or a change is complete, and the dead have been swept out. Also called after `restore`. */
  afterSweep?(): void;
  /** The program that reads something for a formula, if only this world knows how. */
  readerOf?(reference: Reference): Program | undefined;
  describe(row: number): Description;
  scenery(): Scenery;
  /** Need not copy its arrays. */
  save(): WorldState;
  /** Called after the table has been loaded. Must copy the arrays that it keeps. */
  restore(state: WorldState): void;
  /** Running totals by name, such as the food that has been burnt. */
  totals?(): Readonly<Record<string, number>>;
  /** The world as lines of text, if it has such a form. */
  board?(): string | undefined;
  /** Animals may still arrive, so being empty does not end the run. */
  readonly expectsArrivals?: boolean;
}
