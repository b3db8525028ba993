import { formatCount } from '../../input/limits.ts';
import { type Design, type ResultOf, type RunResult, runCount } from '../design.ts';
import type { Texts } from '../experiment.ts';
import { finalCounts } from '../final-counts.ts';
import { elementsOf } from './plots.ts';
import { plotResults } from './sections.ts';

/** Longer tables are left to `summary.csv`. */
const MOST_ROWS = 200;

const STYLE = `
body { font: 15px/1.5 system-ui, sans-serif; color: #1c2b36; max-width: 1120px; margin: 2.5rem auto; padding: 0 1.25rem }
h1 { font-size: 1.9rem; margin: 0 } h2 { font-size: 1.2rem; margin: 2.5rem 0 .4rem; padding-top: 1rem; border-top: 1px solid #dde4ea }
p { color: #4a5c6a; margin: .3rem 0 } .figures { display: grid; grid-template-columns: repeat(auto-fill, minmax(300px, 1fr)); gap: 1rem 1.5rem; margin-top: 1rem }
figure { margin: 0 } figcaption { font-weight: 600; font-size: .9rem } section { overflow-x: auto }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; font-size: .9rem; white-space: nowrap }
th, td { text-align: right; padding: .25rem .8rem; border-bottom: 1px solid #e8edf1 } pre { background: #f3f6f8; padding: 1rem; overflow-x: auto }`;

/** How every report starts. */
export const REPORT_START =
  '<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">';

/** The finished runs of a sweep: in plan order, and one by one. */
export interface Results extends Iterable<RunResult> {
  readonly finished: number;
  readonly failed: number;
  readonly resultOf: ResultOf;
}

interface Subject {
  readonly design: Design;
  readonly texts: Texts;
  readonly release: string;
  readonly rules: number;
  /** A sentence that names the resolvers. */
  readonly resolvers: string;
}

function* partsOf(
  document: Document,
  { design, texts, release, rules, resolvers }: Subject,
  results: Results,
): Generator<Element> {
  const element = elementsOf(document);
  const warning = (count: number, words: string): Element[] =>
    count > 0 ? [element('p', element('strong', `${formatCount(count)} runs ${words}.`))] : [];
  yield element('h1', design.name);
  yield element(
    'p',
    `${formatCount(results.finished)} runs of ${formatCount(design.ticks)} ticks, with ${formatCount(design.replicates)} replicates at each point, made by Phish Tank ${release} under edition ${rules} of the rules. Bars and brackets are 95% intervals: Student's for counts, and Wilson's for chances.`,
  );
  if (resolvers) yield element('p', resolvers);
  yield* warning(results.failed, 'failed, and are left out of every figure');
  yield* warning(runCount(design) - results.finished, 'of the plan are not in this folder');
  yield* plotResults(document, design, results.resultOf);
  const [header, ...rows] = finalCounts(design, results, MOST_ROWS);
  const row = (tag: string, cells: string[]): HTMLElement => element('tr', ...cells.map((cell) => element(tag, cell)));
  yield element(
    'section',
    element('h2', rows.length < MOST_ROWS ? 'Final counts' : `Final counts at the first ${MOST_ROWS} points`),
    element('table', row('th', header), ...rows.map((cells) => row('td', cells))),
  );
  yield element('section', element('h2', 'The plan'), element('pre', texts.plan.text));
}

/** The HTML of a report that needs no script and no other file, a section at a time. `document` only makes elements. */
export function* reportHtml(document: Document, subject: Subject, results: Results): Generator<string> {
  yield `${REPORT_START}<title>Phish Tank results</title><style>${STYLE}</style></head><body><main>`;
  for (const part of partsOf(document, subject, results)) yield part.outerHTML;
  yield '</main></body></html>';
}
