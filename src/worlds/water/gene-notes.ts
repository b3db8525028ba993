// Genes, ways of breeding and tints that are valid, but that cannot do what was meant.
import { fold } from '../../input/names.ts';
import type { Fault } from '../../model/world.ts';
import type { WaterScenario } from './schema.ts';
import { mayHave } from './species.ts';

export function geneNotes({ species }: WaterScenario): Fault[] {
  const notes: Fault[] = [];
  for (const [name, traits] of species) {
    const note = (message: string, ...path: Fault['path']): number =>
      notes.push({ path: ['species', name, ...path], message });
    const { genes = new Map(), offspring, mate, litter, rules = [] } = traits;
    const idle = Object.entries({ offspring, mate, litter: litter > 1 }).find(([, given]) => given)?.[0];
    if (idle && !mayHave(traits, 'birthChance')) note(`${name}'s ${idle} has no effect without a birthChance`, idle);
    if (traits.tint && traits.image) note(`${name}'s tint has no effect on a picture`, 'tint');
    for (const [gene, { start, min = -Infinity, max = Infinity }] of genes) {
      if (typeof start === 'number' && (start < min || start > max)) {
        note(`${gene} starts outside its range, so it is held at ${start < min ? min : max}`, 'genes', gene, 'start');
      }
      const lacks = (stage: string): boolean =>
        ![...(species.get(stage)?.genes?.keys() ?? [])].some((each) => fold(each) === fold(gene));
      // The young, and each stage that a rule of its own makes of it, if that may lead back to the gene.
      const stages = [
        offspring,
        ...rules.map(({ become }) => become).filter((to) => to && species.get(to)?.rules?.some((rule) => rule.become)),
      ];
      const lost = stages.find((stage) => stage !== undefined && lacks(stage));
      if (lost) note(`${lost} has no gene ${gene}, so it is lost there; give ${lost} the same genes`, 'genes', gene);
    }
  }
  return notes;
}
