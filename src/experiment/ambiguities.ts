// Finds values in a plan that could be read two ways, such as by a comma that may part two numbers or lie inside one.
import type { Problem } from '../input/errors.ts';
import type { Tree } from '../input/tree.ts';
import { GROUPED_BY_SPACES, type WrittenAxis } from './axes.ts';

const BARE_LIST = /^[-+]?[\d.]+%?(\s*,\s*[-+]?[\d.]+%?)+$/;
const DECIMAL_COMMA = /^[-+]?\d+,\d+%?$/;
const LEADING_ZERO = /^[-+]?\d+,(\d+,)*0\d/;

/** The items of a list, joined again wherever only a comma lies between them. */
function clustersOf(items: readonly Tree[]): { first: Tree; text: string }[] {
  const clusters: { first: Tree; text: string }[] = [];
  for (const item of items) {
    const last = clusters.at(-1);
    const text = String(item.scalar);
    if (last && last.first.offset + last.text.length + 1 === item.offset) last.text += `,${text}`;
    else clusters.push({ first: item, text });
  }
  return clusters;
}

function problemAt({ source, offset }: Tree, path: string, text: string): Problem {
  const parted = text.split(/\s*,\s*/).join(', ');
  const thousands = /^\d{1,3}(,\d{3})+$/.test(text) ? [text.replaceAll(',', '')] : [];
  const single = [...(DECIMAL_COMMA.test(text) ? [text.replace(',', '.')] : []), ...thousands].join(' or ');
  return source.problem(
    offset,
    single
      ? `${path} has "${text}", which could be read two ways; write ${single} for one value, or [${parted}] with a space after each comma for several`
      : `${path} needs its values in brackets, with a space after each comma and a point for decimals, as in [1, 1.5, 2]`,
  );
}

/** `[1,2,3]` and `[1, 2, 3]` are plain. `1,2`, `[1,5, 2,0]` and `[1,000]` are not. */
function ambiguousCommas({ path, written }: WrittenAxis): Problem[] {
  const { content, scalar } = written;
  if (content.kind !== 'list') return BARE_LIST.test(String(scalar)) ? [problemAt(written, path, String(scalar))] : [];
  const clusters = clustersOf(content.items);
  return clusters
    .filter(({ first, text }) => text !== first.scalar)
    .filter(({ text }) => LEADING_ZERO.test(text) || (clusters.length > 1 && DECIMAL_COMMA.test(text)))
    .slice(0, 1)
    .map(({ first, text }) => problemAt(first, path, text));
}

/** `1 000` is plain, and so is `[1 500, 2 500]`. `100 200` alone is not. */
function ambiguousSpaces({ path, levels }: WrittenAxis): Problem[] {
  const text = String(levels[0]?.scalar);
  if (levels.length !== 1 || !GROUPED_BY_SPACES.test(text) || /^[-+]?[1-9]\d{0,2}(\s\d{3})*\s0\d\d/.test(text))
    return [];
  const { source, offset } = levels[0];
  const mend = `write [${text.replace(/\s/g, ', ')}] with commas for several values, or no spaces for one`;
  return [source.problem(offset, `${path} has "${text}", which could be read two ways; ${mend}`)];
}

function missingStep({ path, written, fallsShort }: WrittenAxis): Problem[] {
  if (!fallsShort) return [];
  const [from, to] = ['from', 'to'].map((end) => Number(written.entry(end)?.value.scalar));
  const step = Number(((to - from) / 4).toPrecision(12));
  const mend = step ? `add one, such as "step: ${step}" for five values` : 'add one';
  return [
    written.source.problem(
      written.offset,
      `the range of ${path} needs a step; ${mend}, or choose a design that samples`,
    ),
  ];
}

export const ambiguitiesIn = (axis: WrittenAxis): Problem[] =>
  [ambiguousCommas, ambiguousSpaces, missingStep].flatMap((find) => find(axis));
