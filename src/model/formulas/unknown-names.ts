// Says why a name means nothing where it stands, and what may have been meant.
import { NUMBER_FUNCTIONS } from '../../formula/functions.ts';
import { written } from '../../formula/tokens.ts';
import { fold, match, quote, suggest, suggestOr } from '../../input/names.ts';
import type { Context } from './site.ts';
import type { Vocabulary } from './vocabulary.ts';
import type { Word } from './words.ts';

/** What other languages call our functions. */
const OTHER_NAMES = new Map(
  Object.entries({ log: 'ln', average: 'mean', avg: 'mean', stdev: 'sd', rand: 'random', int: 'floor', total: 'sum' }),
);

const namesOf = (words: readonly Word[]): string[] => words.map(({ name }) => name);

export const onlyParameters = (typed: string): string => `it may use only parameters, and ${quote(typed)} is not one`;

/** For what only an animal has, where the formula is about none or about two. `use` is how it was written. */
export function whose(typed: string, use: string, { parties }: Context, { species }: Vocabulary): string {
  const mend =
    parties.length > 0
      ? parties.map(({ name }) => `${name}.${use}`).join(' or ')
      : `mean(${written(species[0])}, ${use})`;
  return `${quote(typed)} belongs to an animal; say whose, as ${mend}`;
}

function nearestValue(typed: string, names: readonly string[], { subject }: Context): string {
  const start = typed.toLowerCase();
  const longer = names.find((name) => [' ', '-'].some((gap) => name.toLowerCase().startsWith(start + gap)));
  if (longer) return `put a name with spaces or hyphens in quotation marks, as "${longer}"`;
  return suggestOr(typed, names, `add it under "parameters:"${subject === 'animal' ? ' or "variables:"' : ''}`);
}

/** `known` are the names that could have stood there. */
export function unknownValue(typed: string, known: readonly Word[], context: Context, vocabulary: Vocabulary): string {
  const key = fold(typed);
  const nearest = nearestValue(typed, namesOf(known), context);
  if (context.subject === 'parameters') return `${onlyParameters(typed)}; ${nearest}`;
  const alleles = vocabulary.allelesOf(context.species, typed);
  if (alleles && !vocabulary.measures.has(key) && !vocabulary.variablesOf(context.species).has(key)) {
    return `${quote(typed)} is a gene of alleles; name one, as ${written(alleles[0])}, for its number of copies`;
  }
  const ofAnimals = vocabulary.animal.has(key) || vocabulary.variablesOf(undefined).has(key);
  if (ofAnimals && context.subject === 'animal') {
    return `${context.species} has no variable ${quote(typed)}; add it under that species' "variables:" or "genes:"`;
  }
  if (ofAnimals && !vocabulary.measures.has(key)) return whose(typed, written(typed), context, vocabulary);
  if (vocabulary.measures.has(key)) {
    return `${quote(typed)} is a measure, which only stop and the measures below it may use; write its formula here`;
  }
  const species = match(typed, vocabulary.species);
  if (species !== undefined) {
    return `${quote(typed)} is a species; put it in a function, as count(${written(species)}) or highest(${written(species)}, age)`;
  }
  const zone = match(typed, vocabulary.zones);
  if (zone !== undefined) return `${quote(typed)} is a zone; write inside(${written(zone)})`;
  const usage = (NUMBER_FUNCTIONS.get(key) ?? vocabulary.functions.get(key))?.usage;
  return usage ? `${quote(typed)} is a function; write ${usage}` : `there is no name ${quote(typed)}; ${nearest}`;
}

export function unknownFunction(typed: string, isValue: boolean, vocabulary: Vocabulary): string {
  if (isValue) return `${quote(typed)} is not a function; to multiply, put * before the bracket`;
  const other = OTHER_NAMES.get(fold(typed));
  const names = [...NUMBER_FUNCTIONS.keys(), ...namesOf([...vocabulary.functions.values()])];
  return `there is no function ${quote(typed)}; ${other ? `did you mean ${quote(other)}?` : suggest(typed, names)}`;
}
