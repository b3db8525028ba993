import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useReducer, useRef } from 'preact/hooks';
import type { ZoneLook } from '../../../../model/frame.ts';
import type { Point } from '../../../../view/camera.ts';
import { pathOf } from '../../../../view/zones/outlines.ts';
import { speciesNames } from '../../../store.ts';
import { Button } from '../../common/button.tsx';
import { usePage, useStore } from '../../context.ts';
import { handlesOf, type Shape } from './shaping.ts';
import { type ShownTank, ZoneEditor } from './zone-editor.ts';
import './zones.css';

const LOOKS: readonly ZoneLook[] = ['rock', 'coral', 'weed', 'area'];
const HINTS: Record<Shape, string> = {
  circle: 'Click in the water, or drag from the middle outward.',
  rectangle: 'Click in the water, or drag from corner to corner.',
  polygon: 'Click each corner in turn, and then the first again.',
};

interface Props {
  readonly editor: ZoneEditor;
}

const dots = (points: readonly Point[]): string => points.map(({ x, y }) => `M${x} ${y}h0`).join('');

/** Outlines and handles over the tank, in its own units. */
function Outlines({ editor }: Props): VNode {
  const { views } = usePage();
  const svg = useRef<SVGSVGElement>(null);
  useLayoutEffect(() => {
    const follow = (): void => svg.current?.setAttribute('viewBox', Object.values(views.camera.visible()).join(' '));
    follow();
    return views.whenDrawn(follow);
  }, []);
  const { zones, picked, ghost, corners } = editor;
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

function Blocks({ editor }: Props): VNode {
  const names = speciesNames(usePage().store.state);
  const { blocks = [] } = editor.picked ?? {};
  const blocked = blocks === 'all' ? names : blocks;
  const toggle = (name: string): void => {
    const next = names.filter((each) => blocked.includes(each) !== (each === name));
    editor.setBlocks(next.length === names.length ? 'all' : next.length > 0 ? next : undefined);
  };
  return (
    <details>
      <summary>
        Keeps out {blocks === 'all' ? 'all' : blocks.length > 1 ? blocks.length : (blocks[0] ?? 'none')}
      </summary>
      <fieldset aria-label="Species kept out">
        {names.map((name) => (
          <label key={name}>
            <input type="checkbox" checked={blocked.includes(name)} onChange={() => toggle(name)} /> {name}
          </label>
        ))}
      </fieldset>
    </details>
  );
}

function Bar({ editor }: Props): VNode {
  const { zones, picked, look, shape } = editor;
  const options = (values: readonly string[]): VNode[] => values.map((value) => <option key={value}>{value}</option>);
  return (
    <fieldset class="zone-bar" aria-label="Zones">
      <div>
        Draw
        <select
          aria-label="Kind to draw"
          value={look}
          onChange={(event) => editor.choose({ look: event.currentTarget.value as ZoneLook })}
        >
          {options(LOOKS)}
        </select>
        <select
          aria-label="Shape to draw"
          value={shape}
          onChange={(event) => editor.choose({ shape: event.currentTarget.value as Shape })}
        >
          {options(Object.keys(HINTS))}
        </select>
      </div>
      <div>
        <select
          aria-label="Zone"
          value={picked?.name ?? ''}
          onChange={(event) => editor.pick(event.currentTarget.value)}
        >
          <option value="">Pick a zone</option>
          {options(zones.map(({ name }) => name))}
        </select>
        {picked && <Blocks editor={editor} />}
        {picked && <Button icon="trash" label={`Delete ${picked.name}`} onClick={() => editor.remove()} />}
      </div>
      <p role="status">
        {picked ? `Drag ${picked.name} or its handles. Arrows move it, and with Shift resize it.` : HINTS[shape]}
      </p>
    </fieldset>
  );
}

/** While it is on the page, the first tank's clicks, drags and keys are the editor's. */
export function ZoneTool(): VNode {
  const page = usePage();
  const { views } = page;
  const [, render] = useReducer((renders: number) => renders + 1, 0);
  const editor = useMemo(() => {
    const tank = (): ShownTank => {
      const { bounds = views.camera.visible(), wraps = false } = views.all[0]?.frame?.scenery ?? {};
      return { bounds, wraps, zoom: views.camera.zoom, digits: views.digits };
    };
    return new ZoneEditor(page, tank, () => render(undefined));
  }, []);
  useStore(({ scenario }) => scenario);
  const openings = useStore((state) => state.openings);
  useLayoutEffect(() => {
    editor.pick(undefined);
    views.grip = editor;
    return () => {
      views.grip = undefined;
    };
  }, [openings]);
  return (
    <>
      <Bar editor={editor} />
      <Outlines editor={editor} />
    </>
  );
}
