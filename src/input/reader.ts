import { InputError, type Problem } from './errors.ts';
import type { Field } from './field.ts';
import { NO_FIELD, NO_VALUE, notFields, splitNumber, unseparated } from './misshapen.ts';
import { fold, quote, suggest } from './names.ts';
import { readScalar, Slip } from './scalars.ts';
import { type Entry, type Place, Tree, treeOf } from './tree.ts';

/** After this many problems, more would not help. */
const MOST_PROBLEMS = 100;

/** Reads a value whose field has a `format` that means something to the caller. */
export type FormatReader = (tree: Tree, field: Field, name: string) => unknown;

/** Reads a tree as a schema describes it, forgiving what is plain and noting every other problem. */
export class Reader {
  readonly formats: Record<string, FormatReader> = {};
  readonly #problems: Problem[] = [];
  /** Values that a decimal comma has cut short, which has been reported. */
  readonly #cutShort = new Set<Tree>();

  /** `length` is that of the token at fault, if it is one of a formula's. */
  problem({ source, offset }: Place, message: string, length?: number): undefined {
    const problem = source.problem(offset, message);
    this.#problems.push(length && problem.line > 0 ? { ...problem, length } : problem);
    if (this.#problems.length >= MOST_PROBLEMS) this.finish();
  }

  /** Throws if there have been any problems. */
  finish(): void {
    if (this.#problems.length === 0) return;
    // An inherited slip is met once by each heir.
    const distinct = new Map(this.#problems.map((problem) => [JSON.stringify(problem), problem]));
    throw new InputError([...distinct.values()].sort((a, b) => a.line - b.line || a.column - b.column));
  }

  /** `name` is what messages call the value. After a problem, the result is not to be used. */
  read(tree: Tree, field: Field, name: string): unknown {
    if (this.#cutShort.has(tree)) return undefined;
    const custom = field.format && this.formats[field.format];
    return custom ? custom(tree, field, name) : this.readPlain(tree, field, name);
  }

  /** Reads by type alone. */
  readPlain(tree: Tree, field: Field, name: string): unknown {
    const { content } = tree;
    if (field.type === 'object' || field.type === 'map') {
      if (content.kind === 'map' || tree.empty) {
        return field.type === 'map' ? this.#map(tree, field, name) : this.#object(tree, field, name);
      }
      return this.problem(tree, notFields(tree, field, name));
    }
    if (field.type === 'array') return this.#array(tree, field.item as Field, name);
    if (content.kind !== 'scalar') return this.problem(tree, `${name} must be one value, but is a ${content.kind}`);
    if (content.value == null) return this.problem(tree, `${name} ${NO_VALUE}; give it one, or remove the line`);
    const value = readScalar(content.value, field);
    return value instanceof Slip ? this.problem(tree, `${name} ${value.message}`) : value;
  }

  #array(tree: Tree, item: Field, name: string): unknown[] | undefined {
    const { content } = tree;
    if (content.kind === 'list') return content.items.map((each) => this.read(each, item, name));
    if (!tree.empty) return [this.read(tree, item, name)];
    return item.type === 'object'
      ? []
      : this.problem(tree, `${name} ${NO_VALUE}; write [] for none, or remove the line`);
  }

  #map(tree: Tree, { key: keyField, item }: Field, name: string): Map<string, unknown> {
    const meaning = (entry: Entry): string | undefined => {
      const slip = entry.bare && unseparated(entry, item as Field);
      if (slip) return this.problem(entry, slip);
      const key = new Tree(entry, { kind: 'scalar', value: entry.key });
      return this.read(key, keyField as Field, name) as string | undefined;
    };
    const chosen = this.#inForce(tree, meaning, item?.type === 'unknown');
    const read = (key: string, entry: Entry): unknown => this.read(entry.value, item as Field, key);
    return new Map([...chosen].map(([key, entry]) => [key, read(key, entry)]));
  }

  #object(tree: Tree, { fields = new Map(), spellings }: Field, name: string): Record<string, unknown> {
    const chosen = this.#inForce(tree, (entry) =>
      fields.has(entry.key) ? entry.key : (spellings?.get(fold(entry.key)) ?? this.#stray(entry, fields, name)),
    );
    const result: Record<string, unknown> = {};
    for (const [key, field] of fields) {
      const given = chosen.get(key)?.value;
      // An explicit null takes back an inherited or earlier value.
      if (given && !(given.scalar === null && field.optional)) result[key] = this.read(given, field, key);
      else if (!field.optional) this.problem(tree, `${name} has no ${key}; add "${key}:"`);
      else if (field.default !== undefined) {
        const ready = typeof field.default !== 'object' && field.type !== 'unknown';
        result[key] = ready ? field.default : this.read(treeOf(field.default, tree), field, key);
      }
    }
    return result;
  }

  /** The entries that count, by the key that each turns out to mean. If values `mayBeLists`, `1,2` need not be 1.2. */
  #inForce(tree: Tree, meaning: (entry: Entry) => string | undefined, mayBeLists = false): Map<string, Entry> {
    const chosen = new Map<string, Entry>();
    tree.entries.forEach((entry, index) => {
      const split = entry.bare && !mayBeLists && splitNumber(tree.entries[index - 1], entry);
      if (split) this.#cutShort.add(tree.entries[index - 1].value);
      const key = split ? this.problem(entry, split) : meaning(entry);
      if (key === undefined) return;
      const earlier = chosen.get(key);
      if (!earlier || (earlier.inherited && !entry.inherited)) chosen.set(key, entry);
      else if (!entry.inherited) this.problem(entry, `${quote(key)} is given twice; remove or rename one`);
    });
    return chosen;
  }

  #stray(entry: Entry, fields: ReadonlyMap<string, Field>, name: string): undefined {
    const { key, value } = entry;
    // A block that others inherit from may go by any name.
    if (value.aliased && value.content.kind === 'map') return;
    const slip = entry.bare && unseparated(entry);
    return this.problem(entry, slip || `${name} ${NO_FIELD} ${quote(key)}; ${suggest(key, [...fields.keys()])}`);
  }
}
