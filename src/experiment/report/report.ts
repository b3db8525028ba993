import { formatCount } from '../../input/limits.ts';
import { analyse } from '../analysis/analysis.ts';
import { type Design, type ResultOf, type RunResult, runCount } from '../design.ts';
import { finalCounts } from '../final-counts.ts';
import { countOf } from '../wording.ts';
import { Markup } from './markup.ts';
import { describeDesign, repeatSection, type Subject } from './repeat-section.ts';
import RESULTS_STYLE from './results.css?raw';
import { resultSections } from './sections.ts';

/** Longer tables are left to `summary.csv`. */
const MOST_ROWS = 200;

const STYLE = `
:root { --ink: #1c2b36; --faint: #4a5c6a; --line: #dde4ea; --raised: #f3f6f8; --card: #fff; --accent: #1668a8; --mono: ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace }
body { font: 15px/1.5 system-ui, sans-serif; color: var(--ink); max-width: 1120px; margin: 2.5rem auto; padding: 0 1.25rem }
h1 { font-size: 1.9rem; margin: 0; overflow-wrap: anywhere } main > p { color: var(--faint); margin: .3rem 0 }
pre { font: .85rem/1.45 var(--mono); background: var(--raised); border-radius: .5rem; padding: 1rem; white-space: pre-wrap; overflow-wrap: anywhere } pre.long { columns: 20rem }
${RESULTS_STYLE}`;

/** How every report starts. */
export const REPORT_START =
  '<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">';

/** The finished runs of a sweep: in plan order, and one by one. */
export interface Results extends Iterable<RunResult> {
  readonly finished: number;
  readonly failed: number;
  readonly resultOf: ResultOf;
}

function countsSection(markup: Markup, design: Design, results: Results): HTMLElement {
  const [header, ...rows] = finalCounts(design, results, MOST_ROWS);
  const title = rows.length < MOST_ROWS ? 'Final counts' : `Final counts at the first ${MOST_ROWS} points`;
  const cells = rows.map((row) => row.map((cell) => markup.element('td', cell)));
  return markup.section(title, ['Means, each with its own 95% interval.'], markup.table(title, header, cells));
}

function* partsOf(markup: Markup, subject: Subject, results: Results): Generator<Element> {
  const { design } = subject;
  const warning = (count: number, words: string): Element[] =>
    count > 0 ? [markup.element('p', markup.element('strong', `${words}: ${countOf(count, 'run')}.`))] : [];
  const burnIn = design.burnIn ? ` Means and rates leave out the ticks before ${formatCount(design.burnIn)}.` : '';
  yield markup.element('h1', design.name);
  yield markup.element(
    'p',
    `${countOf(results.finished, 'run')} of ${countOf(design.ticks, 'tick')}: ${describeDesign(design)}, with ${countOf(design.replicates, 'replicate')} of each.${burnIn}`,
  );
  yield* warning(results.failed, 'Failed, and left out of every figure');
  yield* warning(runCount(design) - results.finished, 'In the plan, but not in this folder');
  yield* resultSections(markup, analyse(design, results.resultOf), results.resultOf);
  if (!design.sampling) yield countsSection(markup, design, results);
  yield repeatSection(markup, subject);
}

/** The HTML of a report that needs no script and no other file, a section at a time. `document` only makes elements. */
export function* reportHtml(document: Document, subject: Subject, results: Results): Generator<string> {
  yield `${REPORT_START}<title>Phish Tank results</title><style>${STYLE}</style></head><body><main class="sweep-results">`;
  for (const part of partsOf(new Markup(document), subject, results)) yield part.outerHTML;
  yield '</main></body></html>';
}
