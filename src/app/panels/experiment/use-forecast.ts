import { useEffect, useState } from 'preact/hooks';
import { usePage, useStore } from '../context.ts';
import { sourceOf } from './source.ts';
import { Sweep } from './sweep.ts';

/** Milliseconds: of quiet after an edit, and after which a trial is given up. */
const QUIET = 500;
const PATIENCE = 30_000;

/** How many runs a plan is, and about how long they will take. Undefined while that is found, or if it cannot run. */
export function useForecast(plan: string): string | undefined {
  const { project } = usePage();
  const scenario = useStore((state) => state.project.text);
  const isShown = useStore((state) => state.panel === 'experiment');
  const [known, setKnown] = useState<{ plan: string; scenario: string; words: string }>();
  const isKnown = known?.plan === plan && known.scenario === scenario;
  useEffect(() => {
    if (!isShown || isKnown) return;
    let sweep: Sweep | undefined;
    const trial = async (): Promise<void> => {
      sweep = new Sweep({ plan, source: sourceOf(plan, project.now, project.drafts.all()) });
      setKnown({ plan, scenario, words: await sweep.forecast() });
    };
    // Running the plan says what is wrong with it.
    const timers = [setTimeout(() => trial().catch(() => {}), QUIET), setTimeout(() => sweep?.stop(), PATIENCE)];
    return () => {
      for (const timer of timers) clearTimeout(timer);
      sweep?.stop();
    };
  }, [plan, scenario, isShown]);
  return isKnown ? known.words : undefined;
}
