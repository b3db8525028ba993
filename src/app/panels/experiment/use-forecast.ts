import { useEffect, useState } from 'preact/hooks';
import { InputError, type Problem } from '../../../input/errors.ts';
import { usePage, useStore } from '../context.ts';
import { sourceOf } from './source.ts';
import { Sweep } from './sweep.ts';

/** Milliseconds: of quiet after an edit, and after which a trial is given up. */
const QUIET = 500;
const PATIENCE = 30_000;

export interface Forecast {
  /** How many runs the plan is, and about how long they will take. */
  readonly words?: string;
  /** Why it cannot run. */
  readonly problems?: readonly Problem[];
}

/** Undefined while it is being found. */
export function useForecast(plan: string): Forecast | undefined {
  const { project } = usePage();
  const scenario = useStore((state) => state.project.text);
  const own = useStore((state) => state.project.own);
  const isShown = useStore((state) => state.panel === 'experiment');
  const [known, setKnown] = useState<Forecast & { plan: string; scenario: string; own: unknown }>();
  const isKnown = known?.plan === plan && known.scenario === scenario && known.own === own;
  useEffect(() => {
    if (!isShown || isKnown) return;
    let sweep: Sweep | undefined;
    const trial = async (): Promise<void> => {
      sweep = new Sweep({ plan, source: sourceOf(plan, project.now, project.drafts.all()) });
      setKnown({ plan, scenario, own, words: await sweep.forecast() });
    };
    const refuse = (error: unknown): unknown =>
      error instanceof InputError && setKnown({ plan, scenario, own, problems: error.problems });
    const timers = [setTimeout(() => trial().catch(refuse), QUIET), setTimeout(() => sweep?.stop(), PATIENCE)];
    return () => {
      for (const timer of timers) clearTimeout(timer);
      sweep?.stop();
    };
  }, [plan, scenario, own, isShown]);
  return isKnown ? known : undefined;
}
