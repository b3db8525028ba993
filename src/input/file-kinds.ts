import { InputError } from './errors.ts';
import { formatCount, LIMITS } from './limits.ts';

// Telling inputs apart, without loading the code that reads them.

export function isSave(bytes: Uint8Array, file = ''): boolean {
  return /^PHISH \d/.test(String.fromCharCode(...bytes.subarray(0, 7))) || file.toLowerCase().endsWith('.phish');
}

/** Whether a text is a web page, as an exported one is. */
export const isHtml = (text: string): boolean => /^\s*<(!doctype html|html|!--)/i.test(text.slice(0, 1000));

/** A link as it was before mail broke it into lines, and perhaps quoted each with ">". A space marks each break. */
export const unwrapLink = (text: string): string => text.replace(/(^|[\r\n])[\s>]*/g, ' ');

/** Whether a text starts with a link, which may be wrapped, or in brackets or quotes. */
export function isLink(text: string): boolean {
  const start = unwrapLink(text.slice(0, 10_000)).replace(/(?<!#)\s/g, '');
  return text.startsWith('#run=') || /^[<("']?(\w+:\/\/[^#]*#\s?run=|#run=\d+\.)/.test(start);
}

/** Refuses an input of more bytes than its kind may have. */
export function checkBytes(length: number, kind: 'save' | 'text', file: string): void {
  const limit = kind === 'save' ? LIMITS.saveBytes : LIMITS.textBytes;
  if (length > limit) throw new InputError(`this is larger than the limit of ${formatCount(limit)} bytes`, file);
}
