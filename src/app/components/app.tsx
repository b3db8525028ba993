import type { VNode } from 'preact';
import { useStore } from '../store.ts';
import { Dialog } from './dialog.tsx';
import { Header } from './header.tsx';
import { lazy } from './lazy.tsx';
import { Scoreboard } from './scoreboard.tsx';
import { Sidebar } from './sidebar.tsx';
import { Tanks } from './tanks.tsx';
import { Transport } from './transport.tsx';

const Plots = lazy(async () => (await import('./plots.tsx')).Plots);

export function App(): VNode {
  const panel = useStore((state) => state.panel);
  return (
    <>
      <Header />
      <main class={`showing-${panel}`}>
        <div class="bench">
          <Tanks />
          <Transport />
          <div class="readings">
            <Scoreboard />
            <Plots />
          </div>
        </div>
        <Sidebar />
      </main>
      <Dialog />
    </>
  );
}
