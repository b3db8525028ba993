import { fieldOf } from '../../../input/field.ts';
import { mapSpots, type Spot } from '../../../input/walk.ts';
import type { FormulaBook } from '../../../model/formulas/formula-book.ts';
import { usesIn } from '../../../model/formulas/references.ts';
import { isFormula, siteAt } from '../../../model/formulas/site.ts';
import { fields, traits, type WaterScenario } from '../schema.ts';

/** The parts of a species, other than its traits, whose formulas the live step works out. */
const OF_LIVE = ['rules', 'mate', 'genes', 'variables'] as const;

/** Whether the live step may read anybody's speed: in a formula that is no trait's, or to launch a ballistic body. */
export function liveStepReadsSpeed(book: FormulaBook): boolean {
  const { species, plankton } = book.scenario as WaterScenario;
  let reads = false;
  const look = (spot: Spot): undefined => {
    reads ||=
      isFormula(spot) &&
      usesIn(book.read(spot)).some(({ reference }) => reference.kind === 'trait' && reference.name === 'speed');
  };
  mapSpots(siteAt(['plankton'], plankton, fieldOf(fields.plankton)), look);
  for (const [name, kind] of species) {
    reads ||= kind.mover === 'ballistic';
    for (const part of OF_LIVE) mapSpots(siteAt(['species', name, part], kind[part], fieldOf(traits[part])), look);
  }
  return reads;
}
