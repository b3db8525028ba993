// What the page and its worker say to each other. All of it is plain data.

import type { Problem } from '../../../input/errors.ts';
import { LIMITS } from '../../../input/limits.ts';
import type { AnimalRecord } from '../../../model/animal.ts';
import type { TankEvent } from '../../../model/events.ts';
import type { Feature } from '../../../model/features.ts';
import type { Frame } from '../../../model/frame.ts';
import type { Look } from '../../../model/look.ts';
import type { AnyResolver } from '../../../model/resolver.ts';
import type { Parameter, ResolverChoice, Scenario } from '../../../model/scenario.ts';
import type { Meals, Tally } from '../../../model/tallies.ts';
import type { Description } from '../../../model/world.ts';
import type { Replay } from '../../../storage/replay.ts';
import type { FixedPart } from './fixed-scenery.ts';
import type { RecordNews } from './record-news.ts';

/** The most animals that a tank in the page may hold. */
export const PAGE_ANIMALS: number = LIMITS.pageAnimals;

/** Ends the reader's message for a resolver that it does not have. */
export const HOW_TO_GIVE_OWN = 'by "Use this code" in the Code tab';

/** How many evenly spaced quantiles sum up a spread, the least and the most among them. */
export const QUANTILES = 33;

/** The plot that the worker sends `webs` for. */
export const FOOD_WEB = 'Food web';

/** A resolver that the user wrote, and has said may run. */
export interface OwnResolver {
  readonly name: string;
  readonly code: string;
}

export type StoredRun = { readonly save: Uint8Array; readonly file: string } | { readonly link: string };

/** What a run is opened from. */
export type RunSource = { readonly text: string } | StoredRun;

/** The outcome of reading a scenario: if there are no problems, the rest is there. */
export interface Reading {
  readonly problems: readonly Problem[];
  /** As YAML. */
  readonly text?: string;
  readonly scenario?: Scenario;
}

/** When a text's traits and resolver go to the tank. In the past, `if-changed` spares the future from an edit to a comment. */
export type Applying = 'never' | 'if-changed' | 'always';

/** What the user has just chosen, which the tank is to take from the text even if its schedule has set another. */
export type Chosen = { readonly parameter: string } | 'resolver';

/** Where tank B left tank A. */
export interface Fork {
  readonly tick: number;
  /** How much of A's history they share. */
  readonly changes: number;
  /** B's, from then on. */
  readonly resolver: ResolverChoice;
}

/** All that is needed to bring a run back, with its future. */
export interface RunRecord {
  /** One for each tank, each up to its horizon; none if no scenario could start. B's may be left out, to be made anew. */
  readonly replays: readonly Replay[];
  readonly tick: number;
  readonly fork?: Fork;
  /** Goes up whenever the run is changed or replaced, but not as it merely runs. */
  readonly revision: number;
  /** Names the plots and snapshots that the worker may still hold. Without them the run is replayed. */
  readonly cached?: string;
}

export type ResolverInfo = Pick<AnyResolver, 'name' | 'description' | 'options' | 'wholeSet'>;

/** An animal in one of the tanks. */
export interface Target {
  /** 0 for tank A, and 1 for tank B of a fork. */
  readonly side: number;
  readonly id: number;
}

export interface Inspection extends Description {
  /** As last seen. */
  readonly record: AnimalRecord;
  readonly present: boolean;
  readonly death?: TankEvent;
}

/** The family of an animal that has genes. */
export interface Kin {
  readonly parents: readonly { readonly id: number; readonly alive: boolean }[];
  /** The eldest few of those that live, and how many do. */
  readonly children: readonly number[];
  readonly livingChildren: number;
}

/** Something that differs among a species' animals. Its key outlasts a renaming of the species. */
export interface Plottable extends Feature {
  readonly key: string;
  readonly species: string;
}

/** A plottable's summary through time: each allele's share, or else the mean and then the quantiles. */
export interface Spread {
  readonly ticks: number[];
  /** By tank, then by part of the summary. */
  readonly tanks: (number | null)[][][];
  /** By tank, at the present tick. */
  readonly now: number[][];
}

export interface Score extends Tally {
  readonly look: Look;
}

export interface TankStatus {
  /** In force, like the parameters: the schedule may have set either. */
  readonly resolver?: ResolverChoice;
  readonly parameters: ReadonlyMap<string, Parameter>;
  readonly buttons: readonly string[];
  readonly scores: readonly Score[];
  readonly measures: ReadonlyMap<string, number | null>;
  /** The scenario's `stop` holds. */
  readonly stopped: boolean;
}

/** Something done at a tick that the plots should show. */
export interface Landmark {
  readonly tick: number;
  readonly label: string;
}

/** Who has eaten whom in one tank, up to the present tick. */
export interface FoodWeb {
  /** The commonest pairs, commonest first. */
  readonly meals: readonly Meals[];
  /** The food that each grazer has had from plankton. */
  readonly grazing: ReadonlyMap<string, number>;
  /** Meals that no pair accounts for: those of rarer pairs, of deleted eaters, or from before a save that did not hold them. */
  readonly otherMeals: number;
  /** Likewise. */
  readonly otherGrazing: number;
}

/** Counts and measures over time, thinned for plotting. null is a tick at which one is not known. */
export interface Curves {
  readonly ticks: number[];
  /** By tank, then by species in the order of its scores. */
  readonly counts: (number | null)[][][];
  /** By tank, then by measure. */
  readonly measures: (number | null)[][][];
  /** By key: those that were asked for. */
  readonly spreads: ReadonlyMap<string, Spread>;
  readonly landmarks: readonly Landmark[];
  /** By tank, if they were asked for. */
  readonly webs?: readonly FoodWeb[];
}

export interface Status {
  readonly tick: number;
  /** The furthest tick that the run has reached. */
  readonly horizon: number;
  /** The tick that it is on its way to, if any. */
  readonly target?: number;
  readonly tanks: readonly TankStatus[];
  readonly fork?: Fork;
  /** What the text changes that takes a reset. */
  readonly pending: readonly string[];
  /** On values in the text that cannot be meant. */
  readonly notes: readonly Problem[];
  /** The tank's traits or resolver are not those of the text. */
  readonly outOfStep: boolean;
  readonly plottables: readonly Plottable[];
  readonly inspection?: Inspection & { readonly kin?: Kin };
  readonly hoverLabel?: string;
}

export interface Question {
  readonly inspect?: Target;
  readonly hover?: Target;
  /** The keys of the plottables to give the spread of. */
  readonly plotted?: readonly string[];
  /** Whether to include `status` and `curves` even in mid-run. */
  readonly full: boolean;
}

export interface Picture {
  readonly frame: Frame;
  readonly events: readonly TankEvent[];
  /** What the frame's scenery has in common with the last one, and so leaves out on its way to the page. */
  readonly unchanged: readonly FixedPart[];
}

export interface Report {
  readonly activity: 'idle' | 'playing' | 'seeking';
  /** The plots lack some of the past, which is being replayed. */
  readonly filling: boolean;
  readonly tick: number;
  readonly horizon: number;
  readonly empty: boolean;
  /** Why the run stopped, with the line of the user's code if that threw. It is reported once. */
  readonly error?: { readonly message: string; readonly line: number };
  /** A link arrived at another hash than its own. It is reported once. */
  readonly drift?: string;
  /** One for each tank, unless nothing has changed or the tank is on its way to a tick. */
  readonly pictures?: readonly Picture[];
  readonly status?: Status;
  readonly curves?: Curves;
  /** Sent when the run is changed, so that the page can rebuild it if the worker dies. */
  readonly record?: RecordNews;
}
