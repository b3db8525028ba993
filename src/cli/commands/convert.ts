import { toYaml } from '../../scenario/write.ts';
import { toFullYaml } from '../../scenario/write-full.ts';
import { openInput, readInput } from '../input.ts';
import { optionsOf, type ScenarioFlags } from '../scenario-flags.ts';
import { print } from '../terminal.ts';

export async function convert(name: string, flags: ScenarioFlags & { readonly full?: boolean }): Promise<void> {
  const { scenario } = openInput(await readInput(name), await optionsOf(flags));
  print(flags.full ? toFullYaml(scenario) : toYaml(scenario));
}
