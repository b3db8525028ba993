// Reads a table of points from CSV, as spreadsheets, R and pandas save it.
import { formatCount, LIMITS } from '../input/limits.ts';
import { onOneLine, quote } from '../input/names.ts';
import type { Source } from '../input/source.ts';
import { Tree } from '../input/tree.ts';
import type { WrittenAxis } from './axes.ts';
import type { Paths } from './scenario-paths.ts';

interface Row {
  /** Of its first character. */
  readonly offset: number;
  readonly cells: readonly string[];
}

export interface PointsTable {
  /** One for each column, with a level for each row. */
  readonly axes: readonly WrittenAxis[];
  /** Left out if no column names the rows. */
  readonly rowNames?: readonly string[];
}

type PathOf = Paths['pathOf'];

/** What R, pandas and people put over a first column that only names the rows. */
const ROW_NAMES = /^(|x|\.{3}1|unnamed: 0|#|id|index|row|row\.?names?|point|run)$/i;
/** Headings of a column that names the rows, wherever it stands. */
const NAMES = /^(names?|labels?)$/i;
/** Headings of columns that are only for the table's readers. */
const REMARKS = /^(description|notes?|comments?|remarks?)$/i;
const TOTAL = /^(grand )?(total|sum)s?:?$/i;
const MISSING = /^(|na|nan|n\/a|#n\/a|null|none|-)$/i;
/** As `1,500` or `1.500`, whose mark could be of thousands or of decimals. */
const TWO_WAYS = /^[-+]?[1-9]\d{0,2}([.,])\d{3}$/;
const DECIMAL = /^[-+]?\d*([.,])\d+(e[-+]?\d+)?\s?%?$/i;
const GROUPED = /^[-+]?[1-9]\d{0,2}([.,' \u00a0\u202f])\d{3}(?:\1\d{3})*(?!\1)([.,])\d+$/;

const WHAT_TO_HEAD = 'its first row must name what is varied, such as species.Shark.speed';

/** The first line that names a path. Titles and notes may stand above it. */
function findHeader(source: Source, { pathOf, nearest }: Paths): { offset: number; line: string } {
  let first: { offset: number; line: string } | undefined;
  for (const { 0: line, index: offset } of source.text.matchAll(/[^\r\n]+/g)) {
    const headings = line.split(/[,;\t|"]/).map((heading) => heading.trim());
    // numpy writes "# " before its header.
    const bare = line.replace(/^# +/, '');
    if (bare !== line && bare.split(/[,;\s]+/).every((heading) => pathOf(heading)?.includes('.')))
      return { offset: offset + line.length - bare.length, line: bare };
    if (headings.some(pathOf)) return { offset, line };
    if (headings.some(Boolean)) first ??= { offset, line };
    if (first && offset > first.offset + 10_000) break;
  }
  const misspelt = first?.line
    .split(/[,;\t|"]/)
    .find((heading) => nearest(heading.trim()))
    ?.trim();
  if (first && misspelt)
    source.refuse(first.offset, `the heading ${quote(misspelt)} is not a path; ${nearest(misspelt)}`);
  return source.refuse(
    first?.offset ?? 0,
    `${first ? 'no column is headed by a path' : 'this table is empty'}; ${WHAT_TO_HEAD}`,
  );
}

/** A table of one column has none, so its commas are decimal ones. */
function delimiterOf(header: string, pathOf: PathOf): string | undefined {
  const bare = header.trim().replace(/"[^"]*"/g, '""');
  const spaced = bare.includes('" "') || (/\S \S/.test(bare) && bare.split(/ +/).every(pathOf));
  const marks = header.replace(/"[^"]*"/g, '');
  return [';', '\t', ',', '|'].find((mark) => marks.includes(mark)) ?? (spaced ? ' ' : undefined);
}

/** The rows from `start` on, but for blanks, comments and fences. csv-parse would bring all of Node's `Buffer` into the page. */
function rowsOf(source: Source, start: number, delimiter = '\0'): Row[] {
  const { text } = source;
  const pad = delimiter === ' ' ? '' : ' *';
  const field = new RegExp(
    `(?:${pad}"([^"]*(?:""[^"]*)*)"${pad}|(?! *")([^${delimiter}\\r\\n]*))(?:([${delimiter}])|\\r\\n?|\\n|$)`,
    'y',
  );
  const rows: Row[] = [];
  field.lastIndex = start;
  while (field.lastIndex < text.length) {
    const [offset, cells] = [field.lastIndex, [] as string[]];
    for (let goesOn = true; goesOn; ) {
      const [, quoted, bare, after] =
        field.exec(text) ?? source.refuse(offset, 'a quotation mark in this row is out of place, or is never closed');
      cells.push((bare ?? quoted.replaceAll('""', '"')).trim());
      goesOn = after !== undefined;
    }
    if (cells.some(Boolean) && !/^(#\s|```)/.test(cells[0])) rows.push({ offset, cells });
  }
  return rows;
}

/** The header, with a blank over the row names that R's `write.table` leaves with no heading. */
function headingsOf(source: Source, header: Row, rows: readonly Row[], delimiter?: string): readonly string[] {
  const isNamed = ({ cells, offset }: Row): boolean =>
    cells.length === header.cells.length + 1 &&
    cells.at(-1) !== '' &&
    (delimiter !== ',' || source.text[offset] === '"');
  return rows.every(isNamed) ? ['', ...header.cells] : header.cells;
}

/** Rewrites a cell's number with a decimal point. The table's other numbers settle one that could be read two ways. */
function numberReader(source: Source, rows: readonly Row[], delimiter?: string): (cell: string, row: Row) => string {
  const marks = new Set<string>();
  for (const { cells } of rows) {
    for (const cell of cells) {
      const mark = GROUPED.exec(cell)?.[2] ?? (TWO_WAYS.test(cell) ? undefined : DECIMAL.exec(cell)?.[1]);
      if (mark) marks.add(mark);
    }
  }
  if (marks.size === 0 && delimiter !== ';') marks.add('.');
  return (cell, { offset }) => {
    const [, thousands] = GROUPED.exec(cell) ?? [];
    if (thousands) return cell.replaceAll(thousands, '').replace(',', '.');
    const [, mark] = TWO_WAYS.exec(cell) ?? [];
    if (mark && !(marks.size === 1 && marks.has(mark)))
      source.refuse(
        offset,
        `${quote(cell)} could be read two ways; write ${cell.replace(mark, '')} with no mark for thousands, or ${cell}0 for a decimal`,
      );
    return DECIMAL.test(cell) ? cell.replace(',', '.') : cell;
  };
}

/** Throws an `InputError`. */
export function readPointsTable(source: Source, paths: Paths): PointsTable {
  const { pathOf, nearest } = paths;
  const { offset, line } = findHeader(source, paths);
  // R heads a lone column with no delimiter, though its rows have one after their names.
  const afterRowName = /^\s*"[^"]*"([,;\t ])\S/.exec(
    source.text.slice(offset + line.length, offset + line.length + 200),
  );
  const delimiter = delimiterOf(line, pathOf) ?? afterRowName?.[1];
  const [header, ...rows] = rowsOf(source, offset, delimiter);
  if (rows.length === 0) source.refuse(offset, 'this table has no points; add a row for each under the header');
  if (rows.length > LIMITS.points)
    source.refuse(offset, `this table has more than the limit of ${formatCount(LIMITS.points)} points`);
  const headings = headingsOf(source, header, rows, delimiter);
  const first = headings.findIndex((heading, column) => heading !== '' || rows.some(({ cells }) => cells[column]));
  const hasRowNames = ROW_NAMES.test(headings[first]) && !pathOf(headings[first]);
  const start = hasRowNames ? first + 1 : first;
  for (const row of rows) {
    const stray = row.cells.find((cell, column) => column >= start && cell !== '' && !headings[column]);
    if (stray === undefined) continue;
    const mend = delimiter === ',' ? 'write decimals with a point, or save the table with semicolons' : 'add one';
    source.refuse(row.offset, `${quote(stray)} in this row has no heading above it; ${mend}`);
  }
  const withPoint = numberReader(source, rows, delimiter);
  const place = { source, offset };
  // A parameter may be called by such a word too.
  const isHeaded = (words: RegExp, heading: string): boolean => words.test(heading) && !pathOf(heading)?.includes('.');
  const axes = headings.flatMap((heading, column) => {
    if (column < start || heading === '' || isHeaded(NAMES, heading) || isHeaded(REMARKS, heading)) return [];
    const path =
      pathOf(heading) ??
      source.refuse(
        offset,
        `the heading ${quote(heading)} is not a path, such as species.Shark.speed; ${nearest(heading) || 'mend it, or remove the column'}`,
      );
    const levels = rows.map((row) => {
      const cell = row.cells[column] ?? '';
      if (MISSING.test(cell))
        source.refuse(row.offset, `this row has no value for ${path}; give one, or remove the row`);
      return new Tree({ source, offset: row.offset }, { kind: 'scalar', value: withPoint(cell, row) });
    });
    return [{ path, place, written: levels[0], levels, column: true }];
  });
  if (axes.length === 0) source.refuse(offset, `no column is headed by a path; ${WHAT_TO_HEAD}`);
  const named = headings.findIndex((heading) => isHeaded(NAMES, heading));
  if (named < 0 && !hasRowNames) return { axes };
  const rowNames = rows.map(({ cells }) => onOneLine(cells[named < 0 ? first : named] ?? ''));
  const last = rows.length - 1;
  if (last > 1 && TOTAL.test(rowNames[last]))
    source.refuse(
      rows[last].offset,
      'this row looks like a total, and not a point; remove it, or give it another name',
    );
  // Numbers down the side say no more than the rows' order does.
  return named >= 0 || rowNames.some((name) => Number.isNaN(Number(name))) ? { axes, rowNames } : { axes };
}
