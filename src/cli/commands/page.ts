import { existsSync, readFileSync, statSync } from 'node:fs';
import { parse as parsePath } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'es-module-lexer';
import { decodeText } from '../../input/decode.ts';
import { InputError } from '../../input/errors.ts';
import { formatCount, LIMITS } from '../../input/limits.ts';
import { linkTo } from '../../storage/link.ts';
import { type PageContents, writePage } from '../../storage/page-file.ts';
import { APP_FILE, CONTENTS_ID } from '../../storage/page-parts.ts';
import { takesPartIn } from '../../storage/replay.ts';
import { saveRun } from '../../storage/save.ts';
import { say } from '../failure.ts';
import { openHeld, readFile, readInput, unpackInput } from '../input.ts';
import { checkOutputs, holdsOtherWork, writeWhole } from '../output.ts';
import { importResolver, isModulePath } from '../own-resolver.ts';
import { optionsOf, type ScenarioFlags } from '../scenario-flags.ts';
import { print } from '../terminal.ts';
import { planFor } from './page/plan.ts';
import { textFor } from './page/text.ts';

export interface PageFlags extends ScenarioFlags {
  readonly out?: string;
  readonly plan?: string;
  readonly withCode?: boolean;
}

/** The built app, from this command's place in `dist/cli/`. */
const APP = fileURLToPath(new URL(/* @vite-ignore */ `../app/${APP_FILE}`, import.meta.url));

/** A resolver's file, which a browser must be able to run alone. */
async function carried(path: string): Promise<PageContents['code'][number]> {
  const code = decodeText(readFileSync(path), path);
  const [imports, exports] = parse(code);
  if (/\.[cm]?ts$/.test(path) || exports.length === 0 || imports.some((each) => 'specifier' in each))
    throw new InputError('a page can carry only one JavaScript module that imports nothing; bundle it first', path);
  return { name: (await importResolver(path)).name, code };
}

export async function page(name: string, flags: PageFlags): Promise<void> {
  const input = await readInput(name);
  const planFile = flags.plan === undefined ? undefined : await readFile(flags.plan);
  const options = await optionsOf(flags);
  const modules = flags.resolver.filter(isModulePath);
  const stem = input.file === 'link' || name === '-' ? 'tank' : parsePath(input.file).name;
  const { out = `${stem}.html`, withCode } = flags;
  if (!/\.html?$/i.test(out)) throw new InputError('a browser needs a name such as lesson.html', `--out ${out}`);
  checkOutputs([out], [input.stats, planFile?.stats, ...modules.map((path) => statSync(path))]);
  if (holdsOtherWork(out, LIMITS.textBytes, (bytes) => bytes.includes(CONTENTS_ID)))
    throw new InputError('this file is not an exported page, and would be overwritten; choose another --out', out);
  if (withCode && modules.length === 0)
    throw new InputError('there is no code to carry; give it as --resolver ./mine.mjs', '--with-code');
  if (!existsSync(APP)) throw new Error('the page is not built; run "npm run build"');

  const held = unpackInput(input);
  const simulator = openHeld(held, options);
  if (simulator.count > LIMITS.pageAnimals)
    throw new InputError(
      `${formatCount(simulator.count)} animals are more than the page's limit of ${formatCount(LIMITS.pageAnimals)}`,
      input.file,
    );
  const text = textFor(held, simulator, options);
  const contents = {
    name: held.page?.name ?? stem,
    text,
    plan: planFile ? await planFor(planFile, stem) : held.page?.plan,
    needs: (options.resolvers ?? []).map((own) => own.name).filter((own) => takesPartIn(simulator, [own])),
    code: withCode ? await Promise.all(modules.map(carried)) : [],
  };
  const run = 'text' in held ? undefined : { save: saveRun(simulator, text), link: () => linkTo(simulator, text) };
  const { bytes, replays } = await writePage(readFileSync(APP, 'utf8'), simulator.scenario.name, contents, run);
  writeWhole(out, bytes);
  print(`${out}\n`);
  if (replays) say(`The run is too large to hold, so the page replays its ${formatCount(simulator.ticks)} ticks.`);
  if (contents.needs.length > 0 && !withCode)
    say(`It needs the code of ${contents.needs.join(' and ')}, which it does not carry; add --with-code to carry it.`);
}
