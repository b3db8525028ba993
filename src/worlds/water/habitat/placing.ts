import type { Definition } from '../../../model/formulas/definitions.ts';
import type { Uses } from '../parts.ts';
import type { WaterPlacement } from '../schema.ts';

export type PlacingParts = Uses<'clock' | 'table' | 'species' | 'formulas' | 'edges' | 'habitat' | 'traits'>;

/** Random places tried for one animal, before it takes the free place nearest to the last. It decides stored runs. */
const MOST_TRIES = 1000;

/** Whether it makes one starting coordinate follow from the other, which must then stay. */
const isLinked = ({ kind, name, reads }: Definition): boolean =>
  kind === 'start' && (name === 'x' || name === 'y') && reads.some(([, key]) => key === 'start x' || key === 'start y');

/**
 * Gives a new animal a place that the zones allow. What was left to chance is drawn again until it fits, so that all
 * free places are equally likely. There is none for a species that no zone concerns.
 */
export function placerFor(
  parts: PlacingParts,
  index: number,
  placement?: Pick<WaterPlacement, 'x' | 'y'>,
): ((row: number) => void) | undefined {
  const { clock, table, species, formulas, edges, habitat, traits } = parts;
  const { solids } = habitat;
  const { name, start } = species.all[index];
  const zone = placement ? undefined : start?.zone;
  if (!solids || (zone === undefined && !solids.blocked[index])) return undefined;
  const home = zone === undefined ? undefined : habitat.shapeOf(zone);
  const given = placement ?? start ?? {};
  const linked = !placement && formulas.book.definitions.order.some((each) => each.species === name && isLinked(each));
  const [drawsX, drawsY] = [given.x, given.y].map((value) => value === undefined && !linked);
  const [across, down] = ['free x', 'free y'].map((what) => clock.dice(what));
  const { left = -Infinity, top = -Infinity, right = Infinity, bottom = Infinity } = home ?? {};
  const drawn = (roll: number, from: number, to: number, size: number, radius: number): number => {
    if (edges.wraps) return to - from < size ? from + roll * (to - from) : roll * size;
    const least = Math.max(from, radius);
    return least + roll * (Math.min(to, size - radius) - least);
  };

  return (row) => {
    const { id, x, y } = table.columns;
    const radius = traits.radius.at(row);
    const body = { species: index, radius };
    for (let tries = 0; tries < MOST_TRIES && (drawsX || drawsY); tries++) {
      if (solids.allows(body, x[row], y[row], home)) return;
      if (drawsX)
        x[row] = edges.insideX(drawn(across.pairRoll(id[row], tries), left, right, edges.width, radius), radius);
      if (drawsY)
        y[row] = edges.insideY(drawn(down.pairRoll(id[row], tries), top, bottom, edges.height, radius), radius);
    }
    habitat.settle(row, home);
  };
}
