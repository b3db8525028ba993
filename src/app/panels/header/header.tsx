import type { VNode } from 'preact';
import { Button } from '../common/button.tsx';
import { usePage, useStore } from '../context.ts';
import { wakeSound } from '../tank/sound.ts';
import { useTheme } from '../theme/theme.ts';
import logo from './logo.svg';

function ViewSwitch(): VNode {
  const { store } = usePage();
  const forStudent = useStore(({ view }) => view === 'student');
  // A student has no control of the tool or of the step's size.
  const toggle = (): void =>
    store.set(forStudent ? { view: 'workbench' } : { view: 'student', tool: 'inspect', stepSize: 1 });
  return (
    <Button
      icon={forStudent ? 'edit' : 'student'}
      label={forStudent ? 'Editors' : 'Student view'}
      words="always"
      class="view-switch"
      onClick={toggle}
    />
  );
}

export function Header({ toggleTheme }: { readonly toggleTheme: () => void }): VNode {
  const theme = useTheme();
  const { store, opening, environment } = usePage();
  const scenario = useStore((state) => state.scenario);
  const name = useStore((state) => state.project.name);
  const sound = useStore((state) => state.sound);
  const choose = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    if (input.files?.[0]) opening.file(input.files[0]);
    input.value = '';
  };
  const toggleSound = (): void => {
    wakeSound();
    store.set({ sound: !sound });
  };
  return (
    <header class="top">
      <h1>
        <img src={logo} alt="" width="28" height="28" />
        <span>Phish Tank</span>
      </h1>
      <p class="title" title={scenario?.description}>
        <strong>{scenario?.name ?? name}</strong>
        <span class="blurb">{scenario?.description}</span>
      </p>
      <nav aria-label="Files and settings">
        {environment.contents !== undefined && (
          <Button
            icon="home"
            label="Original"
            title="Go back to what this file came with"
            words="always"
            onClick={() => opening.original()}
          />
        )}
        <Button icon="gallery" label="Gallery" words="wide" onClick={() => store.set({ dialog: 'gallery' })} />
        <Button icon="open" label="Open" words="wide" onClick={() => store.set({ dialog: 'open' })} />
        <input type="file" hidden onChange={choose} />
        <Button icon="export" label="Export" words="wide" onClick={() => store.set({ dialog: 'export' })} />
        <Button icon="share" label="Share" words="wide" onClick={() => store.set({ dialog: 'share' })} />
        <Button icon={sound ? 'sound' : 'muted'} label="Sound" aria-pressed={sound} onClick={toggleSound} />
        <Button
          icon={theme === 'dark' ? 'sun' : 'moon'}
          label={theme === 'dark' ? 'Light theme' : 'Dark theme'}
          onClick={toggleTheme}
        />
        <Button icon="help" label="Help" onClick={() => store.set({ dialog: 'help' })} />
      </nav>
      <ViewSwitch />
    </header>
  );
}
