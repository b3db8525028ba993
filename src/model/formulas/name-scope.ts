import type { Arguments, Callable, Scope } from '../../formula/scope.ts';
import { leafTerm } from '../../formula/term.ts';
import { FormulaError, type Token } from '../../formula/tokens.ts';
import type { Subject } from '../../input/field.ts';
import { fold, match, quote, suggest } from '../../input/names.ts';
import type { Expression, Party, Reference } from './references.ts';
import type { Context } from './site.ts';
import { type Call, functionKey } from './tank-functions.ts';
import { onlyParameters, unknownFunction, unknownValue, whose } from './unknown-names.ts';
import type { Value, Vocabulary, Words } from './vocabulary.ts';

const OF_ROWS: readonly Reference['kind'][] = ['animal', 'trait', 'variable', 'patch', 'place', 'inside', 'near'];

const expressionOf = (reference: Reference): Expression => leafTerm(reference, !OF_ROWS.includes(reference.kind));

/** What names mean in one context. */
export class NameScope implements Scope<Reference> {
  readonly #vocabulary: Vocabulary;
  readonly #context: Context;

  constructor(vocabulary: Vocabulary, context: Context) {
    this.#vocabulary = vocabulary;
    this.#context = context;
  }

  /** The values that need no owner. */
  values(): Value[] {
    return this.#wordLists().flatMap((words) => [...words.values()].filter((word) => this.#mayUse(word)));
  }

  /** The values that an animal has: one of a species, or of any. */
  valuesOf(species: string | undefined): Value[] {
    return this.#animalWordLists(species).flatMap((words) => [...words.values()]);
  }

  value(name: Token, owner?: Token): Expression {
    const { party, species } = this.#party(owner);
    const word = this.#find(name, owner ? this.#animalWordLists(species) : this.#wordLists());
    if (word) return expressionOf(word.reference(party));
    const [known, context] = owner
      ? [this.valuesOf(species), { ...this.#context, subject: 'animal' as const, species }]
      : [this.values(), this.#context];
    throw new FormulaError(name, unknownValue(name.text, known, context, this.#vocabulary));
  }

  function(name: Token, owner?: Token): Callable<Reference> {
    const { party } = this.#party(owner);
    const { subject } = this.#context;
    const known = this.#vocabulary.functions.get(functionKey(name.text));
    const refuse = (message: string): never => {
      throw new FormulaError(name, message);
    };
    if (owner && !known?.askedBy)
      refuse(`only near and inside can be asked of an animal; remove ${quote(`${owner.text}.`)}`);
    if (!known) return refuse(unknownFunction(name.text, !!this.#find(name, this.#wordLists()), this.#vocabulary));
    if (subject === 'parameters') refuse(`${onlyParameters(name.text)}; remove it`);
    if (known.askedBy && !owner && !known.askedBy.includes(subject)) {
      refuse(whose(name.text, `${known.name}(…)`, this.#context, this.#vocabulary));
    }
    const asker = owner ? 'animal' : subject;
    return { usage: known.usage, read: (values) => expressionOf(known.read(this.#call(values, asker, party))) };
  }

  roll(name: Token, nth: number): Expression {
    const { subject, parties, place, lifelong } = this.#context;
    if (subject === 'parameters') throw new FormulaError(name, `${onlyParameters(name.text)}; remove it`);
    const by = subject === 'tank' || subject === 'place' ? 'nobody' : parties.length > 0 ? 'pair' : subject;
    return leafTerm({ kind: 'roll', purpose: `draw ${nth} of ${place}`, lifelong, by }, by === 'nobody');
  }

  /** Nearest first, so that inside a summary a member's own names hide the measures'. */
  #wordLists(): Words[] {
    const { parameters, tank, patch, place, measures } = this.#vocabulary;
    const { subject, species } = this.#context;
    if (subject === 'parameters') return [parameters];
    const bySubject = { patch: [patch], place: [place], tank: [], pair: [] };
    const own = subject === 'animal' ? this.#animalWordLists(species) : bySubject[subject];
    return [...own, parameters, tank, measures];
  }

  #animalWordLists(species: string | undefined): Words[] {
    return [this.#vocabulary.variablesOf(species), this.#vocabulary.animal];
  }

  #find({ text }: Token, lists: readonly Words[]): Value | undefined {
    const key = fold(text);
    return lists.map((words) => words.get(key)).find((word) => word && this.#mayUse(word));
  }

  #mayUse(word: Value): boolean {
    const reference = word.reference('first');
    return reference.kind !== 'measure' || reference.index < this.#context.measures;
  }

  #party(owner: Token | undefined): { party: Party; species?: string } {
    if (!owner) return { party: 'first' };
    const { subject, parties } = this.#context;
    const nth = parties.findIndex(({ name }) => fold(name) === fold(owner.text));
    if (nth >= 0) return { party: nth === 0 && subject === 'pair' ? 'first' : 'second', species: parties[nth].species };
    const isSpecies = match(owner.text, this.#vocabulary.species) !== undefined;
    const owners = parties.map(({ name }) => `"${name}."`).join(' or ');
    const mend = owners ? `write ${owners}` : isSpecies ? `write mean(${owner.text}, …)` : 'remove it and its dot';
    throw new FormulaError(owner, `there is no name ${quote(owner.text)} that a dot may follow; ${mend}`);
  }

  #call(values: Arguments<Reference>, subject: Subject, party: Party): Call {
    const named = (what: string, all: readonly string[], ifNone?: string): string => {
      const token = values.name();
      const name = match(token.text, all);
      if (name !== undefined) return name;
      const spaced = all.find((each) => each.toLowerCase().startsWith(`${token.text.toLowerCase()} `));
      const mend = spaced
        ? `put a name with spaces in quotation marks, as "${spaced}"`
        : suggest(token.text, all, ifNone);
      throw new FormulaError(token, `there is no ${what} ${quote(token.text)}; ${mend}`);
    };
    const about = (species: string): NameScope =>
      new NameScope(this.#vocabulary, { ...this.#context, subject: 'animal', species, parties: [] });
    return {
      subject,
      party,
      more: values.more,
      word: () => values.name().text,
      formula: (species) => values.formula(species === undefined ? this : about(species)),
      species: () => named('species', this.#vocabulary.species),
      zone: () => named('zone', this.#vocabulary.zones, 'add it under "zones:"'),
    };
  }
}
