import type { Look } from '../../../model/look.ts';
import { ASSORTED, brightness, shade } from '../../../view/palette.ts';
import type { Theme } from '../theme/theme.ts';

const DASHES = [[], [7, 3], [2, 3], [9, 3, 2, 3]];
/** On white, a colour brighter than this has less than 3:1 of contrast. */
const BRIGHTEST = 0.5;

/** A colour of the tank's, lightened or darkened until it shows on a theme's cards. */
export function legible(color: string, theme: Theme): string {
  const own = color === 'random' ? ASSORTED[0] : color;
  const level = brightness(own);
  return shade(own, theme === 'dark' ? Math.max(0, 1.1 * (0.5 - level)) : Math.min(0, BRIGHTEST / level - 1));
}

/** How a species' curve is drawn. It is dashed so that colour is not the only sign. */
export function lineStyle({ color }: Look, index: number, theme: Theme): { stroke: string; dash: number[] } {
  return { stroke: legible(color, theme), dash: DASHES[index % DASHES.length] };
}
