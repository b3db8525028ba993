import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Point } from '../../../../view/camera.ts';
import { pathOf } from '../../../../view/zones/outlines.ts';
import { usePage } from '../../context.ts';
import { handlesOf } from './shaping.ts';
import { useZoneEditor } from './use-zone-editor.ts';

const dots = (points: readonly Point[]): string => points.map(({ x, y }) => `M${x} ${y}h0`).join('');

/** Outlines and handles over the tank, in its own units. */
export function ZoneOutlines(): VNode {
  const { views } = usePage();
  const svg = useRef<SVGSVGElement>(null);
  useLayoutEffect(() => {
    const follow = (): void => svg.current?.setAttribute('viewBox', Object.values(views.camera.visible()).join(' '));
    follow();
    return views.watchers.add(follow);
  }, []);
  const { zones, picked, ghost, corners } = useZoneEditor();
  const all = useMemo(() => zones.map(({ outline }) => pathOf(outline)).join(''), [zones]);
  const active = ghost ?? picked?.outline;
  const handles = dots(picked && active ? handlesOf(active) : corners);
  return (
    <svg ref={svg} class="zone-outlines" aria-hidden="true">
      <path class="all" d={all} />
      {active && <path class={ghost ? 'active ghost' : 'active'} d={pathOf(active)} />}
      {corners.length > 0 && <path class="active" d={`M${corners.map(({ x, y }) => `${x} ${y}`).join(' ')}`} />}
      <path class="handle-rims" d={handles} />
      <path class="handles" d={handles} />
    </svg>
  );
}
