import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import type { Field } from '../../../input/field.ts';
import { fold } from '../../../input/names.ts';
import type { AnyResolver } from '../../../model/resolver.ts';
import { wordsAt } from '../../../scenario/formula-words.ts';
import { fieldInside, scenarioField, withOptions } from '../../../scenario/schema.ts';
import { type State, speciesNames } from '../../store.ts';
import { type Cursor, cursorAfter } from './cursor.ts';

const WORD = /[\p{L}\d_]*$/u;
/** A name in a formula may have an owner, as `prey.radius` has. */
const OWNED_WORD = /([\p{L}_][\p{L}\d_]*\.)?[\p{L}\d_]*$/u;

/** The resolver that the choice at a path names in a half-typed text. */
function useAt(text: string, path: Cursor['path']): string | undefined {
  const wanted = [...path, 'use'].join('\n');
  const isThere = ({ index }: RegExpExecArray): boolean =>
    cursorAfter(text.slice(0, index + 'use:'.length)).path.join('\n') === wanted;
  return [...text.matchAll(/\buse:\s*["']?([\w-]+)/g)].find(isThere)?.[1];
}

function fieldAt(text: string, { path }: Cursor, { resolvers }: State): Field | undefined {
  const useOf = ({ format }: Field, depth: number): string | undefined =>
    format === 'resolver' ? useAt(text, path.slice(0, depth)) : undefined;
  const below = (outer: Field | undefined, step: string | number, depth: number): Field | undefined => {
    // A resolver's name is completed alike after `use:` and in place of the whole choice.
    if (outer?.format === 'resolver' && step === 'use') return outer;
    return outer && fieldInside(outer, step, useOf(outer, depth), resolvers);
  };
  const found = path.reduce(below, scenarioField(/^world:\s*(\w+)/im.exec(text)?.[1].toLowerCase()));
  const field = found?.type === 'array' ? found.item : found;
  return field && withOptions(field, useOf(field, path.length), resolvers);
}

function valuesOf({ choices, format, type, also = [] }: Field, state: State): Completion[] {
  if (format === 'resolver')
    return state.resolvers.map(({ name, description }) => ({ label: name, info: description }));
  if (format === 'zone-name') return Array.from(state.scenario?.zones?.keys() ?? [], (label) => ({ label }));
  const words =
    choices ??
    (type === 'boolean' ? ['true', 'false'] : format === 'species' ? [...speciesNames(state), ...also] : also);
  return words.map((label) => ({ label }));
}

function keysOf({ fields, key }: Field, state: State): Completion[] {
  const named = { species: speciesNames(state), 'parameter-name': [...(state.scenario?.parameters?.keys() ?? [])] };
  if (key) return (named[key.format as keyof typeof named] ?? []).map((label) => ({ label, apply: `${label}: ` }));
  return Array.from(fields ?? [], ([label, field]) => ({
    label,
    apply: `${label}: `,
    detail: typeof field.default === 'object' ? undefined : field.default?.toString(),
    info: field.description,
  }));
}

/** The scenario is the one last read without problems, which is near enough to the one being typed. */
function namesAt({ path }: Cursor, { scenario, resolvers }: State): Completion[] {
  const words = scenario ? wordsAt(scenario, path, resolvers as readonly AnyResolver[]) : [];
  return words.map(({ name, text, kind, description, usage }) => ({
    label: name,
    apply: kind === 'function' ? `${text}(${usage?.includes('()') ? ')' : ''}` : text,
    detail: usage?.slice(usage.indexOf('(')) ?? kind,
    info: description,
  }));
}

/** Offers the fields, the values or a formula's names that may stand at the cursor. */
export function completeScenario(
  { state: editor, pos, explicit }: CompletionContext,
  state: State,
): CompletionResult | null {
  const text = editor.doc.toString();
  const before = text.slice(0, pos);
  const line = before.slice(before.lastIndexOf('\n') + 1);
  const cursor = cursorAfter(before);
  const field = fieldAt(text, cursor, state);
  if (!field || /(^|\s)#/.test(line)) return null;
  const [word] = (field.formula ? OWNED_WORD : WORD).exec(line) as RegExpExecArray;
  if (!explicit && (!word || (field.formula && /^\d/.test(word)))) return null;
  const isValue = cursor.inValue || !(field.fields || field.key);
  const options = field.formula ? namesAt(cursor, state) : isValue ? valuesOf(field, state) : keysOf(field, state);
  // A value that is whole needs no completing, and Enter must then make a new line.
  if (isValue && !explicit && options.some(({ label }) => fold(label) === fold(word))) return null;
  return { from: pos - word.length, options };
}
