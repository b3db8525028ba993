import { stringify } from 'yaml';
import type { Scenario } from '../../../model/scenario.ts';
import { mostNumerous } from '../../../scenario/settled.ts';
import type { ResolverInfo } from '../../running/worker/protocol.ts';

const REPLICATES = 8;
const MOST_TICKS = 1000;

function planVarying({ ticks }: Scenario, path: string, levels: readonly unknown[]): string {
  const flow = (value: unknown): string =>
    stringify(value, { collectionStyle: 'flow', flowCollectionPadding: false, lineWidth: 0 }).trim();
  return [
    `ticks: ${Math.min(ticks, MOST_TICKS)}`,
    `replicates: ${REPLICATES}`,
    'vary:',
    `  ${flow(path)}: ${flow(levels)}\n`,
  ].join('\n');
}

/** A first plan to change: the range of a parameter, or else fewer of the most numerous species. */
export function starterPlan(scenario: Scenario): string {
  const ranged = [...(scenario.parameters ?? [])].find(([, { min, max }]) => Number(min) < Number(max));
  if (ranged) {
    const [name, { min = 0, max = 0, step = (max - min) / 4 }] = ranged;
    const at = (share: number): number => min + step * Math.floor((share * (max - min)) / step + 1e-9);
    const levels = new Set([0, 0.25, 0.5, 0.75, 1].map((share) => Number(at(share).toPrecision(12))));
    return planVarying(scenario, `parameters.${name}`, [...levels]);
  }
  const [name, { population }] = mostNumerous(scenario);
  const levels = new Set([0.25, 0.5, 1].map((share) => Math.ceil(share * (population || 4))));
  return planVarying(scenario, `species.${name}.population`, [...levels]);
}

/** Every resolver that suits the scenario: the one in use, whose bare name keeps its options, and those that need no table or rules filled in. */
export function comparisonPlan(scenario: Scenario, resolvers: readonly ResolverInfo[]): string {
  const suited = resolvers.filter(
    ({ name, options = {} }) =>
      name === scenario.resolver?.use ||
      !Object.values(options).some(({ type }) => type === 'table' || type === 'rules'),
  );
  return planVarying(
    scenario,
    'resolver',
    suited.map(({ name }) => name),
  );
}
