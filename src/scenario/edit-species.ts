// Edits to the species of a YAML text, which keep its comments.
import { isMap, isScalar, isSeq, type Node, type Pair, visit, type YAMLMap, type YAMLSeq } from 'yaml';
import { InputError } from '../input/errors.ts';
import { fold, match, quote } from '../input/names.ts';
import type { Tree } from '../input/tree.ts';
import { renameInFormula, speciesTokens } from '../model/formulas/rename.ts';
import type { Gene } from '../model/scenario.ts';
import { BUILT_IN } from '../resolvers/index.ts';
import { setTrait, setValue } from './edit.ts';
import type { ResolverShape } from './schema.ts';
import { type TextValue, valuesIn } from './text-values.ts';
import { dataOf, descend, documentIn, freeAnchors, nodeOf, pairOf, print, treeIn } from './yaml-document.ts';

/** What makes a species itself, and so is not copied to another. */
const PERSONAL = ['population', 'color', 'shape', 'image', 'symbol', 'dropOnClick'].map(fold);

export interface Renaming {
  readonly from: string;
  readonly to: string;
  /** Every species' name before it. */
  readonly names: readonly string[];
}

/** Wherever a species is named: by a key, by a value, or in a formula. */
function mentionsOf(
  tree: Tree,
  species: string,
  names: readonly string[],
  resolvers: readonly ResolverShape[],
): TextValue[] {
  const namesIn = ({ field, text }: TextValue): string[] => {
    if (field.formula) return speciesTokens(text).map((token) => token.text);
    return field.format === 'species' || field.format === 'new-species' ? [text] : [];
  };
  return valuesIn(tree, resolvers).filter((value) => namesIn(value).some((name) => match(name, names) === species));
}

const writtenTraits = (text: string, species: string): Tree | undefined =>
  treeIn(text).entry('species')?.value.entry(species)?.value;

export function speciesNamesIn(text: string): string[] {
  return (treeIn(text).entry('species')?.value.entries ?? []).map(({ key }) => key.normalize());
}

/** Adds a species that lives as another does. */
export function copySpecies(text: string, model: string, name: string, population: number): string {
  const traits = dataOf(writtenTraits(text, model));
  const shared = [...(traits instanceof Map ? traits : [])].filter(
    ([trait, value]) => value !== undefined && !PERSONAL.includes(fold(trait)),
  );
  return setValue(text, ['species', name], new Map([['population', population], ...shared]));
}

/** Sets or deletes one gene of a species, which keeps any others that it inherits in the text. */
export function setGene(text: string, species: string, name: string, gene: Gene | undefined): string {
  const written = dataOf(writtenTraits(text, species)?.entry('genes')?.value);
  const genes = new Map<string, unknown>(written instanceof Map ? written : []);
  if (gene) genes.set(name, new Map(Object.entries(gene).filter(([, part]) => part !== undefined)));
  else genes.delete(name);
  return setTrait(text, species, 'genes', genes.size > 0 ? genes : undefined);
}

/** Renames a species wherever the old name still stands, and leaves every other character as it was. */
export function renameSpecies(
  text: string,
  { from, to, names }: Renaming,
  resolvers: readonly ResolverShape[],
): string {
  const tree = treeIn(text);
  const plain = /^(?!null$)[\p{L}\d][\p{L}\d_ .'-]*$/iu.test(to);
  const mentions = new Map(mentionsOf(tree, from, names, resolvers).map((mention) => [mention.offset, mention]));
  let renamed = '';
  let copied = 0;
  visit(documentIn(text), {
    Scalar(_, { range, type }) {
      const mention = range && mentions.get(range[0]);
      if (!range || !mention || mention.text === to) return;
      const isBlock = type === 'BLOCK_FOLDED' || type === 'BLOCK_LITERAL';
      // A block's first line has only its mark and a comment.
      const start = isBlock ? text.indexOf('\n', range[0]) : range[0];
      const source = text.slice(start, range[1]);
      const change = (old: string): string => (mention.field.formula ? renameInFormula(old, from, to) : to);
      renamed += text.slice(copied, start);
      if (isBlock) renamed += source.replace(/\S(.*\S)?/s, change);
      else renamed += plain && type === 'PLAIN' ? change(source) : JSON.stringify(change(mention.text));
      copied = range[1];
    },
  });
  renamed += text.slice(copied);
  // A board knows a species by its first letter, unless it has a symbol.
  const traits = writtenTraits(renamed, to);
  const [[before], [after]] = [from, to];
  const lostSymbol = tree.entry('board') && !traits?.entry('symbol') && before !== after;
  return lostSymbol ? setTrait(renamed, to, 'symbol', before) : renamed;
}

/** Takes items out of a collection. A comment above one may speak of those that remain, so it stays. */
function prune(list: YAMLSeq | YAMLMap, drop: (item: never) => boolean): void {
  const leaderOf = (item: unknown): Node => (isMap(list) ? (item as Pair).key : item) as Node;
  const joined = (...comments: (string | null | undefined)[]): string | undefined =>
    comments.filter(Boolean).join('\n') || undefined;
  let orphans: string | undefined;
  list.items = (list.items as never[]).filter((item) => {
    const leader = leaderOf(item);
    if (drop(item)) {
      const below = isMap(list) && isMap((item as Pair).value) ? ((item as Pair).value as YAMLMap) : undefined;
      orphans = joined(orphans, leader.commentBefore, below?.flow ? undefined : below?.comment);
      return false;
    }
    leader.commentBefore = joined(orphans, leader.commentBefore);
    orphans = undefined;
    return true;
  });
  list.comment = joined(orphans, list.comment);
}

/** Whether an entry of the schedule had only a stocking, which has been emptied. */
function doesNothing(entry: unknown): boolean {
  if (!isMap(entry) || pairOf(entry, 'set') || pairOf(entry, 'resolver')) return false;
  const stock = pairOf(entry, 'stock')?.value;
  return isMap(stock) && stock.items.length === 0;
}

/** Removes a species, its hand-placed animals, and its place in diets, zones, tables, meetings and stockings. Throws an `InputError` if anything else needs it. */
export function removeSpecies(text: string, species: string, resolvers: readonly ResolverShape[] = BUILT_IN): string {
  const document = documentIn(text);
  const all = speciesNamesIn(text);
  const names = (node: unknown): boolean => isScalar(node) && match(String(node.value), all) === species;
  const meets = (rule: unknown): boolean => {
    const between = isMap(rule) && pairOf(rule, 'between')?.value;
    return isSeq(between) && between.items.some(names);
  };
  const root = document.contents as YAMLMap;
  const kinds = descend(root, 'species');
  const doomed = pairOf(kinds, species);
  freeAnchors(document, doomed?.value ?? null);
  prune(kinds, (pair: Pair) => pair === doomed);
  visit(document, {
    Pair(_, pair) {
      const key = isScalar(pair.key) ? fold(String(pair.key.value)) : '';
      const isList = key === 'eats' || key === 'blocks';
      if (isList && names(pair.value))
        pair.value = Object.assign(nodeOf(document, [], true), { comment: (pair.value as Node).comment });
      else if (isList && isSeq(pair.value)) prune(pair.value, names);
      else if (key === 'stock' && isMap(pair.value)) prune(pair.value, (entry: Pair) => names(entry.key));
      else if (key === 'rules' && isSeq(pair.value)) prune(pair.value, meets);
      else if (key === 'animals' && isSeq(pair.value))
        prune(pair.value, (animal) => isMap(animal) && names(pairOf(animal, 'species')?.value));
    },
  });
  visit((pairOf(root, 'resolver')?.value ?? null) as Node | null, {
    Map: (_, map) => prune(map, (pair: Pair) => names(pair.key)),
  });
  const schedule = pairOf(root, 'schedule')?.value;
  if (isSeq(schedule)) prune(schedule, doesNothing);
  const remainder = print(document);
  const [need] = mentionsOf(treeIn(remainder), species, all, resolvers);
  if (need)
    throw new InputError(
      `${need.field.formula ? `the formula ${quote(need.text)}` : 'a rule or an option'} still needs ${species}; change that in the YAML first`,
    );
  return remainder;
}
