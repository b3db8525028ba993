// What edits need of a YAML document, which unlike a `Tree` holds the comments.
import {
  CST,
  type Document,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  type Node,
  type Pair,
  Scalar,
  visit,
  YAMLMap,
} from 'yaml';
import { fold } from '../input/names.ts';
import { Source } from '../input/source.ts';
import type { Tree } from '../input/tree.ts';
import { parseYaml, restoreMarks, yamlTree } from '../input/yaml.ts';

export const documentIn = (text: string): Document => parseYaml(new Source('', text));
export const treeIn = (text: string): Tree => yamlTree(new Source('', text));

export function pairOf(map: YAMLMap, key: string): Pair | undefined {
  const name = ({ key: own }: Pair): string => String(isScalar(own) ? own.value : own).normalize();
  return map.items.find((pair) => name(pair) === key) ?? map.items.find((pair) => fold(name(pair)) === fold(key));
}

/** Every scalar is text to our parser, so numbers are written as text that needs no quotes. */
export function nodeOf(document: Document, value: unknown, flow: boolean): Node {
  const node = document.createNode(
    value,
    (_, part) => (typeof part === 'object' && part !== null ? part : String(part)),
    { aliasDuplicateObjects: false },
  );
  visit(node, {
    Collection(_, collection) {
      collection.flow = flow || isSeq(collection);
    },
  });
  return node;
}

/** Whatever form the notes had, they are written as a block. */
export function keepNotesReadable(document: Document): void {
  const notes = isMap(document.contents) && pairOf(document.contents, 'notes')?.value;
  if (!isScalar(notes) || /^(~|null|)$/i.test(String(notes.value))) return;
  Object.assign(notes, { type: Scalar.BLOCK_LITERAL, value: `${String(notes.value).trim()}\n` });
}

/** The lexer's own marks, which stand for no text. */
const LEXER_MARKS: readonly string[] = [CST.DOCUMENT, CST.FLOW_END, CST.SCALAR];

/** As the bundled scenarios are written: with a space inside braces, and none inside square brackets. */
export function print(document: Document): string {
  keepNotesReadable(document);
  const padded = document.toString({ lineWidth: 0, flowCollectionPadding: true });
  const lexemes = [...new Lexer().lex(padded)].filter((lexeme) => !LEXER_MARKS.includes(lexeme));
  const tight = lexemes.filter(
    (lexeme, nth) => lexeme !== ' ' || (lexemes[nth - 1] !== '[' && lexemes[nth + 1] !== ']'),
  );
  return restoreMarks(tight.join(''));
}

/** The map under a key, made if need be. An alias becomes a map that inherits from it. */
export function descend(map: YAMLMap, key: string): YAMLMap {
  const pair = pairOf(map, key);
  if (isMap(pair?.value)) return pair.value;
  const child = new YAMLMap();
  if (isAlias(pair?.value)) child.add({ key: new Scalar('<<'), value: pair.value });
  if (pair) pair.value = Object.assign(child, { commentBefore: (pair.value as Node | null)?.comment });
  else map.add({ key: new Scalar(key), value: child });
  return child;
}

/** Before a node goes, whatever refers to an anchor in it gets a copy. */
export function freeAnchors(document: Document, doomed: unknown): void {
  const anchored = new Set<unknown>();
  visit(doomed as Node, { Node: (_, node) => void (!isAlias(node) && node.anchor && anchored.add(node)) });
  if (anchored.size === 0) return;
  const heirs = new Map<Node, Node>();
  visit(document, {
    Alias(_, alias) {
      const target = alias.resolve(document);
      if (target && anchored.has(target))
        heirs.set(alias, Object.assign(target.clone() as Node, { anchor: undefined }));
    },
  });
  visit(document, { Alias: (_, alias) => heirs.get(alias) });
}

export function commentsIn(pair: Pair): string[] {
  const comments: (string | null | undefined)[] = [];
  for (const part of [pair.key, pair.value])
    visit(part as Node | null, { Node: (_, node) => void comments.push(node.commentBefore, node.comment) });
  return comments.filter((comment) => typeof comment === 'string');
}

/** A tree as plain data, with what it inherits written out. */
export function dataOf(tree: Tree | undefined): unknown {
  if (tree?.content.kind === 'list') return tree.content.items.map(dataOf);
  if (tree?.content.kind !== 'map') return tree?.scalar ?? undefined;
  const inForce = tree.entries.filter((entry) => tree.entry(entry.key) === entry);
  return new Map(inForce.map(({ key, value }) => [key, dataOf(value)]));
}
