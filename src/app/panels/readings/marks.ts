// What is drawn over a plot of time.
import type UPlot from 'uplot';
import type { State, Store } from '../../store.ts';
import type { Pen } from './chart.tsx';

const MOST_LANDMARKS = 12;
const MOST_LABELS = 2;

/** Marks the present tick when the run has been rewound. */
function drawPlayhead(
  { ctx, bbox, valToPos }: UPlot,
  { paper, playhead }: Pen,
  { status: { tick, horizon } }: State,
): void {
  if (tick >= horizon) return;
  const x = valToPos(tick, 'x', true);
  ctx.fillStyle = `${paper}b0`;
  ctx.fillRect(x, bbox.top, bbox.left + bbox.width - x, bbox.height);
  ctx.fillStyle = playhead;
  ctx.fillRect(x, bbox.top, devicePixelRatio, bbox.height);
}

/** Marks the latest things that the user did. The last few have labels, each in a row of its own and inside the plot. */
function drawLandmarks(
  { ctx, bbox, valToPos }: UPlot,
  { paper, landmark, scale }: Pen,
  { curves }: State,
  labelled: boolean,
): void {
  const pixel = devicePixelRatio * scale;
  const recent = (curves?.landmarks ?? [])
    .slice(-MOST_LANDMARKS)
    .map(({ tick, label }) => ({ x: valToPos(tick, 'x', true), label }));
  ctx.save();
  ctx.font = `${10 * pixel}px system-ui, sans-serif`;
  ctx.textAlign = 'left';
  ctx.textBaseline = 'top';
  ctx.fillStyle = `${landmark}a0`;
  for (const { x } of recent) ctx.fillRect(x, bbox.top, pixel, bbox.height);
  for (const [nth, { x, label }] of labelled ? recent.slice(-MOST_LABELS).entries() : []) {
    const width = ctx.measureText(label).width + 6 * pixel;
    const [left, top] = [x + width > bbox.left + bbox.width ? x - width : x + pixel, bbox.top + 12 * pixel * nth];
    ctx.fillStyle = `${paper}c0`;
    ctx.fillRect(left, top, width, 12 * pixel);
    ctx.fillStyle = landmark;
    ctx.fillText(label, left + 3 * pixel, top + pixel);
  }
  ctx.restore();
}

/** The hook that draws both. */
export const marks =
  (pen: Pen, store: Store, labelled: boolean) =>
  (plot: UPlot): void => {
    drawLandmarks(plot, pen, store.state, labelled);
    drawPlayhead(plot, pen, store.state);
  };
