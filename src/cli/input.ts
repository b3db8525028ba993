import { createReadStream, existsSync, fstatSync, type Stats, statSync } from 'node:fs';
import { decodeText } from '../input/decode.ts';
import { InputError } from '../input/errors.ts';
import { checkBytes, isHtml, isLink, isSave } from '../input/file-kinds.ts';
import { suggest } from '../input/names.ts';
import type { PSimulator } from '../model/simulator.ts';
import { BUNDLED } from '../scenario/bundled.ts';
import { createSimulator } from '../scenario/create.ts';
import { type Options, registryFor } from '../scenario/options.ts';
import { driftMessage, driftOf } from '../storage/drift.ts';
import { type Link, readLink } from '../storage/link.ts';
import { type PageFile, readPage } from '../storage/page-file.ts';
import { linkIn } from '../storage/pasted-link.ts';
import { replayTo } from '../storage/replay.ts';
import { resume } from '../storage/resume.ts';
import { loadRun } from '../storage/save.ts';
import { isFolder } from './disk.ts';
import { fail, reasonOf } from './failure.ts';

/** What a FILE argument held. */
export interface Input {
  /** What messages call it. */
  readonly file: string;
  readonly bytes: Uint8Array;
  /** Left out for a bundled scenario or a link. */
  readonly stats?: Stats;
}

/** Reads no further than the limit for the kind of file, so an endless stream is refused too. */
async function readLimited(stream: AsyncIterable<Buffer>, file: string, size: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    length += chunk.length;
    checkBytes(Math.max(length, size), isSave(chunks[0]) ? 'save' : 'text', file);
  }
  return Buffer.concat(chunks);
}

export async function readFile(path: string): Promise<Input> {
  try {
    const file = path === '-' ? '<stdin>' : path;
    const stats = path === '-' ? fstatSync(0) : statSync(path);
    const stream = path === '-' ? process.stdin : createReadStream(path, { highWaterMark: 1 << 20 });
    return { file, stats, bytes: await readLimited(stream, file, stats.size) };
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`cannot read it: ${reasonOf(error)}`, path);
  }
}

/** Whether a name means something on disk. A folder, such as a sweep's, does not hide the bundled scenario of its name. */
export function isOnDisk(path: string): boolean {
  return existsSync(path) && !(isFolder(path) && BUNDLED.has(path));
}

/** Reads a file, standard input, a bundled scenario or a link. */
export async function readInput(name: string): Promise<Input> {
  if (name === '-' || isOnDisk(name)) return readFile(name);
  const link = linkIn(name);
  if (link) return { file: 'link', bytes: Buffer.from(link) };
  const text = BUNDLED.get(name.toLowerCase());
  if (text !== undefined) return { file: name, bytes: Buffer.from(text) };
  const bundled = /[./\\]/.test(name) ? '' : `, nor a bundled scenario; ${suggest(name, [...BUNDLED.keys()])}`;
  throw new InputError(`there is no such file${bundled}`, name);
}

/** A scenario's text, a saved run or a link, and the exported page that held it, if any. */
export type Held = { readonly file: string; readonly page?: PageFile } & (
  | { readonly text: string }
  | { readonly save: Uint8Array }
  | { readonly link: string }
);

export function unpackInput({ file, bytes }: Input): Held {
  if (isSave(bytes, file)) return { file, save: bytes };
  const text = decodeText(bytes, file);
  if (!isHtml(text)) return isLink(text) ? { file, link: text } : { file, text };
  const page = readPage(text, file);
  return { file, page, ...(page.run ?? { text: page.text }) };
}

/** Starts a scenario, or goes on from a saved run or a link. Code that a page carries is never run. */
export function openHeld(held: Held, given: Options): PSimulator {
  const options = { ...given, file: held.file };
  if ('save' in held) return loadRun(held.save, options);
  if ('text' in held) return createSimulator(held.text, options);
  return resume(replayLink(readLink(held.link), options).snapshot(), options);
}

export const openInput = (input: Input, options: Options): PSimulator => openHeld(unpackInput(input), options);

/** A replay that drifts still goes on, but says so and sets the exit status. */
function replayLink(link: Link, options: Options): PSimulator {
  const simulator = createSimulator(link.origin, { file: options.file, resolvers: registryFor(options).resolvers });
  try {
    replayTo(simulator, link.history, link.tick);
  } catch (error) {
    throw error instanceof InputError && simulator.ticks > 0
      ? new InputError(driftMessage(link, `at tick ${simulator.ticks}, ${error.message}`), options.file)
      : error;
  }
  const drift = driftOf(link, simulator.hash());
  if (drift) fail(new Error(drift));
  return simulator;
}
