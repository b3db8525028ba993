import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { State } from '../store.ts';
import { lazy } from './common/lazy.tsx';
import { TextStatus } from './common/text-status.tsx';
import { usePage, useStore } from './context.ts';
import { ProjectBar } from './header/project-bar.tsx';

const PANELS = {
  yaml: { title: 'YAML', Panel: lazy(async () => (await import('./yaml/yaml-panel.tsx')).YamlPanel) },
  form: { title: 'Form', Panel: lazy(async () => (await import('./form/form-panel.tsx')).FormPanel) },
  code: { title: 'Code', Panel: lazy(async () => (await import('./code/code-panel.tsx')).CodePanel) },
  experiment: {
    title: 'Experiment',
    Panel: lazy(async () => (await import('./experiment/panel.tsx')).ExperimentPanel),
  },
};
const NAMES = Object.keys(PANELS) as State['panel'][];

export function Sidebar(): VNode {
  const { store } = usePage();
  const panel = useStore((state) => state.panel);
  const shown = useStore(({ view }) => view === 'workbench');
  // A panel that has been seen stays, hidden, so that it keeps its place and its results.
  const seen = useRef(new Set<string>()).current;
  if (shown) seen.add(panel);
  const onKey = ({ key }: KeyboardEvent): void => {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!way) return;
    const next = NAMES.at((NAMES.indexOf(panel) + way) % NAMES.length);
    store.set({ panel: next });
    document.getElementById(`tab-${next}`)?.focus();
  };
  return (
    <section class="sidebar card" aria-label="Workbench" hidden={!shown}>
      <ProjectBar />
      <header>
        <div role="tablist" aria-label="Panels" onKeyDown={onKey}>
          {NAMES.map((name) => (
            <button
              key={name}
              id={`tab-${name}`}
              type="button"
              role="tab"
              aria-selected={name === panel}
              aria-controls={`panel-${name}`}
              tabIndex={name === panel ? 0 : -1}
              onClick={() => store.set({ panel: name })}
            >
              {PANELS[name].title}
            </button>
          ))}
        </div>
      </header>
      {NAMES.map((name) => {
        const { Panel } = PANELS[name];
        return (
          <div key={name} id={`panel-${name}`} role="tabpanel" aria-labelledby={`tab-${name}`} hidden={name !== panel}>
            {seen.has(name) && <Panel />}
          </div>
        );
      })}
      {shown && (panel === 'yaml' || panel === 'form') && <TextStatus />}
    </section>
  );
}
