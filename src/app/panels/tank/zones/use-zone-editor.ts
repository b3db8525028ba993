import { useLayoutEffect } from 'preact/hooks';
import { type ShownPage, usePage, useRender, useStore } from '../../context.ts';
import { ZoneEditor } from './zone-editor.ts';
import './zones.css';

const editors = new WeakMap<ShownPage, ZoneEditor>();

function createEditor(page: ShownPage): ZoneEditor {
  const { views } = page;
  return new ZoneEditor(page, () => {
    const { bounds = views.camera.visible(), wraps = false } = views.all[0]?.frame?.scenery ?? {};
    return { bounds, wraps, zoom: views.camera.zoom, digits: views.digits };
  });
}

/** The page's one editor of zones. The component renders again when that changes, or the scenario does. */
export function useZoneEditor(): ZoneEditor {
  const page = usePage();
  const editor = editors.get(page) ?? createEditor(page);
  editors.set(page, editor);
  const render = useRender();
  useLayoutEffect(() => editor.watchers.add(render), []);
  useStore(({ scenario }) => scenario);
  return editor;
}
