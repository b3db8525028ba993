import type { Field, Subject } from '../../input/field.ts';
import { fold } from '../../input/names.ts';
import type { Path, Spot } from '../../input/walk.ts';
import type { MeetingRule } from '../rule-fields.ts';
import type { Scenario } from '../scenario.ts';

/** A spot at which a formula may stand. Its value is the formula's text, or a number. */
export type Site = Spot;

export const isFormula = ({ value, field }: Spot): boolean => field.formula !== undefined && typeof value === 'string';

export const siteAt = (path: Path, value: unknown, field: Field): Site => ({ path, value, field });

/** What a formula's place decides: whom it is about, and how it draws. */
export interface Context {
  readonly subject: Subject;
  /** Of the animal that it is about. */
  readonly species?: string;
  /** The two animals of a pair, or the second in a formula of one. One without a species may be of any. */
  readonly parties: readonly { readonly name: string; readonly species?: string }[];
  /** How many of the measures it may use. */
  readonly measures: number;
  /** It goes into the hash of its draws, and so decides stored runs. */
  readonly place: string;
  /** A trait's draws, and a patch's, are made once. */
  readonly lifelong: boolean;
}

/** Traits whose formulas stand one level further down, as `tint.by` does. */
const TRAITS_WITH_PARTS = ['mate', 'tint', 'urge'];

function speciesBetween(spot: Spot | undefined): readonly string[] | undefined {
  if (spot?.field.format === 'meeting-rule') return (spot.value as MeetingRule | undefined)?.between;
  return spot && speciesBetween(spot.parent);
}

export function contextOf(site: Site, { measures = new Map() }: Scenario): Context {
  const { path, field } = site;
  const [top, name] = path;
  const ofSpecies = top === 'species';
  const between = speciesBetween(site);
  const above = top === 'measures' ? [...measures.keys()].indexOf(String(name)) : -1;
  return {
    subject: field.formula ?? 'parameters',
    species: ofSpecies ? String(name) : undefined,
    parties: (field.parties ?? []).map((party, nth) => ({
      name: party,
      species: ofSpecies ? String(name) : between?.[nth],
    })),
    measures: above >= 0 ? above : top === 'stop' || top === 'measures' ? measures.size : 0,
    // Without the species, so that an animal keeps its draws if it changes species or its species is renamed.
    place: fold(path.slice(ofSpecies ? 2 : 0).join('.')),
    lifelong: top === 'plankton' || (ofSpecies && (path.length === 3 || TRAITS_WITH_PARTS.includes(String(path[2])))),
  };
}
