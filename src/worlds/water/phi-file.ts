import { Located, type Source, type TextFormat } from '../../input/source.ts';

const FIELDS = ['Speed', 'FoodCap', 'FoodValue', 'AttentionSpan', 'LifeSpan', 'Strength', 'Population', 'Color'];

/** The text of a `.phi` file as brackets, commas and what lies between them. */
class Tokens {
  readonly #source: Source;
  readonly #all: RegExpExecArray[];
  #next = 0;

  constructor(source: Source) {
    this.#source = source;
    this.#all = [...source.text.matchAll(/[(),]|[^(),\s][^(),]*/g)];
  }

  /** The offset of the next token. */
  get offset(): number {
    return this.#all[this.#next]?.index ?? this.#source.text.trimEnd().length;
  }

  get upcoming(): string | undefined {
    return this.#all[this.#next]?.[0].trimEnd();
  }

  take(pattern: RegExp, expected: string): string {
    const token = this.upcoming;
    if (token === undefined || !pattern.test(token)) {
      const found = token === undefined ? 'the end of the file' : `"${token.slice(0, 40)}"`;
      this.#source.refuse(this.offset, `expected ${expected}, but found ${found}`);
    }
    this.#next++;
    return token;
  }

  /** A comma and then a number. */
  number(name: string): Located<number> {
    this.take(/^,$/, `a comma and ${name}`);
    const { offset } = this;
    const value = Number(this.take(/^[-+]?(\d+(\.\d*)?|\.\d+)$/, `a number for ${name}`));
    return new Located(value, offset);
  }

  open(className: string): void {
    this.take(/^\($/, `"(class ${className}"`);
    this.take(new RegExp(`^class\\s+${className}$`, 'i'), `"class ${className}"`);
  }
}

/** A Windows COLORREF is 0x00BBGGRR. */
function cssColor(source: Source, { value, offset }: Located<number>): string {
  if (!Number.isInteger(value) || value < 0 || value > 0xffffff) {
    source.refuse(offset, `Color must be a whole number from 0 to 16777215, but is ${value}`);
  }
  return `#${[0, 8, 16].map((shift) => ((value >> shift) & 0xff).toString(16).padStart(2, '0')).join('')}`;
}

function read(source: Source): unknown {
  const tokens = new Tokens(source);
  tokens.open('PSimulator');
  const count = tokens.number('the count of species');
  const species = new Map<Located, unknown>();
  while (tokens.upcoming === ',') {
    tokens.take(/^,$/, 'a comma');
    tokens.open('PSpecies');
    tokens.take(/^,$/, 'a comma and a name');
    const { offset } = tokens;
    const name = new Located(tokens.take(/^[^(),]/, 'a name'), offset);
    const [speed, foodCap, foodValue, attentionSpan, lifeSpan, strength, population, color] = FIELDS.map((field) =>
      tokens.number(field),
    );
    tokens.take(/^\)$/, '")" after Color');
    species.set(name, {
      population,
      color: cssColor(source, color),
      speed: new Located(speed.value / 100, speed.offset),
      ...{ strength, attentionSpan, foodCap, foodValue, lifeSpan },
    });
  }
  tokens.take(/^\)$/, 'a comma and a species, or ")"');
  if (tokens.upcoming !== undefined) source.refuse(tokens.offset, 'there is text after the last ")"; remove it');
  if (species.size !== count.value) {
    source.refuse(
      count.offset,
      `the count says ${count.value} species, but ${species.size} follow; write ${species.size}`,
    );
  }
  return { rate: 15, species };
}

/** The species file of the original Phish. */
export const phiFormat: TextFormat = {
  extensions: ['.phi'],
  recognises: (text) => /^\s*\(\s*class\b/i.test(text),
  read,
};
