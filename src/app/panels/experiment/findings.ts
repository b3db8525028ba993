import { del, get, keys, set } from 'idb-keyval';
import type { Design, RunResult } from '../../../experiment/design.ts';
import type { Maker } from '../../../storage/release.ts';
import { browser } from '../../browser.ts';
import { newKey } from '../../new-key.ts';
import { prefixFor } from '../../project/storage.ts';
import type { Source } from './source.ts';

const PREFIX = `${prefixFor(browser)}results:`;
/** Milliseconds for which results that no draft holds are kept, since Undo in some tab may want them. */
const GRACE = 7 * 24 * 3600 * 1000;

/** What an experiment has found, and what it ran. */
export interface Findings {
  readonly plan: string;
  readonly source: Source;
  readonly design: Design;
  readonly maker?: Maker;
  /** By run, with gaps until all have finished. */
  readonly results: readonly (RunResult | undefined)[];
  /** Why it ended early. */
  readonly stopped?: string;
  /** The key of those that they replaced. */
  readonly earlier?: string;
}

/** It starts with the time, so that the age of stored results is known without loading them. */
export const newFindingsKey = (): string => `${Date.now()}-${newKey()}`;

// Results are too large for the storage that holds drafts. In a sandbox IndexedDB throws at once, so each of these is async.

export const storeFindings = async (key: string, findings: Findings): Promise<void> => set(PREFIX + key, findings);

export const loadFindings = async (key: string): Promise<Findings | undefined> => get(PREFIX + key);

export async function forgetFindingsExcept(held: readonly (string | undefined)[]): Promise<void> {
  for (const stored of await keys()) {
    const key = String(stored).slice(PREFIX.length);
    const old = String(stored).startsWith(PREFIX) && Date.now() - Number.parseInt(key, 10) > GRACE;
    if (old && !held.includes(key)) await del(stored);
  }
}
