import { parse, stringify } from 'devalue';
import { deflateSync, Inflate, strToU8 } from 'fflate';
import { InputError } from '../input/errors.ts';
import { unwrapLink } from '../input/file-kinds.ts';
import { formatCount, LIMITS } from '../input/limits.ts';
import type { PSimulator } from '../model/simulator.ts';
import { digest } from '../numerics/digest.ts';
import { fromBase64, toBase64 } from './base64.ts';
import { readStoredRun } from './migration.ts';
import { FORMAT, type Maker, THIS_MAKER } from './release.ts';
import type { Replay } from './replay.ts';
import { linkShape } from './shapes.ts';

// A link's fragment is "#run=<version>.<checksum>.<base64url of deflated devalue JSON>". It holds
// only data, and a fragment is never sent to the server.
const FILE = 'link';
/** Inflating this much at a time keeps a bomb small until it is noticed. */
const SLICE_BYTES = 1024;
/** Words after a wrapped link, such as a signature, that may be mistaken for more of it. */
const MOST_WORDS_AFTER = 20;

/** A run told from its start, and where it must arrive. */
export interface Link extends Replay, Maker {
  /** Of the state at `tick`. A link of version 1 has none. */
  readonly hash?: string;
}

/** The fragment, from `#` on, that replays a run up to where it stands. */
export function linkTo(simulator: PSimulator, text?: string): string {
  const { origin, history, ticks: tick } = simulator;
  const contents = linkShape.parse({ ...THIS_MAKER, origin, history, tick, hash: simulator.hash(), text });
  const json = strToU8(stringify(contents));
  if (json.length > LIMITS.linkBytes) throw new InputError('this run is too large for a link; save it as a file');
  const packed = deflateSync(json, { level: 9 });
  const base64 = toBase64(packed);
  return `#run=${FORMAT}.${digest([packed])}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

function unpack(packed: Uint8Array): string {
  const decoder = new TextDecoder();
  let json = '';
  let size = 0;
  const inflate = new Inflate((chunk) => {
    size += chunk.length;
    if (size > LIMITS.linkBytes)
      throw new InputError(`it unpacks to more than the limit of ${formatCount(LIMITS.linkBytes)} bytes`, FILE);
    json += decoder.decode(chunk, { stream: true });
  });
  for (let at = 0; at < packed.length; at += SLICE_BYTES) {
    inflate.push(packed.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= packed.length);
  }
  return json;
}

/** The bytes of a link that may be in pieces. Only the checksum tells its last piece from the words after it. */
function packedIn(pieces: readonly string[], checksum: string): Uint8Array {
  const ends = [1, ...pieces.map((_, at) => pieces.length - at).slice(0, MOST_WORDS_AFTER + 1)];
  for (const end of ends) {
    const base64 = pieces.slice(0, end).join('');
    // No base64 has such a length.
    if (base64.length % 4 === 1) continue;
    const packed = fromBase64(base64.replaceAll('-', '+').replaceAll('_', '/'));
    if (digest([packed]) === checksum) return packed;
  }
  throw new Error('wrong checksum');
}

/** Reads a whole link, or its fragment. */
export function readLink(link: string): Link {
  const [, ...parts] = /#\s*r\s*u\s*n\s*=([\d\s]+)\.([\w\s]*)\.?([\w\s-]*)/.exec(unwrapLink(link)) ?? [];
  const [format, checksum, pieces] = parts.map((part) => part.trim().split(/\s+/));
  const decode = (): object => parse(unpack(packedIn(pieces, checksum.join(''))));
  const damaged = 'it is damaged or cut short; ask for it again, and copy the whole of it';
  return readStoredRun(linkShape, Number(format?.join('')), decode, { file: FILE, name: 'it', damaged });
}
