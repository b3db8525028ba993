import { InputError, type Problem } from './errors.ts';
import { excerpt, neighbour, parents } from './lines.ts';
import { withoutMarkdown } from './markdown-block.ts';
import { continuesValue, type Mend, mendsOf, suspectsFor } from './mends.ts';
import { NO_FIELD, NO_VALUE, NOT_A_LIST } from './misshapen.ts';
import { Source } from './source.ts';

// One slip of punctuation is reported late, or as several other problems. To name it, we try the
// small changes that might cure it, and advise the one that does.

/** Characters that may be read in trying mends, whatever the size of the file. */
const BUDGET = 500_000;
/** What a trial costs beyond its characters. */
const OVERHEAD = 500;
const MOST_MENDS = 5;
const MOST_SUSPECTS = 8;
/** Lines by which a wrong mend can put off a problem. */
const WELL_PAST = 2;

/** The two stages of reading a text. Each throws an `InputError` for what it refuses. */
export interface Stages<Parsed> {
  parse(source: Source): Parsed;
  check(parsed: Parsed): unknown;
}

interface Outcome {
  readonly parsed: boolean;
  readonly problems: readonly Problem[];
}

function attempt<Parsed>(lines: readonly string[], { parse, check }: Stages<Parsed>): Outcome {
  let parsed = false;
  // A broken text makes many errors, whose stacks would take a third of the time and are never shown.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    const result = parse(new Source('', `${lines.join('\n')}\n`));
    parsed = true;
    check(result);
    return { parsed, problems: [] };
  } catch (error) {
    if (error instanceof InputError) return { parsed, problems: error.problems };
    throw error;
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

const isAmong = (problems: readonly Problem[], { line, message }: Problem): boolean =>
  problems.some((other) => other.line === line && other.message === message);

const reach = ({ problems }: Outcome): number => problems[0].line;

/** Whether a trial improves on the best so far. */
function isBetter(tried: Outcome, best: Outcome, start: Outcome): boolean {
  // The first to get well past the problem wins: a later one may only open a bracket that swallows the rest.
  if (!tried.parsed) return !best.parsed && reach(tried) > reach(best) && reach(best) <= reach(start) + WELL_PAST;
  // A new problem may only be hiding the old ones.
  if (start.parsed && !tried.problems.every((problem) => isAmong(start.problems, problem))) return false;
  return !best.parsed || tried.problems.length < best.problems.length;
}

function suspectsIn(lines: readonly string[], outcome: Outcome): number[] {
  if (!outcome.parsed) return suspectsFor(lines, reach(outcome) - 1);
  // A field left blank would pass for a species, if it were indented less.
  const unclear = outcome.problems.filter(({ message }) => !message.includes(NO_VALUE));
  return unclear.slice(0, MOST_SUSPECTS).flatMap(({ line, message }) => {
    const [index, above] = [line - 1, neighbour(lines, line - 1, -1)];
    const isFirstField = message.includes(NO_FIELD) && parents(lines, index)[0] === above;
    // A value may be in the wrong place because its name, above it, is.
    return isFirstField || message.includes(NOT_A_LIST) || continuesValue(lines, index) ? [index, above] : [index];
  });
}

/** Mends the lines one slip at a time, for as long as that helps. */
function search<Parsed>(typed: readonly string[], start: Outcome, stages: Stages<Parsed>): [Mend[], Outcome] {
  let trials = BUDGET / (typed.join('\n').length + OVERHEAD);
  let [lines, outcome] = [typed, start];
  const mends: Mend[] = [];
  while (outcome.problems.length > 0 && outcome.parsed === start.parsed && mends.length < MOST_MENDS) {
    const last = outcome;
    let best: Mend | undefined;
    for (const mend of mendsOf(lines, suspectsIn(lines, last))) {
      // Advice must quote a line as it was typed.
      if (lines[mend.index] !== typed[mend.index]) continue;
      if (outcome.problems.length === 0 || --trials < 0) break;
      const tried = attempt(mend.lines, stages);
      if (isBetter(tried, outcome, last)) [best, outcome] = [mend, tried];
    }
    if (!best) {
      // If the text still does not parse, the last mend may only have put off the problem.
      if (!last.parsed && trials >= 0) mends.pop();
      break;
    }
    mends.push(best);
    lines = best.lines;
  }
  return [mends, outcome];
}

/** What was thrown on reading a source, with each slip that can be found in place of the problems that it caused. */
export function diagnose<Parsed>(thrown: unknown, { name, text }: Source, stages: Stages<Parsed>): unknown {
  if (!(thrown instanceof InputError)) return thrown;
  const first = thrown.problems.find(({ file, line }) => file === name && line > 0);
  if (!first) return thrown;
  const all = withoutMarkdown(text).split(/\r\n?|\n/);
  const kept = excerpt(all, first.line - 1);
  // The notes have become blanks, which need not be paid for in each trial.
  const lines = kept.map((at) => (all[at].trim() ? all[at] : ''));
  if (lines.join('\n').length > BUDGET) return thrown;
  const inFile = ({ problems }: Outcome): Problem[] =>
    problems.map((problem) => ({ ...problem, line: (kept[problem.line - 1] ?? all.length - 1) + 1 }));

  const start = attempt(lines, stages);
  const before = inFile(start);
  // The problem may come from an override, or from a part that was left out.
  if (!isAmong(before, first)) return thrown;
  const [mends, end] = search(lines, start, stages);
  if (mends.length === 0) return thrown;
  const after = inFile(end);
  const slips = mends.map(({ index, column, message }) => {
    const line = kept[index] + 1;
    // A slip in a formula keeps the length of its token.
    const inFormula = thrown.problems.find((problem) => problem.line === line && problem.column === column);
    return { ...inFormula, file: name, line, column, message };
  });
  const others = thrown.problems.filter((problem) => !isAmong(before, problem) || isAmong(after, problem));
  return new InputError([...slips, ...others].sort((a, b) => a.line - b.line));
}
