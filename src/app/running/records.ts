import { choicesIn, usesAnyResolver } from '../../model/resolvers-chosen.ts';
import { brings, takesPartIn } from '../../storage/replay.ts';
import type { RunRecord } from './worker/protocol.ts';

export const NO_RUN: RunRecord = { replays: [], tick: 0, revision: -1 };

export const horizonOf = ({ replays }: RunRecord): number => replays[0]?.tick ?? 0;

/** Whether any of some resolvers has a part in either tank. */
export const takesPart = ({ replays }: RunRecord, names: readonly string[]): boolean =>
  replays.some((replay) => takesPartIn(replay, names));

/** A run up to where any of some resolvers came into tank A. Tank B, if it has forked by then, is to be made anew. */
export function runBefore(record: RunRecord, names: readonly string[]): RunRecord {
  if (!takesPart(record, names)) return record;
  const [{ origin, history, tick: horizon }] = record.replays;
  if (usesAnyResolver(choicesIn(origin), names)) return NO_RUN;
  const first = history.findIndex((change) => brings(change, names));
  const [changes, end] = first < 0 ? [history.length, horizon] : [first, history[first].tick];
  return {
    ...record,
    replays: [{ origin, history: history.slice(0, changes), tick: end }],
    tick: Math.min(record.tick, end),
    fork: record.fork && record.fork.changes <= changes && record.fork.tick <= end ? record.fork : undefined,
  };
}
