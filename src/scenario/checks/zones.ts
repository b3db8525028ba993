// Teaches a reader the formats of zones and currents, as people type them.
import { type Field, fieldOf } from '../../input/field.ts';
import { coordinate, size } from '../../input/field-types.ts';
import { formatCount, LIMITS } from '../../input/limits.ts';
import { fold, match, quote, suggest } from '../../input/names.ts';
import type { Reader } from '../../input/reader.ts';
import { type Tree, treeOf } from '../../input/tree.ts';
import { ZONE_SHAPES } from '../../model/zone-fields.ts';
import { crossingSides, isFlat, type Point } from '../../numerics/shapes.ts';

const MEASUREMENTS: Readonly<Record<string, readonly string[]>> = {
  circle: ['x', 'y', 'radius'],
  rectangle: ['x', 'y', 'width', 'height'],
  corner: ['x', 'y'],
};
const [COORDINATE, SIZE] = [coordinate(), size()].map(fieldOf);
const EXAMPLE = '{ circle: [400, 300, 50] }';

/** The items of a list, whether it was typed in square brackets, round ones or none, and with commas or spaces. */
function itemsOf(tree: Tree, areNumbers = false): Tree[] {
  const items = tree.content.kind === 'list' ? tree.content.items : [tree];
  // In a list that has its commas, "1 000" and "1,5" are each one number.
  if (areNumbers && items.length > 1 && items.every(({ scalar }) => !/[()]/.test(String(scalar)))) return [...items];
  return items.flatMap((item) => {
    if (typeof item.scalar !== 'string' || !/^[-−+\d.,;\s()]+$/.test(item.scalar)) return item.empty ? [] : item;
    return (item.scalar.match(/[^,;\s()]+/g) ?? []).map((text) => treeOf(text, item));
  });
}

function readMeasurements(tree: Tree, reader: Reader, shape: string): number[] | undefined {
  const names = MEASUREMENTS[shape];
  const isMap = tree.content.kind === 'map';
  if (shape === 'rectangle' && tree.content.kind === 'list' && tree.content.items[1]?.content.kind === 'list') {
    return reader.problem(tree, 'two pairs could be two corners, or a corner and a size; write [x, y, width, height]');
  }
  const items = isMap
    ? names.flatMap((name) => (tree.entry(name) ?? tree.entry(name[0]))?.value ?? [])
    : itemsOf(tree, true).flatMap((item) => (item.content.kind === 'list' ? itemsOf(item, true) : item));
  const given = isMap ? tree.entries.length : items.length;
  if (items.length !== names.length || given !== names.length) {
    const found = isMap ? tree.entries.map(({ key }) => key).join(', ') || 'none' : given;
    const needs = `a ${shape} takes ${names.length} numbers, but this has ${found}`;
    return reader.problem(tree, `${needs}; write [${names.join(', ')}]`);
  }
  const numbers = items.map((item, nth) =>
    reader.read(item, nth < 2 ? COORDINATE : SIZE, `a ${shape}'s ${names[nth]}`),
  );
  return numbers.includes(undefined) ? undefined : (numbers as number[]);
}

function readCorners(tree: Tree, reader: Reader): Point[] | undefined {
  let items = itemsOf(tree);
  if (items.every(({ content }) => content.kind === 'scalar')) {
    const mend = 'write each corner as [x, y]';
    if (items.length % 2 === 1) return reader.problem(tree, `this polygon has an odd count of numbers; ${mend}`);
    items = items.flatMap((x, nth, all) => (nth % 2 === 0 ? treeOf([x, all[nth + 1]], x) : []));
  }
  const typed = items.map((item) => readMeasurements(item, reader, 'corner')) as unknown as Point[];
  if (typed.some((corner) => !corner)) return undefined;
  const same = (a: Point, b?: Point): boolean => a[0] === b?.[0] && a[1] === b[1];
  const corners = typed.filter((corner, nth) => !same(corner, typed[nth - 1]));
  if (corners.length > 1 && same(corners[0], corners.at(-1))) corners.pop();
  const { length } = corners;
  if (length < 3) return reader.problem(tree, `a polygon needs at least 3 different corners, but this has ${length}`);
  if (length > LIMITS.polygonCorners) {
    const limit = formatCount(LIMITS.polygonCorners);
    return reader.problem(tree, `${formatCount(length)} corners are more than the limit of ${limit} for one polygon`);
  }
  if (isFlat(corners))
    return reader.problem(tree, "this polygon's corners are all in one line, so it has no inside; give it some width");
  const crossing = crossingSides(corners);
  if (!crossing) return corners;
  const [one, other] = crossing.map(
    (nth) => `[${corners[nth].join(', ')}] to [${corners[(nth + 1) % length].join(', ')}]`,
  );
  return reader.problem(
    items[typed.indexOf(corners[crossing[1]])],
    `this polygon crosses itself: the side from ${one} meets the side from ${other}; list the corners in order round it`,
  );
}

function readZone(tree: Tree, field: Field, name: string, reader: Reader): unknown {
  if (tree.content.kind !== 'map')
    return reader.problem(tree, `${name} needs a shape; write it as "${name}: ${EXAMPLE}"`);
  const zone = reader.readPlain(tree, field, name) as object;
  const shapes = ZONE_SHAPES.filter((shape) => shape in zone);
  if (shapes.length > 1) {
    const place = tree.locate([shapes[1]], true);
    return reader.problem(place, `${name} has both a ${shapes[0]} and a ${shapes[1]}; give each a zone of its own`);
  }
  // A misspelt shape has been reported.
  if (shapes.length === 0 && tree.entries.every(({ key }) => field.spellings?.has(fold(key))))
    return reader.problem(tree, `${name} has no shape; give it a circle, a rectangle or a polygon, as ${EXAMPLE}`);
  return zone;
}

export function readZoneFormats(reader: Reader, scenario: Tree, species: readonly string[]): void {
  const zones = scenario.entry('zones')?.value.entries.map(({ key }) => key.normalize()) ?? [];
  if (zones.length > LIMITS.zones) {
    const message = `${formatCount(zones.length)} zones are more than the limit of ${formatCount(LIMITS.zones)}`;
    reader.problem(scenario.locate(['zones']), message);
    reader.finish();
  }
  reader.formats.zone = (tree, field, name) => readZone(tree, field, name, reader);
  reader.formats.measurements = (tree, _, name) => readMeasurements(tree, reader, name);
  reader.formats.corners = (tree) => readCorners(tree, reader);
  reader.formats.blocks = (tree, field, name) => {
    const word = species.includes(String(tree.scalar)) && tree.scalar !== 'all' ? '' : fold(String(tree.scalar));
    if (/^(all|true|yes|every(one|body|thing))$/.test(word)) return 'all';
    if (/^(none|false|no|nobody|nothing)$/.test(word)) return [];
    const listed = reader.readPlain(tree, field, name) as string[] | undefined;
    return listed?.includes('all') && !species.includes('all') ? 'all' : listed;
  };
  reader.formats.current = (tree, field, name) => {
    if (tree.content.kind === 'map' || tree.empty) return reader.readPlain(tree, field, name);
    const [x = 0.5, y] = itemsOf(tree).map(({ scalar }) => String(scalar).slice(0, 100));
    return reader.problem(
      tree,
      `a current has an x and a y; write it as "current: { x: ${x}${y ? `, y: ${y}` : ''} }"`,
    );
  };
  reader.formats['zone-name'] = (tree, field, name) => {
    const typed = reader.readPlain(tree, field, name) as string | undefined;
    if (typed === undefined) return undefined;
    const mend = (): string => suggest(typed, zones, 'add it under "zones:"');
    return match(typed, zones) ?? reader.problem(tree, `there is no zone ${quote(typed)}; ${mend()}`);
  };
}
