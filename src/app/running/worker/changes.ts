// The changes that an edit makes, and what they become in tank B.

import { type Change, changedBy, type DatedChange, revisionTo } from '../../../model/change.ts';
import { type Scenario, speciesNamesOf } from '../../../model/scenario.ts';
import type { PSimulator } from '../../../model/simulator.ts';
import { sameLiveParts } from '../../../scenario/compare.ts';
import { latestScenario, type Replay } from '../../../storage/replay.ts';
import { carryChoice } from './carry.ts';
import type { Fork } from './protocol.ts';

/** The scenario in force once some of a replay's changes have been made. */
export const scenarioAfter = (replay: Replay, changes: number): Scenario =>
  latestScenario({ ...replay, history: replay.history.slice(0, changes) });

/** B's history: A's, but with B's resolver from the fork on, and without the removals, whose animals B may lack. */
export function rivalHistory(replay: Replay, fork: Fork): DatedChange[] {
  let { resolver } = fork;
  let names = speciesNamesOf(scenarioAfter(replay, fork.changes));
  const later = replay.history.slice(fork.changes).flatMap((change): DatedChange[] => {
    if (change.type === 'resolver' || change.type === 'remove') return [];
    if (change.type !== 'revise') return [change];
    resolver = carryChoice(resolver, names, speciesNamesOf(change));
    names = speciesNamesOf(change);
    return [{ ...change, resolver }];
  });
  const swap = { type: 'resolver', resolver: fork.resolver, tick: fork.tick } as const;
  return [...replay.history.slice(0, fork.changes), swap, ...later];
}

/** A slider makes many changes, so a new value alone is kept as just that. */
export function changeTo(wanted: Scenario, scenario: Scenario): Change {
  const settings = [...(wanted.parameters ?? [])]
    .filter(([name, { value }]) => scenario.parameters?.has(name) && scenario.parameters.get(name)?.value !== value)
    .map(([name, { value }]): Change => ({ type: 'parameter', name, value }));
  const [only] = settings;
  return settings.length === 1 && sameLiveParts(changedBy(scenario, only), wanted) ? only : revisionTo(wanted);
}

/** A change to A, as B takes it. */
export function forRival(change: Change, { scenario }: PSimulator): Change {
  if (change.type !== 'revise' || !scenario.resolver) return change;
  return { ...change, resolver: carryChoice(scenario.resolver, speciesNamesOf(scenario), speciesNamesOf(change)) };
}
