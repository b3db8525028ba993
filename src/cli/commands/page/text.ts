import type { PSimulator } from '../../../model/simulator.ts';
import { sameData } from '../../../scenario/compare.ts';
import { readScenario } from '../../../scenario/create.ts';
import { setResolver, setValue } from '../../../scenario/edit.ts';
import type { Options } from '../../../scenario/options.ts';
import type { Override } from '../../../scenario/overrides.ts';
import { formatOf, sourceOf } from '../../../scenario/parse.ts';
import { toYaml } from '../../../scenario/write.ts';
import { dataOf } from '../../../scenario/yaml-document.ts';
import { readLink } from '../../../storage/link.ts';
import { textUnderRules } from '../../../storage/old-text.ts';
import { readSave } from '../../../storage/save.ts';
import type { Held } from '../../input.ts';

/** The YAML that an input has, as its author typed it. */
function typedIn(held: Held, { resolvers = [] }: Options): string | undefined {
  if (!('text' in held)) return textUnderRules('save' in held ? readSave(held.save) : readLink(held.link), resolvers);
  return formatOf(sourceOf(held.text, held.file)) ? undefined : held.text.replace(/\r\n?/g, '\n');
}

/** The text for a page's editor. It keeps the author's comments, if the flags can be written into it. */
export function textFor(held: Held, { scenario }: PSimulator, options: Options): string {
  const { seed, resolver, resolvers } = options;
  const set = options.set as readonly Override[];
  let text = typedIn(held, options);
  if (text === undefined) return toYaml(scenario);
  try {
    for (const { path, value } of set) text = setValue(text, path.split('.'), dataOf(value));
    if (resolver !== undefined && scenario.resolver) text = setResolver(text, scenario.resolver);
    if (seed !== undefined) text = setValue(text, ['seed'], seed);
    // A run's text may hold edits that wait for a reset, and so differ from its scenario.
    const untouched = !('text' in held) && set.length === 0 && resolver === undefined;
    if (untouched || sameData(readScenario(text, { resolvers }), scenario)) return text;
  } catch {
    // A flag may reach where an edit cannot, such as into a list.
  }
  return toYaml(scenario);
}
