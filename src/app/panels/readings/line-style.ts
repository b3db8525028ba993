import type { Look } from '../../../model/look.ts';
import { ASSORTED, brightness, channels, shade } from '../../../view/palette.ts';
import type { Theme } from '../theme/theme.ts';

const DASHES = [[], [7, 3], [2, 3], [9, 3, 2, 3]];
/** On white, more luminance than this gives less than 3:1 of contrast. */
const MOST_LUMINANCE = 0.29;

const luminance = ([red, green, blue]: readonly number[]): number =>
  0.2126 * (red / 255) ** 2.2 + 0.7152 * (green / 255) ** 2.2 + 0.0722 * (blue / 255) ** 2.2;

/** As much is taken from each channel, which keeps the hue of a pale colour where black would turn it grey. */
function darkened(parts: readonly number[]): readonly number[] {
  return luminance(parts) > MOST_LUMINANCE ? darkened(parts.map((part) => Math.max(0, part - 4))) : parts;
}

/** A colour of the tank's, lightened or darkened until it shows on a theme's cards. */
export function legible(color: string, theme: Theme): string {
  const own = color === 'random' ? ASSORTED[0] : color;
  if (theme === 'light') return `rgb(${darkened(channels(own)).join(' ')})`;
  return shade(own, Math.max(0, 1.1 * (0.5 - brightness(own))));
}

/** How a species' curve is drawn. It is dashed so that colour is not the only sign. */
export function lineStyle({ color }: Look, index: number, theme: Theme): { stroke: string; dash: number[] } {
  return { stroke: legible(color, theme), dash: DASHES[index % DASHES.length] };
}
