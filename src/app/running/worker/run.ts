import { type Change, type DatedChange, revisionTo } from '../../../model/change.ts';
import { type ResolverChoice, type Scenario, speciesNamesOf, underWay } from '../../../model/scenario.ts';
import type { Snapshot } from '../../../model/snapshot.ts';
import { sameData, sameLiveParts } from '../../../scenario/compare.ts';
import type { Registry } from '../../../scenario/registry.ts';
import { carryChoice } from './carry.ts';
import { changeTo, forRival, rivalHistory, scenarioAfter } from './changes.ts';
import type { Chosen, Fork } from './protocol.ts';
import { copyOf, Timeline } from './timeline.ts';

/** One tank, or two after a fork, or none while no scenario can start. */
export class Run {
  timelines: readonly Timeline[];
  fork?: Fork;
  readonly #registry: Registry;
  /** The tanks before the latest edit, and what that left. */
  #beforeEdits?: {
    readonly timelines: readonly Timeline[];
    readonly snapshots: readonly Snapshot[];
    readonly history: readonly DatedChange[];
  };

  constructor(registry: Registry, timelines: readonly Timeline[] = [], fork?: Fork) {
    this.#registry = registry;
    this.timelines = timelines;
    this.fork = fork;
    if (fork && timelines.length === 1) this.#split(fork);
  }

  /** It stands at tick 0, and nothing but its text has changed it. */
  get atStart(): boolean {
    const [first] = this.timelines;
    return (
      !this.fork &&
      first.tick === 0 &&
      first.simulator.history.every(({ type }) => type === 'revise' || type === 'parameter')
    );
  }

  /** It has been emptied, and holds nothing but what clicks have dropped since. */
  get emptied(): boolean {
    const [{ simulator }] = this.timelines;
    const isDropped = (species: string): boolean => simulator.scenario.species.get(species)?.dropOnClick === true;
    const last = simulator.history.findLast((change) => change.type !== 'place' || !isDropped(change.animal.species));
    return (
      last?.type === 'clear' && [...simulator.census()].every(([species, count]) => count === 0 || isDropped(species))
    );
  }

  /** Changes one tank, or both. A change in the past ends the future of both, and brings a later fork to this tick. */
  apply(change: Change, side?: number): void {
    const [left, right] = this.timelines;
    if (this.fork && left.tick < this.fork.tick) {
      // The tanks are still alike, so this one tells whether the change is refused.
      right.apply(change);
      const names = speciesNamesOf(scenarioAfter(left.replay, this.fork.changes));
      const resolver = carryChoice(this.fork.resolver, names, speciesNamesOf(left.simulator.scenario));
      left.forgetFuture();
      this.#split({ resolver, tick: left.tick, changes: left.simulator.history.length });
    }
    for (const [each, timeline] of this.timelines.entries()) {
      if (side !== undefined && side !== each) continue;
      timeline.apply(each > 0 ? forRival(change, timeline.simulator) : change);
    }
    for (const timeline of this.timelines) timeline.forgetFuture();
  }

  /** Whether tank A has a scenario's live parts, now and to its horizon. */
  follows(wanted: Scenario): boolean {
    const [{ simulator, latestScenario }] = this.timelines;
    return sameLiveParts(wanted, simulator.scenario) && sameLiveParts(wanted, latestScenario);
  }

  /**
   * Gives the tanks a scenario's live parts. That takes the place of the last edit if nothing has happened
   * since, so a half-typed limit, or a species that is cut and pasted, does no lasting harm.
   */
  follow(wanted: Scenario): void {
    const [{ simulator: before }] = this.timelines;
    const base = this.#beforeEdits;
    const replaces =
      base?.timelines === this.timelines &&
      base.history === this.#historyNow &&
      base.snapshots[0].state.tick === before.ticks &&
      sameData(speciesNamesOf(base.snapshots[0].scenario), speciesNamesOf(wanted));
    const { timelines } = this;
    const snapshots = replaces ? base.snapshots : timelines.flatMap((timeline) => timeline.quickSnapshot() ?? []);
    if (replaces) for (const [side, timeline] of timelines.entries()) timeline.rollBack(snapshots[side]);
    try {
      if (!this.follows(wanted)) this.apply(changeTo(wanted, timelines[0].simulator.scenario));
    } catch (error) {
      if (replaces) this.apply(revisionTo(before.scenario));
      throw error;
    } finally {
      this.#beforeEdits =
        snapshots.length === timelines.length ? { timelines, snapshots, history: this.#historyNow } : undefined;
    }
  }

  /** Gives the tank its scenario's own value of something that the schedule has set. Returns whether that was a change. */
  overrule(chosen: Chosen): boolean {
    const [{ simulator }] = this.timelines;
    const { parameters, resolver } = simulator.scenario;
    if (chosen === 'resolver') {
      if (!resolver || simulator.resolver?.use === resolver.use) return false;
      this.apply({ type: 'resolver', resolver }, 0);
    } else {
      const name = chosen.parameter;
      const value = parameters?.get(name)?.value;
      if (value === undefined || simulator.parameters().get(name)?.value === value) return false;
      this.apply({ type: 'parameter', name, value });
    }
    return true;
  }

  /** Splits the tank at this tick, or gives B another resolver from the fork on. A is not changed. The options name the latest species. */
  compareWith(choice: ResolverChoice): void {
    const [{ tick: now, simulator, replay, latestScenario }] = this.timelines;
    const { tick, changes } = this.fork ?? { tick: now, changes: simulator.history.length };
    const atFork = underWay(scenarioAfter(replay, changes));
    const carried = carryChoice(choice, speciesNamesOf(latestScenario), speciesNamesOf(atFork));
    const { resolver = carried } = this.#registry.check({ ...atFork, resolver: carried });
    this.#split({ tick, changes, resolver });
  }

  keep(side: number): void {
    this.timelines = [this.timelines[side]];
    this.fork = undefined;
  }

  /** It is another array after any change. */
  get #historyNow(): readonly DatedChange[] {
    return this.timelines[0].replay.history;
  }

  /** B may then be behind A. */
  #split(fork: Fork): void {
    const [left] = this.timelines;
    const { history } = left.replay;
    const shared = copyOf(left.knowledge(), { tick: fork.tick, history: history.slice(0, fork.changes) });
    const replay = { ...left.replay, history: rivalHistory(left.replay, fork) };
    this.timelines = [left, new Timeline(replay, this.#registry, shared, left.tick)];
    this.fork = fork;
  }
}
