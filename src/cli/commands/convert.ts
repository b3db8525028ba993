import { toYaml } from '../../scenario/write.ts';
import { openInput, readInput } from '../input.ts';
import { optionsOf, type ScenarioFlags } from '../scenario-flags.ts';
import { print } from '../terminal.ts';

export async function convert(name: string, flags: ScenarioFlags): Promise<void> {
  const { scenario } = openInput(await readInput(name), await optionsOf(flags));
  print(toYaml(scenario));
}
