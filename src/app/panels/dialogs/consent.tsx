import type { VNode } from 'preact';
import { usePage, useStore } from '../context.ts';
import './dialogs.css';

/** Shows the code that an exported page carries, and runs it only if the reader says so. */
export function Consent(): VNode | null {
  const { store, opening } = usePage();
  const file = useStore((state) => state.asking);
  if (!file) return null;
  const close = (): void => store.set({ asking: undefined });
  const agree = (): void => {
    close();
    opening.consent(file);
  };
  return (
    <div class="content">
      <p>
        {file.needs.length > 0
          ? 'The scenario needs this code, which its author wrote.'
          : 'Its author wrote this code.'}{' '}
        It runs only if you say so. It has the rights of any script on this page, so run only code that you trust.
      </p>
      {file.code.map(({ name, code }) => (
        <label key={name} class="stacked">
          {name}
          <textarea readOnly rows={10} value={code} />
        </label>
      ))}
      <div class="cluster">
        <button type="button" class="primary" onClick={agree}>
          Use this code
        </button>
        <button type="button" onClick={close}>
          Not now
        </button>
      </div>
    </div>
  );
}
