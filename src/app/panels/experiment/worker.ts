import { expose } from 'comlink';
import type { Design, RunResult } from '../../../experiment/design.ts';
import { Experiment } from '../../../experiment/experiment.ts';
import type { Pace } from '../../../experiment/forecast.ts';
import type { Subject } from '../../../experiment/report/repeat-section.ts';
import { resolversSentence } from '../../../experiment/wording.ts';
import { InputError, type Problem } from '../../../input/errors.ts';
import type { AnyResolver } from '../../../model/resolver.ts';
import { choicesIn, usesAnyResolver } from '../../../model/resolvers-chosen.ts';
import { toYaml } from '../../../scenario/write.ts';
import { importCode, lineThrownAt } from '../../running/worker/own-code.ts';
import { HOW_TO_GIVE_OWN, PAGE_ANIMALS } from '../../running/worker/protocol.ts';
import type { Findings } from './findings.ts';
import { watchWorker } from './late-watch.ts';
import { textsOf } from './source.ts';

export type Setup = Pick<Findings, 'plan' | 'source'>;

/** Tells the page that the user's code is getting on with a run; or, with none, that it is not at work. */
export type Heartbeat = (run?: number) => void;

/** Milliseconds. */
const BEAT_PERIOD = 250;

let experiment: Experiment;
/** Of the runs under way. It is given once, since a table of points makes it large. */
let underWay: Design;
let ownNames: readonly string[] = [];
let beat = (): void => {};
/** The line of the user's code at which it last threw. */
let line = 0;

function watched(resolver: AnyResolver): AnyResolver {
  const resolve: AnyResolver['resolve'] = (...given) => {
    beat();
    try {
      return resolver.resolve(...given);
    } catch (error) {
      line = lineThrownAt(error);
      throw error;
    }
  };
  return Object.create(resolver, { resolve: { value: resolve } });
}

function usesOwnCode(design: Design, run: number): boolean {
  try {
    return usesAnyResolver(choicesIn(experiment.scenarioOf(design, run)), ownNames);
  } catch {
    // A sampled point's values may not go together, which its run records.
    return false;
  }
}

const runner = {
  async load(setup: Setup): Promise<void> {
    const resolvers = await Promise.all(setup.source.own.map(async ({ code }) => watched(await importCode(code))));
    ownNames = resolvers.map(({ name }) => name);
    experiment = new Experiment(textsOf(setup), {
      resolvers,
      howToGiveOwn: HOW_TO_GIVE_OWN,
      watch: watchWorker,
      maxAnimals: PAGE_ANIMALS,
    });
  },
  /** Loads and checks in one call, since an error loses its problems on its way to the page. */
  async design(setup: Setup): Promise<Design | { problems: readonly Problem[] }> {
    try {
      await runner.load(setup);
      experiment.refuseAmbiguity();
      return experiment.design();
    } catch (error) {
      if (error instanceof InputError) return { problems: error.problems };
      throw error;
    }
  },
  begin(design: Design): void {
    underWay = design;
  },
  async run(runs: readonly number[], heartbeat: Heartbeat): Promise<(RunResult & { line?: number })[]> {
    const results = [];
    let last = { time: 0, own: false };
    for (const run of runs) {
      const own = ownNames.length > 0 && usesOwnCode(underWay, run);
      beat = () => {
        if (own === last.own && performance.now() < last.time + BEAT_PERIOD) return;
        last = { time: performance.now(), own };
        heartbeat(own ? run : undefined);
      };
      beat();
      line = 0;
      const result = await experiment.run(underWay, run);
      results.push(line > 0 ? { ...result, line } : result);
    }
    return results;
  },
  pace: (design: Design, share: number): Pace | undefined => experiment.pace(design, share),
  provenance: (): Pick<Subject, 'resolvers' | 'inFull'> => ({
    resolvers: resolversSentence(experiment.resolversInForce()),
    inFull: experiment.inFull(),
  }),
  yamlOf: (design: Design, run: number): string => toYaml(experiment.scenarioOf(design, run)),
};

export type Runner = typeof runner;
expose(runner);
