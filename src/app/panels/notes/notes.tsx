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

/** The scenario's notes, or for a student at least its description. Where room is short, the styles let notes fold away. */
export function Notes(): VNode | null {
  const notes = useStore(({ scenario }) => scenario?.notes);
  const description = useStore(({ scenario, view }) => view === 'student' && scenario?.description);
  const openings = useStore((state) => state.openings);
  const [folded, setFolded] = useState(false);
  const markdown = notes || description;
  if (!markdown) return null;
  return (
    <section class="scenario-notes card" aria-label="Notes">
      {notes && (
        <button type="button" class="fold" aria-expanded={!folded} onClick={() => setFolded(!folded)}>
          Notes
        </button>
      )}
      <Prose key={openings} markdown={markdown} />
    </section>
  );
}
