import { withRoom } from '../../numerics/arrays.ts';
import { runEnd, runProbe, runStart } from '../../numerics/cell-index.ts';
import { shortest } from '../../numerics/space.ts';
import type { Basin } from './basin.ts';
import type { WaterSpecies } from './schema.ts';
import type { Sight } from './sight.ts';

// One fish's record in `#school`. Side by side and in the index's order, a fish and its
// neighbours are read from one short stretch of one array.
const X = 0;
const Y = 1;
/** Its velocity times `align`. */
const LEAD_X = 2;
const LEAD_Y = 3;
const SUM_X = 4;
const SUM_Y = 5;
const MATES = 6;
const RECORD = 7;

/** Cohesion, alignment and separation, among the members of one species. */
export class Schooling {
  readonly #basin: Basin;
  readonly #sight: Sight;
  #school: Float64Array = new Float64Array(0);

  constructor(basin: Basin, sight: Sight) {
    this.#basin = basin;
    this.#sight = sight;
  }

  /** Sets each member's urge: the mean over mates in sight of offset and velocity, less the offset of those too near. */
  urge(kind: WaterSpecies, urgeX: Float64Array, urgeY: Float64Array): void {
    const index = this.#sight.indexOf(kind.index, kind.sight);
    const { rows } = index;
    const { x, y, dx, dy } = this.#basin.columns;
    const align = kind.align * kind.speed;
    this.#school = withRoom(this.#school, RECORD * rows.length).fill(0, 0, RECORD * rows.length);
    const school = this.#school;
    for (let slot = 0, at = 0; slot < rows.length; slot++, at += RECORD) {
      const row = rows[slot];
      school[at + X] = x[row];
      school[at + Y] = y[row];
      school[at + LEAD_X] = align * dx[row];
      school[at + LEAD_Y] = align * dy[row];
    }
    index.runsWithin(kind.sight, (runs) => this.#sight.tally(this.#sum(kind, runs)));
    for (let slot = 0, at = 0; slot < rows.length; slot++, at += RECORD) {
      const share = 1 / (school[at + MATES] || 1);
      urgeX[rows[slot]] = school[at + SUM_X] * share;
      urgeY[rows[slot]] = school[at + SUM_Y] * share;
    }
  }

  /** Each pair comes once and counts for both. Returns the number of pairs in sight. */
  #sum(kind: WaterSpecies, runs: number): number {
    const school = this.#school;
    const periodX = +this.#basin.periodX;
    const periodY = +this.#basin.periodY;
    const farPull = +kind.cohere;
    const nearPull = kind.cohere - kind.separate;
    const spacing = kind.spacing ?? 3 * kind.radius;
    const tooNear = spacing * spacing;
    const inSight = kind.sight * kind.sight;
    let pairs = 0;
    // `| 0` spares the engine an overflow check on each offset.
    for (let run = 0; run < runs; run++) {
      const a = Math.imul(runProbe[run], RECORD);
      const end = Math.imul(runEnd[run], RECORD);
      const x = school[a];
      const y = school[(a + Y) | 0];
      const leadX = school[(a + LEAD_X) | 0];
      const leadY = school[(a + LEAD_Y) | 0];
      let sumX = 0;
      let sumY = 0;
      let mates = 0;
      for (let b = Math.imul(runStart[run], RECORD); b < end; b = (b + RECORD) | 0) {
        const offsetX = shortest(school[b] - x, periodX);
        const offsetY = shortest(school[(b + Y) | 0] - y, periodY);
        const squared = offsetX * offsetX + offsetY * offsetY;
        if (squared > inSight) continue;
        const pull = squared < tooNear ? nearPull : farPull;
        sumX += pull * offsetX + school[(b + LEAD_X) | 0];
        sumY += pull * offsetY + school[(b + LEAD_Y) | 0];
        mates = (mates + 1) | 0;
        school[(b + SUM_X) | 0] += leadX - pull * offsetX;
        school[(b + SUM_Y) | 0] += leadY - pull * offsetY;
        school[(b + MATES) | 0] += 1;
      }
      school[(a + SUM_X) | 0] += sumX;
      school[(a + SUM_Y) | 0] += sumY;
      school[(a + MATES) | 0] += mates;
      pairs += mates;
    }
    return pairs;
  }
}
