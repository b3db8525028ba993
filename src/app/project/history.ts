import type { Patch } from 'immer';
import type { RunRecord } from '../running/worker/protocol.ts';

/** Steps of one burst that follow within this many milliseconds undo as one. */
const BURST = 1200;
const MOST_STEPS = 500;
/** Characters of old text kept. */
const BUDGET = 20_000_000;

/** A way back from something that the user did, or forward again. */
export interface Step {
  /** What was done, to follow "Undo". */
  readonly label: string;
  /** For the store's state. */
  readonly patches: readonly Patch[];
  /** The run to go to, if it was changed. */
  readonly run?: RunRecord;
}

export type Way = 'back' | 'forward';

/** Where two patches have one path, the later is all that matters. */
const compact = (patches: readonly Patch[]): Patch[] =>
  patches.filter(({ path }, nth) => patches.findLastIndex((other) => String(other.path) === String(path)) === nth);

/** The steps that Undo and Redo can take. */
export class History {
  readonly #steps: Record<Way, Step[]> = { back: [], forward: [] };
  #burst?: { readonly label: string; readonly time: number };

  next(way: Way): Step | undefined {
    return this.#steps[way].at(-1);
  }

  /** The step that one more of a burst would join. */
  joinable(label: string): Step | undefined {
    const joins = this.#burst?.label === label && performance.now() - this.#burst.time < BURST;
    return joins ? this.next('back') : undefined;
  }

  /** Notes something new. `textLength` is how large a step may be. */
  add(step: Step, textLength: number, joins?: Step): void {
    const { back } = this.#steps;
    if (joins) back.pop();
    back.push({ ...step, patches: compact([...step.patches, ...(joins?.patches ?? [])]), run: joins?.run ?? step.run });
    back.splice(0, back.length - Math.max(10, Math.min(MOST_STEPS, BUDGET / textLength)));
    this.#steps.forward = [];
    this.#burst = { label: step.label, time: performance.now() };
  }

  /** The next step has been taken, and `inverse` leads back from it. */
  took(way: Way, inverse: Step): void {
    this.#steps[way].pop();
    this.#steps[way === 'back' ? 'forward' : 'back'].push(inverse);
    this.endBurst();
  }

  endBurst(): void {
    this.#burst = undefined;
  }
}
