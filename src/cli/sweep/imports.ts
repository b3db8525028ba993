import { readFileSync, realpathSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import { dirname, join, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { parse } from 'es-module-lexer';
import { globSync } from 'tinyglobby';
import { isFile } from '../disk.ts';

const SCRIPT = /\.[cm]?[jt]s$/;
const REQUIRE = /\brequire\s*\(\s*(['"`])(.+?)\1\s*\)/g;

function attempt<T>(find: () => T[]): T[] {
  try {
    return find();
  } catch {
    // What cannot be parsed or found cannot have been loaded either.
    return [];
  }
}

/** An installed package is told by its package.json. A linked one may be edited, so is told by its scripts too. */
function filesOfPackage(name: string, importer: string): string[] {
  const places = createRequire(importer).resolve.paths(name) ?? [];
  const manifest = places.map((place) => join(place, name, 'package.json')).find(isFile);
  if (!manifest) return [];
  const cwd = realpathSync(dirname(manifest));
  if (cwd.split(sep).includes('node_modules')) return [manifest];
  return [manifest, ...globSync('**/*.{js,mjs,cjs,ts}', { cwd, absolute: true, ignore: '**/node_modules/**' }).sort()];
}

function filesMeant(specifier: string, importer: string): string[] {
  const name = /^(@[^/]+\/)?[\w-][^/:]*(?=\/|$)/.exec(specifier)?.[0];
  // The edition of the rules speaks for Phish Tank itself.
  if (isBuiltin(specifier) || name === 'phish-tank') return [];
  if (name) return filesOfPackage(name, importer);
  // The lexer gives `./rules/${name}.mjs` as ./rules/*.mjs.
  if (specifier.includes('*'))
    return globSync(specifier, { cwd: dirname(importer), absolute: true })
      .filter((file) => SCRIPT.test(file))
      .sort();
  const path = fileURLToPath(new URL(specifier, pathToFileURL(importer)));
  return [isFile(path) && !specifier.startsWith('#') ? path : createRequire(importer).resolve(specifier)];
}

function specifiersIn(file: string): string[] {
  const code = readFileSync(file, 'utf8');
  const imported = attempt(() => parse(code)[0].flatMap((each) => ('specifier' in each && each.specifier) || []));
  return [...imported, ...Array.from(code.matchAll(REQUIRE), (call) => call[2])];
}

/** The files that a module imports or requires, however indirectly, in the order in which they are met. */
export function importedFiles(path: string): string[] {
  const files = new Set([realpathSync(path)]);
  for (const file of files) {
    if (!SCRIPT.test(file)) continue;
    for (const specifier of specifiersIn(file))
      for (const found of attempt(() => filesMeant(specifier, file))) files.add(realpathSync(found));
  }
  return [...files].slice(1);
}
