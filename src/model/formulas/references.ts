// What the names in a formula stand for.
import { leavesOf, type Term } from '../../formula/term.ts';
import type { Subject } from '../../input/field.ts';

export type AnimalValue = 'id' | 'x' | 'y' | 'heading' | 'age' | 'food' | 'meals' | 'plankton' | LifeValue;
export type LifeValue = 'generation' | 'young' | 'since';
export type PatchValue = 'x' | 'y' | 'area' | 'plankton';
export type SummaryName = 'count' | 'sum' | 'mean' | 'sd' | 'lowest' | 'highest' | 'polarisation';

/** Which of a case's two animals is meant. A formula of one animal has only the first. */
export type Party = 'first' | 'second';

/** Some members of a species. Inside `where` and `value`, the animal is the member. */
interface Members {
  readonly species: string;
  readonly where?: Expression;
}

export type Reference =
  | { readonly kind: 'parameter'; readonly name: string }
  | { readonly kind: 'measure'; readonly index: number }
  | { readonly kind: 'tank'; readonly name: 'tick' | 'width' | 'height' | 'totalPlankton' }
  | { readonly kind: 'patch'; readonly name: PatchValue }
  | { readonly kind: 'place'; readonly name: 'x' | 'y' }
  | { readonly kind: 'inside'; readonly zone: string; readonly of: Subject; readonly party: Party }
  /** Part of a formula of patches, which time does not change. */
  | { readonly kind: 'steady'; readonly value: Expression }
  | { readonly kind: 'animal'; readonly name: AnimalValue; readonly party: Party }
  | { readonly kind: 'trait'; readonly name: string; readonly party: Party }
  /** Its name is folded, so that two species' spellings of it agree. */
  | { readonly kind: 'variable'; readonly name: string; readonly party: Party }
  | ({ readonly kind: 'near'; readonly range: Expression; readonly party: Party } & Members)
  | ({ readonly kind: 'summary'; readonly name: SummaryName; readonly value?: Expression } & Members)
  | { readonly kind: 'births'; readonly species: string }
  | { readonly kind: 'deaths'; readonly species: string; readonly cause?: string }
  | { readonly kind: 'eaten'; readonly species: string; readonly eater: string }
  /** `purpose` goes into the hash. A `lifelong` draw is the same in every tick. */
  | { readonly kind: 'roll'; readonly purpose: string; readonly lifelong: boolean; readonly by: RollsBy };

export type RollsBy = 'nobody' | 'animal' | 'pair' | 'patch';

export type ReferenceTo<Kind extends Reference['kind']> = Extract<Reference, { kind: Kind }>;

export type Expression = Term<Reference>;

/** A reference, and the species of the members that it speaks of if it stands inside a summary or a `near`. */
export interface Use {
  readonly reference: Reference;
  readonly ofSpecies?: string;
}

/** Every reference in an expression, however deep. */
export function usesIn(expression: Expression | undefined, ofSpecies?: string): Use[] {
  return (expression ? leavesOf(expression) : []).flatMap((reference): Use[] => {
    const use = { reference, ofSpecies };
    if (reference.kind !== 'near' && reference.kind !== 'summary') return [use];
    const inner =
      reference.kind === 'near' ? usesIn(reference.range, ofSpecies) : usesIn(reference.value, reference.species);
    return [use, ...inner, ...usesIn(reference.where, reference.species)];
  });
}
