import { del, get, getMany, keys, setMany } from 'idb-keyval';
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

// Results are too large for the storage that holds drafts. In a sandbox IndexedDB throws at once, so each use of it is async.

/** Stores the findings of a sweep under way. Each result is written once, in a part under the key and a number. */
export class FindingsWriter {
  /** It starts with the time, so that the age of stored results is known without loading them. */
  readonly key = `${Date.now()}-${newKey()}`;
  #unstored: RunResult[] = [];
  #parts = 0;

  add(results: readonly RunResult[]): void {
    this.#unstored.push(...results);
  }

  /** With the results that have been added. If it fails, the next one tries those again. */
  async store(findings: Omit<Findings, 'results'>): Promise<void> {
    const part = this.#unstored.splice(0);
    try {
      await setMany([
        [PREFIX + this.key, { ...findings, results: [] }],
        [`${PREFIX}${this.key}:${this.#parts++}`, part],
      ]);
    } catch (error) {
      this.#unstored = part.concat(this.#unstored);
      throw error;
    }
  }
}

export async function loadFindings(key: string): Promise<Findings | undefined> {
  const findings = await get<Findings>(PREFIX + key);
  if (!findings) return undefined;
  const parts = await getMany<RunResult[]>(
    (await keys()).filter((each) => String(each).startsWith(`${PREFIX}${key}:`)),
  );
  const results = [...findings.results];
  for (const result of parts.flatMap((part) => part ?? [])) results[result.run] = result;
  return { ...findings, results };
}

export async function forgetFindingsExcept(held: readonly (string | undefined)[]): Promise<void> {
  for (const stored of await keys()) {
    const [key] = String(stored).slice(PREFIX.length).split(':');
    const old = String(stored).startsWith(PREFIX) && Date.now() - Number.parseInt(key, 10) > GRACE;
    if (old && !held.includes(key)) await del(stored);
  }
}
