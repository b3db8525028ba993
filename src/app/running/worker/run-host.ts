import { InputError, messageOf, type Problem } from '../../../input/errors.ts';
import type { Change } from '../../../model/change.ts';
import type { Frame } from '../../../model/frame.ts';
import type { ResolverChoice, Scenario } from '../../../model/scenario.ts';
import { digest } from '../../../numerics/digest.ts';
import { sameLiveParts } from '../../../scenario/compare.ts';
import type { Registry } from '../../../scenario/registry.ts';
import type { Replay } from '../../../storage/replay.ts';
import { NO_RUN } from '../records.ts';
import { curvesOf } from './curves.ts';
import { DEFAULT_DIGEST, DEFAULT_WANTED } from './default-run.ts';
import { Observer } from './observer.ts';
import { type ImportText, lineThrownAt } from './own-code.ts';
import { pendingChanges } from './pending.ts';
import { Playback } from './playback.ts';
import type {
  Applying,
  Chosen,
  Opening,
  OwnResolver,
  Question,
  Reading,
  Report,
  ResolverInfo,
  RunRecord,
  Status,
} from './protocol.ts';
import type { Reader, Wanted } from './reader.ts';
import { pageRegistry, reading } from './reading.ts';
import { newsOf, type RecordNews } from './record-news.ts';
import { Run } from './run.ts';
import { RunCache } from './run-cache.ts';
import { copyOf, Timeline } from './timeline.ts';

const storedRuns = (): Promise<typeof import('./stored-runs.ts')> => import('./stored-runs.ts');

const startOf = (origin: Scenario, registry: Registry): Run =>
  new Run(registry, [new Timeline({ origin, history: [], tick: 0 }, registry)]);

/** The worker's side of the page. No call keeps the worker from answering the next. */
export class RunHost {
  readonly #playback = new Playback();
  readonly #observer = new Observer(this.#playback);
  readonly #cache = new RunCache();
  readonly #importText?: ImportText;
  #loading?: Promise<Reader>;
  #registry = pageRegistry();
  #run = new Run(this.#registry);
  #revision = 0;
  /** What the page's text says, as last read without problems. */
  #wanted?: Wanted;
  #lastPending?: { readonly wanted: Wanted; readonly replay: Replay; readonly names: readonly string[] };
  #sent = NO_RUN;
  /** What the last report told of. */
  #reported = { tick: -1, revision: -1 };

  constructor(importText?: ImportText) {
    this.#importText = importText;
  }

  /** Loads the reader. Only the default scenario runs without it, and nothing can be changed without it. */
  async prepare(): Promise<void> {
    await this.#reader();
  }

  resolvers(): ResolverInfo[] {
    const { resolvers } = this.#registry;
    return resolvers.map(({ name, description, options, wholeSet }) => ({ name, description, options, wholeSet }));
  }

  /** Runs the user's code, and gives its resolver's name or what went wrong. Nothing uses it yet. */
  async learn(code: string): Promise<string | Pick<Problem, 'line' | 'message'>> {
    return (await this.#reader()).nameOf(code);
  }

  translate(bytes: Uint8Array, file: string): Promise<Reading> {
    return reading(async () => ({ text: (await this.#reader()).translate(bytes, file) }));
  }

  /** Reads a text, and changes nothing. */
  check(text: string, own: readonly OwnResolver[]): Promise<Reading> {
    return reading(async () => {
      const reader = await this.#reader();
      return reader.read(text, await reader.registryOf(own));
    });
  }

  /** A picture of a scenario, a moment into its run. It changes nothing. */
  async preview(text: string): Promise<Frame> {
    const [reader, { previewOf }] = await Promise.all([this.#reader(), import('./preview.ts')]);
    return previewOf(reader.read(text, this.#registry).scenario, this.#registry);
  }

  /** Starts afresh. If there are problems, the present run goes on. */
  open(opening: Opening, own: readonly OwnResolver[]): Promise<Reading> {
    return reading(async () => {
      if ('text' in opening && own.length === 0 && digest([opening.text]) === DEFAULT_DIGEST)
        return this.#start(DEFAULT_WANTED, pageRegistry());
      if ('text' in opening) {
        const reader = await this.#reader();
        const registry = await reader.registryOf(own);
        return this.#start(reader.read(opening.text, registry), registry);
      }
      const [reader, { openSave, openLink }] = await Promise.all([this.#reader(), storedRuns()]);
      const registry = await reader.registryOf(own);
      const { timeline, text } =
        'save' in opening ? openSave(opening.save, opening.file, registry) : openLink(opening.link, registry);
      this.#replace(new Run(registry, [timeline]), registry, timeline.horizon);
      return { scenario: this.#wanted?.scenario, text };
    });
  }

  /** The run as it stands, for `restore`. */
  remember(withPlots: boolean): RecordNews {
    const known = withPlots && this.#run.timelines.map((timeline) => timeline.knowledge());
    return { ...this.#news(), cached: known ? this.#cache.add(known) : undefined };
  }

  /** Gives the horizon, if the run has been changed since a record. Only then are its plots kept. */
  conclude({ revision, cached }: Pick<RunRecord, 'revision' | 'cached'>): number | undefined {
    const changed = revision !== this.#revision;
    if (!changed) this.#cache.delete(cached);
    return changed ? this.#playback.horizon : undefined;
  }

  /** Brings back a run, or the first part of one. Gives its latest scenario. */
  restore({ replays, tick, fork, cached }: RunRecord, own: readonly OwnResolver[]): Promise<Reading> {
    return reading(async () => {
      const registry = await (await this.#reader()).registryOf(own);
      const timelines = replays.map((replay, side) => {
        const known = this.#cache.get(cached).at(side);
        return new Timeline(replay, registry, known && copyOf(known, replay), tick);
      });
      this.#replace(new Run(registry, timelines, fork), registry, tick);
      return { scenario: this.#wanted?.scenario };
    });
  }

  /** Reads the text, whose traits and resolver may apply from the next tick. A run that has not begun starts from it. */
  revise(text: string, applying: Applying, chosen?: Chosen): Promise<Reading> {
    return reading(async () => {
      const wanted = (await this.#reader()).read(text, this.#registry);
      const last = this.#wanted;
      if (!last) return this.#start(wanted, this.#registry);
      const changed = applying === 'always' || !sameLiveParts(last.scenario, wanted.scenario);
      if (applying !== 'never' && changed) await this.#playback.rewound();
      this.#wanted = wanted;
      try {
        if (applying !== 'never' && (changed || this.#playback.tick === this.#playback.horizon)) this.#followText();
      } catch (error) {
        this.#wanted = last;
        throw error;
      }
      if (chosen && this.#run.overrule(chosen)) this.#changed();
      return wanted;
    });
  }

  /** Changes one tank, or both. */
  async apply(change: Change, side?: number): Promise<void> {
    await this.#reader();
    await this.#playback.rewound();
    this.#run.apply(change, side);
    this.#changed();
    // The future that has just gone may have held the edits that the text shows.
    this.#followText();
  }

  /** The run has not begun, and would start just so from the text. */
  atStart(): boolean {
    return this.#run.atStart && this.#pending.length === 0;
  }

  /** What placing or removing an animal by hand means for the text. */
  async handwork(id = 0): Promise<{ atStart: boolean; emptied: boolean; written: number }> {
    const { indexOfPlaced } = await import('./placed.ts');
    const written = indexOfPlaced((await this.#shown()).simulator, id, this.#wanted?.scenario.animals ?? []);
    return { atStart: this.atStart(), emptied: this.#run.emptied, written };
  }

  /** Splits the tank, or gives the second one another resolver from the fork on. */
  async fork(resolver: ResolverChoice): Promise<void> {
    await this.#reader();
    await this.#playback.rewound();
    this.#run.compareWith(resolver);
    this.#changed();
  }

  /** Tank B's resolver, as it stands at the horizon. */
  rival(): ResolverChoice | undefined {
    return this.#run.timelines[1].latestScenario.resolver;
  }

  keep(side: number): void {
    this.#run.keep(side);
    this.#observer.inspect(undefined);
    this.#changed();
  }

  play(rate: number): void {
    this.#playback.play(rate);
  }

  halt(): void {
    this.#playback.halt();
  }

  seek(tick: number): void {
    this.#playback.seek(tick);
  }

  /** Forward, or back if negative, from wherever the tank is bound. */
  step(ticks: number): void {
    this.#playback.seek(Math.max(0, (this.#playback.target ?? this.#playback.tick) + ticks));
  }

  report({ inspect, hover, plotted, full }: Question): Report {
    const playback = this.#playback;
    playback.work();
    const { activity, filling, tick, horizon, empty, error } = playback;
    if (error) this.#changed();
    const [first] = this.#run.timelines;
    const drift = first?.drift;
    if (first) first.drift = undefined;
    playback.error = undefined;
    const reported = this.#reported;
    const draws = activity !== 'seeking' && tick !== reported.tick;
    this.#reported = { tick: draws ? tick : reported.tick, revision: this.#revision };
    const inspection = this.#observer.inspect(inspect);
    return {
      ...{ activity, filling, tick, horizon, empty, drift },
      error: error && { message: messageOf(error.thrown), line: lineThrownAt(error.thrown) },
      pictures: draws ? this.#observer.pictures() : undefined,
      ...((full || (activity === 'idle' && !filling)) && {
        status: {
          ...this.#status(),
          inspection: inspection && { ...inspection, kin: this.#observer.kinOf(inspection.record) },
          hoverLabel: this.#observer.label(hover),
        },
        curves: first && curvesOf(this.#run, plotted),
      }),
      // It is last, since news that is made must be sent.
      record: reported.revision === this.#revision ? undefined : this.#news(),
    };
  }

  needsReset(): boolean {
    return this.#pending.length > 0;
  }

  async share(text: string): Promise<{ link: string; tick: number; hash: string }> {
    const { share } = await storedRuns();
    return share((await this.#shown()).simulator, text);
  }

  async save(text: string): Promise<Uint8Array<ArrayBuffer>> {
    const { saveRun } = await storedRuns();
    return saveRun((await this.#shown()).simulator, text);
  }

  async census(): Promise<string> {
    const { censusOf } = await import('./census.ts');
    await this.#shown();
    await this.#playback.filled();
    return censusOf(this.#run);
  }

  #reader(): Promise<Reader> {
    this.#loading ??= import('./reader.ts').then(({ Reader }) => new Reader(this.#importText));
    return this.#loading;
  }

  #start(wanted: Wanted, registry: Registry): Wanted {
    this.#replace(startOf(wanted.scenario, registry), registry, 0, wanted);
    return wanted;
  }

  /** Tank A, once it stands at the tick that the page shows. */
  async #shown(): Promise<Timeline> {
    await this.#playback.rewound();
    const [first] = this.#run.timelines;
    if (!first) throw new InputError('There is no run yet. Mend the scenario first.');
    return first;
  }

  #status(): Status {
    const { tick, horizon, target } = this.#playback;
    const { timelines, fork } = this.#run;
    const wanted = this.#wanted;
    return {
      ...{ tick, horizon, target, fork },
      tanks: this.#observer.tanks(),
      plottables: timelines.at(0)?.plottables ?? [],
      pending: this.#pending,
      notes: wanted?.notes ?? [],
      outOfStep: target === undefined && !!wanted && !sameLiveParts(wanted.scenario, timelines[0].simulator.scenario),
    };
  }

  #news(): RecordNews {
    const { tick, target = tick, horizon } = this.#playback;
    const { timelines, fork } = this.#run;
    const replays = timelines.map(({ replay }) => ({ ...replay, tick: horizon }));
    const last = this.#sent;
    this.#sent = { replays, tick: Math.min(target, horizon), fork, revision: this.#revision };
    return newsOf(this.#sent, last);
  }

  #followText(): void {
    const wanted = this.#wanted as Wanted;
    if (!this.#run.follows(wanted.scenario)) {
      try {
        this.#run.follow(wanted.scenario);
      } catch (error) {
        // Species made for another tank or world can only wait for the reset.
        if (this.#pending.length === 0) throw error;
        return;
      }
      this.#changed();
    }
    const [{ horizon, simulator }] = this.#run.timelines;
    // Some traits shape the start, so only a fresh start gives the run that the command line gives this text.
    if (horizon === 0 && simulator.history.length > 0 && this.atStart()) {
      this.#run = startOf(wanted.scenario, this.#registry);
      this.#changed();
    }
  }

  #replace(run: Run, registry: Registry, tick: number, wanted?: Wanted): void {
    const [first] = run.timelines;
    this.#run = run;
    this.#registry = registry;
    this.#wanted = wanted ?? (first && { scenario: first.latestScenario, notes: [] });
    this.#observer.inspect(undefined);
    this.#changed();
    this.#playback.seek(tick);
  }

  #changed(): void {
    this.#revision++;
    this.#reported.tick = -1;
    this.#playback.use(this.#run.timelines);
    this.#observer.attach();
  }

  /** What the text asks for that only a reset can give. It is worked out when it is wanted, and once for each edit. */
  get #pending(): readonly string[] {
    const wanted = this.#wanted;
    if (!wanted) return [];
    const [{ replay }] = this.#run.timelines;
    let last = this.#lastPending;
    if (last?.wanted !== wanted || last.replay.origin !== replay.origin || last.replay.history !== replay.history)
      last = this.#lastPending = { wanted, replay, names: pendingChanges(replay, wanted.scenario) };
    return last.names;
  }
}
