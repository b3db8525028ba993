import type { CommonFields, CommonTraits } from './common-fields.ts';
import type { SpeciesRule } from './rule-fields.ts';
import type { Zone } from './zone-fields.ts';

/** A number, or the text of a formula. */
export type NumberOrFormula = number | string;

/** Some fields, with a number wherever a formula may stand. */
export type Settled<T> = { [Name in keyof T]: number extends T[Name] ? Exclude<T[Name], string> : T[Name] };

/** A number, or two copies drawn from `alleles`, that the young inherit. */
export interface Gene {
  readonly start?: NumberOrFormula;
  readonly mutation?: NumberOrFormula;
  readonly min?: number;
  readonly max?: number;
  /** Each one's share at the start. */
  readonly alleles?: ReadonlyMap<string, number>;
}

/** A species as a scenario gives it. Each world adds traits of its own. */
export interface WrittenTraits extends CommonTraits {
  readonly eats?: readonly string[];
  readonly variables?: ReadonlyMap<string, NumberOrFormula>;
  readonly genes?: ReadonlyMap<string, Gene>;
  readonly tint?: {
    readonly by: NumberOrFormula;
    readonly from?: number;
    readonly to?: number;
    readonly colors?: readonly string[];
  };
  readonly start?: Readonly<Record<string, NumberOrFormula | undefined>>;
  readonly rules?: readonly SpeciesRule[];
}

/** A species as its world is given it, with a number for every trait. */
export interface Traits extends WrittenTraits {
  readonly population: number;
  /** The traits that were written as formulas. */
  readonly formulas?: readonly string[];
  /** Those of them that differ by animal or by time. Their numbers are a typical newborn's. */
  readonly varying?: readonly string[];
}

export interface Parameter {
  readonly value: number | boolean;
  readonly min?: number;
  readonly max?: number;
  readonly step?: number;
  readonly description?: string;
}

/** A planned change. It has a time or a button. `Value` is how a formula stands there. */
export interface ScheduleEntry<Value = NumberOrFormula> {
  readonly at?: number;
  readonly every?: number;
  readonly until?: number;
  readonly button?: string;
  readonly set?: ReadonlyMap<string, Value>;
  readonly stock?: ReadonlyMap<string, Value>;
  readonly resolver?: ResolverChoice;
}

/** What steers and watches a run. */
export interface Controls {
  readonly parameters?: ReadonlyMap<string, Parameter>;
  readonly measures?: ReadonlyMap<string, NumberOrFormula>;
  readonly stop?: NumberOrFormula;
  readonly schedule?: readonly ScheduleEntry[];
}

/** It has every key, so that laying it over another scenario's takes away what it lacks. */
export function controlsOf({ parameters, measures, stop, schedule }: Controls): Controls {
  return { parameters, measures, stop, schedule };
}

/** What lies around the animals, as far as a running tank can change it. */
export interface HabitatSettings {
  readonly zones?: ReadonlyMap<string, Zone>;
  readonly current?: { readonly x: NumberOrFormula; readonly y: NumberOrFormula };
}

export const habitatOf = ({ zones, tank }: Scenario): HabitatSettings => ({ zones, current: tank?.current });

/** A scenario with another habitat. A part that this lacks is taken away. */
export function withHabitat(scenario: Scenario, { zones, current }: HabitatSettings): Scenario {
  const { zones: _, ...rest } = scenario;
  const { current: __, ...tank } = scenario.tank ?? {};
  return { ...rest, ...(scenario.tank && { tank: { ...tank, ...(current && { current }) } }), ...(zones && { zones }) };
}

/** One animal put in by hand. */
export interface Placement {
  readonly species: string;
  readonly x?: number;
  readonly y?: number;
  /** Compass degrees. */
  readonly heading?: number;
}

/** A resolver by name, with the values of its options. */
export interface ResolverChoice {
  readonly use: string;
  readonly [option: string]: unknown;
}

/** A checked scenario, with every default filled in. Each world adds fields of its own. */
export interface Scenario<T extends WrittenTraits = WrittenTraits, P extends Placement = Placement>
  extends CommonFields,
    Controls {
  readonly world: string;
  readonly zones?: HabitatSettings['zones'];
  readonly tank?: Pick<HabitatSettings, 'current'> & Readonly<Record<string, unknown>>;
  /** Only in a world that has contacts. */
  readonly resolver?: ResolverChoice;
  /** A map, since an object would reorder names such as `10` and lose `__proto__`. */
  readonly species: ReadonlyMap<string, T>;
  readonly animals: readonly P[];
  /** More first animals, drawn as text, in a world that has such a form. */
  readonly board?: string;
}

export const speciesNamesOf = ({ species }: Pick<Scenario, 'species'>): string[] => [...species.keys()];

/** The scenario of a tank under way. Its first animals were placed long ago, and their species may be gone. */
export function underWay<S extends Scenario>(scenario: S): S {
  return { ...scenario, animals: [], board: undefined };
}

/** Checked scenarios, and parts of them, as text that is equal when they are. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_, part) => (part instanceof Map ? [...part] : part));
}
