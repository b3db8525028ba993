// Finding a link in what mail and chat programs have made of it. `readLink` then copes with line breaks and later words.

/** In order: what a program does to a link, and how to undo it. No link holds any of these by itself. */
const REPAIRS: readonly (readonly [RegExp, (found: string, part: string) => string])[] = [
  // Invisible places to break a line.
  [/[\u00ad\u200b-\u200f\u2060\ufeff]|<wbr\s*\/?>/g, () => ''],
  // A redirect holds the address, perhaps inside another redirect.
  [/%(?:25)*([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16))],
  [/&#(x?[\da-f]{2});/gi, (_, code) => String.fromCharCode(Number(`0${code}`))],
  // Quoted-printable mail.
  [/(?<!run)=\r?\n|=\r?\n(?==3D)/g, () => ''],
  [/run=3D/g, () => 'run='],
  // Markdown's escapes, and a word processor's dashes.
  [/\\([_.#=-])/g, (_, char) => char],
  [/[\u2010\u2011]/g, () => '-'],
  [/[\u2013\u2014]/g, () => '--'],
  // Proofpoint writes "*" for "#". A hand may leave it out.
  [/(?:\*|^\s*)run=(?=\d)/g, () => '#run='],
];

/** The text from the "#run=" of a link on, whatever its host, or undefined if there is none. */
export function linkIn(text: string): string | undefined {
  const repaired = REPAIRS.reduce((result, [damage, repair]) => result.replace(damage, repair), text);
  // Mail may show a shortened link, and then the whole one.
  const links = repaired
    .split(/#[\s>]*r[\s>]*u[\s>]*n[\s>]*=/)
    .slice(1)
    .map((rest) => `#run=${rest}`);
  const length = (link: string): number => /^[#=.\w\s>-]*/.exec(link)?.[0].length ?? 0;
  const [longest] = links.sort((a, b) => length(b) - length(a));
  // Proofpoint ends the address with "__;".
  return longest?.replace(/__;.*/s, '');
}
