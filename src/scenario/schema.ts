import * as z from 'zod';
import { type Field, fieldBelow, fieldOf } from '../input/field.ts';
import { formula, grouped, onReset, resolverChoice, speciesName } from '../input/field-types.ts';
import { LIMITS } from '../input/limits.ts';
import { fold, match } from '../input/names.ts';
import type { Tree } from '../input/tree.ts';
import { commonFields, commonTraits, notesField } from '../model/common-fields.ts';
import { controlFields } from '../model/control-fields.ts';
import type { AnyResolver, OptionSpec } from '../model/resolver.ts';
import { meetingRule } from '../model/rule-fields.ts';
import type { WorldKind } from '../model/world.ts';
import { WORLDS, worldNamed } from '../worlds/index.ts';

export type ResolverShape = Pick<AnyResolver, 'name' | 'options'>;

export const worldField = z
  .enum(WORLDS.map(({ name }) => name))
  .default(WORLDS[0].name)
  .describe('The kind of space that the animals live in.');

function buildScenario(world: WorldKind): z.ZodObject {
  const resolver = resolverChoice()
    .prefault(world.defaultResolver)
    .describe('What happens when animals meet: a name, or `{ use: name, option: value }`.');
  const { parameters, ...laterControls } = controlFields;
  return z.object({
    ...commonFields,
    parameters,
    ...onReset({ ...grouped('World', { world: worldField }), ...world.fields }),
    ...(world.defaultResolver ? { resolver } : {}),
    species: z
      .map(z.string().meta({ format: 'new-species' }), z.object({ ...commonTraits, ...world.traits }))
      .describe('Each species, by name.'),
    ...laterControls,
    ...onReset(
      grouped('Placing', {
        animals: z
          .array(z.object({ species: speciesName().describe('Its species.'), ...world.placement }))
          .default([])
          .describe('Animals placed by hand, on top of each `population`.'),
      }),
    ),
    notes: notesField,
  });
}

function optionType(spec: OptionSpec): z.ZodType {
  const number = (base: z.ZodNumber, min: number = -LIMITS.magnitude, max: number = LIMITS.magnitude): z.ZodNumber =>
    base
      .min(min)
      .max(max)
      .meta({ format: min === 0 && max === 1 ? 'fraction' : undefined });
  switch (spec.type) {
    case 'number':
    case 'integer': {
      const plain = number(spec.type === 'number' ? z.number() : z.int(), spec.min, spec.max);
      return spec.formula ? formula('pair', plain, spec.formula).default(spec.default) : plain.default(spec.default);
    }
    case 'boolean':
      return z.boolean().default(spec.default);
    case 'string':
      return z.string().default(spec.default);
    case 'choice':
      return z.enum(spec.choices).default(spec.default);
    case 'species':
      return speciesName().optional();
    case 'resolver':
      return resolverChoice().prefault(spec.default);
    case 'table': {
      const cell = spec.of === 'resolver' ? resolverChoice() : number(z.number());
      const table = z.map(speciesName(), z.map(speciesName(), cell));
      return table.meta({ format: spec.unordered ? 'unordered' : undefined }).prefault(new Map());
    }
    case 'rules':
      return z.array(meetingRule).prefault([]);
    default:
      throw new TypeError(`there is no option type ${(spec as OptionSpec).type}`);
  }
}

function buildChoice({ options = {} }: Pick<AnyResolver, 'options'>): z.ZodObject {
  const fields = Object.entries(options).map(([name, spec]) => [
    name,
    optionType(spec).describe(spec.description ?? ''),
  ]);
  return z.object({ use: z.string().describe('The name of the resolver.'), ...Object.fromEntries(fields) });
}

function cached<Key extends object>(build: (key: Key) => z.ZodObject): (key: Key) => z.ZodObject {
  const schemas = new WeakMap<Key, z.ZodObject>();
  return (key) => schemas.get(key) ?? (schemas.set(key, build(key)).get(key) as z.ZodObject);
}

/** The whole schema of a scenario in one world. */
export const scenarioSchema = cached(buildScenario);

/** The schema of `{ use, ...options }` for one resolver. */
export const choiceSchema = cached(buildChoice);

/** The same two, described for the reader, forms and completion. */
export const scenarioField = (world?: string): Field => fieldOf(scenarioSchema(worldNamed(world)));
export const choiceField = (resolver: ResolverShape): Field => fieldOf(choiceSchema(resolver));

/** The schema of a scenario that has not been checked. */
export function scenarioFieldOf(scenario: Tree): Field {
  const world = scenario.entry('world')?.value.scalar;
  return scenarioField(world == null ? undefined : fold(String(world)));
}

/** The resolver that a name means, however it was typed. */
export function resolverNamed<Shape extends ResolverShape>(
  typed: unknown,
  resolvers: readonly Shape[],
): Shape | undefined {
  const meant = match(
    String(typed),
    resolvers.map(({ name }) => name),
  );
  return resolvers.find(({ name }) => name === meant);
}

const NOT_AT_HAND: ResolverShape = { name: '' };

/** A field as it is; or, if it chooses a resolver, with the options of the one that `use` names. One not at hand has none. */
export function withOptions(field: Field, use: unknown, resolvers: readonly ResolverShape[]): Field {
  if (field.format !== 'resolver') return field;
  const { fields, spellings } = choiceField(resolverNamed(use, resolvers) ?? NOT_AT_HAND);
  return { ...field, fields, spellings };
}

/** The one step by which a scenario's schema is walked. `use` is what the outer value has under that key, if anything. */
export function fieldInside(
  outer: Field,
  step: string | number,
  use: unknown,
  resolvers: readonly ResolverShape[],
): Field | undefined {
  return fieldBelow(withOptions(outer, use, resolvers), step);
}
