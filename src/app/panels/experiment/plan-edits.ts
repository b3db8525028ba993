// The form's changes to a plan's text. They keep its comments, and the text must read as a plan.
import { isMap, parseDocument, Scalar, YAMLMap } from 'yaml';
import { ambiguitiesIn } from '../../../experiment/ambiguities.ts';
import type { WrittenAxis } from '../../../experiment/axes.ts';
import { flow } from '../../../experiment/levels.ts';
import { type Plan, readDraftPlan, USUAL_SAMPLES, usualReplicates } from '../../../experiment/plan.ts';
import { between } from '../../../experiment/points.ts';
import type { Method } from '../../../experiment/sampling/samples.ts';
import { parameterAt } from '../../../experiment/scenario-paths.ts';
import { InputError } from '../../../input/errors.ts';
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

/** Whether two paths mean one value. A parameter may go by its bare name. */
export const samePath = (a: string, b: string): boolean => fold(parameterAt(a)) === fold(parameterAt(b));

/** Values typed with commas, semicolons or spaces between them. Throws an `InputError` if they could be read two ways. */
export function withList(plan: string, path: string, typed: string): string {
  const bare = typed
    .replace(/^\s*\[|\]\s*$/g, '')
    .replace(/\s+%/g, '%')
    .trim();
  if (!/^[\w.%+\s,;-]+$/.test(bare))
    throw new InputError('write the values with commas or spaces between, as 1, 1.5, 2');
  if (/\d\s0\d\d\b/.test(bare)) throw new InputError('write thousands with no space, as 1000');
  const list = `[${bare.replace(/\s*;\s*|\s*,\s+|\s+,?\s*/g, ', ')}]`;
  const problems = readDraftPlan(`vary:\n  ${JSON.stringify(path)}: ${list}`, PLAN_FILE).axes.flatMap(ambiguitiesIn);
  if (problems.length > 0) throw new InputError(problems);
  return withValues(plan, path, list);
}

/** Five even levels of a parameter. Of anything else, the ends, and the scenario's own value or else their middle. */
function listText({ from, to, whole, log }: Range, offer?: Offer): string {
  const at = (share: number): number => {
    const level = between(from, to, log ? 'log' : 'linear', share);
    return whole ? Math.round(level) : Number(level.toPrecision(log ? 3 : 12));
  };
  const own = offer?.value;
  const middle = typeof own === 'number' && from < own && own < to ? own : at(0.5);
  const inner = offer?.path.startsWith('parameters.') ? [0.25, 0.5, 0.75].map(at) : [middle];
  return `[${[...new Set([from, ...inner, to])].join(', ')}]`;
}

/** What ticking an offer writes. */
export function valuesFor(offer: Offer, sampled: boolean): string {
  if (!offer.range) return '[false, true]';
  return sampled ? spanText(offer.range) : listText(offer.range, offer);
}

/** The least and the greatest of an axis's values, if they are numbers and it has several. */
function endsOf({ span, levels }: WrittenAxis): Pick<Range, 'from' | 'to'> | undefined {
  if (span) return { from: span.from, to: span.to };
  const numbers = levels.map(({ scalar }) => Number(scalar)).sort((a, b) => a - b);
  const isRange = numbers.length > 1 && numbers.every(Number.isFinite);
  return isRange ? { from: numbers[0], to: numbers[numbers.length - 1] } : undefined;
}

/** An axis as a design that samples would have it, or as one that does not. Undefined if it suits both. */
function recast(axis: WrittenAxis, sampled: boolean, offer?: Offer): string | undefined {
  const [{ span }, ends] = [axis, endsOf(axis)];
  if (sampled) return ends && spanText(ends);
  return span && listText({ ...span, log: span.scale === 'log', whole: offer?.range?.whole ?? false }, offer);
}

export const designText = (method: Method, samples: number): string => `{ method: ${method}, samples: ${samples} }`;

const samples = ({ sampling }: Plan): boolean => sampling !== undefined;

/**
 * Undefined is every combination. Lists become ranges, or ranges lists, to suit. `left` are the texts from which the
 * design was changed before, oldest first: what they had for such a design comes back, unless its ends have been changed.
 */
export function withMethod(
  plan: string,
  method: Method | undefined,
  offers: readonly Offer[],
  left: readonly string[] = [],
): string {
  const now = readDraftPlan(plan, PLAN_FILE);
  const sampled = method !== undefined;
  const earlier = left.map((text) => readDraftPlan(text, PLAN_FILE)).filter(({ table }) => !table);
  const alike = earlier.findLast((each) => samples(each) === sampled);
  const count = earlier.findLast(({ sampling }) => sampling?.method === method)?.sampling?.samples;
  // A table took the place of what was varied.
  const source = (now.table && now.axes.length === 0 && earlier.at(-1)) || now;
  return edited(plan, (top) => {
    put(top, 'design', method && designText(method, count ?? USUAL_SAMPLES[method]));
    if (sampled !== samples(now)) put(top, 'replicates', String(alike?.replicates ?? usualReplicates(sampled)));
    for (const axis of source.axes) {
      if (source !== now) putPath(top, 'vary', axis.path, flow(axis.written));
      if (sampled === samples(source)) continue;
      const old = alike?.axes.find(({ path }) => samePath(path, axis.path));
      const isKept = old && endsOf(old) && JSON.stringify(endsOf(old)) === JSON.stringify(endsOf(axis));
      const offer = offers.find(({ path }) => samePath(path, axis.path));
      const values = isKept ? flow(old.written) : recast(axis, sampled, offer);
      if (values) putPath(top, 'vary', axis.path, values);
    }
  });
}

/** The table's lines go into the plan, which so stays whole. A first table takes the place of what was varied. */
export function withTable(plan: string, csv: string, left: readonly string[] = []): string {
  const alike = left.map((text) => readDraftPlan(text, PLAN_FILE)).findLast((each) => !samples(each));
  const { table, sampling } = readDraftPlan(plan, PLAN_FILE);
  const lines = `${csv.replace(/\r\n?/g, '\n').replace(/^(\s*\n)+|\s+$/g, '')}\n`;
  return edited(plan, (top) => {
    const design = new YAMLMap();
    design.add({ key: new Scalar('table'), value: Object.assign(new Scalar(lines), { type: Scalar.BLOCK_LITERAL }) });
    top.flow = false;
    put(top, 'design', design);
    if (sampling) put(top, 'replicates', String(alike?.replicates ?? usualReplicates(false)));
    if (!table) put(top, 'vary', undefined);
  });
}
