import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { openDialog } from '../../store.ts';
import { Button } from '../common/button.tsx';
import { lazy } from '../common/lazy.tsx';
import { usePage, useStore } from '../context.ts';

const DIALOGS = {
  gallery: { title: 'Gallery', Content: lazy(async () => (await import('../gallery/gallery.tsx')).Gallery) },
  help: { title: 'How it works', Content: lazy(async () => (await import('./help.tsx')).Help) },
  share: { title: 'Share this run', Content: lazy(async () => (await import('./share.tsx')).Share) },
  export: { title: 'Export', Content: lazy(async () => (await import('./export.tsx')).Export) },
  open: { title: 'Open', Content: lazy(async () => (await import('./open.tsx')).Open) },
  page: { title: 'One file for a class', Content: lazy(async () => (await import('./page-form.tsx')).PageExport) },
  consent: { title: 'This file carries code', Content: lazy(async () => (await import('./consent.tsx')).Consent) },
  download: {
    title: 'Did it download?',
    Content: lazy(async () => (await import('./framed-download.tsx')).FramedDownload),
  },
};

export function Dialog(): VNode {
  const { store } = usePage();
  const name = useStore(openDialog);
  const element = useRef<HTMLDialogElement>(null);
  // Closing first lets a dialog that takes another's place take the focus too.
  useLayoutEffect(() => {
    element.current?.close();
    if (name) element.current?.showModal();
  }, [name]);
  const { title, Content } = name ? DIALOGS[name] : { title: '', Content: undefined };
  const close = (): void => store.set({ dialog: undefined, asking: undefined, download: undefined });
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
