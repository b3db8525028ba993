import type { DatedChange } from '../../../model/change.ts';
import type { Scenario } from '../../../model/scenario.ts';
import { successors } from '../../../model/species-successors.ts';

/** Follows a list of names as it is revised. Each is known by a key that outlasts a renaming. */
class Names {
  /** The key of each present name, in order. */
  keys: readonly string[];
  /** The latest name of each key, deleted ones included. */
  readonly latest: Map<string, string>;
  /** Keeps these keys apart from another list's. No name holds a line break. */
  readonly #prefix: string;

  constructor(first: Iterable<string>, prefix: string) {
    this.#prefix = prefix;
    this.latest = new Map(Array.from(first, (name) => [prefix + name, name]));
    this.keys = [...this.latest.keys()];
  }

  revise(names: Iterable<string>): void {
    const after = [...names];
    const successor = successors(
      this.keys.map((key) => this.latest.get(key) as string),
      after,
    );
    const keys = after.map((name, index) => this.keys[successor.indexOf(index)] ?? this.#keyOfNew(name));
    for (const [index, key] of keys.entries()) this.latest.set(key, after[index]);
    this.keys = keys;
  }

  /** Its present name, unless it has been deleted. */
  nameOf(key: string): string | undefined {
    return this.keys.includes(key) ? this.latest.get(key) : undefined;
  }

  /** One that comes back is the same again. */
  #keyOfNew(name: string): string {
    const returning = [...this.latest].find(([, latest]) => latest === name)?.[0];
    const key = this.#prefix + name;
    return returning ?? (this.latest.has(key) ? `${key}\n${this.latest.size}` : key);
  }
}

/** Follows species and measures through a history. A first species' key is its first name. */
export class Lineage {
  readonly species: Names;
  readonly measures: Names;

  constructor(origin: Scenario, history: readonly DatedChange[] = []) {
    this.species = new Names(origin.species.keys(), '');
    this.measures = new Names(origin.measures?.keys() ?? [], '\n');
    for (const change of history) this.follow(change);
  }

  follow(change: DatedChange): void {
    if (change.type !== 'revise') return;
    this.species.revise(change.species.keys());
    if (change.controls) this.measures.revise(change.controls.measures?.keys() ?? []);
  }
}
