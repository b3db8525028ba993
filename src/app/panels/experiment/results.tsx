import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Analysis, analyse } from '../../../experiment/analysis/analysis.ts';
import { pointOf, type RunResult, replicateOf, runCount } from '../../../experiment/design.ts';
import { levelsAt, nameAt } from '../../../experiment/points.ts';
import { Markup } from '../../../experiment/report/markup.ts';
import { resultSections } from '../../../experiment/report/sections.ts';
import { countOf, figure } from '../../../experiment/wording.ts';
import { formatCount } from '../../../input/limits.ts';
import { clamp } from '../../../numerics/space.ts';
import type { Project } from '../../project/project.ts';
import { usePage, useStore } from '../context.ts';
import { Downloads } from './downloads.tsx';
import type { Findings } from './findings.ts';
import { describeSource, naming } from './source.ts';
import { Sweep } from './sweep.ts';

interface Props {
  readonly findings: Findings;
}

/** How what was run differs from what the page now shows. */
function caveatOf({ plan, source }: Findings, open: Project): string | undefined {
  const isOpen = source.from !== 'bundled' && source.name === open.name;
  if (source.from === 'bundled' && source.name === open.file && source.text !== open.text)
    return 'That is not your edited copy. Take out the plan\'s "scenario" line to run yours.';
  if (isOpen && source.text !== open.text) return 'The scenario has been edited since.';
  if (isOpen && plan !== open.plan) return 'The plan has been edited since.';
  if (source.from === 'bundled' && /^scenario\s*:.*\.ya?ml/im.test(plan))
    return `There is no draft called ${source.name}.`;
  const used = source.own.filter(({ name }) => `${source.text}${plan}`.includes(name));
  if (used.some((each) => !open.own.some(({ code }) => code === each.code))) return 'The code has changed since.';
  if (used.length > 0 && !used.some(({ code }) => code === open.code))
    return 'The Code tab has changes that were not used.';
  return undefined;
}

function Heading({ findings, finished }: Props & { readonly finished: readonly RunResult[] }): VNode {
  const caveat = useStore(({ project }) => caveatOf(findings, project));
  const { queue, steps } = usePage();
  const { stopped, earlier, source, design } = findings;
  const showEarlier = (): unknown =>
    queue.add(() => steps.take('showing the earlier results', () => steps.edit({ results: earlier })));
  const failures: (RunResult & { line?: number })[] = finished.filter(({ error }) => error !== undefined);
  const [first] = failures;
  const count = formatCount(finished.length) + (stopped ? ` of ${formatCount(runCount(design))}` : '');
  return (
    <div role="status">
      {stopped && (
        <p class="problems">
          {stopped}{' '}
          {earlier && (
            <button type="button" onClick={showEarlier}>
              Show the earlier results
            </button>
          )}
        </p>
      )}
      <p class="hint">
        {count} {count === '1' ? 'run' : 'runs'} finished, on {describeSource(source)}.
      </p>
      {caveat && <p class="notes">{caveat}</p>}
      {first && (
        <p class="problems">
          {countOf(failures.length, 'run')} failed. Run {first.run + 1}: {first.error}
          {first.line && ` (line ${first.line} of your code)`}
        </p>
      )}
    </div>
  );
}

/** Opens one run as a project of its own. It keeps the results, and a plan that still runs what they came from. */
function Watch({ findings }: Props): VNode {
  const { project, opening } = usePage();
  const [number, setNumber] = useState(1);
  const { source, design } = findings;
  const run = clamp(Math.round(number) || 1, 1, runCount(design)) - 1;
  const open = (): Promise<unknown> =>
    opening.project(async () => {
      const text = await new Sweep(findings).yamlOf(design, run);
      const { plan, results } = project.now;
      return {
        ...opening.projectOf(`${source.name}-run-${run + 1}`, text),
        own: source.own,
        results,
        plan: plan && naming(plan, project.now, project.drafts.all()),
      };
    });
  // On a narrow screen the tank is above the panel.
  const watch = (): unknown =>
    open().then(() => document.querySelector('.stage')?.scrollIntoView({ block: 'nearest' }));
  return (
    <>
      <label>
        Run{' '}
        <input
          type="number"
          min={1}
          defaultValue={1}
          onInput={(event) => setNumber(event.currentTarget.valueAsNumber)}
        />
      </label>
      <button type="button" onClick={watch}>
        Watch it
      </button>
      <span class="hint">
        {[
          nameAt(design, pointOf(design, run)),
          ...levelsAt(design, pointOf(design, run)).map(
            (level, axis) => `${design.axes[axis].path} ${design.axes[axis].span ? figure(Number(level)) : level}`,
          ),
          `replicate ${replicateOf(design, run)}`,
        ]
          .filter(Boolean)
          .join(', ')}
      </span>
    </>
  );
}

function Figures({ findings, analysis }: Props & { readonly analysis: Analysis }): VNode {
  const host = useRef<HTMLDivElement>(null);
  // A section is drawn in a task of its own, so that the answer shows first and the page stays free.
  useEffect(() => {
    const sections = resultSections(new Markup(document), analysis, (run) => findings.results[run]);
    let timer: ReturnType<typeof setTimeout>;
    const drawNext = (): void => {
      const { done, value } = sections.next();
      if (done) return;
      host.current?.append(value);
      timer = setTimeout(drawNext);
    };
    host.current?.replaceChildren();
    drawNext();
    return () => clearTimeout(timer);
  }, [analysis]);
  return <div ref={host} class="sweep-results" />;
}

export function Results({ findings }: Props): VNode {
  const finished = useMemo(() => findings.results.filter((result) => result !== undefined), [findings]);
  const analysis = useMemo(() => analyse(findings.design, (run) => findings.results[run]), [findings]);
  return (
    <div class="results">
      <Heading findings={findings} finished={finished} />
      {finished.length > 0 && (
        <>
          <Downloads findings={findings} finished={finished} analysis={analysis} />
          <div class="cluster">
            <Watch findings={findings} />
          </div>
          <Figures findings={findings} analysis={analysis} />
        </>
      )}
    </div>
  );
}
