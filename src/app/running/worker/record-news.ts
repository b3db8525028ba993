// A run's start and its history may be large, and each edit adds little, so a record leaves out what the last one had.
import type { Replay } from '../../../storage/replay.ts';
import type { RunRecord } from './protocol.ts';

interface ReplayNews extends Partial<Pick<Replay, 'origin'>>, Pick<Replay, 'tick'> {
  /** How many of the last history's changes still stand. */
  readonly kept: number;
  readonly added: Replay['history'];
}

export interface RecordNews extends Omit<RunRecord, 'replays'> {
  readonly replays: readonly ReplayNews[];
}

/** For the worker. `last` is the whole of the record that it last sent. */
export function newsOf(record: RunRecord, last: RunRecord): RecordNews {
  const replays = record.replays.map(({ origin, history, tick }, side) => {
    const old = last.replays.at(side);
    let kept = 0;
    while (kept < history.length && history[kept] === old?.history[kept]) kept++;
    return { origin: origin === old?.origin ? undefined : origin, kept, added: history.slice(kept), tick };
  });
  return { ...record, replays };
}

/** For the page, which must have been given all the news. */
export function withNews(news: RecordNews, last: RunRecord): RunRecord {
  const replays = news.replays.map(({ origin, kept, added, tick }, side) => {
    const old = last.replays[side];
    return { origin: origin ?? old.origin, history: kept > 0 ? old.history.slice(0, kept).concat(added) : added, tick };
  });
  return { ...news, replays };
}
