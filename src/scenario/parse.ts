import { InputError } from '../model/errors.ts';
import { LIMITS, spell } from '../model/limits.ts';
import { Source, type TextFormat } from '../model/source.ts';
import { WORLDS } from '../worlds/index.ts';
import { type Tree, treeOf } from './reading/tree.ts';
import { yamlTree } from './reading/yaml.ts';

function checkLength(length: number, file: string): void {
  if (length <= LIMITS.textBytes) return;
  throw new InputError(`this is larger than the limit of ${spell(LIMITS.textBytes)} bytes`, file);
}

export function decodeText(bytes: Uint8Array, file: string): string {
  checkLength(bytes.length, file);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new InputError('this is not UTF-8 text; save it again with the encoding UTF-8', file);
  }
}

export function sourceOf(text: string, file: string): Source {
  checkLength(text.length, file);
  const source = new Source(file, text.replace(/^\ufeff/, ''));
  const zero = source.text.indexOf('\0');
  if (zero >= 0) source.refuse(zero, 'this is not UTF-8 text; save it again with the encoding UTF-8');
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
  return format ? treeOf(format.read(source), { source, offset: 0 }) : yamlTree(source);
}
