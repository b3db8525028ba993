import { InputError } from '../model/errors.ts';
import { LIMITS, spell } from '../model/limits.ts';
import { Source } from '../model/source.ts';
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

/** Reads text in any format that we know, told by how it starts or else by the file's name. */
export function parseText(text: string, file: string): { tree: Tree; isYaml: boolean } {
  const source = sourceOf(text, file);
  const formats = WORLDS.flatMap((world) => world.formats ?? []);
  const format =
    formats.find(({ recognises }) => recognises(source.text)) ??
    formats.find(({ extensions }) => extensions.some((ending) => file.toLowerCase().endsWith(ending)));
  return { tree: format ? treeOf(format.read(source), { source, offset: 0 }) : yamlTree(source), isYaml: !format };
}
