// Makes a plan by ticking. It shows what the plan's text says, and changes that text.
import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { readDraftPlan } from '../../../../experiment/plan.ts';
import { problemsOf } from '../../../../input/errors.ts';
import { usePage, useStore } from '../../context.ts';
import { offersOf } from '../offers.ts';
import { samePath } from '../plan-edits.ts';
import { PLAN_FILE, sourceOf } from '../source.ts';
import { AxisRow } from './axis-row.tsx';
import { OfferList } from './offer-list.tsx';
import type { PlanProps } from './props.ts';
import { Settings } from './settings.tsx';

/** The result of something that may refuse its input. */
function attempt<Result>(make: () => Result): Result | undefined {
  try {
    return make();
  } catch {
    return undefined;
  }
}

export function PlanForm({ text }: { readonly text: string }): VNode {
  const { project } = usePage();
  const scenario = useStore((state) => state.scenario);
  const resolvers = useStore((state) => state.resolvers);
  const stepOf = (path: string): number | undefined =>
    [...(scenario?.parameters ?? [])].find(([name]) => samePath(name, path))?.[1].step;
  const read = useMemo(() => attempt(() => readDraftPlan(text, PLAN_FILE, stepOf)), [text, scenario]);
  // While a line is half typed, the form stays where it is, so that the text does not jump.
  const last = useRef(read);
  last.current = read ?? last.current;
  const plan = last.current;
  const source = useMemo(
    () => attempt(() => sourceOf(text, project.now, project.drafts.all())),
    [plan?.scenario, scenario],
  );
  const isOpen = plan?.scenario === undefined || source?.text === project.now.text;
  const groups = useMemo(
    () => (scenario && isOpen ? offersOf(scenario, resolvers) : []),
    [scenario, resolvers, isOpen],
  );
  if (!plan) return <p class="hint">Mend the plan below, or empty it, to choose by ticking.</p>;
  const change: PlanProps['change'] = (edit) => {
    try {
      const next = edit(project.now.plan ?? text);
      readDraftPlan(next, PLAN_FILE, stepOf);
      project.edit({ plan: next });
      return undefined;
    } catch (error) {
      return problemsOf(error)[0].message;
    }
  };
  const props = { text, plan, change };
  return (
    <fieldset class="plan-form" disabled={!read} aria-label="Choices">
      {groups.length > 0 && <OfferList {...props} groups={groups} />}
      {!isOpen && <p class="hint">This plan runs {plan.scenario}. Open that scenario to tick its values.</p>}
      <ul class="varied">
        {plan.axes.map((axis) => (
          <AxisRow key={axis.path} axis={axis} change={change} />
        ))}
      </ul>
      <Settings
        {...props}
        offers={groups.flatMap(({ offers }) => offers)}
        ticks={isOpen ? scenario?.ticks : undefined}
      />
    </fieldset>
  );
}
