// Chooses what to plot, and gathers the numbers for it.
import { type Analysis, rankedEffects } from '../analysis/analysis.ts';
import { type Design, isFactor, isGrid, type ResultOf, runCount } from '../design.ts';
import { measuresFirst, type OutcomeColumn } from '../outcomes.ts';
import { answerSection, overviewSection } from './answer-section.ts';
import { bandsSection } from './bands.ts';
import { differenceFigure, rankingFigure, rankingKey } from './effect-figures.ts';
import { GridFigures, MOST_SERIES } from './grid-figures.ts';
import { marginals, type ShownAxis, shownAxis } from './marginals.ts';
import { CLEAR, type Markup, UNCLEAR } from './markup.ts';
import { scatterFigure } from './scatter-figure.ts';

/** What is past these is in the tables only. */
const MOST_SPECIES = 12;
const MOST_MEASURES = 12;
const MOST_PAIRED_AXES = 6;
const MOST_OUTCOMES = 24;
/** Scatter plots of one outcome. */
const SCATTERS = 2;
/** About as many levels as a figure can show. */
const MOST_ALONG_A_LINE = 400;
const MOST_ALONG_A_MAP = 50;

/** The first species that were there in some run. */
function speciesToShow(design: Design, resultOf: ResultOf): number[] {
  const present = design.species.map(() => false);
  const mayChange = (): boolean => present.slice(0, MOST_SPECIES).includes(false);
  for (let run = 0, runs = runCount(design); run < runs && mayChange(); run++)
    for (const [kind, outcome] of resultOf(run)?.outcomes.entries() ?? []) if (outcome?.mean) present[kind] = true;
  return [...present.keys()].filter((kind) => present[kind]).slice(0, MOST_SPECIES);
}

/** One set for each axis. A lone other axis joins it, to get a line for each of its levels. */
function lineAxes(design: Design): ShownAxis[][] {
  const shown = design.axes.map((_, index) => shownAxis(design, index, MOST_ALONG_A_LINE));
  if (shown.length === 0) return [[]];
  return shown.map((axis, index) =>
    shown.length === 2 && shown[1 - index].levels.length <= MOST_SERIES ? [axis, shown[1 - index]] : [axis],
  );
}

function mapAxes(design: Design): ShownAxis[][] {
  const shown = design.axes
    .map((_, index) => shownAxis(design, index, MOST_ALONG_A_MAP))
    .filter(({ levels }) => levels.length > 1)
    .slice(0, MOST_PAIRED_AXES);
  return shown.flatMap((across, index) => shown.slice(0, index).map((down) => [across, down]));
}

/** A design and its results, with only the species and measures that are plotted. */
function narrowed(whole: Design, resultOf: ResultOf): [Design, ResultOf] {
  const kinds = speciesToShow(whole, resultOf);
  const design = {
    ...whole,
    species: kinds.map((kind) => whole.species[kind]),
    measures: whole.measures?.slice(0, MOST_MEASURES),
  };
  const shownOf: ResultOf = (run) => {
    const result = resultOf(run);
    const series = result?.series?.map(([tick, ...values]) => [
      tick,
      ...kinds.map((kind) => values[kind]),
      ...values.slice(whole.species.length),
    ]);
    return result && { ...result, series, outcomes: kinds.map((kind) => result.outcomes[kind] ?? null) };
  };
  return [design, shownOf];
}

/** Every outcome against each varied value, then a heat map for each two. */
function* gridSections(markup: Markup, design: Design, resultOf: ResultOf): Generator<HTMLElement> {
  const lines = lineAxes(design);
  const sets = [...lines, ...mapAxes(design)];
  const figures = new GridFigures(markup, design);
  for (const [index, summaries] of marginals(design, resultOf, sets).entries())
    yield index < lines.length ? figures.against(sets[index], summaries) : figures.heatMap(sets[index], summaries);
}

function differencesSection(markup: Markup, analysis: Analysis, outcomes: readonly OutcomeColumn[]): HTMLElement {
  const words =
    'Each value against the first, in runs that share a seed, with a 95% interval. The line at 0 is no difference.';
  const key = markup.key([
    ['●', CLEAR, 'clear'],
    ['●', UNCLEAR, 'could be chance, among so many comparisons'],
  ]);
  const figures = outcomes.map((outcome) => differenceFigure(markup, analysis, outcome));
  return markup.section('Paired differences', [words, key], markup.figures(figures));
}

/** The factors ranked for each outcome, and the outcome against the strongest of them. */
function* influenceSections(
  markup: Markup,
  analysis: Analysis,
  outcomes: readonly OutcomeColumn[],
): Generator<HTMLElement> {
  const { clear, design } = analysis;
  const moved = outcomes.filter((outcome) => clear.has(rankedEffects(analysis, outcome)[0]));
  const factors = design.axes.filter(isFactor).length;
  if (moved.length > 1 && factors > 2) yield overviewSection(markup, analysis, moved);
  // A grid has plots of its own against each value.
  const detailed = isGrid(design) ? [] : moved.length > 0 ? moved : outcomes;
  const rest = outcomes.filter((outcome) => !detailed.includes(outcome));
  const parts = detailed.flatMap((outcome) => {
    const ranked = rankedEffects(analysis, outcome);
    const ranking = rankingFigure(markup, analysis, outcome, 'Ranked');
    const scatters = ranked.filter(
      (effect, nth) => nth < SCATTERS || (ranking.className === 'tall' && nth < 2 * SCATTERS && clear.has(effect)),
    );
    return [
      markup.element('h3', outcome.caption),
      markup.figures([ranking, ...scatters.map((effect) => scatterFigure(markup, analysis, effect))]),
    ];
  });
  const words =
    'Each dot is a point of the design. Where an axis says adjusted, the straight trends of the other values are taken off, so a dot may lie where no run did. The trend joins the means of neighbours, in a band of their 95% intervals.';
  if (detailed.length > 0) yield markup.section('Outcome by outcome', [rankingKey(markup, analysis), words], ...parts);
  if (rest.length > 0 && factors > 1) {
    const figures = rest.map((outcome) => rankingFigure(markup, analysis, outcome, outcome.caption));
    yield markup.section(
      isGrid(design) ? 'Ranked' : 'Outcomes that nothing clearly moved',
      [rankingKey(markup, analysis)],
      markup.figures(figures),
    );
  }
}

/** The answer, and then the plots that suit the design, drawn a section at a time. */
export function* resultSections(markup: Markup, analysis: Analysis, resultOf: ResultOf): Generator<HTMLElement> {
  const { approach, effects, clear } = analysis;
  yield answerSection(markup, analysis);
  const [tested, moved] = [effects, [...clear]].map((some) => new Set(some.map(({ outcome }) => outcome)));
  const chosen = [...tested]
    .sort((a, b) => Number(moved.has(b)) - Number(moved.has(a)) || measuresFirst(a, b))
    .slice(0, MOST_OUTCOMES);
  if (approach !== 'pairs') yield* influenceSections(markup, analysis, chosen);
  else if (chosen.length > 0) yield differencesSection(markup, analysis, chosen.sort(measuresFirst));
  const [design, shownOf] = narrowed(analysis.design, resultOf);
  if (isGrid(design)) yield* gridSections(markup, design, shownOf);
  const bands = bandsSection(markup, design, shownOf);
  if (bands) yield bands;
}
