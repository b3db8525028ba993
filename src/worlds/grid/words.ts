import { quote, suggest } from '../../input/names.ts';
import { Located, type Source } from '../../input/source.ts';

/** Takes the words of a text one at a time, whatever lines they are on. */
export class Words {
  /** Where the last word taken ends. */
  offset = 0;
  readonly #source: Source;
  readonly #words: Iterator<RegExpExecArray, undefined>;
  #next?: RegExpExecArray;

  constructor(source: Source) {
    this.#source = source;
    this.#words = source.text.matchAll(/\S+/g);
    this.#next = this.#words.next().value;
  }

  get remain(): boolean {
    return this.#next !== undefined;
  }

  /** Refuses a word to which `meaning` gives none. `choices` are the words to suggest in its place. */
  take<Value>(
    expected: string,
    meaning: (word: string) => Value | undefined,
    choices?: readonly string[],
  ): Located<Value> {
    if (!this.#next) return this.#source.refuse(this.offset, `expected ${expected}, but the file ends here`);
    const { 0: word, index } = this.#next;
    const value = meaning(word);
    if (value === undefined) {
      const mend = choices ? `; ${suggest(word, choices)}` : '';
      return this.#source.refuse(index, `expected ${expected}, but found ${quote(word)}${mend}`);
    }
    this.offset = index + word.length;
    this.#next = this.#words.next().value;
    return new Located(value, index);
  }
}
