import { decodeText } from '../../../input/decode.ts';
import { InputError, messageOf, type Problem } from '../../../input/errors.ts';
import { formatCount } from '../../../input/limits.ts';
import type { AnyResolver } from '../../../model/resolver.ts';
import type { Scenario } from '../../../model/scenario.ts';
import { scenarioFrom } from '../../../scenario/options.ts';
import { formatOf, parseText, sourceOf } from '../../../scenario/parse.ts';
import type { Registry } from '../../../scenario/registry.ts';
import { settled, startingCount } from '../../../scenario/settled.ts';
import { toYaml } from '../../../scenario/write.ts';
import { type ImportText, importCode, lineFailedAt } from './own-code.ts';
import { type OwnResolver, PAGE_ANIMALS } from './protocol.ts';
import { pageRegistry } from './reading.ts';

/** A scenario as its text gives it. */
export interface Wanted {
  readonly scenario: Scenario;
  readonly notes: readonly Problem[];
}

export function readText(text: string, registry: Registry, file = 'scenario'): Wanted {
  const notes: Problem[] = [];
  const scenario = scenarioFrom(parseText(text, file), { onNote: (note) => notes.push(note) }, registry);
  const total = startingCount(settled(scenario));
  if (total <= PAGE_ANIMALS) return { scenario, notes };
  throw new InputError(
    `${formatCount(total)} animals are more than the page's limit of ${formatCount(PAGE_ANIMALS)}; use fewer, or phish run`,
  );
}

const sameItems = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((item, nth) => item === b[nth]);

/** Reads the user's texts and code. A text is parsed once for its check and its use, and each resolver's code is run once. */
export class Reader {
  readonly #importText?: ImportText;
  readonly #byCode = new Map<string, AnyResolver>();
  #latest?: { readonly text: string; readonly wanted: Wanted } & Pick<Registry, 'resolvers' | 'latestInput'>;

  constructor(importText?: ImportText) {
    this.#importText = importText;
  }

  read(text: string, registry: Registry): Wanted {
    const { resolvers } = registry;
    const latest = this.#latest;
    if (latest?.text === text && sameItems(latest.resolvers, resolvers)) {
      registry.latestInput = latest.latestInput;
      return latest.wanted;
    }
    const wanted = readText(text, registry);
    this.#latest = { text, wanted, resolvers, latestInput: registry.latestInput };
    return wanted;
  }

  /** A file as YAML. If it is YAML already, the text is given even if it has problems. */
  translate(bytes: Uint8Array, file: string): string {
    const text = decodeText(bytes, file);
    if (!formatOf(sourceOf(text, file))) return text.replace(/\r\n?/g, '\n');
    return toYaml(readText(text, pageRegistry(), file).scenario);
  }

  async registryOf(own: readonly OwnResolver[]): Promise<Registry> {
    return pageRegistry(await Promise.all(own.map(({ code }) => this.#load(code))));
  }

  /** The name of the resolver that some code makes, or why it makes none. */
  async nameOf(code: string): Promise<string | Pick<Problem, 'line' | 'message'>> {
    try {
      return (await this.#load(code)).name;
    } catch (error) {
      return { line: await lineFailedAt(error, code), message: messageOf(error) };
    }
  }

  async #load(code: string): Promise<AnyResolver> {
    const resolver = this.#byCode.get(code) ?? (await importCode(code, this.#importText));
    this.#byCode.set(code, resolver);
    return resolver;
  }
}
