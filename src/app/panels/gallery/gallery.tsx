import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { usePage } from '../context.ts';
import { Drafts } from './drafts.tsx';
import { showPictures } from './pictures.ts';
import { SHELVES } from './shelves.ts';
import '../../styles/gallery.css';

export function Gallery(): VNode {
  const { opening, environment } = usePage();
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => showPictures(list.current as HTMLElement, environment), []);
  return (
    <div ref={list} class="content">
      <Drafts />
      <div class="shelves">
        {SHELVES.map(([subject, entries]) => (
          <section key={subject} class="choices tiles" aria-label={subject} style={{ '--tiles': entries.length }}>
            <h3>{subject}</h3>
            {entries.map(({ key, name, description }) => (
              <button key={key} type="button" onClick={() => opening.bundled(key)}>
                <span class="thumbnail" data-scenario={key} aria-hidden="true" />
                <strong>{name}</strong>
                <span>{description}</span>
              </button>
            ))}
          </section>
        ))}
      </div>
    </div>
  );
}
