import { expose } from 'comlink';
import type { Design, RunResult } from '../../experiment/design.ts';
import { Experiment, type Texts } from '../../experiment/experiment.ts';
import { InputError, type Problem } from '../../model/errors.ts';
import { toYaml } from '../../scenario/write.ts';
import { importCode } from '../worker/own-code.ts';
import { PAGE_ANIMALS } from '../worker/protocol.ts';

let experiment: Experiment;

const runner = {
  async load(texts: Texts, codes: readonly string[]): Promise<void> {
    experiment = new Experiment(texts, await Promise.all(codes.map(importCode)));
  },
  /** Loads and checks in one call, since an error loses its problems on its way to the page. */
  async design(texts: Texts, codes: readonly string[]): Promise<Design | { problems: readonly Problem[] }> {
    try {
      await runner.load(texts, codes);
      return experiment.design();
    } catch (error) {
      if (error instanceof InputError) return { problems: error.problems };
      throw error;
    }
  },
  run: (design: Design, runs: readonly number[]): RunResult[] =>
    runs.map((run) => experiment.run(design, run, PAGE_ANIMALS)),
  yamlOf: (design: Design, run: number): string => toYaml(experiment.scenarioOf(design, run)),
};

export type Runner = typeof runner;
expose(runner);
