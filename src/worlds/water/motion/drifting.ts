import { LIMITS } from '../../../input/limits.ts';
import { RunError } from '../../../model/run-error.ts';
import type { Trait } from '../../../model/trait.ts';
import { withRoom } from '../../../numerics/arrays.ts';
import type { Uses } from '../parts.ts';
import { topSpeed } from '../room.ts';
import type { Paths } from './paths.ts';

export type DriftingParts = Uses<'clock' | 'table' | 'species' | 'formulas' | 'edges' | 'current' | 'traits'>;

/** Turns the flow at each animal into its share of that, and notes the square of each species' greatest in `fastest`. */
function takeShares({ carried, carryX, carryY }: Paths, share: Trait, kinds: Int32Array, fastest: Float64Array): void {
  for (let row = 0; row < carried; row++) {
    const own = share.at(row);
    const x = carryX[row] * own;
    const y = carryY[row] * own;
    carryX[row] = x;
    carryY[row] = y;
    if (x * x + y * y > fastest[kinds[row]]) fastest[kinds[row]] = x * x + y * y;
  }
}

/** Notes how far the current carries each animal in this tick, by the flow where it starts, and widens the paths' extents to suit. */
export function drift({ clock, table, species, formulas, edges, current, traits }: DriftingParts, paths: Paths): void {
  const { count, columns } = table;
  if (!current.formulas || count === 0) return;
  paths.carried = count;
  paths.carryX = withRoom(paths.carryX, table.capacity);
  paths.carryY = withRoom(paths.carryY, table.capacity);
  const { carryX, carryY, extent } = paths;
  formulas.readers.lookAgain();
  current.formulas.forEach((formula, axis) => {
    const carry = axis === 0 ? carryX : carryY;
    if (formula.shared) carry.fill(formula.value(), 0, count);
    else
      formula.forRows(table.rowNumbers().subarray(0, count), (flow, taken, from) =>
        carry.set(flow.subarray(0, taken), from),
      );
  });
  const fastest = new Float64Array(species.all.length);
  takeShares(paths, traits.drift, columns.species, fastest);
  fastest.forEach((squared, kind) => {
    extent[kind] += Math.sqrt(squared) / 2;
    // It may go at the limit along each axis.
    if (Math.sqrt(squared / 2) <= topSpeed(0, edges) * 1.001) return;
    const cause = `it would carry a ${species.all[kind].name} across the tank more than ${LIMITS.crossings} times in a tick`;
    throw new RunError(`the current is too fast at tick ${clock.tick}: ${cause}`);
  });
}
