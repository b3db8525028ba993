// A plan's values as the tables show them.
import { fold, match } from '../input/names.ts';
import type { Tree } from '../input/tree.ts';
import type { Parameter, Scenario } from '../model/scenario.ts';
import type { Level } from './design.ts';

/** A tree as flow YAML that `--set` reads back. */
export function flow({ content }: Tree): string {
  const word = (text: unknown): string =>
    /^[\w.][\w.-]*$|^-\d[\d.]*$/.test(String(text)) ? String(text) : JSON.stringify(text);
  if (content.kind === 'list') return `[${content.items.map(flow).join(', ')}]`;
  if (content.kind === 'scalar') return word(content.value ?? null);
  return `{${content.entries.map(({ key, value }) => `${word(key)}: ${flow(value)}`).join(', ')}}`;
}

function valueAt(data: unknown, steps: readonly string[]): unknown {
  if (typeof data !== 'object' || data === null) return data;
  // A parameter stands for its value.
  if (steps.length === 0) return (data as Partial<Parameter>).value;
  const entries: Map<string, unknown> = data instanceof Map ? data : new Map(Object.entries(data));
  for (let length = steps.length; length > 0; length--) {
    const key = match(steps.slice(0, length).join('.'), [...entries.keys()]);
    if (key !== undefined) return valueAt(entries.get(key), steps.slice(length));
  }
  return undefined;
}

/** A level as the scenario understood it, so that `95%` and `"2"` reach the tables as numbers. */
export function levelOf(tree: Tree, path: string, scenario: Scenario): Level {
  if (tree.content.kind !== 'scalar') return flow(tree);
  const value = valueAt(scenario, (fold(path) === 'resolver' ? 'resolver.use' : path).split('.'));
  return typeof value === 'number' || typeof value === 'string' ? value : String(tree.scalar ?? null);
}
