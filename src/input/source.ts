import { InputError, type Problem } from './errors.ts';

/** A named text, which can say where in it a problem lies. */
export class Source {
  readonly name: string;
  readonly text: string;
  #lineStarts?: number[];

  constructor(name: string, text: string) {
    this.name = name;
    this.text = text;
  }

  problem(offset: number, message: string): Problem {
    if (offset < 0) return { file: this.name, line: 0, column: 0, message };
    this.#lineStarts ??= [0, ...Array.from(this.text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)];
    const line = this.#lineStarts.findLastIndex((start) => start <= offset);
    return { file: this.name, line: line + 1, column: offset - this.#lineStarts[line] + 1, message };
  }

  refuse(offset: number, message: string): never {
    throw new InputError([this.problem(offset, message)]);
  }
}

/** A value with the offset that it was read from, so that a later problem with it has a line. */
export class Located<Value = unknown> {
  readonly value: Value;
  readonly offset: number;

  constructor(value: Value, offset: number) {
    this.value = value;
    this.offset = offset;
  }
}

/** A file format other than YAML. */
export interface TextFormat {
  /** Endings, such as `.phi`, that mean this format whatever the text looks like. */
  readonly extensions: readonly string[];
  /** Whether a text, which has no byte-order mark, starts as this format does. */
  recognises(text: string): boolean;
  /** Returns the scenario as YAML would give it. Any value or map key may be `Located`. */
  read(source: Source): unknown;
}
