import type { Connection } from './running/guarded-worker.ts';
import type { RunHost } from './running/worker/run-host.ts';

/** What the page's logic needs of a browser. A test gives it stand-ins. */
export interface Environment {
  /** `browser` is shared by all tabs, and `tab` lasts as long as this one. It throws if storage is blocked. */
  storage(scope: 'browser' | 'tab'): Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;
  /** The JSON in this page, if it is an exported one. */
  readonly contents?: string;
  /** Starts a worker. */
  connect(crashed: (reason: string) => void): Connection<RunHost>;
  /** Calls back before the next paint, with the time in milliseconds. */
  nextFrame(callback: (now: number) => void): void;
  /** The part of the address from `#` on. */
  fragment(): string;
  clearFragment(): void;
  prefersStillness(): boolean;
}
