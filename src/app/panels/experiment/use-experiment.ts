import { useEffect, useRef, useState } from 'preact/hooks';
import { type RunResult, runCount } from '../../../experiment/design.ts';
import { messageOf, type Problem, problemsOf } from '../../../input/errors.ts';
import { THIS_MAKER } from '../../../storage/release.ts';
import type { Project } from '../../project/project.ts';
import { usePage, useStore } from '../context.ts';
import { type Findings, FindingsWriter, forgetFindingsExcept, loadFindings } from './findings.ts';
import { sourceOf } from './source.ts';
import { Sweep } from './sweep.ts';

/** Milliseconds between storings of a sweep under way, so that a reload loses little of it. */
const STORING_PERIOD = 5000;
/** Milliseconds between showings of its progress. The workers wait for their next runs while the page draws. */
const PROGRESS_PERIOD = 400;

export interface Progress {
  readonly cancel: () => void;
  readonly done?: number;
  readonly total?: number;
  /** Milliseconds, once a run has finished. */
  readonly left?: number;
}

export interface Experimenting {
  /** While a plan runs. */
  readonly progress?: Progress;
  /** Why a plan could not run. */
  readonly refusal?: { readonly plan: string; readonly problems: readonly Problem[] };
  /** The open project's. */
  readonly findings?: Findings;
  /** Runs a plan, which becomes the project's. */
  run(plan: string): Promise<void>;
}

/** The findings that a key names: from this page if it made them, or else from the browser's store. */
function useFindings(key: string | undefined, made: Map<string, Findings>): Findings | undefined {
  const [, setLoaded] = useState<string>();
  useEffect(() => {
    if (key === undefined || made.has(key)) return;
    const show = (findings?: Findings): void => {
      if (findings) made.set(key, findings);
      setLoaded(key);
    };
    loadFindings(key).then(show, () => {});
  }, [key]);
  return made.get(key ?? '');
}

export function useExperiment(): Experimenting {
  const { store, project, queue, steps, transport } = usePage();
  const [progress, setProgress] = useState<Progress>();
  const [refusal, setRefusal] = useState<Experimenting['refusal']>();
  const made = useRef(new Map<string, Findings>()).current;
  const findings = useFindings(
    useStore((state) => state.project.results),
    made,
  );

  /** Gives the project a plan and its results as one step, unless another has been opened meanwhile. */
  function change(changes: Pick<Project, 'plan' | 'results'>, openings: number): Promise<unknown> {
    const edit = (): void => {
      const old = project.now.plan;
      steps.edit(changes);
      if (old && old !== changes.plan) store.inform('This plan has replaced yours.', { offer: 'undo' });
    };
    return queue.add(() => openings === store.state.openings && steps.take('the experiment', edit));
  }

  async function perform(plan: string, adopt: (results: string) => Promise<unknown>): Promise<void> {
    const source = sourceOf(plan, project.now, project.drafts.all());
    const sweep = new Sweep({ plan, source });
    const cancel = (): void => sweep.stop();
    setProgress({ cancel });
    const design = await sweep.design().catch((error) => {
      cancel();
      throw error;
    });
    const writer = new FindingsWriter();
    const earlier = project.now.results;
    await adopt(writer.key);
    const keep = (stopped?: string): Promise<void> => {
      const about = { plan, source, design, maker: THIS_MAKER, stopped, earlier };
      made.set(writer.key, { ...about, results: sweep.results });
      return writer
        .store(about)
        .catch(() => store.complain('This browser would not store the results, so download them before you leave.'));
    };
    const [total, began] = [runCount(design), performance.now()];
    let done = 0;
    const receive = (results: readonly RunResult[]): void => {
      writer.add(results);
      done += results.length;
    };
    const showProgress = (): void => {
      const left = done > 0 ? ((performance.now() - began) * (total - done)) / done : undefined;
      setProgress({ cancel, done, total, left });
    };
    const keepSoFar = (): Promise<void> => keep('The page was closed.');
    await keepSoFar();
    showProgress();
    const timers = [setInterval(keepSoFar, STORING_PERIOD), setInterval(showProgress, PROGRESS_PERIOD)];
    const stopped = await sweep.run(design, receive).then(() => undefined, messageOf);
    for (const timer of timers) clearInterval(timer);
    cancel();
    await keep(stopped);
    forgetFindingsExcept(
      [project.now, ...project.drafts.all(), ...project.drafts.deleted()].map(({ results }) => results),
    ).catch(() => {});
  }

  async function run(plan: string): Promise<void> {
    setRefusal(undefined);
    await transport.pause();
    const {
      openings,
      project: { plan: typed },
    } = store.state;
    // What is typed while the plan is checked is not written over.
    const adopt = (results = project.now.results): Promise<unknown> =>
      change({ plan: project.now.plan === typed ? plan : project.now.plan, results }, openings);
    try {
      await perform(plan, adopt);
    } catch (error) {
      await adopt();
      setRefusal({ plan, problems: problemsOf(error) });
    }
    setProgress(undefined);
  }

  return { progress, refusal, findings, run };
}
