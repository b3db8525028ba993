import type { VNode } from 'preact';
import type { State } from '../../store.ts';
import { lazy } from '../common/lazy.tsx';
import { useStore } from '../context.ts';

const Parameters = lazy(async () => (await import('./parameters.tsx')).Parameters);

const hasControls = ({
  status: {
    tanks: [tank],
  },
}: State): boolean =>
  !!tank && (tank.parameters.size + tank.buttons.length > 0 || tank.scores.some(({ look }) => look.tint));

/** Its place is kept while its code loads, so that the tank does not shift. Each view has it in a place of its own. */
export function ParameterPanel({ view }: Pick<State, 'view'>): VNode | null {
  const shown = useStore((state) => state.view === view && hasControls(state));
  return shown ? (
    <section class="parameters" aria-label="Parameters">
      <Parameters />
    </section>
  ) : null;
}
