// Makes the JSON Schema and the reference page from the zod schema. `npm run reference` writes them.
import * as z from 'zod';
import type { Field } from '../src/input/field.ts';
import { LIMITS } from '../src/input/limits.ts';
import { BUILT_IN } from '../src/resolvers/index.ts';
import { choiceField, choiceSchema, scenarioField, scenarioSchema } from '../src/scenario/schema.ts';
import { WORLDS } from '../src/worlds/index.ts';

type Json = Record<string, unknown>;

function toJson(schema: z.ZodType): Json {
  const { $schema, ...json } = z.toJSONSchema(schema, {
    io: 'input',
    target: 'draft-7',
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      const { def } = zodSchema._zod;
      const json = jsonSchema as Json;
      if (def.type === 'map')
        Object.assign(json, { type: ['object', 'null'], additionalProperties: toJson(def.valueType as z.ZodType) });
      if (def.type === 'object')
        Object.assign(json, {
          type: ['object', 'null'],
          additionalProperties: false,
          patternProperties: { '^<<$': {} },
        });
      if (json.format === 'resolver') json.allOf = [{ $ref: '#/definitions/resolver' }];
      if (json.format === 'setting' || json.format === 'quantity') json.type = ['number', 'boolean'];
      // A parameter may be its bare value.
      if (json.format === 'parameter') json.type = ['object', 'number', 'boolean'];
      if (json.format === 'fraction' || json.format === 'percent')
        Object.assign(json, { type: ['number', 'string'], pattern: '^[0-9.]+(%|/[0-9]+)$' });
      for (const ours of ['format', 'also', 'group', 'onReset', 'formula', 'parties', 'chief']) delete json[ours];
    },
  });
  return json;
}

export function jsonSchema(): string {
  const names = BUILT_IN.map(({ name }) => name);
  const name = { anyOf: [{ enum: names }, { type: 'string' }] };
  const when = (key: string, value: string, required: boolean, schema: Json): Json =>
    Object.fromEntries([
      ['if', { type: 'object', properties: { [key]: { const: value } }, required: required ? [key] : [] }],
      ['then', schema],
    ]);
  const resolver = {
    anyOf: [name, { type: 'object', properties: { use: name }, required: ['use'] }],
    allOf: BUILT_IN.map((each) => when('use', each.name, true, toJson(choiceSchema(each)))),
  };
  const allOf = WORLDS.map((world, index) => when('world', world.name, index > 0, toJson(scenarioSchema(world))));
  const schema = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Phish Tank scenario',
    allOf,
    definitions: { resolver },
  };
  return `${JSON.stringify(schema, null, 1)}\n`;
}

function formulaOf({ formula, parties = [] }: Field): string {
  if (!formula) return '';
  if (formula === 'animal' && parties.length > 0) return `, or formula of its own names and \`${parties[0]}.\``;
  const of = {
    parameters: ' of parameters',
    patch: ' of the patch',
    place: ' of place and time',
    pair: ` of \`${parties.join('.` and `')}.\``,
  };
  return `, or formula${of[formula as keyof typeof of] ?? ''}`;
}

function valuesOf(field: Field): string {
  const { type, format, choices, integer, min = 0, max = 0, item } = field;
  if (format === 'setting') return 'number, `true`, `false`';
  if (format === 'blocks') return '`all`, or list of species';
  if (format === 'corners') return 'list of corners';
  if (format === 'zone-name') return 'zone';
  if (item?.formula) return 'map of formulas';
  if (item?.format === 'fraction') return 'map of shares';
  if (choices) return choices.map((choice) => `\`${choice}\``).join(', ');
  if (type === 'array')
    return item?.fields
      ? 'list'
      : `list of ${{ species: 'species', color: 'colours' }[item?.format ?? ''] ?? `${item?.type}s`}`;
  if (type !== 'number')
    return (
      { color: 'colour', resolver: 'resolver', species: 'species' }[format ?? ''] ??
      { string: 'text', boolean: '`true`, `false`' }[type as string] ??
      'map'
    );
  const range = min <= -LIMITS.magnitude ? '' : max >= LIMITS.counter ? ` from ${min}` : `, ${min} to ${max}`;
  return (integer ? 'whole number' : 'number') + range + formulaOf(field);
}

function rowsOf(field: Field, prefix: string): [string, string][] {
  return [...(field.fields ?? [])].flatMap(([name, member]) => {
    const path = prefix + name;
    const fallback = member.default === undefined || typeof member.default === 'object' ? '' : `\`${member.default}\``;
    const row = `| \`${path}\` | ${valuesOf(member)} | ${member.optional ? fallback : 'required'} | ${member.description ?? ''} |`;
    const inner = member.item
      ? rowsOf(member.item, `${path}.${member.type === 'map' ? 'NAME' : 'N'}.`)
      : rowsOf(member, `${path}.`);
    return [[path, row], ...inner] as [string, string][];
  });
}

const table = (rows: readonly [string, string][]): string =>
  ['| Field | Values | Default | Meaning |', '|---|---|---|---|', ...rows.map(([, row]) => row)].join('\n');

/** A meeting's `b` has the same fields as its `a`. */
const repeatsA = (path: string): boolean => path.includes('.N.b.');

export function referencePage(): string {
  const byWorld = WORLDS.map(({ name }) => rowsOf(scenarioField(name), ''));
  const isCommon = ([, row]: [string, string]): boolean =>
    byWorld.every((rows) => rows.some(([, other]) => other === row));
  const options = BUILT_IN.flatMap((resolver) => rowsOf(choiceField(resolver), `${resolver.name}: `).slice(1)).filter(
    ([path]) => !repeatsA(path),
  );
  return `${[
    '# Scenario reference',
    'Every field of [a scenario](model.md), as `--set` and plans name it. [Files](files.md) says how values may be typed. `npm run reference` makes this page from the schema.',
    '## In every world',
    table(byWorld[0].filter(isCommon)),
    ...WORLDS.flatMap(({ name, description }, index) => [
      `## \`world: ${name}\``,
      description,
      table(byWorld[index].filter((row) => !isCommon(row))),
    ]),
    '## Resolvers',
    [
      '| Name | What happens |',
      '|---|---|',
      ...BUILT_IN.map(({ name, description }) => `| \`${name}\` | ${description} |`),
    ].join('\n'),
    'Options go beside `use`, as in `resolver: { use: forage, catch: 0.5 }`.',
    table(options),
  ].join('\n\n')}\n`;
}
