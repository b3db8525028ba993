import { formatCount } from '../../input/limits.ts';
import { horizonOf } from '../running/records.ts';
import type { Ask } from '../running/run-client.ts';
import type { Target } from '../running/worker/protocol.ts';
import type { Parts } from './parts.ts';

/** Moving through a run's time. */
export class Transport {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  start(): Promise<unknown> {
    return this.#parts.queue.add(() => this.#play());
  }

  /** It goes ahead of the queue too, where an action may be waiting for a long replay. */
  pause(): Promise<unknown> {
    const { store, queue } = this.#parts;
    this.#halt();
    return queue.add(() => store.state.phase === 'running' && this.#halt());
  }

  toggle(): Promise<unknown> {
    return this.#parts.queue.add(() => (this.#parts.store.state.phase === 'running' ? this.#halt() : this.#play()));
  }

  /** Forward, or with -1 back. */
  step(way: 1 | -1 = 1): Promise<unknown> {
    const { store, queue } = this.#parts;
    const ticks = way * store.state.stepSize;
    return queue.add(() => {
      this.#forgetNotice();
      return this.#move((host) => host.step(ticks));
    });
  }

  seek(tick: number): Promise<unknown> {
    const { store, queue } = this.#parts;
    store.set({ status: { ...store.state.status, target: tick } });
    return queue.addLatest('seek', () => this.#move((host) => host.seek(tick)));
  }

  /** As `seek`, and like Start it clears any old notice. */
  runTo(tick: number): Promise<unknown> {
    this.#parts.queue.add(() => this.#forgetNotice());
    return this.seek(tick);
  }

  setRate(rate: number): Promise<unknown> {
    const { store, client, queue } = this.#parts;
    store.set({ rate });
    return queue.add(() => store.state.phase === 'running' && client.command((host) => host.play(rate)));
  }

  /** Starts the run again from the text. */
  reset(): Promise<unknown> {
    const { store, client, queue, steps, loader } = this.#parts;
    const restart = async (reached: number): Promise<void> => {
      const { scenario, problems } = await loader.open({ text: store.state.project.text });
      if (scenario && reached > 0) store.inform(`Reset, after ${formatCount(reached)} ticks.`, { offer: 'undo' });
      if (scenario) return;
      store.set({ problems, panel: 'yaml' });
      store.complain('The scenario has problems. Mend them, or undo, and then reset.');
    };
    return queue.add(async () => {
      const record = await client.remember(false);
      const untouched = horizonOf(record) === 0 && !record.fork && record.replays[0]?.history.length === 0;
      // A second press must not stand between Undo and the run that the first one ended.
      if (untouched && store.state.problems.length === 0 && !(await client.call((host) => host.needsReset())))
        await this.#halt();
      else await steps.take('Reset', () => restart(horizonOf(record)), { quiet: true });
    });
  }

  select(selected: Target | undefined): void {
    this.#parts.store.set({ selected, following: selected !== undefined });
    this.#parts.client.refresh();
  }

  async #move(ask: Ask<void>): Promise<void> {
    const { store, client, steps } = this.#parts;
    // An edit at another tick may cost the future, so Undo must lead back to just before it.
    steps.endBurst();
    if (store.signal('seek')) await client.command(ask);
  }

  #play(): Promise<void> {
    this.#forgetNotice();
    return this.#parts.loader.play();
  }

  async #halt(): Promise<void> {
    const { store, client } = this.#parts;
    if (store.signal('pause')) await client.command((host) => host.halt()).catch(() => {});
  }

  /** Once the run goes on, the news of why it stood still is old. */
  #forgetNotice(): void {
    const { store } = this.#parts;
    const { phase, notice } = store.state;
    if (phase === 'failed' || (notice?.bad === false && !notice.lasting)) store.set({ notice: undefined });
  }
}
