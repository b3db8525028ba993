import type { Environment } from '../environment.ts';
import { NO_RUN } from '../running/records.ts';
import type { RunClient } from '../running/run-client.ts';
import type { Applying, Chosen, OwnResolver, Reading, RunRecord, RunSource } from '../running/worker/protocol.ts';
import type { Store } from '../store.ts';

/** Gives the worker the project's text and code, and shows what it makes of them. All of it runs inside the queue. */
export class Loader {
  readonly #store: Store;
  readonly #client: RunClient;
  readonly #environment: Environment;

  constructor(store: Store, client: RunClient, environment: Environment) {
    this.#store = store;
    this.#client = client;
    this.#environment = environment;
  }

  /** Reads a text with the project's resolvers, and changes nothing. */
  check(text: string, own: readonly OwnResolver[] = this.#store.state.project.own): Promise<Reading> {
    return this.#client.call((host) => host.check(text, own));
  }

  /** Has the run follow the project's text, or start from it if there is none. */
  async read(applying: Applying, chosen?: Chosen): Promise<void> {
    const store = this.#store;
    const { project, scenario: before } = store.state;
    const reading = await this.#client.command((host) => host.revise(project.text, applying, chosen));
    const { problems, scenario = before } = reading;
    store.set({ problems, scenario });
    if (!before && scenario) await this.#arrive(reading);
    if (!scenario || scenario.rate === before?.rate) return;
    store.set({ rate: scenario.rate });
    if (store.state.phase === 'running') await this.#client.command((host) => host.play(scenario.rate));
  }

  /** Starts a new run, paused. If it is refused, the old one goes on. `accepted` goes before anything of it is shown. */
  async open(
    source: RunSource,
    accepted: (reading: Reading) => void = () => {},
    own: readonly OwnResolver[] = this.#store.state.project.own,
  ): Promise<Reading> {
    const reading = await this.#client.command((host) => host.open(source, own));
    if (!reading.scenario) return reading;
    accepted(reading);
    await this.#arrive(reading);
    return reading;
  }

  /** Brings back a run, paused, if one is given; and then reads the text without applying it. */
  async restore(run: RunRecord | undefined): Promise<void> {
    const { own } = this.#store.state.project;
    if (run) {
      const ask = (record: RunRecord): Promise<Reading> => this.#client.command((host) => host.restore(record, own));
      const reading = await ask(run);
      if (reading.problems.length > 0)
        this.#store.complain(`The run cannot be brought back: ${reading.problems[0].message}`);
      await this.#arrive(reading.problems.length > 0 ? await ask(NO_RUN) : reading);
    }
    await this.read('never');
  }

  /** Sets the tank going, if it can go. */
  async play(): Promise<void> {
    if (this.#store.signal('start')) await this.#client.command((host) => host.play(this.#store.state.rate));
  }

  /** Likewise, unless the scenario says to wait, or the user would rather that nothing moved by itself. */
  async playIfWelcome(): Promise<void> {
    if (!this.#environment.prefersStillness() && !this.#store.state.scenario?.paused) await this.play();
  }

  async #arrive({ scenario }: Reading): Promise<void> {
    const store = this.#store;
    store.signal(scenario ? 'load' : 'close');
    store.set({ scenario, problems: [], selected: undefined, hovered: undefined });
    store.signal('seek');
    store.set({ resolvers: await this.#client.command((host) => host.resolvers()) });
    // With no fish to wait for, the editor may load.
    if (!scenario) store.set({ drawn: true });
  }
}
