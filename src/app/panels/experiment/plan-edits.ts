// The form's changes to a plan's text. They keep its comments, and the text must read as a plan.
import { isMap, parseDocument, Scalar, YAMLMap } from 'yaml';
import type { WrittenAxis } from '../../../experiment/axes.ts';
import { readDraftPlan, USUAL_SAMPLES, usualReplicates } from '../../../experiment/plan.ts';
import type { Method } from '../../../experiment/sampling/samples.ts';
import { fold } from '../../../input/names.ts';
import { descend, documentIn, pairOf, print } from '../../../scenario/yaml-document.ts';
import type { Offer, Range } from './offers.ts';
import { PLAN_FILE } from './source.ts';

function edited(plan: string, edit: (top: YAMLMap) => void): string {
  const document = documentIn(plan);
  const top = isMap(document.contents) ? document.contents : new YAMLMap();
  document.contents = top;
  const vary = pairOf(top, 'vary');
  const wasLast = top.items.at(-1) === vary;
  edit(top);
  // New settings go above what is varied.
  if (wasLast) top.items.sort((a, b) => Number(a === vary) - Number(b === vary));
  return top.items.length > 0 || document.commentBefore || document.comment ? print(document) : '';
}

/** `value` is a node, or YAML on one line. Undefined removes the entry. */
function put(map: YAMLMap, key: string, value: string | YAMLMap | undefined): void {
  const pair = pairOf(map, key);
  const node = typeof value === 'string' ? parseDocument(value, { schema: 'failsafe' }).contents : value;
  if (!node) map.items = map.items.filter((each) => each !== pair);
  else if (pair) pair.value = Object.assign(node, { comment: (pair.value as Scalar | null)?.comment });
  else map.add({ key: new Scalar(key), value: node });
}

/** A path may be nested in part. A map that is left empty goes too. */
function putPath(map: YAMLMap, key: string, path: string, value: string | undefined): void {
  const inner = descend(map, key);
  const steps = path.split('.');
  const cut = steps.findIndex((_, nth) => nth > 0 && isMap(pairOf(inner, steps.slice(0, nth).join('.'))?.value));
  if (cut > 0 && !pairOf(inner, path)) putPath(inner, steps.slice(0, cut).join('.'), steps.slice(cut).join('.'), value);
  else put(inner, path, value);
  if (inner.items.length === 0) put(map, key, undefined);
}

export const withSetting = (plan: string, key: string, value?: string): string =>
  edited(plan, (top) => put(top, key, value));

export const withValues = (plan: string, path: string, values?: string): string =>
  edited(plan, (top) => putPath(top, 'vary', path, values));

export const spanText = ({ from, to, log }: Omit<Range, 'whole'>): string =>
  `{ from: ${from}, to: ${to}${log ? ', scale: log' : ''} }`;

/** A range's ends, and between them the scenario's own value or else their middle. */
function listText({ from, to, whole, log }: Range, own?: number | boolean): string {
  const middle = log ? Math.sqrt(from * to) : (from + to) / 2;
  const between =
    typeof own === 'number' && from < own && own < to
      ? own
      : whole
        ? Math.round(middle)
        : Number(middle.toPrecision(6));
  return `[${[...new Set([from, between, to])].join(', ')}]`;
}

/** What ticking an offer writes. */
export function valuesFor({ range, value }: Offer, sampled: boolean): string {
  if (!range) return '[false, true]';
  return sampled ? spanText(range) : listText(range, value);
}

/** An axis as a design that samples would have it, or as one that does not. Undefined if it suits both. */
function recast({ span, levels }: WrittenAxis, sampled: boolean, offer?: Offer): string | undefined {
  if (!sampled)
    return span && listText({ ...span, log: span.scale === 'log', whole: offer?.range?.whole ?? false }, offer?.value);
  const numbers = levels.map(({ scalar }) => Number(scalar)).sort((a, b) => a - b);
  return numbers.length > 1 && numbers.every(Number.isFinite)
    ? spanText({ from: numbers[0], to: numbers[numbers.length - 1] })
    : undefined;
}

export const designText = (method: Method, samples: number): string => `{ method: ${method}, samples: ${samples} }`;

/** Undefined is every combination. Lists become ranges, or ranges lists, to suit. */
export function withMethod(plan: string, method: Method | undefined, offers: readonly Offer[]): string {
  const { axes, sampling } = readDraftPlan(plan, PLAN_FILE);
  const sampled = method !== undefined;
  return edited(plan, (top) => {
    put(top, 'design', method && designText(method, USUAL_SAMPLES[method]));
    if (sampled === (sampling !== undefined)) return;
    put(top, 'replicates', String(usualReplicates(sampled)));
    for (const axis of axes) {
      const values = recast(
        axis,
        sampled,
        offers.find(({ path }) => fold(path) === fold(axis.path)),
      );
      if (values) putPath(top, 'vary', axis.path, values);
    }
  });
}

/** The table's lines go into the plan, which so stays whole. A first table takes the place of what was varied. */
export function withTable(plan: string, csv: string): string {
  const { table } = readDraftPlan(plan, PLAN_FILE);
  const lines = `${csv.replace(/\r\n?/g, '\n').replace(/^(\s*\n)+|\s+$/g, '')}\n`;
  return edited(plan, (top) => {
    const design = new YAMLMap();
    design.add({ key: new Scalar('table'), value: Object.assign(new Scalar(lines), { type: Scalar.BLOCK_LITERAL }) });
    top.flow = false;
    put(top, 'design', design);
    if (!table) put(top, 'vary', undefined);
  });
}
