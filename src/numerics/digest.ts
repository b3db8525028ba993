import { mix } from './dice.ts';

/** A 64-bit fingerprint, in hex. It tells states and damaged files apart; it is not cryptographic. */
export function digest(parts: Iterable<ArrayBufferView | string>): string {
  let low = 0x243f6a88;
  let high = 0x13198a2e;
  for (const part of parts) {
    const bytes = typeof part === 'string' ? new TextEncoder().encode(part) : part;
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    const length = view.byteLength;
    high = mix(high ^ length);
    for (let at = 0; at < length; ) {
      const whole = at + 4 <= length;
      low = mix(low ^ (whole ? view.getInt32(at, true) : view.getUint8(at)));
      high = mix((high + low) | 0);
      at += whole ? 4 : 1;
    }
  }
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}
