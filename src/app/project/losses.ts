import type { Scenario, WrittenTraits } from '../../model/scenario.ts';
import { successors } from '../../model/species-successors.ts';

const keptNames = ({ genes, variables }: WrittenTraits): string[] => [
  ...(genes?.keys() ?? []),
  ...(variables?.keys() ?? []),
];

/** The species, genes and variables that a running tank loses when one scenario takes another's place. */
export function lossesBetween(before: Scenario, after: Scenario): string[] {
  const successor = successors([...before.species.keys()], [...after.species.keys()]);
  const heirs = [...after.species.values()];
  return [...before.species].flatMap(([name, traits], index) => {
    if (successor[index] < 0) return [name];
    const kept = keptNames(heirs[successor[index]]);
    return keptNames(traits).flatMap((own) => (kept.includes(own) ? [] : [`${name}'s ${own}`]));
  });
}
