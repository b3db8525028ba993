// How the values that differ by animal are spread, summed up small enough to keep for a whole run.
import { sum } from '../../../model/formulas/summaries.ts';
import type { PSimulator } from '../../../model/simulator.ts';
import type { Lineage } from './lineage.ts';
import { type Plottable, QUANTILES } from './protocol.ts';
import { Series } from './series.ts';

const MOST_PLOTTABLE = 32;
/** Quantiles are taken from about this many animals, evenly picked. Means and shares are of all. */
const SAMPLE = 2000;
/** Values kept, and the ticks between samples at first. */
const BUDGET = 250_000;
const FIRST_INTERVAL = 4;

export const newSpreads = (): Series => new Series(BUDGET, FIRST_INTERVAL);

/** Each species' genes, variables and own traits. Genes come first. */
export function plottablesOf(simulator: PSimulator, lineage: Lineage): Plottable[] {
  const all = [...simulator.species.keys()].flatMap((species, index) =>
    simulator.features(species).map((feature) => ({
      ...feature,
      species,
      key: `${lineage.species.keys[index]}\n${feature.name}`,
    })),
  );
  const isGene = ({ kind }: Plottable): number => Number(kind === 'gene' || kind === 'alleles');
  return all.sort((a, b) => isGene(b) - isGene(a)).slice(0, MOST_PLOTTABLE);
}

/** The series' keys for what `summaryOf` gives. */
export const keysOf = ({ key, alleles }: Plottable): string[] =>
  (alleles ?? Array.from({ length: 1 + QUANTILES }, (_, nth) => nth)).map((part) => `${key}\n${part}`);

const meanOf = (values: Float64Array): number => sum(values) / values.length;

/** Each allele's share; or else the mean, and then the quantiles from the least to the most. NaN if there is nobody. */
export function summaryOf(simulator: PSimulator, { species, name, alleles }: Plottable): number[] {
  if (alleles) return alleles.map((allele) => meanOf(simulator.valuesOf(species, allele)) / 2);
  const values = simulator.valuesOf(species, name);
  const every = Math.ceil(values.length / SAMPLE) || 1;
  const sample = new Float64Array(Math.ceil(values.length / every)).map((_, nth) => values[nth * every]).sort();
  const quantile = (_: unknown, nth: number): number =>
    sample[Math.round((nth * (sample.length - 1)) / (QUANTILES - 1))] ?? NaN;
  return [meanOf(values), ...Array.from({ length: QUANTILES }, quantile)];
}
