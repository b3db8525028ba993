import { proxy, type Remote } from 'comlink';
import { type Design, type RunResult, runCount } from '../../../experiment/design.ts';
import { dispatch } from '../../../experiment/dispatch.ts';
import { describeForecast } from '../../../experiment/forecast.ts';
import { InputError } from '../../../input/errors.ts';
import { formatCount } from '../../../input/limits.ts';
import { GuardedWorker } from '../../running/guarded-worker.ts';
import type { Heartbeat, Runner, Setup } from './worker.ts';

/** The page holds every result, so it takes fewer runs than the command line. */
const PAGE_RUNS = 100_000;
const MOST_WORKERS = 8;
/** Milliseconds for which the user's resolver may give no sign of life. Workers share the cores, so it is long. */
const PATIENCE = 10_000;

const lanesFor = (design: Design): number => Math.min(runCount(design), MOST_WORKERS, navigator.hardwareConcurrency);

/** A plan being run in web workers, by the same code as on the command line. */
export class Sweep {
  /** By run, with gaps until all have finished. */
  readonly results: RunResult[] = [];
  readonly #setup: Setup;
  readonly #workers: GuardedWorker<Runner>[] = [];

  constructor(setup: Setup) {
    this.#setup = setup;
  }

  /** Checks the points. Throws an `InputError` with what is wrong. */
  async design(): Promise<Design> {
    const design = await this.#spawn().call(async (runner) => await runner.design(this.#setup));
    if ('problems' in design) throw new InputError(design.problems);
    const total = runCount(design);
    if (total <= PAGE_RUNS) return design;
    throw new InputError(
      `${formatCount(total)} runs are more than the page's limit of ${formatCount(PAGE_RUNS)}; use phish sweep`,
    );
  }

  /** How many runs the plan is, and about how long they would take. */
  async forecast(): Promise<string> {
    try {
      const design = await this.design();
      const [runs, lanes] = [runCount(design), lanesFor(design)];
      return describeForecast(
        design,
        runs,
        lanes,
        await this.#workers[0].call((runner) => runner.pace(design, runs / lanes)),
      );
    } finally {
      this.stop();
    }
  }

  async run(design: Design, receive: (results: readonly RunResult[]) => void): Promise<void> {
    const [total, lanes] = [runCount(design), lanesFor(design)];
    await Promise.all(
      Array.from({ length: lanes - 1 }, () => this.#spawn().call((runner) => runner.load(this.#setup))),
    );
    await Promise.all(this.#workers.map((worker) => worker.call((runner) => runner.begin(design))));
    await dispatch(new Array(total).keys(), lanes, async (batch, lane) => {
      const results = await this.#runBatch(this.#workers[lane], batch);
      for (const result of results) this.results[result.run] = result;
      receive(results);
    });
  }

  /** One run's scenario, with its seed and varied values. */
  yamlOf(design: Design, run: number): Promise<string> {
    return this.#askOnce((runner) => runner.yamlOf(design, run));
  }

  provenance(): Promise<ReturnType<Runner['provenance']>> {
    return this.#askOnce((runner) => runner.provenance());
  }

  stop(reason = 'Cancelled.'): void {
    for (const worker of this.#workers) worker.end(reason);
  }

  async #askOnce<Answer>(ask: (runner: Remote<Runner>) => Promise<Answer>): Promise<Answer> {
    const worker = this.#spawn();
    try {
      await worker.call((runner) => runner.load(this.#setup));
      return await worker.call(ask);
    } finally {
      this.stop();
    }
  }

  async #runBatch(worker: GuardedWorker<Runner>, batch: number[]): Promise<RunResult[]> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let over = false;
    const heartbeat: Heartbeat = (run) => {
      clearTimeout(timer);
      if (run === undefined || over) return;
      const reason = `Your resolver did not return, in or soon after run ${formatCount(run + 1)}; look for an endless loop.`;
      timer = setTimeout(() => this.stop(reason), PATIENCE);
    };
    try {
      return await worker.call((runner) => runner.run(batch, proxy(heartbeat)));
    } finally {
      over = true;
      clearTimeout(timer);
    }
  }

  #spawn(): GuardedWorker<Runner> {
    const thread = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const worker = new GuardedWorker<Runner>(thread, (reason) => this.stop(`A worker crashed: ${reason}.`));
    this.#workers.push(worker);
    return worker;
  }
}
