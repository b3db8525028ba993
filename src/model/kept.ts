// The numbers that an animal keeps: its variables, its numeric genes, and its copies of each allele.
import { fold, quote } from '../input/names.ts';
import type { Gene, Scenario, WrittenTraits } from './scenario.ts';

export interface Kept {
  /** As its species spells it. */
  readonly name: string;
  readonly kind: 'variable' | 'gene' | 'allele';
  /** For an allele: its gene's folded name. */
  readonly of?: string;
  readonly min: number;
  readonly max: number;
}

/** By folded name. */
export type KeptValues = ReadonlyMap<string, Kept>;

/** The fields of a species that say what its members keep. */
export type KeptFields = Pick<WrittenTraits, 'variables' | 'genes'>;

/** Each animal has this many copies of a gene of alleles. */
export const COPIES = 2;

const known = new WeakMap<KeptFields, KeptValues>();

function keptOfGene([name, { alleles, min = -Infinity, max = Infinity }]: [string, Gene]): Kept[] {
  if (!alleles) return [{ name, kind: 'gene', min, max }];
  return [...alleles.keys()].map((allele) => ({ name: allele, kind: 'allele', of: fold(name), min: 0, max: COPIES }));
}

/** Variables come first. */
export function keptBy(species: KeptFields): KeptValues {
  let kept = known.get(species);
  if (!kept) {
    const variables = [...(species.variables?.keys() ?? [])];
    const all = [
      ...variables.map((name): Kept => ({ name, kind: 'variable', min: -Infinity, max: Infinity })),
      ...[...(species.genes ?? [])].flatMap(keptOfGene),
    ];
    kept = new Map(all.map((each) => [fold(each.name), each]));
    known.set(species, kept);
  }
  return kept;
}

/** The names that a rule or a resolver may set. */
export function settableIn(species: KeptFields): string[] {
  return [...[...keptBy(species).values()].flatMap(({ name, kind }) => (kind === 'allele' ? [] : [name])), 'heading'];
}

/** The alleles of the gene of a name, if it is one of alleles. */
export function allelesOf({ genes }: KeptFields, typed: string): string[] | undefined {
  const alleles = [...(genes ?? [])].find(([name]) => fold(name) === fold(typed))?.[1].alleles;
  return alleles && [...alleles.keys()];
}

/** Whether a name is that of an allele, or of a gene of them. */
export const isOfAlleles = (species: KeptFields, typed: string): boolean =>
  keptBy(species).get(fold(typed))?.kind === 'allele' || allelesOf(species, typed) !== undefined;

export const allelesAreFixed = (typed: string): string =>
  `${quote(typed)} cannot be set, since alleles last for life; use a numeric gene or a variable`;

export const hasGenes = ({ species }: Pick<Scenario, 'species'>): boolean =>
  [...species.values()].some(({ genes }) => genes !== undefined && genes.size > 0);
