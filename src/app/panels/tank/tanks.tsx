import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { messageOf } from '../../../input/errors.ts';
import { formatCount } from '../../../input/limits.ts';
import { TankView } from '../../../view/tank-view.ts';
import type { State } from '../../store.ts';
import { lazy } from '../common/lazy.tsx';
import { ResolverSelect } from '../common/resolver-select.tsx';
import { type ShownPage, usePage, useStore } from '../context.ts';
import { ParameterPanel } from '../parameters/parameter-panel.tsx';
import { Messages } from './messages.tsx';
import { mayHaveZones, Pane } from './pane.ts';
import { listenTo } from './tank-input.ts';
import { Tools } from './tools.tsx';

const ZoneBar = lazy(async () => (await import('./zones/zone-bar.tsx')).ZoneBar);
const ZoneOutlines = lazy(async () => (await import('./zones/zone-outlines.tsx')).ZoneOutlines);

const drawsZones = (state: State): boolean =>
  state.tool === 'zones' && state.view === 'workbench' && mayHaveZones(state);

/** CSS pixels. A tooltip for an animal nearer than this to the top goes under it. */
const TOOLTIP_ROOM = 48;

/** Draws one tank in an element and listens to it. Returns the function that undoes that. */
function connect(page: ShownPage, side: number, element: HTMLElement): () => void {
  const { store, views } = page;
  const view = new TankView(element, views.camera, () => {
    store.set({ drawn: true });
    views.watchers.tell();
  });
  view.ready.catch((error) => {
    store.set({ drawn: true });
    store.complain(`This browser cannot draw the tank: ${messageOf(error)}`, { lasting: true });
  });
  const listening = new AbortController();
  listenTo(new Pane(page, side, view, element), element, listening.signal);
  const removeView = views.add(side, view);
  let marked = '';
  const unsubscribe = store.subscribe(() => {
    const { state } = store;
    const marks = JSON.stringify([state.selected, state.hovered?.id, state.following]);
    if (marks === marked) return;
    marked = marks;
    const [selected, hovered] = [state.selected, state.hovered].map((target) =>
      target?.side === side ? target.id : 0,
    );
    view.highlight(selected, hovered, state.following);
  });
  return () => {
    listening.abort();
    unsubscribe();
    removeView();
  };
}

function Tooltip({ side, water }: { readonly side: number; readonly water: HTMLElement | null }): VNode | null {
  const hovered = useStore((state) => state.hovered);
  const label = useStore((state) => state.status.hoverLabel);
  if (hovered?.side !== side || !label || !water) return null;
  // Moved back by the share of the way across, it never passes either edge.
  const translate = `${(-100 * hovered.x) / water.clientWidth}% ${hovered.y < TOOLTIP_ROOM ? '1.4rem' : 'calc(-100% - 1rem)'}`;
  return (
    <div class="tooltip" role="tooltip" style={{ left: `${hovered.x}px`, top: `${hovered.y}px`, translate }}>
      {label}
    </div>
  );
}

function ForkLabel({ side }: { readonly side: number }): VNode {
  const { forking } = usePage();
  const use = useStore(({ status }) => (side === 0 ? status.tanks[0] : status.fork)?.resolver?.use ?? '');
  const since = useStore(({ status }) => status.fork?.tick ?? 0);
  const letter = 'AB'[side];
  return (
    <div class="fork-label">
      <strong>{letter}</strong>
      {side === 0 ? (
        <span>{use}</span>
      ) : (
        <>
          <ResolverSelect label="Compare with" value={use} choose={(name) => forking.compareWith(name)} />
          <span class="hint">since {formatCount(since)}</span>
        </>
      )}
      <button type="button" onClick={() => forking.keep(side)}>
        Keep {letter}
      </button>
    </div>
  );
}

function Tank({ side, forked }: { readonly side: number; readonly forked: boolean }): VNode {
  const page = usePage();
  const host = useRef<HTMLDivElement>(null);
  const cursor = useStore(({ tool, hovered }) => (tool === 'inspect' && hovered ? 'pointer' : tool));
  const outlined = useStore(drawsZones);
  useEffect(() => connect(page, side, host.current as HTMLElement), [side]);
  const name = `Tank${forked ? ` ${'AB'[side]}` : ''}. Press N to inspect an animal, or ? for all keys.`;
  return (
    <div class="tank">
      {forked && <ForkLabel side={side} />}
      <div class="pane">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: an application region takes its own keys */}
        <div ref={host} class={`water cursor-${cursor}`} role="application" aria-label={name} tabIndex={0} />
        {outlined && <ZoneOutlines />}
        <Tooltip side={side} water={host.current} />
      </div>
    </div>
  );
}

export function Tanks(): VNode {
  const forked = useStore(({ status }) => status.tanks.length > 1);
  const zoning = useStore(drawsZones);
  const broken = useStore(({ phase }) => phase === 'broken');
  return (
    <section class={`tanks ${forked ? 'forked' : ''} ${broken ? 'broken' : ''}`} aria-label="View">
      <Tools />
      <div class="stage">
        {zoning && <ZoneBar />}
        <div class="sides">
          <Tank side={0} forked={forked} />
          {forked && <Tank side={1} forked />}
        </div>
      </div>
      <ParameterPanel view="workbench" />
      <Messages />
    </section>
  );
}
