import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve, sep } from 'node:path';
import { escapePath, globSync } from 'tinyglobby';
import { isFile } from '../disk.ts';
import { isSweepFolder, MANIFEST, readManifest } from './manifest.ts';

const inNumberOrder = new Intl.Collator('en', { numeric: true }).compare;

/** The sweep folders that match a pattern in which only `*` and `?` are special. */
function matching(pattern: string): string[] {
  const glob = escapePath(join(pattern, MANIFEST).replaceAll(sep, '/')).replace(/\\([*?])/g, '$1');
  const found = globSync(glob, { expandDirectories: false, absolute: isAbsolute(pattern) });
  return found.map((path) => dirname(path)).sort(inNumberOrder);
}

/** A folder, the folders in it, or those that match it: Windows leaves patterns to the program. */
function foldersMeant(argument: string): string[] {
  if (isSweepFolder(argument)) return [argument];
  const found = matching(existsSync(argument) ? join(argument, '*') : argument);
  return found.length > 0 ? found : [argument];
}

/** The shards' folders among the arguments of `phish merge`. Logs and an earlier merge often lie beside them. */
export function findShards(given: readonly string[], out: string): string[] {
  const isEarlierMerge = (path: string): boolean =>
    resolve(path) === resolve(out) && isSweepFolder(path) && readManifest(path).shard.of === 1;
  const all = given.flatMap((argument) => (isFile(argument) ? [argument] : foldersMeant(argument)));
  const shards = all.filter((path) => !isFile(path) && !isEarlierMerge(path));
  return shards.length > 0 ? shards : all;
}
