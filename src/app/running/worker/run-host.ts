import { InputError, messageOf, type Problem } from '../../../input/errors.ts';
import type { Change } from '../../../model/change.ts';
import type { Frame } from '../../../model/frame.ts';
import type { ResolverChoice } from '../../../model/scenario.ts';
import { digest } from '../../../numerics/digest.ts';
import { NO_RUN } from '../records.ts';
import { curvesOf } from './curves.ts';
import { DEFAULT_DIGEST, DEFAULT_WANTED } from './default-run.ts';
import { LiveRun } from './live-run.ts';
import { Observer } from './observer.ts';
import { type ImportText, lineThrownAt } from './own-code.ts';
import { Playback } from './playback.ts';
import type {
  Applying,
  Chosen,
  OwnResolver,
  Question,
  Reading,
  Report,
  ResolverInfo,
  RunRecord,
  RunSource,
  Status,
  StoredRun,
} from './protocol.ts';
import type { Reader, Wanted } from './reader.ts';
import { pageRegistry, reading } from './reading.ts';
import { newsOf, type RecordNews } from './record-news.ts';
import { Run } from './run.ts';
import { RunCache } from './run-cache.ts';
import { copyOf, Timeline } from './timeline.ts';

const storedRuns = (): Promise<typeof import('./stored-runs.ts')> => import('./stored-runs.ts');

/** The worker's side of the page. No call keeps the worker from answering the next. */
export class RunHost {
  readonly #playback = new Playback();
  readonly #observer = new Observer(this.#playback);
  readonly #cache = new RunCache();
  readonly #importText?: ImportText;
  #loading?: Promise<Reader>;
  readonly #live = new LiveRun(this.#playback, (otherAnimals) => {
    if (otherAnimals) this.#observer.inspect(undefined);
    this.#observer.attach();
    this.#reported.tick = -1;
  });
  /** What the last report told of. */
  #reported = { tick: -1, revision: -1 };
  /** The last record that the page was given. */
  #sent = NO_RUN;

  constructor(importText?: ImportText) {
    this.#importText = importText;
  }

  /** Loads the reader. Only the default scenario runs without it, and nothing can be changed without it. */
  async prepare(): Promise<void> {
    await this.#reader();
  }

  resolvers(): ResolverInfo[] {
    const { resolvers } = this.#live.registry;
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
    return previewOf(reader.read(text, this.#live.registry).scenario, this.#live.registry);
  }

  /** Starts afresh. If there are problems, the present run goes on. */
  open(source: RunSource, own: readonly OwnResolver[]): Promise<Reading> {
    return reading(() => ('text' in source ? this.#openText(source.text, own) : this.#openStored(source, own)));
  }

  /** The run as it stands, for `restore`. */
  remember(withPlots: boolean): RecordNews {
    const known = withPlots && this.#live.run.timelines.map((timeline) => timeline.knowledge());
    return { ...this.#news(), cached: known ? this.#cache.add(known) : undefined };
  }

  /** Gives the horizon, if the run has been changed since a record. Only then are its plots kept. */
  conclude({ revision, cached }: Pick<RunRecord, 'revision' | 'cached'>): number | undefined {
    const changed = revision !== this.#live.revision;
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
      this.#live.replace(new Run(registry, timelines, fork), registry, tick);
      return { scenario: this.#live.wanted?.scenario };
    });
  }

  /** Reads the text, whose traits and resolver may apply from the next tick. With no run yet, it starts one. */
  revise(text: string, applying: Applying, chosen?: Chosen): Promise<Reading> {
    return reading(async () => {
      const wanted = (await this.#reader()).read(text, this.#live.registry);
      await this.#live.revise(wanted, applying, chosen);
      return wanted;
    });
  }

  /** Changes one tank, or both. */
  async apply(change: Change, side?: number): Promise<void> {
    await this.#reader();
    await this.#live.apply(change, side);
  }

  atStart(): boolean {
    return this.#live.atStart;
  }

  /** What placing or removing an animal by hand means for the text. */
  async handwork(id = 0): Promise<{ atStart: boolean; emptied: boolean; written: number }> {
    const { indexOfPlaced } = await import('./placed.ts');
    const written = indexOfPlaced((await this.#shown()).simulator, id, this.#live.wanted?.scenario.animals ?? []);
    return { atStart: this.atStart(), emptied: this.#live.run.emptied, written };
  }

  /** Splits the tank, or gives the second one another resolver from the fork on. */
  async fork(resolver: ResolverChoice): Promise<void> {
    await this.#reader();
    await this.#live.compareWith(resolver);
  }

  /** Tank B's resolver, as it stands at the horizon. */
  rival(): ResolverChoice | undefined {
    return this.#live.run.timelines[1].latestScenario.resolver;
  }

  keep(side: number): void {
    this.#live.keep(side);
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
    if (error) this.#live.changed();
    const [first] = this.#live.run.timelines;
    const drift = first?.drift;
    if (first) first.drift = undefined;
    playback.error = undefined;
    const reported = this.#reported;
    const draws = activity !== 'seeking' && tick !== reported.tick;
    this.#reported = { tick: draws ? tick : reported.tick, revision: this.#live.revision };
    const inspection = this.#observer.inspect(inspect);
    return {
      activity,
      filling,
      tick,
      horizon,
      empty,
      drift,
      error: error && { message: messageOf(error.thrown), line: lineThrownAt(error.thrown) },
      pictures: draws ? this.#observer.pictures() : undefined,
      ...((full || (activity === 'idle' && !filling)) && {
        status: {
          ...this.#status(),
          inspection: inspection && { ...inspection, kin: this.#observer.kinOf(inspection.record) },
          hoverLabel: this.#observer.label(hover),
        },
        curves: first && curvesOf(this.#live.run, plotted),
      }),
      // It is last, since news that is made must be sent.
      record: reported.revision === this.#live.revision ? undefined : this.#news(),
    };
  }

  needsReset(): boolean {
    return this.#live.pending.length > 0;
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
    return censusOf(this.#live.run);
  }

  #reader(): Promise<Reader> {
    this.#loading ??= import('./reader.ts').then(({ Reader }) => new Reader(this.#importText));
    return this.#loading;
  }

  async #openText(text: string, own: readonly OwnResolver[]): Promise<Wanted> {
    if (own.length === 0 && digest([text]) === DEFAULT_DIGEST) {
      this.#live.start(DEFAULT_WANTED, pageRegistry());
      return DEFAULT_WANTED;
    }
    const reader = await this.#reader();
    const registry = await reader.registryOf(own);
    const wanted = reader.read(text, registry);
    this.#live.start(wanted, registry);
    return wanted;
  }

  async #openStored(source: StoredRun, own: readonly OwnResolver[]): Promise<Omit<Reading, 'problems'>> {
    const [reader, { openSave, openLink }] = await Promise.all([this.#reader(), storedRuns()]);
    const registry = await reader.registryOf(own);
    const { timeline, text } =
      'save' in source ? openSave(source.save, source.file, registry) : openLink(source.link, registry);
    this.#live.replace(new Run(registry, [timeline]), registry, timeline.horizon);
    return { scenario: this.#live.wanted?.scenario, text };
  }

  /** Tank A, once it stands at the tick that the page shows. */
  async #shown(): Promise<Timeline> {
    await this.#playback.rewound();
    const [first] = this.#live.run.timelines;
    if (!first) throw new InputError('There is no run yet. Mend the scenario first.');
    return first;
  }

  #status(): Status {
    const { tick, horizon, target } = this.#playback;
    const { timelines, fork } = this.#live.run;
    const { wanted, pending } = this.#live;
    return {
      tick,
      horizon,
      target,
      fork,
      tanks: this.#observer.tanks(),
      plottables: timelines.at(0)?.plottables ?? [],
      pending,
      notes: wanted?.notes ?? [],
      outOfStep: target === undefined && this.#live.outOfStep,
    };
  }

  #news(): RecordNews {
    const { tick, target = tick, horizon } = this.#playback;
    const { timelines, fork } = this.#live.run;
    const replays = timelines.map(({ replay }) => ({ ...replay, tick: horizon }));
    const last = this.#sent;
    this.#sent = { replays, tick: Math.min(target, horizon), fork, revision: this.#live.revision };
    return newsOf(this.#sent, last);
  }
}
