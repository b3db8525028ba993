import { type Problem, problemsOf } from '../../../input/errors.ts';
import { underWay } from '../../../model/scenario.ts';
import type { Reading } from './protocol.ts';

const forPage = (problem: Problem): Problem => ({
  ...problem,
  message: problem.message.replace(/as by --resolver \S+/, 'by "Use this code" in the Code tab'),
});

/** Turns what is thrown into problems. */
export async function reading(
  read: () => Promise<Omit<Reading, 'problems'>> | Omit<Reading, 'problems'>,
): Promise<Reading> {
  try {
    const { text, scenario } = await read();
    // The page has no use for the first animals, and there may be very many.
    return { problems: [], text, scenario: scenario && underWay(scenario) };
  } catch (error) {
    return { problems: problemsOf(error).map(forPage) };
  }
}
