import type { Change } from '../../../model/change.ts';
import type { ResolverChoice, Scenario } from '../../../model/scenario.ts';
import { sameLiveParts } from '../../../scenario/compare.ts';
import type { Registry } from '../../../scenario/registry.ts';
import type { Replay } from '../../../storage/replay.ts';
import { pendingChanges } from './pending.ts';
import type { Playback } from './playback.ts';
import type { Applying, Chosen } from './protocol.ts';
import type { Wanted } from './reader.ts';
import { pageRegistry } from './reading.ts';
import { Run } from './run.ts';
import { Timeline } from './timeline.ts';

const startOf = (origin: Scenario, registry: Registry): Run =>
  new Run(registry, [new Timeline({ origin, history: [], tick: 0 }, registry)]);

/** The run that the page shows, kept in step with the page's text. Every change to it goes through here. */
export class LiveRun {
  registry: Registry = pageRegistry();
  run: Run = new Run(this.registry);
  /** Goes up whenever the run is changed or replaced, but not as it merely runs. */
  revision = 0;
  /** What the page's text says, as last read without problems. */
  wanted?: Wanted;
  readonly #playback: Playback;
  readonly #onChange: (otherAnimals: boolean) => void;
  #lastPending?: { readonly wanted: Wanted; readonly replay: Replay; readonly names: readonly string[] };

  /** `onChange` is told whether an animal's side and id may now mean another animal. */
  constructor(playback: Playback, onChange: (otherAnimals: boolean) => void) {
    this.#playback = playback;
    this.#onChange = onChange;
  }

  /** What the text asks for that only a reset can give. It is worked out when it is wanted, and once for each edit. */
  get pending(): readonly string[] {
    const { wanted } = this;
    if (!wanted) return [];
    const [{ replay }] = this.run.timelines;
    const last = this.#lastPending;
    if (last?.wanted === wanted && last.replay.origin === replay.origin && last.replay.history === replay.history)
      return last.names;
    this.#lastPending = { wanted, replay, names: pendingChanges(replay, wanted.scenario) };
    return this.#lastPending.names;
  }

  /** The run has not begun, and would start just so from the text. */
  get atStart(): boolean {
    return this.run.atStart && this.pending.length === 0;
  }

  /** The tank's traits or resolver are not those of the text. */
  get outOfStep(): boolean {
    return !!this.wanted && !sameLiveParts(this.wanted.scenario, this.run.timelines[0].simulator.scenario);
  }

  start(wanted: Wanted, registry: Registry): void {
    this.replace(startOf(wanted.scenario, registry), registry, 0, wanted);
  }

  /** Left out, `wanted` is the run's latest scenario. */
  replace(run: Run, registry: Registry, tick: number, wanted?: Wanted): void {
    const [first] = run.timelines;
    this.run = run;
    this.registry = registry;
    this.wanted = wanted ?? (first && { scenario: first.latestScenario, notes: [] });
    this.changed(true);
    this.#playback.seek(tick);
  }

  /** Takes a new text, whose traits and resolver may apply from the next tick. With no run yet, it starts one. */
  async revise(wanted: Wanted, applying: Applying, chosen?: Chosen): Promise<void> {
    const last = this.wanted;
    if (!last) return this.start(wanted, this.registry);
    const playback = this.#playback;
    const differs = applying === 'always' || !sameLiveParts(last.scenario, wanted.scenario);
    if (applying !== 'never' && differs) await playback.rewound();
    this.wanted = wanted;
    try {
      if (applying !== 'never' && (differs || playback.tick === playback.horizon)) this.#followText();
    } catch (error) {
      this.wanted = last;
      throw error;
    }
    if (chosen && this.run.overrule(chosen)) this.changed();
  }

  async apply(change: Change, side?: number): Promise<void> {
    await this.#playback.rewound();
    this.run.apply(change, side);
    this.changed();
    // The future that has just gone may have held the edits that the text shows.
    this.#followText();
  }

  async compareWith(resolver: ResolverChoice): Promise<void> {
    await this.#playback.rewound();
    this.run.compareWith(resolver);
    this.changed();
  }

  keep(side: number): void {
    this.run.keep(side);
    this.changed(true);
  }

  changed(otherAnimals = false): void {
    this.revision++;
    this.#playback.use(this.run.timelines);
    this.#onChange(otherAnimals);
  }

  #followText(): void {
    const { scenario } = this.wanted as Wanted;
    if (!this.run.follows(scenario)) {
      try {
        this.run.follow(scenario);
      } catch (error) {
        // Species made for another tank or world can only wait for the reset.
        if (this.pending.length === 0) throw error;
        return;
      }
      this.changed();
    }
    const [{ horizon, simulator }] = this.run.timelines;
    // Some traits shape the start, so only a fresh start gives the run that the command line gives this text.
    if (horizon === 0 && simulator.history.length > 0 && this.atStart) {
      this.run = startOf(scenario, this.registry);
      this.changed();
    }
  }
}
