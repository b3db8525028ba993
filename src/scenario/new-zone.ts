import { match } from '../input/names.ts';
import type { Outline, ZoneLook } from '../model/frame.ts';
import type { Scenario } from '../model/scenario.ts';
import type { PSpecies } from '../model/species.ts';
import type { Zone } from '../model/zone-fields.ts';
import { chases } from '../worlds/water/diets.ts';
import { speciesIn } from './settled.ts';
import { zonesOf } from './written-zones.ts';

/** Rock keeps out all. Plants keep out what others of their look do, and the first coral is a refuge from hunters. */
function blocksOf(scenario: Scenario, look: ZoneLook): Zone['blocks'] {
  if (look === 'rock') return 'all';
  if (look === 'area') return undefined;
  const model = zonesOf(scenario).find((zone) => zone.look === look);
  if (model || look === 'weed') return model?.blocks;
  const living = (speciesIn(scenario) as PSpecies[]).filter(({ name }) => !scenario.species.get(name)?.dropOnClick);
  const hunters = living.filter((hunter) => living.some((prey) => chases(hunter, prey))).map(({ name }) => name);
  return hunters.length > 0 && hunters.length < living.length ? hunters : undefined;
}

/** A zone that has been drawn. Its name gives its look. */
export function newZone(scenario: Scenario, look: ZoneLook, outline: Outline): { name: string; fields: Zone } {
  const taken = [...(scenario.zones?.keys() ?? [])];
  const stem = look[0].toUpperCase() + look.slice(1);
  let number = taken.filter((name) => name.startsWith(stem)).length + 1;
  while (match(`${stem}${number}`, taken) !== undefined) number++;
  const blocks = blocksOf(scenario, look);
  return { name: `${stem}${number}`, fields: { ...outline, ...(blocks && { blocks }) } };
}
