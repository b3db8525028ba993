import type { PSimulator } from '../../../model/simulator.ts';
import type { Snapshot } from '../../../model/snapshot.ts';

/** For one tank. */
const BUDGET_BYTES = 64_000_000;
/** What a snapshot costs beside its arrays. */
const OVERHEAD_BYTES = 4000;

export function bytesOf({ state, history }: Snapshot): number {
  const arrays = [...Object.values(state.columns), ...Object.values(state.world)];
  const fixed = OVERHEAD_BYTES + 2 * state.memory.length + 8 * history.length + 200 * state.tallies.length;
  return arrays.reduce((bytes: number, part) => bytes + (typeof part === 'number' ? 0 : part.byteLength), fixed);
}

/** Evenly spaced snapshots within a fixed budget. When it is full, every other one goes. */
export class Checkpoints {
  #interval = 64;
  #kept = new Map<number, Snapshot>();
  #bytes = 0;

  constructor(snapshots: readonly Snapshot[] = []) {
    for (const snapshot of snapshots) this.#put(snapshot);
  }

  get bytes(): number {
    return this.#bytes;
  }

  /** Earliest first. */
  get all(): Snapshot[] {
    return [...this.#kept.values()].sort((a, b) => a.state.tick - b.state.tick);
  }

  /** Keeps the present moment, if one is due. */
  offer(simulator: PSimulator): void {
    const { ticks } = simulator;
    if (ticks % this.#interval !== 0 || this.#kept.has(ticks)) return;
    this.#put(simulator.snapshot());
    while (this.#bytes > BUDGET_BYTES) {
      this.#interval *= 2;
      this.#keep((tick) => tick > 0 && tick % this.#interval === 0);
    }
  }

  /** Keeps a snapshot although none is due. */
  add(snapshot: Snapshot): void {
    if (!this.#kept.has(snapshot.state.tick)) this.#put(snapshot);
  }

  latestUpTo(tick: number): Snapshot | undefined {
    let latest = -1;
    for (const kept of this.#kept.keys()) if (kept <= tick && kept > latest) latest = kept;
    return this.#kept.get(latest);
  }

  /** Forgets those after a tick, and any that hold more than the first `changes` of the history. */
  cut(tick: number, changes: number): void {
    this.#keep((kept, { history }) => kept <= tick && history.length <= changes);
  }

  copy(): Checkpoints {
    const copy = new Checkpoints();
    copy.#interval = this.#interval;
    copy.#kept = new Map(this.#kept);
    copy.#bytes = this.#bytes;
    return copy;
  }

  #put(snapshot: Snapshot): void {
    this.#kept.set(snapshot.state.tick, snapshot);
    this.#bytes += bytesOf(snapshot);
  }

  #keep(wanted: (tick: number, snapshot: Snapshot) => boolean): void {
    for (const [tick, snapshot] of this.#kept) {
      if (wanted(tick, snapshot)) continue;
      this.#kept.delete(tick);
      this.#bytes -= bytesOf(snapshot);
    }
  }
}
