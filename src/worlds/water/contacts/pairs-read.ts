import type { BoundResolver } from '../../../model/resolver.ts';
import type { Uses } from '../parts.ts';
import { FoodWeb } from './food-web.ts';

/** Two species' indices. */
export type SpeciesPair = readonly [number, number];

/** With more pairs than this, one search of everybody is cheaper than one for each. */
const FEW_PAIRS = 4;

/** Asks a resolver which species' contacts it reads, once for each resolver and list of species. */
export class PairsRead {
  readonly #parts: Uses<'species'>;
  #latest?: { readonly resolver: BoundResolver; readonly all: unknown; readonly pairs?: readonly SpeciesPair[] };
  #web?: FoodWeb;

  constructor(parts: Uses<'species'>) {
    this.#parts = parts;
  }

  /** Undefined unless the resolver only feeds. */
  webFor({ onlyFeeds }: BoundResolver): FoodWeb | undefined {
    if (!onlyFeeds) return undefined;
    const { all } = this.#parts.species;
    if (this.#web?.species !== all) this.#web = new FoodWeb(all);
    return this.#web;
  }

  /** Undefined unless it reads only a few, and leaves some out. */
  by(resolver: BoundResolver): readonly SpeciesPair[] | undefined {
    const { all } = this.#parts.species;
    const { reads } = resolver;
    if (!reads) return undefined;
    if (this.#latest?.resolver !== resolver || this.#latest.all !== all) {
      const pairs = all.flatMap((a) =>
        all.slice(a.index).flatMap((b): SpeciesPair[] => (reads(a.name, b.name) ? [[a.index, b.index]] : [])),
      );
      const few = pairs.length <= FEW_PAIRS && pairs.length < (all.length * (all.length + 1)) / 2;
      this.#latest = { resolver, all, pairs: few ? pairs : undefined };
    }
    return this.#latest.pairs;
  }
}
