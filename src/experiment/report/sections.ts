// Chooses what to plot, and gathers the numbers for it.
import { type Design, type ResultOf, runCount } from '../design.ts';
import { marginals, type ShownAxis, shownAxis } from './marginals.ts';
import { Figures, MOST_SERIES } from './plots.ts';

/** What is past these is in the tables only. */
const MOST_SPECIES = 12;
const MOST_PAIRED_AXES = 6;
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

/** Sections of plots, drawn one at a time: every outcome against each varied value, then a heat map for each two. */
export function* plotResults(document: Document, whole: Design, resultOf: ResultOf): Generator<HTMLElement> {
  const kinds = speciesToShow(whole, resultOf);
  const design = { ...whole, species: kinds.map((kind) => whole.species[kind]) };
  const shownOf: ResultOf = (run) => {
    const result = resultOf(run);
    return result && { ...result, outcomes: kinds.map((kind) => result.outcomes[kind] ?? null) };
  };
  const lines = lineAxes(design);
  const sets = [...lines, ...mapAxes(design)];
  const figures = new Figures(document, design);
  for (const [index, summaries] of marginals(design, shownOf, sets).entries())
    yield index < lines.length ? figures.against(sets[index], summaries) : figures.heatMap(sets[index], summaries);
}
