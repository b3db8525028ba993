import { messageOf } from '../../../input/errors.ts';
import type { Change, DatedChange } from '../../../model/change.ts';
import type { Listener } from '../../../model/events.ts';
import { RunError } from '../../../model/run-error.ts';
import type { Scenario } from '../../../model/scenario.ts';
import type { PSimulator } from '../../../model/simulator.ts';
import type { Snapshot } from '../../../model/snapshot.ts';
import type { Registry } from '../../../scenario/registry.ts';
import { driftMessage, driftOf } from '../../../storage/drift.ts';
import type { Link } from '../../../storage/link.ts';
import { latestScenario, type Replay } from '../../../storage/replay.ts';
import { Checkpoints } from './checkpoints.ts';
import type { Lineage } from './lineage.ts';
import type { Plottable } from './protocol.ts';
import { Replayer } from './replayer.ts';
import { Series } from './series.ts';
import { newSpreads } from './spreads.ts';

/** Animals. A copy of more would hold an edit up. */
const MOST_COPIED_AT_ONCE = 200_000;

/** What has been worked out about a run, and could be again by replaying it. */
export interface Knowledge {
  readonly series: Series;
  readonly spreads: Series;
  readonly checkpoints: Checkpoints;
}

export const knowledgeFrom = (snapshots: readonly Snapshot[]): Knowledge => ({
  series: new Series(),
  spreads: newSpreads(),
  checkpoints: new Checkpoints(snapshots),
});

/**
 * One run, which can be taken to any tick that it has reached: by the nearest snapshot, and replay
 * from there. Running on from the past replays what was done; changing the past discards its future.
 */
export class Timeline implements Knowledge {
  /** The furthest tick reached. */
  horizon: number;
  readonly series: Series;
  readonly spreads: Series;
  readonly checkpoints: Checkpoints;
  listener: Listener = () => {};
  /** Says that the link that was opened arrived at another hash, until that has been reported. */
  drift?: string;
  /** The link that is being replayed, until it arrives or its past is changed. */
  #link?: Link;
  readonly #origin: Scenario;
  readonly #registry: Registry;
  #history: readonly DatedChange[];
  #present: Replayer;
  /** Replays the ticks that the series lacks. It is null if that has failed. */
  #filler?: Replayer | null;
  /** A copy of the present moment, until the tank moves on or is changed. */
  #copy?: Snapshot;

  /** Stands as near to `tick` as what is known allows. It takes that knowledge over. */
  constructor(
    replay: Replay | Link,
    registry: Registry,
    known: Knowledge = knowledgeFrom([]),
    tick: number = replay.tick,
  ) {
    this.#link = 'release' in replay ? replay : undefined;
    this.#origin = replay.origin;
    this.#registry = registry;
    this.#history = replay.history;
    this.horizon = replay.tick;
    this.series = known.series;
    this.spreads = known.spreads;
    this.checkpoints = known.checkpoints;
    this.#present = this.#load(this.checkpoints.latestUpTo(tick));
    this.#arrive();
  }

  get simulator(): PSimulator {
    return this.#present.simulator;
  }

  /** Gives the series' key for each of the present species and measures. */
  get lineage(): Lineage {
    return this.#present.lineage;
  }

  get plottables(): readonly Plottable[] {
    return this.#present.plottables;
  }

  get tick(): number {
    return this.simulator.ticks;
  }

  get replay(): Replay {
    return { origin: this.#origin, history: this.#history, tick: this.horizon };
  }

  /** The scenario in force at the horizon. */
  get latestScenario(): Scenario {
    const { history, scenario } = this.simulator;
    return history.length === this.#history.length ? scenario : latestScenario(this.replay);
  }

  /** The series lacks some ticks, as after a save is opened. */
  get hasGap(): boolean {
    return this.#filler !== null && this.series.knownUntil <= this.horizon;
  }

  step(): void {
    this.simulator.tick();
    this.horizon = Math.max(this.horizon, this.tick);
    this.checkpoints.offer(this.simulator);
    try {
      this.#arrive();
    } catch (error) {
      throw this.#link ? new Error(driftMessage(this.#link, `at tick ${this.tick}, ${messageOf(error)}`)) : error;
    }
  }

  /** Replays one tick towards closing the gap. */
  fill(): void {
    try {
      const start = this.checkpoints.latestUpTo(this.series.knownUntil - 1);
      if (!this.#filler || this.#filler.simulator.ticks < (start?.state.tick ?? 0)) this.#filler = this.replayer(start);
      else this.#filler.simulator.tick();
      this.checkpoints.offer(this.#filler.simulator);
      this.#filler.arrive(this.#history, this);
      if (!this.hasGap) this.#filler = undefined;
    } catch {
      // The past may need a resolver that is not at hand. The run goes on without those plots.
      this.#filler = null;
    }
  }

  /** Jumps as near to a tick as the snapshots allow, but never past it. `step` does the rest. */
  approach(tick: number): void {
    const snapshot = this.checkpoints.latestUpTo(tick);
    if (tick >= this.tick && (snapshot?.state.tick ?? 0) <= this.tick) return;
    this.#present = this.#load(snapshot);
    this.#arrive();
  }

  /** One that is refused, or fails, changes nothing. */
  apply(change: Change): void {
    const { tick } = this;
    try {
      this.simulator.apply(change);
    } catch (error) {
      if (!(error instanceof RunError)) throw error;
      // A formula has failed with the change half made.
      this.#present = this.#load(this.checkpoints.latestUpTo(tick));
      for (this.#arrive(); this.tick < tick; ) this.step();
      throw error;
    }
    this.forgetFuture();
  }

  /** Takes back the changes made since a snapshot of this tick. */
  rollBack(snapshot: Snapshot): void {
    this.#present = this.#load(snapshot);
    this.forgetFuture();
  }

  /** After a step has thrown: ends the run at its last whole tick, and approaches that. */
  abandon(tick: number): void {
    this.#history = this.simulator.history.filter((change) => change.tick <= tick);
    this.#cut(tick);
    this.#present = this.#load(this.checkpoints.latestUpTo(tick));
    this.#arrive();
  }

  forgetFuture(): void {
    this.#history = [...this.simulator.history];
    this.#cut(this.tick);
    this.#arrive();
  }

  /** The present moment, unless copying it would hold the page up or it cannot be copied. */
  quickSnapshot(): Snapshot | undefined {
    try {
      if (this.simulator.count <= MOST_COPIED_AT_ONCE) this.#copy ??= this.simulator.snapshot();
    } catch {
      // A resolver has spoilt this moment. The next tick says how.
    }
    return this.#copy;
  }

  /** A copy of what is known, the present moment included. */
  knowledge(): Knowledge {
    const known = copyOf(this, this.replay);
    const present = this.quickSnapshot();
    if (present) known.checkpoints.add(present);
    return known;
  }

  /** A second simulator of this run, which nobody watches. */
  replayer(start: Snapshot | undefined, listener?: Listener): Replayer {
    return new Replayer(this.#origin, this.#registry, start, listener);
  }

  #cut(tick: number): void {
    this.#link = undefined;
    if (this.#filler && this.#filler.simulator.ticks >= tick) this.#filler = undefined;
    this.checkpoints.cut(tick, this.#history.length);
    if (tick < this.horizon) for (const each of [this.series, this.spreads]) each.cut(tick);
    this.horizon = tick;
  }

  #load(snapshot: Snapshot | undefined): Replayer {
    return this.replayer(snapshot, (event) => this.listener(event));
  }

  #arrive(): void {
    this.#copy = undefined;
    this.#present.arrive(this.#history, this);
    if (this.#link?.tick !== this.tick) return;
    this.drift = driftOf(this.#link, this.simulator.hash());
    this.#link = undefined;
  }
}

/** A copy of as much as is known of a run's first part. */
export function copyOf(known: Knowledge, { tick, history }: Pick<Replay, 'tick' | 'history'>): Knowledge {
  const [series, spreads, checkpoints] = [known.series.copy(), known.spreads.copy(), known.checkpoints.copy()];
  for (const each of [series, spreads]) each.cut(tick + 1);
  checkpoints.cut(tick, history.length);
  return { series, spreads, checkpoints };
}
