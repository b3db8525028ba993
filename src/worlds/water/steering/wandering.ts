import { withRoom } from '../../../numerics/arrays.ts';
import type { Uses } from '../parts.ts';
import { Turner } from './turning.ts';

type Parts = Uses<'clock' | 'table' | 'traits' | 'velocities'>;

const lapseChance = (attentionSpan: number): number => 1 - attentionSpan / 100;

/** The turns that come by chance: a swimmer wobbles, and one whose attention lapses takes a uniform heading. */
export class Wandering {
  readonly #parts: Parts;
  readonly #turner = new Turner();
  /** The rows whose roll would make the least attentive lapse. */
  #candidates: Int32Array = new Int32Array(0);

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  wander(): void {
    if (this.#parts.traits.wobble.most() > 0) this.#wobble();
    this.#lapse();
  }

  #wobble(): void {
    const { clock, table, traits } = this.#parts;
    const { id } = table.columns;
    const { wobble, ballistic } = traits;
    const dice = clock.dice('wobble');
    for (let row = 0; row < table.count; row++) {
      if (wobble.at(row) > 0 && ballistic.at(row) === 0)
        this.#turner.turn(table.columns, row, wobble.at(row) * (2 * dice.roll(id[row]) - 1));
    }
  }

  #lapse(): void {
    const { clock, table, traits, velocities } = this.#parts;
    const { id } = table.columns;
    const { attentionSpan, ballistic } = traits;
    const highest = lapseChance(attentionSpan.least());
    if (highest <= 0) return;
    this.#candidates = withRoom(this.#candidates, table.capacity);
    const attention = clock.dice('attention');
    const turn = clock.dice('turn');
    const count = attention.choose(id, table.count, highest, this.#candidates);
    for (let i = 0; i < count; i++) {
      const row = this.#candidates[i];
      const lapses = ballistic.at(row) === 0 && attention.roll(id[row]) < lapseChance(attentionSpan.at(row));
      if (lapses) velocities.launch(row, 360 * turn.roll(id[row]));
    }
  }
}
