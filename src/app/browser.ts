import { isLink } from '../input/file-kinds.ts';
import { APP_ID, CONTENTS_ID } from '../storage/page-parts.ts';
import { prefersStillness } from '../view/stillness.ts';
import type { Environment } from './environment.ts';
import type { Page } from './page.ts';
import { FRAMED_DOWNLOAD } from './panels/common/download.ts';
import { GuardedWorker } from './running/guarded-worker.ts';

/** In an exported page, the script that started it. */
export const ownScript: string | undefined = document.getElementById(APP_ID)?.textContent ?? undefined;

export const browser: Environment = {
  storage: (scope) => (scope === 'tab' ? sessionStorage : localStorage),
  contents: document.getElementById(CONTENTS_ID)?.textContent ?? undefined,
  connect: (crashed) =>
    new GuardedWorker(new Worker(new URL('./running/worker/index.ts', import.meta.url), { type: 'module' }), crashed),
  nextFrame: (callback) => requestAnimationFrame(callback),
  fragment: () => location.hash,
  clearFragment() {
    try {
      if (location.hash) history.replaceState(null, '', location.href.split('#')[0]);
    } catch {
      // A sandboxed page may not change its address.
    }
  },
  prefersStillness,
};

/** Tells the page what happens to its window. */
export function listenToWindow({ store, project, opening }: Page): void {
  addEventListener('hashchange', ({ newURL }) => isLink(newURL) && opening.link(new URL(newURL).hash));
  addEventListener(FRAMED_DOWNLOAD, (event) => store.set({ download: (event as CustomEvent<File>).detail }));
  addEventListener('storage', () => project.guard());
  addEventListener('beforeunload', (event) => {
    if (!project.drafts.allStored) event.preventDefault();
  });
  addEventListener('vite:preloadError', () =>
    store.complain(
      'Part of the page could not load: it has been rebuilt, or its server has stopped. Reload it; drafts are kept.',
      { lasting: true },
    ),
  );
  // A button that kept the focus after a click would take the next Space for itself.
  addEventListener('click', ({ target, detail }) => detail > 0 && (target as Element).closest('button')?.blur(), {
    capture: true,
  });
  // A sandbox stops a form before its own listeners hear of it. Enter in a box clicks the button too.
  addEventListener('click', (event) => {
    const submitter = (event.target as Element).closest<HTMLButtonElement>('form button[type=submit]');
    if (!submitter) return;
    event.preventDefault();
    if (submitter.form?.reportValidity())
      submitter.form.dispatchEvent(new SubmitEvent('submit', { submitter, cancelable: true }));
  });
  addEventListener('dragover', (event) => event.preventDefault());
  // Caught on the way down, or an editor would paste the file into its text.
  addEventListener(
    'drop',
    (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file || (event.target as Element).matches?.('input[type=file]')) return;
      event.preventDefault();
      event.stopPropagation();
      opening.file(file);
    },
    { capture: true },
  );
}
