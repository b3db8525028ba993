import type { ShownZone } from '../../../model/frame.ts';
import type { Zone, ZoneLook } from '../../../model/zone-fields.ts';

/** By look: the words that give it to a zone, each of which may take an s. */
const WORDS: readonly (readonly [ZoneLook, RegExp])[] = [
  ['coral', /^(coral|reef|anemone)s?$/],
  ['weed', /^(\w*(weed|grass)(es)?|kelp|reed|algae|plant|meadow|mangrove)s?$/],
  ['rock', /^(rock|rocky|stone|boulder|pebble|island|wall|cliff|crag|pillar|dam|pier)s?$/],
];

function lookOf(name: string, { look, blocks }: Zone): ZoneLook {
  const words = name.match(/\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})/gu) ?? [];
  const named = WORDS.find(([, pattern]) => words.some((word) => pattern.test(word.toLowerCase())));
  return look ?? named?.[0] ?? (blocks === 'all' ? 'rock' : 'area');
}

export function shownZone(name: string, zone: Zone): ShownZone {
  const { blocks = [], look: _, ...outline } = zone;
  return { name, outline: structuredClone(outline), look: lookOf(name, zone), solid: blocks.length > 0 };
}
