import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { ZoneLook } from '../../../../model/frame.ts';
import { speciesNames } from '../../../store.ts';
import { Button } from '../../common/button.tsx';
import { usePage, useStore } from '../../context.ts';
import type { Shape } from './shaping.ts';
import { useZoneEditor } from './use-zone-editor.ts';
import type { ZoneEditor } from './zone-editor.ts';

const LOOKS: readonly ZoneLook[] = ['rock', 'coral', 'weed', 'area'];
const HINTS: Record<Shape, string> = {
  circle: 'Click in the water, or drag from the middle outward.',
  rectangle: 'Click in the water, or drag from corner to corner.',
  polygon: 'Click each corner in turn, and then the first again.',
};

function Blocks({ editor }: { readonly editor: ZoneEditor }): VNode {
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

function Hint({ editor: { picked, shape } }: { readonly editor: ZoneEditor }): VNode {
  const outOfStep = useStore(({ status }) => status.outOfStep);
  if (outOfStep) return <>The outlines are the YAML's, which this tick lacks. A change here applies them all.</>;
  if (!picked) return <>{HINTS[shape]}</>;
  return (
    <>
      Drag {picked.name} or its handles. <span class="keys-only">Arrows move it, and with Shift resize it.</span>
    </>
  );
}

/** While it is on the page, the tanks' clicks, drags and keys are the editor's. */
export function ZoneBar(): VNode {
  const { views } = usePage();
  const editor = useZoneEditor();
  const openings = useStore((state) => state.openings);
  useLayoutEffect(() => {
    editor.pick(undefined);
    views.drawingTool = editor;
    return () => {
      views.drawingTool = undefined;
    };
  }, [openings]);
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
          onKeyDown={({ key }) => key === 'Delete' && editor.remove()}
        >
          <option value="">Pick a zone</option>
          {options(zones.map(({ name }) => name))}
        </select>
        {picked && <Blocks editor={editor} />}
        {picked && <Button icon="trash" label={`Delete ${picked.name}`} onClick={() => editor.remove()} />}
      </div>
      <p role="status">
        <Hint editor={editor} />
      </p>
    </fieldset>
  );
}
