import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { shellWord } from '../../input/shell-word.ts';
import { digest } from '../../numerics/digest.ts';
import { importResolver } from '../own-resolver.ts';
import { importedFiles } from './imports.ts';

interface FileStamp {
  readonly file: string;
  readonly checksum: string;
}

/** What tells one version of a user's resolver from another. Format version 1 kept only the checksum of its own file. */
export interface ResolverStamp {
  readonly checksum: string;
  readonly name?: string;
  readonly file?: string;
  readonly imports?: readonly FileStamp[];
}

/** A resolver that was given with `--resolver`. */
export interface GivenResolver {
  readonly path: string;
  readonly stamp: Required<ResolverStamp>;
}

const stampFile = (path: string): FileStamp => ({ file: basename(path), checksum: digest([readFileSync(path)]) });

export async function stampResolver(path: string): Promise<GivenResolver> {
  const { name } = await importResolver(path);
  return { path, stamp: { name, ...stampFile(path), imports: importedFiles(path).map(stampFile) } };
}

/** The name of a file that differs between two stamps, as far as both tell. */
export function changedFile(a: ResolverStamp, b: ResolverStamp): string | undefined {
  if (a.checksum !== b.checksum) return b.file ?? a.file ?? "the resolver's own";
  const [before, after] = [a.imports, b.imports];
  if (!before || !after) return undefined;
  const [longer, shorter] = before.length > after.length ? [before, after] : [after, before];
  return longer.find(({ checksum }, index) => checksum !== shorter[index]?.checksum)?.file;
}

/** The flags that give these resolvers again, each after a space. */
export function resolverFlags(stamps: readonly ResolverStamp[]): string {
  return stamps.map(({ file = 'FILE.mjs' }) => ` --resolver ${shellWord(`./${file}`)}`).join('');
}
