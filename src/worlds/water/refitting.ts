import { keptBy } from '../../model/kept.ts';
import type { Uses } from './parts.ts';
import type { WaterTraits } from './species.ts';

type Parts = Uses<'table' | 'habitat' | 'traits' | 'velocities' | 'ledger'>;

/** Fits an animal to its traits and to the zones, after it has been converted or its species has been edited. */
export function refit(
  { table, habitat, traits, velocities, ledger }: Parts,
  row: number,
  before: Pick<WaterTraits, 'mover' | 'foodCap'>,
): void {
  const { food } = table.columns;
  habitat.settle(row);
  if (traits.ballistic.at(row) !== Number(before.mover === 'ballistic')) velocities.changeMover(row);
  // One that never needed food has none, and would starve at once: it starts full, as if placed.
  const foodCap = traits.foodCap.at(row);
  const gift = before.foodCap === Infinity && foodCap < Infinity ? Math.max(0, foodCap - food[row]) : 0;
  ledger.stocked += gift;
  ledger.fill(row, gift);
}

export type ConvertingParts = Parts & Uses<'species' | 'lives' | 'population' | 'freshness' | 'arrivals'>;

/** Moves a living animal to another species. `yetToAge` says that this tick's ageing is still to come. */
export function convert(parts: ConvertingParts, row: number, to: number, yetToAge: boolean, converter?: number): void {
  const { table, species, lives, population, freshness, arrivals } = parts;
  const before = species.at(row);
  population.convert(row, to, converter);
  lives.join(row, yetToAge);
  if (arrivals.differ(before.index) || arrivals.differ(to))
    arrivals.complete(to, table.rowNumbers().subarray(row, row + 1), { had: keptBy(before) });
  refit(parts, row, before);
  freshness.noteConvert(row);
}
