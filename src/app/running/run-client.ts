import type { Remote } from 'comlink';
import type { Scenery } from '../../model/frame.ts';
import type { Environment } from '../environment.ts';
import type { Store } from '../store.ts';
import type { Connection } from './guarded-worker.ts';
import { NO_RUN, takesPart } from './records.ts';
import { withFixed } from './worker/fixed-scenery.ts';
import type { Report, RunRecord } from './worker/protocol.ts';
import { withNews } from './worker/record-news.ts';
import type { RunHost } from './worker/run-host.ts';

/** Seconds without an answer before the worker counts as hung: with the user's code at work, and without. */
const PATIENCE = { own: 4, builtIn: 60 };
/** Milliseconds between updates of the numbers and plots while the tank runs. */
const READOUT_PERIOD = 200;

export type Ask<T> = (host: Remote<RunHost>) => Promise<T>;
export type Pictures = NonNullable<Report['pictures']>;

/** The page's side of the worker: it asks for a report before each paint, and replaces a worker that hangs or dies. */
export class RunClient {
  /** The run as last reported, from which it can be rebuilt. */
  record: RunRecord = NO_RUN;
  /** Is given each new picture of the tanks, and whether more are coming at the page's rate. */
  onPictures: (pictures: Pictures, playing: boolean) => void = () => {};
  /** Is told that the worker has been replaced by one with no run, and whether the user's code was to blame. */
  onLost: (reason: string, ownCode: boolean) => void = () => {};
  readonly #store: Store;
  readonly #environment: Environment;
  readonly #watchdog = setInterval(() => this.#watch(), 1000);
  /** By side, as last pictured. */
  readonly #sceneries: Scenery[] = [];
  #worker: Connection<RunHost>;
  #silentSeconds = 0;
  #learning = false;
  /** Goes up with each command, so that a report from before it is not taken as its outcome. */
  #commands = 0;
  readonly #polling = { asked: false, again: false, lastFull: 0 };

  constructor(store: Store, environment: Environment) {
    this.#store = store;
    this.#environment = environment;
    this.#worker = this.#connect();
  }

  /** Whether the page may yet show something newer. */
  get busy(): boolean {
    return this.#polling.asked;
  }

  /** Asks something that changes nothing. */
  async call<T>(ask: Ask<T>): Promise<T> {
    const answer = await this.#worker.call(ask);
    this.#silentSeconds = 0;
    return answer;
  }

  /** Does something to the run, and shows the result. */
  async command<T>(ask: Ask<T>): Promise<T> {
    this.#commands++;
    try {
      return await this.call(ask);
    } finally {
      this.#commands++;
      this.refresh();
    }
  }

  /** Runs the user's code, which may never return. */
  async learn(code: string): ReturnType<RunHost['learn']> {
    this.#learning = true;
    try {
      return await this.call(async (host) => await host.learn(code));
    } finally {
      this.#learning = false;
    }
  }

  /** The run as it stands, with its plots set aside so that it can come back at once. */
  async remember(withPlots = true): Promise<RunRecord> {
    const news = await this.call((host) => host.remember(withPlots));
    this.record = withNews(news, this.record);
    return this.record;
  }

  /** Asks for a report before the next paint, and goes on asking while the worker is at work. */
  refresh(): void {
    this.#polling.again = true;
    if (this.#polling.asked) return;
    this.#polling.asked = true;
    this.#environment.nextFrame((now) => this.#poll(now));
  }

  close(): void {
    clearInterval(this.#watchdog);
    this.#worker.end();
  }

  #connect(): Connection<RunHost> {
    return this.#environment.connect((reason) => this.#replace(`The simulation crashed: ${reason}.`, false));
  }

  #replace(reason: string, ownCode: boolean): void {
    this.#worker.end();
    this.#silentSeconds = 0;
    this.#worker = this.#connect();
    this.onLost(reason, ownCode);
  }

  #watch(): void {
    this.#silentSeconds = this.#worker.busy ? this.#silentSeconds + 1 : 0;
    if (this.#silentSeconds === 0) return;
    const { project, scenario } = this.#store.state;
    const own = project.own.map(({ name }) => name);
    const ownCode = this.#learning || own.includes(scenario?.resolver?.use ?? '') || takesPart(this.record, own);
    // A call may be waiting for a long replay, in a hidden tab that asks for no reports.
    if (this.#silentSeconds <= PATIENCE[ownCode ? 'own' : 'builtIn'])
      this.call((host) => host.needsReset()).catch(() => {});
    else if (ownCode) this.#replace('Your resolver did not return, so it was stopped; look for an endless loop.', true);
    else this.#replace('The simulation stopped answering.', false);
  }

  async #poll(now: number): Promise<void> {
    const polling = this.#polling;
    const asOf = this.#commands;
    const full = polling.again || now - polling.lastFull > READOUT_PERIOD;
    if (full) polling.lastFull = now;
    polling.again = false;
    const { selected: inspect, hovered, plotted } = this.#store.state;
    const report = await this.call((host) => host.report({ inspect, hover: hovered, plotted, full })).catch(
      () => undefined,
    );
    if (report) this.#receive(report, asOf === this.#commands);
    polling.asked = polling.again || (report !== undefined && (report.activity !== 'idle' || report.filling));
    if (polling.asked) this.#environment.nextFrame((later) => this.#poll(later));
  }

  #receive(report: Report, current: boolean): void {
    const store = this.#store;
    const { activity, tick, horizon, empty, error, drift, pictures, status, curves } = report;
    const record = report.record ? withNews(report.record, this.record) : this.record;
    this.record = { ...record, tick, replays: record.replays.map((replay) => ({ ...replay, tick: horizon })) };
    if (pictures) this.onPictures(this.#whole(pictures), activity === 'playing');
    if (status) store.set({ status, curves });
    if (drift) store.complain(drift);
    if (error) this.#fail(error);
    else if (current && activity === 'idle' && store.state.phase !== 'loading') store.signal(empty ? 'drain' : 'rest');
  }

  #whole(pictures: Pictures): Pictures {
    return pictures.map((picture, side) => {
      const frame = withFixed(picture.frame, picture.unchanged, this.#sceneries[side]);
      this.#sceneries[side] = frame.scenery;
      return { ...picture, frame };
    });
  }

  #fail({ message, line }: NonNullable<Report['error']>): void {
    const store = this.#store;
    const { own } = store.state.project;
    const { code } = own.find(({ name }) => message.startsWith(`resolver ${name} `)) ?? own.at(-1) ?? { code: '' };
    store.signal('fail');
    if (line > 0) store.set({ codeProblem: { file: '', line, column: 0, message, code } });
    if (line > 0) store.complain(`The run stopped at line ${line} of your code: ${message}`, { offer: 'code' });
    else store.complain(`The run stopped: ${message.replace(/^scenario:(\d+):\d+: /, 'on line $1 of the YAML, ')}`);
  }
}
