// Telling inputs apart, without loading the code that reads them.

export function isSave(bytes: Uint8Array, file = ''): boolean {
  return /^PHISH \d/.test(String.fromCharCode(...bytes.subarray(0, 7))) || file.toLowerCase().endsWith('.phish');
}

export function isLink(text: string): boolean {
  return /^(\w+:\/\/[^#\s]*)?#run=/.test(text);
}
