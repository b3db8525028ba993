import type { Page } from '../page.ts';
import { openDialog } from '../store.ts';

export interface Shortcut<Subject> {
  /** Values of `KeyboardEvent.key`. */
  readonly keys: readonly string[];
  /** How Help shows them. */
  readonly shown: string;
  readonly does: string;
  run(subject: Subject, key: string, shift: boolean): void;
}

/** They work wherever the key has no job of its own. */
export const SHORTCUTS: readonly Shortcut<Page>[] = [
  { keys: [' ', 'k'], shown: 'Space or K', does: 'Start or pause', run: ({ transport }) => transport.toggle() },
  { keys: ['.'], shown: '.', does: 'Step', run: ({ transport }) => transport.step() },
  { keys: [','], shown: ',', does: 'Step back', run: ({ transport }) => transport.step(-1) },
  { keys: ['r'], shown: 'R', does: 'Reset', run: ({ transport }) => transport.reset() },
  { keys: ['g'], shown: 'G', does: 'Open the gallery', run: ({ store }) => store.set({ dialog: 'gallery' }) },
  { keys: ['?'], shown: '?', does: 'Open this help', run: ({ store }) => store.set({ dialog: 'help' }) },
];

export function onPageKey(page: Page, event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  const typing = target.closest(
    'textarea, [contenteditable=true], input:not([type=range], [type=checkbox], [type=radio])',
  );
  if (event.defaultPrevented || event.altKey || typing || openDialog(page.store.state)) return;
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (key !== 'z' && key !== 'y') return;
    page.editing.undo(key === 'y' || event.shiftKey ? 'forward' : 'back');
  } else {
    const shortcut = SHORTCUTS.find(({ keys }) => keys.includes(key));
    if (!shortcut || target.closest(key === ' ' ? 'button, input:not([type=range]), select, summary' : 'select'))
      return;
    shortcut.run(page, key, event.shiftKey);
  }
  event.preventDefault();
}
