import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Draft } from '../../project/drafts.ts';
import { Button } from '../common/button.tsx';
import { usePage, useRender } from '../context.ts';

function summaryOf({ text, code, plan, edited }: Draft): string {
  const title = /^name[ \t]*:[ \t]*([^#\n]{1,40})/im.exec(text)?.[1].trim();
  const when = new Date(edited).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
  return [title, code && 'code', plan && 'plan', when].filter(Boolean).join(' · ');
}

/** The drafts of every tab, and those that have been deleted. */
export function Drafts(): VNode | null {
  const { project, opening } = usePage();
  const { drafts } = project;
  const render = useRender();
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('storage', render, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  const [kept, deleted] = [drafts.all(), drafts.deleted()];
  if (kept.length + deleted.length === 0) return null;
  const then = (action: () => unknown) => (): void => {
    action();
    render();
  };
  const emptyBin = (): unknown => confirm('Delete these drafts for good?') && drafts.emptyBin();
  return (
    <>
      <h3>Your drafts</h3>
      <ul class="drafts">
        {kept.map((draft) => (
          <li key={draft.id}>
            <button type="button" onClick={() => opening.draft(draft.id)}>
              <strong>
                {draft.name}
                {draft.id === project.now.id && <span class="badge">open</span>}
              </strong>
              <span>{summaryOf(draft)}</span>
            </button>
            <Button icon="trash" label={`Delete ${draft.name}`} onClick={then(() => project.deleteDraft(draft.id))} />
          </li>
        ))}
      </ul>
      {deleted.length > 0 && (
        <div class="cluster">
          <span class="hint">Deleted:</span>
          {deleted.map((draft) => (
            <Button
              key={draft.id}
              icon="undo"
              label={`Restore ${draft.name}`}
              title={summaryOf(draft)}
              words="always"
              onClick={then(() => drafts.restore(draft))}
            />
          ))}
          <Button icon="trash" label="Delete for good" words="always" onClick={then(emptyBin)} />
        </div>
      )}
    </>
  );
}
