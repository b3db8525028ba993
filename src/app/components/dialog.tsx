import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { set, useStore } from '../store.ts';
import { Button } from './button.tsx';
import { Export } from './export.tsx';
import { Help } from './help.tsx';
import { lazy } from './lazy.tsx';
import { Share } from './share.tsx';

const DIALOGS = {
  gallery: { title: 'Gallery', Content: lazy(async () => (await import('./gallery.tsx')).Gallery) },
  help: { title: 'How it works', Content: Help },
  share: { title: 'Share this run', Content: Share },
  export: { title: 'Export', Content: Export },
};

export function Dialog(): VNode {
  const name = useStore((state) => state.dialog);
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => (name ? element.current?.showModal() : element.current?.close()), [name]);
  const { title, Content } = name ? DIALOGS[name] : { title: '', Content: undefined };
  const close = (): void => set({ dialog: undefined });
  return (
    <dialog
      ref={element}
      class={name}
      aria-label={title}
      closedby="any"
      onClose={() => element.current?.open || close()}
    >
      <header>
        <h2>{title}</h2>
        <Button icon="close" label="Close" onClick={close} />
      </header>
      {Content && <Content />}
    </dialog>
  );
}
