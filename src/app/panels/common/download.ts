/** Sent to the window, with the file, by a page in a frame. */
export const FRAMED_DOWNLOAD = 'framed-download';

export function download(name: string, ...parts: BlobPart[]): void {
  const href = URL.createObjectURL(new Blob(parts));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  if (window !== top) dispatchEvent(new CustomEvent(FRAMED_DOWNLOAD, { detail: new File(parts, name) }));
}
