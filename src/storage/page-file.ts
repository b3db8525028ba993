import { deflateSync, inflateSync } from 'fflate';
import * as z from 'zod';
import { InputError } from '../input/errors.ts';
import { formatCount, LIMITS } from '../input/limits.ts';
import { fromBase64, toBase64 } from './base64.ts';
import { readStored } from './migration.ts';
import { APP_ID, CONTENTS_ID } from './page-parts.ts';
import { FORMAT, THIS_MAKER } from './release.ts';
import { maker } from './shapes.ts';

// An exported page is HTML with two script elements: its contents as JSON, and the app.

/** Bytes. A larger save is not worth deflating, and a page that claims one is damaged. */
const MOST_SAVED = 10 * LIMITS.pageBytes;

const contentsShape = z.object({
  /** The project's. */
  name: z.string(),
  text: z.string(),
  plan: z.string().optional(),
  /** The resolvers that are not built in, without which it cannot run. */
  needs: z.array(z.string()),
  /** Only what the author asked to be carried. */
  code: z.array(z.object({ name: z.string(), code: z.string() })),
});

const pageShape = contentsShape.extend({
  ...maker,
  save: z.object({ bytes: z.int().min(0).max(MOST_SAVED), deflated: z.string() }).optional(),
  link: z.string().optional(),
});

export type PageContents = z.output<typeof contentsShape>;

/** What an exported page holds. With no `run`, it starts from its text. */
export interface PageFile extends PageContents {
  readonly run?: { readonly save: Uint8Array; readonly file: string } | { readonly link: string };
}

/** The ways to store a run. The link is asked for only if the save is too large. */
export interface RunSource {
  readonly save: Uint8Array;
  link(): string | Promise<string>;
}

/** The page asks for nothing outside itself, and neither may any code that it runs. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' blob:; style-src 'unsafe-inline'; img-src data: blob:";

// The user's words are written in ASCII, so that they outlast a server that names the wrong encoding.
const asText = (text: string): string => text.replace(/[^\w .,-]/gu, (char) => `&#${char.codePointAt(0)};`);
const asJson = (data: object): string =>
  JSON.stringify(data).replace(/[<\u007f-\uffff]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);

const htmlOf = (title: string, stored: object, app: string): string => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="content-security-policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${asText(title)}</title>
<style>@keyframes unstarted { from { opacity: 0 } }</style>
</head>
<body>
<p style="max-width: 34em; margin: 4em auto; font: 1.2em/1.5 system-ui; animation: unstarted 2s step-end">
This is a Phish Tank simulation. If it does not start, you may be seeing a preview, or only part of the file.
Download the whole file, and open it in a recent browser with JavaScript on.
</p>
<script type="application/json" id="${CONTENTS_ID}">${asJson({ format: FORMAT, ...THIS_MAKER, ...stored })}</script>
<script id="${APP_ID}">${app}</script>
</body>
</html>
`;

/**
 * One HTML file that holds `app` and a scenario or a run. A run too large to save in it is held as a link, and then
 * `replays` is true. Throws an `InputError` if even that would pass the limit.
 */
export async function writePage(
  app: string,
  title: string,
  contents: PageContents,
  run?: RunSource,
): Promise<{ bytes: Uint8Array<ArrayBuffer>; replays: boolean }> {
  const pageWith = (more: object): Uint8Array<ArrayBuffer> =>
    new TextEncoder().encode(htmlOf(title, { ...contentsShape.parse(contents), ...more }, app));
  if (run && run.save.length <= MOST_SAVED) {
    const deflated = deflateSync(run.save, { level: 3 });
    const bytes =
      deflated.length < LIMITS.pageBytes &&
      pageWith({ save: { bytes: run.save.length, deflated: toBase64(deflated) } });
    if (bytes && bytes.length < LIMITS.pageBytes) return { bytes, replays: false };
  }
  const bytes = pageWith({ link: await run?.link() });
  if (bytes.length < LIMITS.pageBytes) return { bytes, replays: run !== undefined };
  const mend = run ? 'export the scenario alone, or send a saved run' : 'use smaller pictures or list fewer animals';
  throw new InputError(
    `this page would have ${formatCount(bytes.length)} bytes, and the limit is ${formatCount(LIMITS.pageBytes)}; ${mend}`,
  );
}

/** Reads the JSON of an exported page. */
export function readContents(json: string, file: string): PageFile {
  const damaged = 'this page is damaged or cut short; ask for it again';
  const format = Number(/^\s*\{\s*"format":\s*(\d+)/.exec(json)?.[1]);
  const subject = { file, name: 'this page', damaged };
  const { save, link, ...contents } = readStored(pageShape, format, () => JSON.parse(json), subject);
  if (!save) return { ...contents, run: link === undefined ? undefined : { link } };
  try {
    const out = new Uint8Array(save.bytes);
    return { ...contents, run: { save: inflateSync(fromBase64(save.deflated), { out }), file } };
  } catch {
    throw new InputError(damaged, file);
  }
}

/** Reads an exported page, and runs none of it. */
export function readPage(html: string, file: string): PageFile {
  const json = new RegExp(`\\sid=["']?${CONTENTS_ID}[^<>]{0,200}>([^<]*)`).exec(html)?.[1];
  if (json === undefined) throw new InputError('this is a web page, but not one that Phish Tank exported', file);
  return readContents(json, file);
}
