import { getSystemErrorMap } from 'node:util';
import { InputError, messageOf } from '../input/errors.ts';

/** A system error in words, such as "no space left on device". */
export function reasonOf(error: unknown): string {
  return getSystemErrorMap().get((error as NodeJS.ErrnoException)?.errno ?? 0)?.[1] ?? messageOf(error);
}

/** Runs something that writes to `path`, and names the path if it fails. */
export function writing<T>(path: string, write: () => T): T {
  try {
    return write();
  } catch (cause) {
    throw new Error(`cannot write ${path}: ${reasonOf(cause)}`, { cause });
  }
}

export function say(message: string): void {
  process.stderr.write(`${message}\n`);
}

/** Reports an error without its stack, and sets the exit status: 2 for bad input, else 1. */
export function fail(error: unknown): void {
  say(error instanceof InputError ? error.message : `phish: ${messageOf(error)}`);
  process.exitCode = error instanceof InputError ? 2 : 1;
}
