import { type Analysis, rankedEffects, weightOf } from '../analysis/analysis.ts';
import { answerOf, type Statement } from '../analysis/answer.ts';
import type { Effect } from '../analysis/effects.ts';
import type { Axis } from '../design.ts';
import type { OutcomeColumn } from '../outcomes.ts';
import { shortNames } from '../wording.ts';
import { CLEAR, type Markup } from './markup.ts';
import { short } from './plot-labels.ts';

export function answerSection(markup: Markup, analysis: Analysis): HTMLElement {
  const { lead, details, notes } = answerOf(analysis);
  const item = ({ path, words }: Statement): Element =>
    markup.element('li', ...(path ? [markup.element('code', path), ' '] : []), words);
  const cards = details.map(({ caption, usual, statements }) =>
    markup.element(
      'div',
      markup.element('h3', caption),
      markup.element('p', usual),
      markup.element('ul', ...statements.map(item)),
    ),
  );
  return markup.element(
    'section.answer',
    markup.element('h2', 'What mattered'),
    ...lead.map((sentence) => markup.element('p.lead', sentence)),
    markup.element('div.findings', ...cards),
    ...notes.map((note) => markup.element('p', note)),
  );
}

/** Every factor against every outcome that something moved. */
export function overviewSection(markup: Markup, analysis: Analysis, outcomes: readonly OutcomeColumn[]): HTMLElement {
  const { clear, approach, design } = analysis;
  const nameOf = shortNames(design.axes);
  const columns = outcomes.map((outcome) => rankedEffects(analysis, outcome));
  const cells = new Map<Axis, (Effect | undefined)[]>(
    analysis.effects.map(({ factor }) => [
      factor,
      columns.map((own) => own.find((each) => each.factor === factor && clear.has(each))),
    ]),
  );
  const scoreOf = (row: readonly (Effect | undefined)[]): number =>
    row.reduce((sum, each) => sum + (each ? weightOf(analysis, each) : 0), 0);
  const cellOf = (effect: Effect | undefined): Element => {
    if (!effect) return markup.element('td', '·');
    const { share, size, change, outcome } = effect;
    const amount =
      share === undefined
        ? short(outcome.isChance ? 100 * size : size)
        : share < 0.005
          ? '<1%'
          : `${Math.round(100 * share)}%`;
    const cell = markup.element('td', `${change === undefined ? '' : change > 0 ? '↑ ' : '↓ '}${amount}`);
    const opacity = Math.round(20 + 110 * Math.sqrt(weightOf(analysis, effect))).toString(16);
    cell.setAttribute('style', `background: ${CLEAR}${opacity}`);
    return cell;
  };
  const rows = [...cells]
    .filter(([, row]) => row.some(Boolean))
    .sort((a, b) => scoreOf(b[1]) - scoreOf(a[1]))
    .map(([factor, row]) => [markup.element('th', nameOf(factor)), ...row.map(cellOf)]);
  const meaning =
    approach === 'morris'
      ? "muStar, the mean size of a step scaled to the value's whole range"
      : "the share of an outcome's variance";
  const section = markup.section(
    'At a glance',
    [
      `Each cell is ${meaning}, beyond chance. An arrow shows which way a higher value moves it. A dot is no clear effect, and a value with none at all is left out.`,
    ],
    markup.table('At a glance', ['Value', ...outcomes.map(({ caption }) => caption)], rows),
  );
  section.className = 'overview';
  return section;
}
