// Zones and street maps seldom change, and may be large, so a picture leaves out those that the last one had.
import type { Frame, Scenery } from '../../../model/frame.ts';

const FIXED = ['zones', 'marks'] as const;

export type FixedPart = (typeof FIXED)[number];

/** For the worker. `last` is the whole scenery of the same tank's last picture. */
export function withoutFixed(frame: Frame, last: Scenery | undefined): { frame: Frame; unchanged: FixedPart[] } {
  const unchanged = FIXED.filter((part) => frame.scenery[part] && frame.scenery[part] === last?.[part]);
  const blanks = Object.fromEntries(unchanged.map((part) => [part, undefined]));
  return { frame: { ...frame, scenery: { ...frame.scenery, ...blanks } }, unchanged };
}

/** For the page, which must have been given every picture. */
export function withFixed(frame: Frame, unchanged: readonly FixedPart[], last: Scenery | undefined): Frame {
  const kept = Object.fromEntries(unchanged.map((part) => [part, last?.[part]]));
  return { ...frame, scenery: { ...frame.scenery, ...kept } };
}
