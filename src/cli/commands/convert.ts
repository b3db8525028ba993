import { toYaml } from '../../scenario/write.ts';
import { openInput, readInput } from '../input.ts';
import { optionsOf, type ScenarioFlags } from '../scenario-flags.ts';
import { print } from '../terminal.ts';

export async function convert(name: string, flags: ScenarioFlags): Promise<void> {
  const { scenario } = openInput(await readInput(name), await optionsOf(flags));
  // A saved run may have lost a species since its first animals were placed.
  print(toYaml({ ...scenario, animals: scenario.animals.filter(({ species }) => scenario.species.has(species)) }));
}
