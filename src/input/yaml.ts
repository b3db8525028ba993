import {
  Composer,
  type CST,
  type Document,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  type ParsedNode,
  Parser,
  Scalar as YamlScalar,
} from 'yaml';
import { diagnose } from './diagnosis.ts';
import { hideFormulaMarks, restoreFormulaMarks } from './formula-marks.ts';
import { formatCount, LIMITS } from './limits.ts';
import { inWords } from './lines.ts';
import { type MarkdownBlock, markdownBlockIn, withoutMarkdown } from './markdown-block.ts';
import type { Source } from './source.ts';
import { type Entry, type Scalar, Tree } from './tree.ts';
import { explain } from './yaml-errors.ts';

/** Stands in for the `#` of a colour while YAML is parsed, so that it does not open a comment. */
const HASH = '\uE000';

/** Puts back the marks that were hidden from the parser. */
export const restoreMarks = (text: string): string => restoreFormulaMarks(text.replaceAll(HASH, '#'));

/** Mends the slips whose meaning is plain. Every character keeps its offset. */
function mend(text: string): string {
  const spaced = hideFormulaMarks(text)
    .replace(/\r(?!\n)/g, '\n')
    .replace(/(?<=^|[:,-])[ \t\u00a0\u2000-\u200a\u202f\u3000]+/gm, (blank) => blank.replace(/[^\t]/g, ' '))
    .replace(/colou?rs?["']?[ \t]*:([ \t]+(#\w*|\[[^[\]]*)|([ \t\r]*\n[ \t]*- +[^\s:]+( +# .*)?)+)/gi, (colors) =>
      colors.replace(/(?<!["'])#(?=[\da-f]{3,8}\b)/gi, HASH),
    );
  // Beside spaces, a tab's width is a guess. Where all indentation is tabs, it does not matter.
  return /^\t* +[^\s#]/m.test(spaced) ? spaced : spaced.replace(/^\t+/gm, (tabs) => ' '.repeat(tabs.length));
}

/** Puts the notes back, as the `|` block that they should have been. */
function restoreMarkdown({ contents }: Document.Parsed, { key, start, end, markdown, comment }: MarkdownBlock): void {
  const pair = isMap(contents) ? contents.items.find((each) => each.key.range[0] === key) : undefined;
  if (!pair || start === end) return;
  const block = { type: YamlScalar.BLOCK_LITERAL, range: [start, end, end], comment };
  pair.value = Object.assign(new YamlScalar(`${markdown}\n`), block) as YamlScalar.Parsed;
}

/** The one YAML document in a text. Scalars stay text: the schema says what they are. */
export function parseYaml(source: Source): Document.Parsed {
  const notes = markdownBlockIn(source.text);
  // In a text that was copied with its fences, the last of them is no part of the notes.
  if (notes?.stray && !source.text.startsWith('```')) {
    const { offset, indent } = notes.stray;
    source.refuse(offset, `this line is not indented, so it ends the notes; start it with ${inWords(indent)}`);
  }
  const text = mend(withoutMarkdown(source.text, notes));
  const parser = new Parser();
  function* tokens(): Generator<CST.Token> {
    for (const lexeme of new Lexer().lex(text)) {
      yield* parser.next(lexeme);
      if (parser.stack.length > LIMITS.nesting) {
        source.refuse(parser.offset, `this is nested more than ${LIMITS.nesting} deep; check the brackets`);
      }
    }
    yield* parser.end();
  }
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false });
  const all = [...composer.compose(tokens(), true, text.length)];
  // Errors after the first are mostly its echoes.
  const [error] = all.flatMap(({ errors }) => errors).sort((a, b) => a.pos[0] - b.pos[0]);
  if (error) source.refuse(...explain(text, error));
  const [first = all[0], second] = all.filter(({ contents }) => contents && !(isScalar(contents) && !contents.source));
  if (second) source.refuse(second.range[0], 'a second YAML document starts here; keep one to a file');
  if (notes) restoreMarkdown(first, notes);
  return first;
}

function scalarOf(node: ParsedNode | null): Scalar {
  if (!isScalar(node)) return undefined;
  const text = restoreMarks(String(node.value ?? ''));
  if (node.type !== 'PLAIN') return text;
  if (text === '') return undefined;
  return /^(~|null)$/i.test(text) ? null : text.replace(/^[“”„‘’](.*)[“”‘’]$/, '$1');
}

function expandedTree(source: Source, mostAliased: number): Tree {
  const anchors = new Map<string, { tree: Tree; size: number }>();
  let values = 0;
  let aliasedValues = 0;

  function convert(node: ParsedNode | null, near: number): Tree {
    const offset = node?.range[0] ?? near;
    if (isAlias(node)) return expand(node.source, offset);
    // YAML would drop the mark, and with it the meaning.
    if (isScalar(node) && node.tag?.startsWith('!')) {
      source.refuse(source.text.lastIndexOf('!', offset), 'a value cannot start with "!"; in a formula, write "not"');
    }
    const before = values++;
    const place = { source, offset };
    let tree: Tree;
    if (isSeq(node)) {
      tree = new Tree(place, { kind: 'list', items: node.items.map((item) => convert(item as ParsedNode, offset)) });
    } else if (isMap(node)) {
      const entries = node.items.flatMap(({ key, value }) => entriesOf(key as ParsedNode, value as ParsedNode, offset));
      tree = new Tree(place, { kind: 'map', entries });
    } else tree = new Tree(place, { kind: 'scalar', value: scalarOf(node) });
    if (node?.anchor) anchors.set(node.anchor, { tree, size: values - before });
    return tree;
  }

  function expand(name: string, offset: number): Tree {
    const anchor = anchors.get(name) ?? source.refuse(offset, `*${name} refers to no &${name} that ends above it`);
    values += anchor.size;
    aliasedValues += anchor.size;
    if (aliasedValues > mostAliased) {
      source.refuse(offset, `aliases expand to more than the limit of ${formatCount(mostAliased)} values`);
    }
    anchor.tree.aliased = true;
    return anchor.tree;
  }

  function entriesOf(keyNode: ParsedNode | null, valueNode: ParsedNode | null, near: number): Entry[] {
    const { offset, content } = convert(keyNode, near);
    if (content.kind !== 'scalar') return source.refuse(offset, 'a name belongs here, before the bracket or dash');
    const key = content.value === null && isScalar(keyNode) ? String(keyNode.value) : String(content.value ?? '');
    const value = convert(valueNode, offset);
    if (key !== '<<' || !isScalar(keyNode) || keyNode.type !== 'PLAIN') {
      return [{ source, offset, key, value, bare: valueNode === null }];
    }
    const parents = value.content.kind === 'list' ? value.content.items : [value];
    return parents.flatMap(({ content: parent }) => {
      if (parent.kind !== 'map')
        return source.refuse(offset, '<< takes a * and the name of a block marked with &, such as *fish');
      // Among inherited entries the first wins, so a parent's own go before those that it inherited.
      const ranked = parent.entries.toSorted((a, b) => Number(a.inherited ?? 0) - Number(b.inherited ?? 0));
      return ranked.map((entry) => ({ ...entry, inherited: true }));
    });
  }

  return convert(parseYaml(source).contents, 0);
}

/** Mends are tried by the hundred, so each may expand only this many values. */
const MOST_ALIASED_IN_TRIAL = 2000;

/** Throws an `InputError` if a tree does not mean what it should. */
export type Check = (tree: Tree) => unknown;

/** What was thrown on reading or checking YAML, retold as the slips of punctuation behind it. */
export function withSlipsNamed(thrown: unknown, source: Source, check: Check): unknown {
  return diagnose(thrown, source, { parse: (mended) => expandedTree(mended, MOST_ALIASED_IN_TRIAL), check });
}

/** Reads YAML as a tree, with aliases and `<<` merges expanded. If it does not parse, `check` chooses among the mends. */
export function yamlTree(source: Source, check: Check = () => {}): Tree {
  try {
    return expandedTree(source, LIMITS.aliasedValues);
  } catch (error) {
    throw withSlipsNamed(error, source, check);
  }
}
