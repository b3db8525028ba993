import { Document, isMap, isScalar, isSeq, Scalar, visit } from 'yaml';
import type { Field } from '../input/field.ts';
import type { Parameter, ResolverChoice, Scenario } from '../model/scenario.ts';
import { BUILT_IN } from '../resolvers/index.ts';
import { scenarioField } from './schema.ts';
import { keepNotesReadable } from './yaml-document.ts';

const isEmpty = (value: unknown): boolean =>
  value instanceof Map ? value.size === 0 : Array.isArray(value) && value.length === 0;

/** A resolver as people write it: a bare name, unless it has options. */
export function brief(value: unknown): unknown {
  if (value instanceof Map) return new Map([...value].map(([key, item]) => [key, brief(item)]));
  // The only list among options is of rules, which hold no resolver.
  if (typeof value !== 'object' || Array.isArray(value)) return value;
  const { use, ...options } = value as ResolverChoice;
  const specs = BUILT_IN.find(({ name }) => name === use)?.options ?? {};
  // Switches are seldom touched, so one at its default is left out, as is an empty table or list.
  const given = Object.entries(options).filter(([name, option]) => {
    const spec = specs[name];
    return spec?.type === 'boolean' ? option !== spec.default : !isEmpty(option);
  });
  return given.length === 0
    ? use
    : { use, ...Object.fromEntries(given.map(([name, option]) => [name, brief(option)])) };
}

/** Drops the grouped fields that are at their defaults. */
function trim(value: unknown, { format, fields, item }: Field): unknown {
  if (format === 'resolver') return brief(value);
  if (format === 'parameter' && Object.keys(value as object).length === 1) return (value as Parameter).value;
  if (value instanceof Map) return new Map([...value].map(([key, each]) => [key, trim(each, item as Field)]));
  if (Array.isArray(value)) return value.map((each) => trim(each, item as Field));
  if (!fields) return value;
  const kept = Object.entries(value as object).flatMap(([name, each]) => {
    const field = fields.get(name);
    if (!field || each === undefined) return [];
    const plain =
      field.group && (each === field.default || (Array.isArray(each) && each.length === 0 && field.default));
    return plain ? [] : [[name, trim(each, field)]];
  });
  return Object.fromEntries(kept);
}

/** `shown` chooses what is written of the scenario. */
export function documentOf(scenario: Scenario, shown: (whole: Scenario) => unknown): Document {
  // A run may have lost a species since its first animals were placed.
  const animals = scenario.animals.filter(({ species }) => scenario.species.has(species));
  return new Document(shown({ ...scenario, animals }), { aliasDuplicateObjects: false });
}

export function printed(document: Document): string {
  visit(document, {
    Seq(_, list) {
      if (list.items.every(isScalar)) list.flow = true;
      for (const item of list.items) if (isMap(item) || isSeq(item)) item.flow = true;
    },
    Scalar(_, scalar) {
      // Bare, these would be read as a merge, or lose their quotation marks.
      if (/^(<<$|[“”„‘’])/.test(String(scalar.value))) scalar.type = Scalar.QUOTE_DOUBLE;
    },
  });
  keepNotesReadable(document);
  return document.toString({ lineWidth: 0, flowCollectionPadding: true });
}

/** A scenario as YAML that reads back as the same scenario. */
export function toYaml(scenario: Scenario): string {
  return printed(documentOf(scenario, (whole) => trim(whole, scenarioField(scenario.world))));
}
