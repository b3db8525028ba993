// What a file that is opened or dropped is for.

const FOREIGN: readonly (readonly [RegExp, string])[] = [
  [/\.(csv|tsv|xlsx?|ods)$/i, 'a table, which can give the points of a plan in the Experiment tab'],
  [/\.(png|jpe?g|gif|webp|svg|bmp|heic)$/i, "a picture, which can be a species' image in the Form"],
  [/\.(pdf|docx?|odt|rtf|pptx?)$/i, 'a document'],
  [/\.(zip|gz|tgz|7z)$/i, 'an archive'],
];

/** What a file is, if the page has no use for it. `head` is its first bytes. */
export function foreignKind(name: string, head: Uint8Array): string | undefined {
  const start = String.fromCharCode(...head);
  const ending = /^.PNG|^GIF8|^\xff\xd8\xff/s.test(start)
    ? '.png'
    : /^(\xef\xbb\xbf)?(tick|run),/.test(start)
      ? '.csv'
      : name;
  return FOREIGN.find(([pattern]) => pattern.test(ending))?.[1];
}

export function kindOfText(name: string, text: string): 'scenario' | 'plan' | 'code' {
  if (/\.m?js$/i.test(name)) return 'code';
  return /^(scenario|vary|replicates|design)\s*:/im.test(text) && !/^species\s*:/im.test(text) ? 'plan' : 'scenario';
}
