import type { VNode } from 'preact';
import { lazy } from './common/lazy.tsx';
import { TextStatus } from './common/text-status.tsx';
import { useStore } from './context.ts';
import { Controls } from './controls/controls.tsx';
import { Dialog } from './dialogs/dialog.tsx';
import { Header } from './header/header.tsx';
import { ParameterPanel } from './parameters/parameter-panel.tsx';
import { Scoreboard } from './readings/scoreboard.tsx';
import { Sidebar } from './sidebar.tsx';
import { Inspector } from './tank/inspector.tsx';
import { Tanks } from './tank/tanks.tsx';
import { ThemeContext, useThemeChoice } from './theme/theme.ts';

const Plots = lazy(async () => (await import('./readings/plots.tsx')).Plots);
const Notes = lazy(async () => (await import('./notes/notes.tsx')).Notes);
const MeasureValues = lazy(async () => (await import('./student/measure-values.tsx')).MeasureValues);

/** Both views are one tree, so that the tank, the plots and the editors keep their state from one to the other. */
export function App(): VNode {
  const panel = useStore((state) => state.panel);
  const largePlots = useStore((state) => state.largePlots);
  const forStudent = useStore(({ view }) => view === 'student');
  const [theme, toggleTheme] = useThemeChoice();
  return (
    <ThemeContext.Provider value={theme}>
      <Header toggleTheme={toggleTheme} />
      <main class={forStudent ? 'student' : `workbench showing-${panel}`}>
        <div class={largePlots ? 'bench large-plots' : 'bench'}>
          <Tanks />
          <Controls />
          <div class="readings">
            {!forStudent && <Scoreboard />}
            <Plots />
          </div>
          <ParameterPanel view="student" />
        </div>
        <div class="side">
          {forStudent && <TextStatus />}
          {forStudent && (
            <Scoreboard>
              <MeasureValues />
            </Scoreboard>
          )}
          <Inspector />
          <Notes />
          <Sidebar />
        </div>
      </main>
      <Dialog />
    </ThemeContext.Provider>
  );
}
