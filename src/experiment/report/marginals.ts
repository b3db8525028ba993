import { isNumeric } from '../analysis/axis-order.ts';
import { type Axis, coordinatesOf, type Design, type Level, pointCount, type ResultOf } from '../design.ts';
import { Group, type Summary } from '../summary.ts';
import { shortNames } from '../wording.ts';

/** An axis as a figure shows it. Where it has too many levels, each shown stands for a stretch of neighbours. */
export interface ShownAxis extends Axis {
  /** Its place among the design's axes. */
  readonly index: number;
  /** By the design's level, the index of the level that is shown for it. */
  readonly shownAs: Uint32Array;
}

/** An axis with at most `most` levels. A stretch goes by its middle level. */
export function shownAxis({ axes }: Design, index: number, most: number): ShownAxis {
  const [path, all] = [shortNames(axes)(axes[index]), axes[index].levels];
  const order = [...all.keys()];
  const width = Math.ceil(all.length / most);
  if (width > 1 && isNumeric(axes[index])) order.sort((a, b) => Number(all[a]) - Number(all[b]));
  const levels: Level[] = [];
  const shownAs = new Uint32Array(all.length);
  for (let start = 0; start < order.length; start += width) {
    const stretch = order.slice(start, start + width);
    for (const level of stretch) shownAs[level] = levels.length;
    levels.push(all[stretch[stretch.length >> 1]]);
  }
  return { path, levels, index, shownAs };
}

/** The results over some axes alone. */
class Marginal {
  readonly #design: Design;
  readonly #kept: readonly ShownAxis[];
  /** By cell: all the replicates so far, and the runs of the present one. */
  readonly #whole = new Map<number, Group>();
  readonly #replicate = new Map<number, Group>();

  constructor(design: Design, kept: readonly ShownAxis[]) {
    this.#design = design;
    this.#kept = kept;
  }

  /** Where the present replicate's run at a point belongs. */
  groupAt(coordinates: readonly number[]): Group {
    const cell = this.#kept.reduce(
      (sum, { levels, index, shownAs }) => sum * levels.length + shownAs[coordinates[index]],
      0,
    );
    return this.#groupIn(this.#replicate, cell);
  }

  endReplicate(): void {
    for (const [cell, group] of this.#replicate) this.#groupIn(this.#whole, cell).addMeanOf(group);
    this.#replicate.clear();
  }

  summaries(): Summary[] {
    const kept = this.#kept;
    return [...this.#whole]
      .sort(([a], [b]) => a - b)
      .map(([cell, group]) => group.summary(coordinatesOf(kept, cell).map((level, axis) => kept[axis].levels[level])));
  }

  #groupIn(groups: Map<number, Group>, cell: number): Group {
    const group = groups.get(cell) ?? new Group(this.#design);
    groups.set(cell, group);
    return group;
  }
}

/**
 * Summaries for each of several sets of axes. Runs that share a seed are not independent, so each
 * replicate is first averaged over the other axes, and the intervals are over replicates.
 * Each result is read once and none is held, so memory does not grow with the runs.
 */
export function marginals(design: Design, resultOf: ResultOf, sets: readonly (readonly ShownAxis[])[]): Summary[][] {
  const all = sets.map((kept) => new Marginal(design, kept));
  const points = pointCount(design);
  for (let replicate = 0; replicate < design.replicates; replicate++) {
    for (let point = 0; point < points; point++) {
      const result = resultOf(point * design.replicates + replicate);
      if (!result) continue;
      const coordinates = coordinatesOf(design.axes, point);
      for (const marginal of all) marginal.groupAt(coordinates).add(result);
    }
    for (const marginal of all) marginal.endReplicate();
  }
  return all.map((marginal) => marginal.summaries());
}
