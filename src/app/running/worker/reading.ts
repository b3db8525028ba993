import { problemsOf } from '../../../input/errors.ts';
import type { AnyResolver } from '../../../model/resolver.ts';
import { underWay } from '../../../model/scenario.ts';
import { Registry } from '../../../scenario/registry.ts';
import { HOW_TO_GIVE_OWN, type Reading } from './protocol.ts';

export const pageRegistry = (own: readonly AnyResolver[] = []): Registry => new Registry(own, HOW_TO_GIVE_OWN);

/** Turns what is thrown into problems. */
export async function reading(
  read: () => Promise<Omit<Reading, 'problems'>> | Omit<Reading, 'problems'>,
): Promise<Reading> {
  try {
    const { text, scenario } = await read();
    // The page has no use for the first animals, and there may be very many.
    return { problems: [], text, scenario: scenario && underWay(scenario) };
  } catch (error) {
    return { problems: problemsOf(error) };
  }
}
