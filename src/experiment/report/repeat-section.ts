import { formatCount } from '../../input/limits.ts';
import { shellWord } from '../../input/shell-word.ts';
import { type Design, pointCount, seedOf } from '../design.ts';
import type { Texts } from '../experiment.ts';
import { levelsAt } from '../points.ts';
import { countOf, listOf } from '../wording.ts';
import type { Markup } from './markup.ts';

const MOST_SEEDS = 100;
/** Characters of a text. Its folder has the rest. */
const MOST_SHOWN = 100_000;

/** Lines past which a text is set in columns. */
const LONG_LISTING = 50;

/** What a report is of. */
export interface Subject {
  readonly design: Design;
  readonly texts: Texts;
  readonly release: string;
  readonly rules: number;
  /** A sentence that names the resolvers. */
  readonly resolvers: string;
  /** The scenario with every default in force, if that is known. */
  readonly inFull?: string;
}

export function describeDesign(design: Design): string {
  const { sampling, axes } = design;
  const points = countOf(pointCount(design), 'point');
  if (axes[0]?.column) return `${points} from a table`;
  if (!sampling) return axes.length > 0 ? `every combination of the values, ${points}` : points;
  const name = { latin: 'a Latin hypercube', morris: 'a Morris design', sobol: 'a Sobol design' }[sampling.method];
  return sampling.method === 'latin'
    ? `${name} of ${points}`
    : `${name} of ${formatCount(sampling.samples)} samples, ${points}`;
}

function describeSeeds(design: Design): string {
  const { seed, sampling, replicates } = design;
  const seeds = Array.from({ length: Math.min(replicates, MOST_SEEDS) }, (_, run) => String(seedOf(design, run)));
  const listed = replicates > MOST_SEEDS ? `${seeds.join(', ')} and so on` : listOf(seeds, MOST_SEEDS);
  return sampling
    ? `The plan's seed is ${seed}. It gives the points, and each sample's own seeds: ${listed} for the first, and the rest as runs.csv lists them.`
    : `The plan's seed is ${seed}. It gives the replicates' seeds, which every point shares: ${listed}.`;
}

/** The command that repeats the first run. */
export function firstRunCommand(design: Design, file: string): string {
  const sets = levelsAt(design, 0).flatMap((level, axis) => ['--set', `${design.axes[axis].path}=${level}`]);
  return ['phish', 'run', file, '--seed', seedOf(design, 0), '--ticks', design.ticks, ...sets]
    .map((word) => shellWord(String(word)))
    .join(' ');
}

export function repeatSection(
  markup: Markup,
  { design, texts, release, rules, resolvers, inFull }: Subject,
): HTMLElement {
  const listing = (title: string, text: string): Element[] => {
    const shown = text.length > MOST_SHOWN ? text.slice(0, text.lastIndexOf('\n', MOST_SHOWN) + 1) : text;
    const rest =
      shown === text
        ? []
        : [markup.element('p', "This is only its start. The sweep's folder has the whole, in sweep.json.")];
    return [
      markup.element('h3', title),
      markup.element(shown.split('\n').length > LONG_LISTING ? 'pre.long' : 'pre', shown),
      ...rest,
    ];
  };
  const { plan, scenario, table } = texts;
  return markup.section(
    'To repeat it',
    [
      `Made by Phish Tank ${release}, under edition ${rules} of the rules. ${resolvers}`.trim(),
      describeSeeds(design),
      "Save the texts below as files, let the plan name the scenario's, and give the plan to phish sweep.",
    ],
    ...listing('One run', firstRunCommand(design, scenario.file)),
    markup.element('p', 'That is the first run. For another, take the seed and the values from its row of runs.csv.'),
    ...listing('The plan', plan.text),
    ...(table ? listing(`The table, ${table.file}`, table.text) : []),
    ...listing(
      `The scenario, ${scenario.file}, ${inFull ? 'with every default in force' : 'as it was written'}`,
      inFull ?? scenario.text,
    ),
  );
}
