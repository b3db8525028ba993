import type { DatedChange } from '../../../model/change.ts';
import type { Listener } from '../../../model/events.ts';
import type { Scenario } from '../../../model/scenario.ts';
import { PSimulator } from '../../../model/simulator.ts';
import type { Snapshot } from '../../../model/snapshot.ts';
import type { Registry } from '../../../scenario/registry.ts';
import { catchUp } from '../../../storage/replay.ts';
import { DEFAULT_WANTED } from './default-run.ts';
import { Lineage } from './lineage.ts';
import { PAGE_ANIMALS, type Plottable } from './protocol.ts';
import type { Series } from './series.ts';
import { keysOf, plottablesOf, summaryOf } from './spreads.ts';

export const readingsOf = (simulator: PSimulator): (number | null)[] => [
  ...simulator.counts(),
  ...simulator.measures().values(),
];

/** What is plottable after some of the history, and the series' keys for it. */
interface Plotted {
  readonly changes: number;
  readonly all: readonly Plottable[];
  readonly keys: readonly string[];
}

/** A simulator on its way through a history, which knows the lineage of its species and measures. */
export class Replayer {
  readonly simulator: PSimulator;
  readonly lineage: Lineage;
  #followed = 0;
  #latest?: Plotted;

  constructor(origin: Scenario, registry: Registry, start?: Snapshot, listener?: Listener) {
    // The origin of a save or a link was last checked by whichever version wrote it.
    const checked = (): Scenario => (origin === DEFAULT_WANTED.scenario ? origin : registry.check(origin));
    this.simulator = new PSimulator(start ?? checked(), registry, PAGE_ANIMALS);
    this.lineage = new Lineage(origin);
    if (listener) this.simulator.listen(listener);
  }

  get plottables(): readonly Plottable[] {
    return this.#plotted.all;
  }

  get #plotted(): Plotted {
    if (this.#latest?.changes !== this.#followed) {
      const all = plottablesOf(this.simulator, this.lineage);
      this.#latest = { changes: this.#followed, all, keys: all.flatMap(keysOf) };
    }
    return this.#latest;
  }

  /** Makes the changes that are due at this tick, and notes the counts, measures and spreads. */
  arrive(history: readonly DatedChange[], known?: { readonly series: Series; readonly spreads: Series }): void {
    const { simulator, lineage } = this;
    catchUp(simulator, history);
    while (this.#followed < simulator.history.length) lineage.follow(simulator.history[this.#followed++]);
    // A replay finds what is known already, except at the last known tick, where the tank may have been changed since.
    if (!known || simulator.ticks < known.series.knownUntil - 1) return;
    const { all, keys } = this.#plotted;
    known.spreads.record(simulator.ticks, keys, () => all.flatMap((each) => summaryOf(simulator, each)));
    known.series.record(simulator.ticks, [...lineage.species.keys, ...lineage.measures.keys], () =>
      readingsOf(simulator),
    );
  }
}
