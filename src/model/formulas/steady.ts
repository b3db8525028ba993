// The parts of a formula that time does not change.
import { leafTerm } from '../../formula/term.ts';
import type { Parameters } from '../parameters.ts';
import { type Expression, type Reference, usesIn } from './references.ts';

function isSteady(reference: Reference): boolean {
  switch (reference.kind) {
    case 'patch':
      return reference.name !== 'plankton';
    case 'tank':
      return reference.name === 'width' || reference.name === 'height';
    case 'inside':
      return reference.of !== 'animal';
    case 'roll':
      return reference.lifelong;
    default:
      return reference.kind === 'parameter' || reference.kind === 'place';
  }
}

/** For an expression that only parameters can change: gives a text that is the same for as long as its values are. */
export function stamperOf(expression: Expression, parameters: Parameters): (() => string) | undefined {
  const references = usesIn(expression).map(({ reference }) => reference);
  if (!references.every(isSteady)) return undefined;
  const names = references.flatMap((reference) => (reference.kind === 'parameter' ? [reference.name] : []));
  return () => names.map((name) => parameters.valueOf(name)).join();
}

/** A formula of patches, with each largest part that varies by place alone made into a leaf whose values are kept. */
export function withSteadyKept(expression: Expression): Expression {
  if (expression.shared) return expression;
  if (usesIn(expression).every(({ reference }) => isSteady(reference)))
    return leafTerm({ kind: 'steady', value: expression }, false);
  return expression.kind === 'operation'
    ? { ...expression, operands: expression.operands.map(withSteadyKept) }
    : expression;
}
