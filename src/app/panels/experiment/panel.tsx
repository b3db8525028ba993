import { history, historyKeymap } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { EditorView, keymap } from '@codemirror/view';
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { roughly } from '../../../experiment/forecast.ts';
import type { Problem } from '../../../input/errors.ts';
import { formatCount } from '../../../input/limits.ts';
import { download } from '../common/download.ts';
import { Editor } from '../common/editor.tsx';
import { Problems } from '../common/text-status.tsx';
import { usePage, useStore } from '../context.ts';
import { PlanForm } from './form/plan-form.tsx';
import { comparisonPlan, starterPlan } from './plans.ts';
import { Results } from './results.tsx';
import { naming, PLAN_FILE } from './source.ts';
import { type Progress, useExperiment } from './use-experiment.ts';
import { useForecast } from './use-forecast.ts';
import '../../../experiment/report/results.css';
import './experiment.css';

/** Keeps the line that is being typed from under the bar of buttons. */
const aboveRunBar = EditorView.scrollMargins.of(({ dom }) => ({
  bottom: dom.closest('.experiment')?.querySelector('.run-bar')?.clientHeight,
}));
const extensions = [yaml(), history(), keymap.of(historyKeymap), aboveRunBar];

/** The lines that the panel lists are the plan's, so a problem in the scenario says so. */
const inPlanTerms = (problem: Problem): Problem =>
  problem.file === PLAN_FILE || problem.line === 0
    ? problem
    : { ...problem, line: 0, message: `Line ${problem.line} of ${problem.file}: ${problem.message}` };

function Running({ cancel, done, total, left }: Progress): VNode {
  return (
    <div class="cluster">
      <button type="button" onClick={cancel}>
        Cancel
      </button>
      <progress aria-label="Runs finished" value={done ?? 0} max={total ?? 1} />
      <span class="hint">
        {total === undefined ? 'Checking…' : `${formatCount(done ?? 0)} of ${formatCount(total)}`}
        {left !== undefined && `, ${roughly(left)} left`}
      </span>
    </div>
  );
}

export function ExperimentPanel(): VNode {
  const { store, project } = usePage();
  const scenario = useStore((state) => state.scenario);
  const openings = useStore((state) => state.openings);
  const plan = useStore((state) => state.project.plan) ?? (scenario ? starterPlan(scenario) : '');
  const { progress, refusal, findings, run } = useExperiment();
  const panel = useRef<HTMLDivElement>(null);
  const wasRunning = useRef(false);
  // The form may fill the panel, so fresh results are brought into view.
  useEffect(() => {
    if (wasRunning.current && !progress && !refusal)
      panel.current?.querySelector('.results :is(.problems, .lead)')?.scrollIntoView({ block: 'center' });
    wasRunning.current = progress !== undefined;
  }, [progress]);
  const forecast = useForecast(plan);
  const found = refusal?.plan === plan ? refusal.problems : forecast?.problems;
  const problems = useMemo(() => found?.map(inPlanTerms) ?? [], [found]);
  const save = (): void => download(`${project.now.name}-plan.yaml`, naming(plan, project.now, project.drafts.all()));
  return (
    <div class="experiment" ref={panel}>
      <p class="hint">
        Run the open scenario many times with fresh seeds, and see what a change really does. Downloaded, the same plan
        runs with phish sweep.
      </p>
      <PlanForm key={`form ${openings}`} text={plan} />
      <Editor
        key={openings}
        label="Plan"
        text={plan}
        problems={problems}
        extensions={extensions}
        onType={(typed) => project.edit({ plan: typed })}
      />
      <div class="run-bar">
        <p class="forecast" role="status">
          {forecast?.words}
        </p>
        <div class="cluster">
          <button type="button" class="primary" disabled={!!progress} onClick={() => run(plan)}>
            Run the plan
          </button>
          {scenario?.resolver && (
            <button
              type="button"
              disabled={!!progress}
              onClick={() => run(comparisonPlan(scenario, store.state.resolvers))}
            >
              Compare all resolvers
            </button>
          )}
          <button type="button" onClick={save}>
            Download the plan
          </button>
        </div>
        {progress && <Running {...progress} />}
        <div role="status">
          <Problems problems={problems} />
        </div>
      </div>
      {!progress && findings && <Results findings={findings} />}
    </div>
  );
}
