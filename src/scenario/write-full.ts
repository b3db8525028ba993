import { isMap, type YAMLMap } from 'yaml';
import type { Scenario } from '../model/scenario.ts';
import { grazes } from '../worlds/water/diets.ts';
import { plankton } from '../worlds/water/schema.ts';
import { scenarioField } from './schema.ts';
import { speciesIn } from './settled.ts';
import { documentOf, printed } from './write.ts';

/** What a species has for each trait that is left out and has no fixed default. */
function impliedTraits(scenario: Scenario): string[][] {
  const fields = [...(scenarioField(scenario.world).fields?.get('species')?.item?.fields?.keys() ?? [])];
  const all = speciesIn(scenario);
  return [...scenario.species.values()].map((written, index) => {
    const species = all[index];
    const diet = all.filter((prey) => species.canEat(prey)).map(({ name }) => JSON.stringify(name));
    const implied = (name: string): unknown =>
      name === 'eats' ? `[${diet.join(', ')}]` : species[name as keyof object];
    return fields
      .filter(
        (name) => written[name as keyof object] === undefined && ['number', 'string'].includes(typeof implied(name)),
      )
      .map((name) => `${name}: ${implied(name) === Infinity ? 'no limit' : implied(name)}`);
  });
}

/**
 * A scenario as YAML with every default in force. A trait that follows from others is given in a comment, so that it
 * goes on following them when they are varied.
 */
export function toFullYaml(scenario: Scenario): string {
  const { plankton: grown = [...scenario.species.values()].some(grazes) ? plankton.parse({}) : undefined } =
    scenario as {
      plankton?: unknown;
    };
  const document = documentOf(scenario, (whole) => ({
    ...whole,
    ...(scenario.world === 'water' && { plankton: grown }),
  }));
  const implied = impliedTraits(scenario);
  for (const [index, { value }] of (document.get('species') as YAMLMap).items.entries())
    if (isMap(value) && implied[index].length > 0)
      value.comment = [' Left out, and so:', ...implied[index]].join('\n   ');
  return printed(document);
}
