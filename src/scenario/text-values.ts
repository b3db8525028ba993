import type { Field } from '../input/field.ts';
import type { Tree } from '../input/tree.ts';
import { fieldInside, type ResolverShape, scenarioFieldOf } from './schema.ts';

/** A key or a value of a scenario's text, and what the schema takes it for. */
export interface TextValue {
  readonly offset: number;
  readonly text: string;
  readonly field: Field;
}

/** Every key of a map and every plain value that the schema knows. An aliased one comes once for each use. */
export function valuesIn(scenario: Tree, resolvers: readonly ResolverShape[]): TextValue[] {
  function* within(tree: Tree, field: Field | undefined): Generator<TextValue> {
    if (!field) return;
    const { content, offset } = tree;
    if (content.kind === 'list') for (const item of content.items) yield* within(item, field.item);
    // A list of one may be written without its brackets.
    else if (field.type === 'array') yield* within(tree, field.item);
    else if (content.kind === 'scalar') yield { offset, text: String(content.value), field };
    else {
      const use = field.format === 'resolver' ? tree.entry('use')?.value.scalar : undefined;
      for (const { key, offset: at, value } of content.entries) {
        if (field.key) yield { offset: at, text: key, field: field.key };
        yield* within(value, fieldInside(field, key, use, resolvers));
      }
    }
  }
  return [...within(scenario, scenarioFieldOf(scenario))];
}
