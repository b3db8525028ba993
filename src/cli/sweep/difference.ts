import type { Design } from '../../experiment/design.ts';
import type { Text } from '../../experiment/experiment.ts';
import { sameData } from '../../scenario/compare.ts';
import { readScenario } from '../../scenario/create.ts';
import type { Manifest } from './manifest.ts';
import { changedFile, type ResolverStamp } from './resolver-stamp.ts';

/** Comments and layout may differ. */
function sameScenario(a: Text, b: Text): boolean {
  try {
    return a.text === b.text || sameData(readScenario(a.text, a), readScenario(b.text, b));
  } catch {
    return false;
  }
}

/** They may have been given in any order. */
export function resolverDifference(a: readonly ResolverStamp[], b: readonly ResolverStamp[]): string | undefined {
  if (a.length !== b.length) return `resolver files (${a.length} of your own, not ${b.length})`;
  const unmatched = (these: typeof a, those: typeof a): ResolverStamp | undefined =>
    these.find((one) => those.every((other) => changedFile(one, other)));
  const [lost, gained] = [unmatched(a, b), unmatched(b, a)];
  return (lost || gained) && `resolver files (${changedFile(lost ?? a[0], gained ?? b[0])} is not the same)`;
}

/** What makes two sweeps different experiments, if anything does. */
export function difference(a: Manifest, b: Manifest): string | undefined {
  const axes =
    a.design.axes[0]?.column || b.design.axes[0]?.column ? 'points in its table, or varied values' : 'varied values';
  const parts = {
    sampling: 'design',
    axes,
    rowNames: 'names in its table',
    ticks: 'ticks',
    burnIn: 'burnIn',
    replicates: 'replicates',
    seed: 'seed',
    every: '--every',
  };
  for (const [part, words] of Object.entries(parts) as [keyof Design, string][]) {
    if (!sameData(a.design[part], b.design[part])) return words;
  }
  if (a.rules !== b.rules) return `rules (editions ${a.rules} and ${b.rules})`;
  return (
    resolverDifference(a.resolvers, b.resolvers) ??
    (sameScenario(a.texts.scenario, b.texts.scenario) ? undefined : 'scenario')
  );
}
