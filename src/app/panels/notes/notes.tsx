import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useStore } from '../context.ts';
import { rendered } from './markdown.ts';

function Prose({ markdown }: { readonly markdown: string }): VNode {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => host.current?.replaceChildren(rendered(markdown)), [markdown]);
  // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it
  return <div ref={host} class="prose" tabIndex={0} />;
}

/** The scenario's notes, or for a student at least its description. In the workbench they fold away, to leave the editors more room. */
export function Notes(): VNode | null {
  const notes = useStore(({ scenario, view }) => scenario?.notes || (view === 'student' && scenario?.description));
  const foldable = useStore(({ view }) => view === 'workbench');
  const openings = useStore((state) => state.openings);
  const [folded, setFolded] = useState(false);
  if (!notes) return null;
  return (
    <section class="scenario-notes card" aria-label="Notes">
      {foldable && (
        <button type="button" class="fold" aria-expanded={!folded} onClick={() => setFolded(!folded)}>
          Notes
        </button>
      )}
      {!(foldable && folded) && <Prose key={openings} markdown={notes} />}
    </section>
  );
}
