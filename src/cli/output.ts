import {
  accessSync,
  closeSync,
  constants,
  fsyncSync,
  ftruncateSync,
  openSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../input/errors.ts';
import { reasonOf, writing } from './failure.ts';

/** Characters held before they are written. */
const BUFFER = 1 << 16;

/** Gathers whole rows, and passes them on in large pieces. */
export class Sink {
  #pending = '';
  readonly #pass: (text: string) => void;

  constructor(pass: (text: string) => void) {
    this.#pass = pass;
  }

  write(rows: string): void {
    this.#pending += rows;
    if (this.#pending.length >= BUFFER) this.flush();
  }

  flush(): void {
    const text = this.#pending;
    this.#pending = '';
    if (text) this.#pass(text);
  }

  close(): void {
    this.flush();
  }
}

/** A file that holds only whole rows, even after the disk has filled. */
export class FileSink extends Sink {
  readonly #descriptor: number;

  constructor(path: string) {
    const descriptor = writing(path, () => openSync(path, 'w'));
    let length = 0;
    super((text) =>
      writing(path, () => {
        try {
          writeFileSync(descriptor, text);
          length += Buffer.byteLength(text);
        } catch (error) {
          if (statSync(path).isFile()) ftruncateSync(descriptor, length);
          throw error;
        }
      }),
    );
    this.#descriptor = descriptor;
  }

  override close(): void {
    super.close();
    closeSync(this.#descriptor);
  }
}

/** Writes an open file and closes it. `durably` waits until it is on the disk. */
function fill(descriptor: number, parts: Iterable<string> | Uint8Array, durably: boolean): void {
  try {
    const sink = new Sink((text) => writeFileSync(descriptor, text));
    if (parts instanceof Uint8Array) writeFileSync(descriptor, parts);
    else for (const part of parts) sink.write(part);
    sink.flush();
    if (durably) fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/**
 * Replaces a file in one step, so that a failure leaves the old one. A device is simply written.
 * write-file-atomic will not do: it takes a short write, as on a full disk, for a whole one.
 */
export function writeWhole(path: string, parts: Iterable<string> | Uint8Array): void {
  writing(path, () => {
    const old = statSync(path, { throwIfNoEntry: false });
    const device = old !== undefined && !old.isFile();
    const target = old && !device ? realpathSync(path) : path;
    const draft = device ? path : `${target}.${process.pid}.part`;
    const descriptor = openSync(draft, 'w', old?.mode);
    try {
      fill(descriptor, parts, !device);
      if (!device) renameSync(draft, target);
    } catch (error) {
      if (!device) rmSync(draft, { force: true });
      throw error;
    }
  });
}

const identityOf = ({ dev, ino }: Stats): string => `${dev}:${ino}`;

/** Refuses, before anything is written, outputs that cannot be written or that would destroy an input or each other. */
export function checkOutputs(paths: readonly string[], inputs: readonly (Stats | undefined)[], census?: Stats): void {
  const taken = new Map(inputs.flatMap((stats) => (stats?.isFile() ? [[identityOf(stats), 'an input']] : [])));
  if (census?.isFile()) taken.set(identityOf(census), 'the standard output');
  for (const path of paths) {
    if (path === '-') throw new InputError('standard output holds the census; give a file to write', path);
    let identity: string;
    try {
      const stats = statSync(path, { throwIfNoEntry: false });
      if (stats?.isDirectory() || /(^|[/\\])$/.test(path)) throw new Error('it is a folder');
      if (stats) accessSync(path, constants.W_OK);
      if (stats && !stats.isFile()) continue;
      const folder = realpathSync(dirname(path));
      accessSync(folder, constants.W_OK);
      identity = stats ? identityOf(stats) : join(folder, basename(path));
      // Permissions alone miss a folder, such as /proc, in which nothing can be made.
      if (!stats) {
        closeSync(openSync(path, 'wx'));
        rmSync(path);
      }
    } catch (error) {
      throw new InputError(`cannot write it: ${reasonOf(error)}`, path);
    }
    const clash = taken.get(identity);
    if (clash) throw new InputError(`this is also ${clash}, which it would overwrite; choose another name`, path);
    taken.set(identity, 'another output');
  }
}

/** Whether a file holds someone's work, and not just an earlier output of ours, which is no larger than `mostBytes`. */
export function holdsOtherWork(path: string, mostBytes: number, isOurs: (bytes: Buffer) => boolean): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size === 0) return false;
  return stats.size >= mostBytes || !isOurs(readFileSync(path));
}
