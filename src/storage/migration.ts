import type * as z from 'zod';
import { InputError } from '../input/errors.ts';
import type { DatedChange } from '../model/change.ts';
import type { Scenario } from '../model/scenario.ts';
import { runUnderRules } from './old-rules.ts';
import { FORMAT, type Maker, RULES } from './release.ts';

/** The one release that wrote format version 1, which did not name its maker. */
const VERSION_1_MAKER: Maker = { release: '0.1.0', rules: 1 };

/** How to speak of something stored. */
export interface Subject {
  readonly file: string;
  /** Such as "this link". */
  readonly name: string;
  /** What to say if it cannot be read. */
  readonly damaged: string;
}

/**
 * Reads something stored in any released format, and gives it in the present shape. `decode` is
 * called only for a format that we know. Throws an `InputError` if it is newer or damaged.
 */
export function readStored<Shape extends z.ZodType<Maker>>(
  shape: Shape,
  format: number,
  decode: () => Partial<Maker>,
  { file, name, damaged }: Subject,
): z.output<Shape> {
  const refuseAsNewer = (): never => {
    throw new InputError(`${name} was made by a newer Phish Tank; upgrade to open it`, file);
  };
  if (format > FORMAT) refuseAsNewer();
  try {
    const data = format === 1 ? { ...decode(), ...VERSION_1_MAKER } : decode();
    return Number(data.rules) > RULES ? refuseAsNewer() : shape.parse(data);
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(damaged, file);
  }
}

/** Reads a link or a save, and gives it as the present rules must be told it to make the same run. */
export function readStoredRun<Run extends Maker & { origin: Scenario; history: readonly DatedChange[] }>(
  ...[shape, format, decode, subject]: Parameters<typeof readStored>
): Run {
  // The shapes hold only the outline of a scenario, which is checked in full as it is used.
  const run = readStored(shape, format, decode, subject) as Run;
  try {
    return runUnderRules(run, run.rules);
  } catch {
    throw new InputError(subject.damaged, subject.file);
  }
}
