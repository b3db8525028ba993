import type { Field } from './field.ts';
import { quote } from './names.ts';
import type { Entry, Tree } from './tree.ts';

// Messages for YAML that parses, but not into the shape that its author had in mind.

export const NO_FIELD = 'has no field';
export const NO_VALUE = 'has no value';
export const NOT_A_LIST = 'not a list';

/** How to give a name its value. A lone number after a species can only be its population. */
function entryFor(name: string, value: string, field?: Field): string {
  const isCount = field?.fields?.has('population') && /^\d+$/.test(value);
  return `${name}: ${isCount ? `{ population: ${value} }` : value}`;
}

/** For `{ speed: 1,5 }`, which is read as a speed of 1 and the name 5. */
export function splitNumber(previous: Entry | undefined, { key }: Entry): string | undefined {
  // Either side may be part of a formula.
  const [, whole] = /(?:^|[*/^<>=( ]|\w(?=[-+]))([-+]?\d+)$/.exec(String(previous?.value.scalar).slice(-40)) ?? [];
  const [, part] = /^(\d+(?:e-?\d+|\s?%)?)(?:$| ?[-+*/^<>=)])/.exec(key) ?? [];
  if (!whole || !part) return undefined;
  const thousands = /^[-+]?[1-9]\d{0,2},\d{3}$/.test(`${whole},${part}`) ? `${whole}${part} or ` : '';
  return `inside braces a comma ends the value of ${previous?.key}; write ${thousands}${whole}.${part}`;
}

/** For `{ Guppy:20 }` or `{ hunt 0.1 }`, each of which is read as one name. `item` is given where names are free. */
export function unseparated({ key }: Entry, item?: Field): string | undefined {
  if (key.length > 200) return undefined;
  if (key.includes(';'))
    return `items are separated by commas; change ${quote(key)} to ${quote(key.replaceAll(';', ','))}`;
  // A free name may hold spaces, so there only a number is taken for a value, unless a formula may be.
  const spaced = item && !item.formula ? /(.+) ([-\d.]+)$/ : /(\S+) (.+)/;
  const [, name, value] = /(.+?)\s*[:=]\s*(.+)/.exec(key) ?? spaced.exec(key) ?? [];
  return (
    name && `a name is followed by a colon and a space; change ${quote(key)} to ${quote(entryFor(name, value, item))}`
  );
}

function notList(items: readonly Tree[], { source, offset }: Tree, { item }: Field, name: string): string {
  const cause = `${name} must hold "name: value" lines, ${NOT_A_LIST}`;
  if (item?.format === 'fraction' && items.length > 0 && items.length < 10 && items.every(({ scalar }) => scalar)) {
    const shares = items.map(({ scalar }) => `${scalar}: ${Number((1 / items.length).toFixed(4))}`);
    return `${cause}; give each its share, as ${quote(`{ ${shares.join(', ')} }`)}`;
  }
  const named = items[0]?.entry('name')?.value.scalar;
  if (named)
    return `${cause}; write ${quote(`${named}:`)} for its name, with no dash and its other fields indented below`;
  if (source.text[offset] === '[') return `${cause}; write { } in place of [ ]`;
  return `${cause}; remove each dash, end each name with a colon, and keep the names indented under ${name}`;
}

function fieldsFor(typed: string, { fields, item, chief }: Field, name: string): string {
  if (chief)
    return `write it as "${name}: ${/^(true|yes)$/i.test(typed) ? '{}' : `{ ${chief}: ${typed.slice(0, 100)} }`}"`;
  if (fields?.has(name)) return 'put it inside the species that it belongs to';
  const [, key, value = '1'] = /^([^=]+?)(?:\s*=\s*(.+))?$/.exec(typed.slice(0, 100)) ?? [];
  if (item?.formula && key) return `write it as "${name}: { ${key}: ${value} }"`;
  if (item?.chief && key) return `write it as "${name}: { ${key}: { ${item.chief}: ${value} } }"`;
  const [count = '20'] = /\b\d+\b/.exec(typed) ?? [];
  if (fields?.has('population')) return `write it as "${name}: { population: ${count} }"`;
  const [species = 'Guppy'] = /\p{L}{1,40}/u.exec(typed) ?? [];
  if (item?.fields?.has('population'))
    return `write each as "${species}: { population: ${count} }", on an indented line of its own`;
  return 'check the indentation, and put a space after each colon';
}

/** For a list or a single value where named fields belong. */
export function notFields(tree: Tree, field: Field, name: string): string {
  if (tree.content.kind === 'list') return notList(tree.content.items, tree, field, name);
  const typed = String(tree.scalar);
  return `${name} must hold "name: value" lines, but is ${quote(typed)}; ${fieldsFor(typed, field, name)}`;
}
