import { type Document, isMap, isScalar, type Node, Pair, Scalar, type YAMLMap } from 'yaml';
import type { ResolverChoice } from '../model/scenario.ts';
import { brief } from './write.ts';
import {
  commentsIn,
  dataOf,
  descend,
  documentIn,
  freeAnchors,
  nodeOf,
  pairOf,
  print,
  treeIn,
} from './yaml-document.ts';

// Edits to YAML text that keep its comments. The text must be valid.

/** A map is changed entry by entry, and the comments of what goes are kept at its end. */
function assign(document: Document, map: YAMLMap, key: string, value: unknown): void {
  const pair = pairOf(map, key);
  const old = pair?.value as Node | null | undefined;
  if (isMap(old) && typeof value === 'object' && value !== null && !Array.isArray(value)) {
    const entries: Map<string, unknown> = value instanceof Map ? value : new Map(Object.entries(value));
    const kept = [...entries.keys()].map((name) => pairOf(old, name));
    for (const each of old.items) if (!kept.includes(each)) assign(document, old, String(each.key), undefined);
    for (const [name, item] of entries) assign(document, old, name, item);
    return;
  }
  if (old) freeAnchors(document, old);
  if (value === undefined) {
    map.items = map.items.filter((each) => each !== pair);
    map.comment = [map.comment, ...(pair ? commentsIn(pair) : [])].filter(Boolean).join('\n') || undefined;
  } else if (pair)
    pair.value = Object.assign(nodeOf(document, value, true), {
      comment: commentsIn(new Pair(null, old)).join(' #') || undefined,
    });
  else map.add({ key: new Scalar(key), value: nodeOf(document, value, map.flow === true) });
}

/** Sets one value. Undefined removes it. */
export function setValue(text: string, path: readonly string[], value: unknown): string {
  return setIn(documentIn(text), text, path, value);
}

/** As `setValue`, for a text that has been parsed. */
function setIn(document: Document, text: string, path: readonly string[], value: unknown): string {
  const parent = path.slice(0, -1).reduce(descend, document.contents as YAMLMap);
  const key = path[path.length - 1];
  const pair = pairOf(parent, key);
  const old = pair?.value as Node | null | undefined;
  // One plain value for another is spliced in, which leaves every other character as it was.
  const plain =
    typeof value === 'number' ||
    typeof value === 'boolean' ||
    (typeof value === 'string' && /^[a-z]+$|^#\w+$/.test(value));
  if (plain && isScalar(old) && old.range && old.source && !old.anchor && !old.type?.startsWith('BLOCK')) {
    return (
      text.slice(0, old.range[0]) + (String(value).startsWith('#') ? `"${value}"` : value) + text.slice(old.range[1])
    );
  }
  assign(document, parent, key, value);
  return print(document);
}

/** Sets one trait of one species, and no other: a species that inherited the old value keeps it. */
export function setTrait(text: string, species: string, trait: string, value: unknown): string {
  const valuesIn = (yaml: string): Map<string, unknown> =>
    new Map(
      treeIn(yaml)
        .entry('species')
        ?.value.entries.map(({ key, value: traits }) => [key.normalize(), dataOf(traits.entry(trait)?.value)]),
    );
  let edited = setValue(text, ['species', species, trait], value);
  for (const [name, old] of text.includes('*') ? valuesIn(text) : []) {
    const wanted = name === species ? value : old;
    if (String(valuesIn(edited).get(name)) !== String(wanted))
      edited = setValue(edited, ['species', name, trait], wanted ?? null);
  }
  return edited;
}

export function setResolver(text: string, choice: ResolverChoice): string {
  const value = brief(choice);
  // A map stays a map, since a bare name has nowhere to keep its comments.
  const isBlock = treeIn(text).entry('resolver')?.value.content.kind === 'map';
  return setValue(text, ['resolver'], isBlock && typeof value === 'string' ? { use: value } : value);
}

/** Sets a parameter's value, whether it is written bare or with its range. */
export function setParameter(text: string, name: string, value: number | boolean): string {
  const document = documentIn(text);
  const own = pairOf(descend(document.contents as YAMLMap, 'parameters'), name)?.value;
  // A slider comes here many times a second, so the text is parsed again only to follow an alias or a merge.
  const hasRange =
    isMap(own) || (!isScalar(own) && treeIn(text).entry('parameters')?.value.entry(name)?.value.content.kind === 'map');
  return setIn(document, text, ['parameters', name, ...(hasRange ? ['value'] : [])], value);
}
