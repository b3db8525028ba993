import { BUNDLED, DEFAULT_SCENARIO } from '../../../scenario/bundled.ts';

export interface Entry {
  readonly key: string;
  readonly name?: string;
  readonly description?: string;
  readonly subject?: string;
}

/** Any other subject comes after these. */
const SUBJECTS = [
  'Lessons',
  'Food chains',
  'Fisheries',
  'Populations',
  'Evolution',
  'Behaviour',
  'Classics',
  'Physics',
];

/** Reading every file in full would take most of a second. Ours keep these fields to a line each. */
function entryOf([key, text]: [string, string]): Entry {
  const lines = text.matchAll(/^(name|description|subject): (["']?)(.*)\2$/gm);
  return { key, ...Object.fromEntries(Array.from(lines, ([, field, , value]) => [field, value])) };
}

const ENTRIES = [...BUNDLED]
  .map(entryOf)
  .sort((a, b) => Number(b.key === DEFAULT_SCENARIO) - Number(a.key === DEFAULT_SCENARIO));

const subjectOf = ({ subject = 'More' }: Entry): string => subject;

/** The bundled scenarios, by subject. */
export const SHELVES: readonly (readonly [string, readonly Entry[]])[] = [
  ...new Set([...SUBJECTS, ...ENTRIES.map(subjectOf)]),
]
  .map((subject) => [subject, ENTRIES.filter((entry) => subjectOf(entry) === subject)] as const)
  .filter(([, entries]) => entries.length > 0);
