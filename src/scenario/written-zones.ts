import type { ShownZone } from '../model/frame.ts';
import type { Scenario } from '../model/scenario.ts';
import type { Zone } from '../model/zone-fields.ts';
import { shownZone } from '../worlds/water/habitat/looks.ts';

export type WrittenZone = ShownZone & Pick<Zone, 'blocks'>;

const known = new WeakMap<Scenario, WrittenZone[]>();

/** A scenario's zones, each with its look. It is the same list for the same scenario. */
export function zonesOf(scenario: Scenario): readonly WrittenZone[] {
  const list =
    known.get(scenario) ??
    Array.from(scenario.zones ?? [], ([name, zone]) => ({ ...shownZone(name, zone), blocks: zone.blocks }));
  known.set(scenario, list);
  return list;
}
