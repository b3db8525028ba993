/** What a formula can work out from two numbers, from one, or from three. `operations.ts` does each. */
export type Operation =
  | ('+' | '-' | '*' | '/' | '^' | '<' | '<=' | '>' | '>=' | '=' | '!=' | 'and' | 'or' | 'min' | 'max' | 'mod')
  | ('negate' | 'not' | 'abs' | 'floor' | 'round' | 'sqrt' | 'exp' | 'ln' | 'sin' | 'cos' | 'normalOf')
  | ('if' | 'between');

/**
 * A formula, or part of one, whose names have been looked up. A `Leaf` is whatever a name stands for.
 * A `shared` term has one value for all rows.
 */
export type Term<Leaf> = { readonly shared: boolean } & (
  | { readonly kind: 'number'; readonly value: number }
  | { readonly kind: 'leaf'; readonly leaf: Leaf }
  | { readonly kind: 'operation'; readonly operation: Operation; readonly operands: readonly Term<Leaf>[] }
);

export const constant = (value: number): Term<never> => ({ kind: 'number', value, shared: true });

export const leafTerm = <Leaf>(leaf: Leaf, shared: boolean): Term<Leaf> => ({ kind: 'leaf', leaf, shared });

export function apply<Leaf>(operation: Operation, ...operands: Term<Leaf>[]): Term<Leaf> {
  return { kind: 'operation', operation, operands, shared: operands.every(({ shared }) => shared) };
}

export function leavesOf<Leaf>(term: Term<Leaf>): Leaf[] {
  const leaves: Leaf[] = [];
  for (const waiting = [term]; waiting.length > 0; ) {
    const next = waiting.pop() as Term<Leaf>;
    if (next.kind === 'leaf') leaves.push(next.leaf);
    else if (next.kind === 'operation') waiting.push(...next.operands);
  }
  return leaves;
}
