// What pointers and keys do in a tank.
import { gap, type Point } from '../../../view/camera.ts';
import type { Shortcut } from '../shortcuts.ts';
import type { Pane } from './pane.ts';

/** CSS pixels that a pointer may slip and still click. */
const SLIP = 5;
/** CSS pixels that the first finger of a pinch may move before the second lands. */
const FINGER_SLIP = 16;
const ARROWS: Record<string, Point> = {
  arrowleft: { x: -1, y: 0 },
  arrowright: { x: 1, y: 0 },
  arrowup: { x: 0, y: -1 },
  arrowdown: { x: 0, y: 1 },
};

/** They work while a tank has the focus. */
export const TANK_SHORTCUTS: readonly Shortcut<Pane>[] = [
  {
    keys: Object.keys(ARROWS),
    shown: 'Arrows',
    does: 'Move the cross-hair, and pan; or move the picked zone',
    run: (pane, key, shift) => pane.drawingTool?.step(ARROWS[key], shift) || pane.aim(ARROWS[key]),
  },
  { keys: ['enter'], shown: 'Enter', does: 'Click at the cross-hair', run: (pane) => pane.useTool(pane.crossHair) },
  {
    keys: ['+', '=', '-'],
    shown: '+ and −',
    does: 'Zoom',
    run: ({ page, crossHair }, key) => page.views.magnify(key === '-' ? 1 / 1.4 : 1.4, crossHair),
  },
  { keys: ['0'], shown: '0', does: 'Show the whole tank', run: ({ page }) => page.views.magnify(0) },
  {
    keys: ['n', 'p'],
    shown: 'N and P',
    does: 'Inspect the next or previous animal, or pick a zone',
    run: (pane, key) => (pane.drawingTool ?? pane).pickNext(key === 'n' ? 1 : -1),
  },
  {
    keys: ['delete', 'backspace'],
    shown: 'Delete',
    does: 'Remove the inspected animal, or the picked zone',
    run: (pane) => (pane.drawingTool ?? pane).remove(),
  },
  { keys: ['escape'], shown: 'Escape', does: 'Let go of it', run: (pane) => (pane.drawingTool ?? pane).escape() },
];

/** Listens for drags, pinches, the wheel, clicks and keys, until the signal aborts. */
export function listenTo(pane: Pane, element: HTMLElement, signal: AbortSignal): void {
  const { views } = pane.page;
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => element.addEventListener(type, listener, { signal, passive: false });
  const pointOf = ({ offsetX: x, offsetY: y }: MouseEvent): Point => ({ x, y });
  const down = new Map<number, Point>();
  /** It stays a pinch until the last finger lifts, so that the one left behind does not pan. */
  let gesture: 'click' | 'pan' | 'draw' | 'pinch' = 'click';

  on('pointerdown', (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    down.set(event.pointerId, pointOf(event));
    if (gesture === 'draw' && down.size > 1) pane.drawingTool?.cancel();
    gesture = down.size > 1 ? 'pinch' : 'click';
  });
  on('pointermove', (event) => {
    const [from, to] = [down.get(event.pointerId), pointOf(event)];
    if (!from) return pane.hover(to);
    if (gesture === 'click' && gap(from, to) > (event.pointerType === 'touch' ? FINGER_SLIP : SLIP))
      gesture = pane.drawingTool?.grab(pane.spotAt(from)) ? 'draw' : 'pan';
    if (gesture === 'click') return;
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    if (other) views.magnify(gap(to, other) / Math.max(1, gap(from, other)), other);
    else if (gesture === 'draw') pane.drawingTool?.drag(pane.spotAt(to));
    else if (gesture === 'pan') pane.pan(to.x - from.x, to.y - from.y);
    down.set(event.pointerId, to);
  });
  on('pointerup', (event) => {
    if (!down.delete(event.pointerId)) return;
    if (gesture === 'click') pane.useTool(pointOf(event));
    if (gesture === 'draw') pane.drawingTool?.release();
  });
  on('pointercancel', (event) => {
    if (down.delete(event.pointerId) && gesture === 'draw') pane.drawingTool?.cancel();
  });
  on('pointerleave', () => pane.hover(undefined));
  on('wheel', (event) => {
    event.preventDefault();
    views.magnify(Math.exp(-event.deltaY * (event.deltaMode === 0 ? 0.002 : 0.06)), pointOf(event));
  });
  on('focus', () => pane.showCrossHair());
  on('keydown', (event) => {
    const key = event.key.toLowerCase();
    const shortcut = TANK_SHORTCUTS.find(({ keys }) => keys.includes(key));
    if (!shortcut || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    shortcut.run(pane, key, event.shiftKey);
    pane.showCrossHair();
  });
}
