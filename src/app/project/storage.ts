import { digest } from '../../numerics/digest.ts';
import type { Environment } from '../environment.ts';

/** The version of what is stored. */
const FORMAT = 2;

type Scope = Parameters<Environment['storage']>[0];

/** What every stored key starts with. All files on a disk may share one storage, so each exported page has its own keys. */
export const prefixFor = ({ contents }: Pick<Environment, 'contents'>): string =>
  contents === undefined ? 'phish-tank:' : `phish-tank:page:${digest([contents])}:`;

/** JSON values in the browser's storage, which may be blocked or full. */
export class PageStorage {
  readonly #areaOf: Environment['storage'];
  readonly #prefix: string;

  constructor(environment: Pick<Environment, 'storage' | 'contents'>) {
    this.#areaOf = environment.storage;
    this.#prefix = prefixFor(environment);
  }

  /** Undefined if there is nothing, or the store is blocked, or another version wrote it. */
  read<T>(key: string, scope: Scope = 'browser', version = FORMAT): T | undefined {
    try {
      const { format, value } = JSON.parse(this.#areaOf(scope).getItem(this.#prefix + key) ?? '{}');
      return format === version ? value : undefined;
    } catch {
      return undefined;
    }
  }

  readAll<T>(prefix: string, version = FORMAT): T[] {
    try {
      const area = this.#areaOf('browser');
      return Array.from({ length: area.length }, (_, nth) => area.key(nth) ?? '')
        .filter((key) => key.startsWith(this.#prefix + prefix))
        .flatMap((key) => this.read<T>(key.slice(this.#prefix.length), 'browser', version) ?? []);
    } catch {
      return [];
    }
  }

  /** Stores a value, or forgets it if undefined. Returns whether that worked. */
  write(key: string, value: unknown, scope: Scope = 'browser'): boolean {
    try {
      const area = this.#areaOf(scope);
      if (value === undefined) area.removeItem(this.#prefix + key);
      else area.setItem(this.#prefix + key, JSON.stringify({ format: FORMAT, value }));
      return true;
    } catch {
      return false;
    }
  }
}
