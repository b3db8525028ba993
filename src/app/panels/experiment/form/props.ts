import type { Plan } from '../../../../experiment/plan.ts';

/** What each part of the plan's form is given. */
export interface PlanProps {
  readonly text: string;
  readonly plan: Plan;
  /** Gives the reason, and changes nothing, if the new text is no plan. */
  readonly change: (edit: (text: string) => string) => string | undefined;
}
