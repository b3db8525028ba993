import { NOT_TEXT } from '../input/decode.ts';
import { checkBytes } from '../input/file-kinds.ts';
import { Source, type TextFormat } from '../input/source.ts';
import { type Tree, treeOf } from '../input/tree.ts';
import { yamlTree } from '../input/yaml.ts';
import { WORLDS } from '../worlds/index.ts';
import { scenarioOf } from './check.ts';
import { Registry } from './registry.ts';

export function sourceOf(text: string, file: string): Source {
  checkBytes(text.length, 'text', file);
  const source = new Source(file, text.replace(/^\ufeff/, ''));
  const zero = source.text.indexOf('\0');
  if (zero >= 0) source.refuse(zero, NOT_TEXT);
  return source;
}

/** The format of a text, told by how it starts or else by the file's name. Undefined means YAML. */
export function formatOf({ text, name }: Source): TextFormat | undefined {
  const formats = WORLDS.flatMap((world) => world.formats ?? []);
  return (
    formats.find(({ recognises }) => recognises(text)) ??
    formats.find(({ extensions }) => extensions.some((ending) => name.toLowerCase().endsWith(ending)))
  );
}

/** Reads text in any format that we know. */
export function parseText(text: string, file: string): Tree {
  const source = sourceOf(text, file);
  const format = formatOf(source);
  if (format) return treeOf(format.read(source), { source, offset: 0 });
  return yamlTree(source, (tree) => scenarioOf(tree, new Registry()));
}
