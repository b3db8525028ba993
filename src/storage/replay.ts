import { changedBy, type DatedChange } from '../model/change.ts';
import { choicesIn, usesAnyResolver } from '../model/resolvers-chosen.ts';
import type { Scenario } from '../model/scenario.ts';
import type { PSimulator } from '../model/simulator.ts';

/** A run told from its start. Replaying it gives the same state, bit for bit. */
export interface Replay {
  readonly origin: Scenario;
  readonly history: readonly DatedChange[];
  /** How far the run had gone. */
  readonly tick: number;
  /** The scenario as its author typed it, comments and all. */
  readonly text?: string;
}

/** Makes the changes of `history` that are now due and that the simulator has not yet had. */
export function catchUp(simulator: PSimulator, history: readonly DatedChange[]): void {
  for (let next = simulator.history.length; history[next]?.tick <= simulator.ticks; next++)
    simulator.apply(history[next]);
}

/** Runs on to a tick, making each change of `history` when it falls due. */
export function replayTo(simulator: PSimulator, history: readonly DatedChange[], tick: number): void {
  catchUp(simulator, history);
  while (simulator.ticks < tick) {
    simulator.tick();
    catchUp(simulator, history);
  }
}

/** The scenario in force once all of a replay's changes have been made. */
export function latestScenario({ origin, history }: Replay): Scenario {
  return history.reduce(changedBy, origin);
}

/** Whether a change brings in any of some resolvers. */
export const brings = (change: DatedChange, names: readonly string[]): boolean =>
  'resolver' in change && usesAnyResolver([change.resolver, 'controls' in change && change.controls?.schedule], names);

/** Whether any of some resolvers has a part in a run. */
export function takesPartIn(
  { origin, history }: Pick<Replay, 'origin' | 'history'>,
  names: readonly string[],
): boolean {
  return usesAnyResolver(choicesIn(origin), names) || history.some((change) => brings(change, names));
}
