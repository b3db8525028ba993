import type { Clock } from '../../../model/clock.ts';
import type { Dice } from '../../../numerics/dice.ts';

/** The random draws that a resolver asks for. */
export class ResolverDraws {
  readonly #clock: Clock;
  #latest?: { readonly tick: number; readonly stream: Dice; readonly byPurpose: Map<string, Dice> };

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** These go by their order within the tick. */
  next(): number {
    return this.#ofTick.stream.next();
  }

  forPair(firstId: number, secondId: number, purpose: string): number {
    const { byPurpose } = this.#ofTick;
    if (!byPurpose.has(purpose)) byPurpose.set(purpose, this.#clock.dice(`lot for ${purpose}`));
    return (byPurpose.get(purpose) as Dice).pairRoll(firstId, secondId);
  }

  get #ofTick(): { readonly stream: Dice; readonly byPurpose: Map<string, Dice> } {
    const { tick } = this.#clock;
    if (this.#latest?.tick !== tick)
      this.#latest = { tick, stream: this.#clock.dice('resolver'), byPurpose: new Map() };
    return this.#latest;
  }
}
