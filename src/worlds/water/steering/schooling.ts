import { withRoom } from '../../../numerics/arrays.ts';
import { FROM, PROBE, RUN, RunSearch, TO } from '../../../numerics/run-search.ts';
import { shortest } from '../../../numerics/space.ts';
import type { Uses } from '../parts.ts';
import { isBehind, viewEdge } from './blind-angle.ts';
import type { Sight } from './sight.ts';
import type { Urges } from './urges.ts';

type Parts = Uses<'table' | 'edges' | 'traits'>;

// One fish's record in `#school`. Side by side and in the index's order, a fish and its
// neighbours are read from one short stretch of one array.
const X = 0;
const Y = 1;
/** Its velocity; where all are alike, times `align`. */
const LEAD_X = 2;
const LEAD_Y = 3;
const SUM_X = 4;
const SUM_Y = 5;
const MATES = 6;
const RECORD = 7;

/** The pull on a mate beyond `spacing`, and on one within it. */
const PULLS = new Float64Array(2);

/**
 * Cohesion, alignment and separation, among the members of one species. Where all members weigh their
 * mates alike and see all round, each pair is visited once and counts for both. Otherwise each fish visits all its mates.
 */
export class Schooling {
  readonly #parts: Parts;
  readonly #sight: Sight;
  readonly #search = new RunSearch();
  #school: Float64Array = new Float64Array(0);

  constructor(parts: Parts, sight: Sight) {
    this.#parts = parts;
    this.#sight = sight;
  }

  /** Adds to each member's urge the mean over mates in sight of offset and velocity, less the offset of those too near. */
  urge(species: number, furthest: number, seesAllRound: boolean, urges: Urges): void {
    const { table, traits } = this.#parts;
    const { x, y, dx, dy } = table.columns;
    const { speed, sight, cohere, align, separate, spacing } = traits;
    const alike = seesAllRound && ![sight, cohere, align, separate, spacing].some(({ varies }) => varies);
    const index = this.#sight.indexOf(species, furthest);
    const { rows } = index;
    this.#school = withRoom(this.#school, RECORD * rows.length).fill(0, 0, RECORD * rows.length);
    const school = this.#school;
    const sharedAlign = alike ? align.at(rows[0]) : 1;
    for (let slot = 0, at = 0; slot < rows.length; slot++, at += RECORD) {
      const row = rows[slot];
      const lead = sharedAlign * speed.at(row);
      school[at + X] = x[row];
      school[at + Y] = y[row];
      school[at + LEAD_X] = lead * dx[row];
      school[at + LEAD_Y] = lead * dy[row];
    }
    for (let slot = 0; slot < rows.length; ) {
      slot = this.#search.list(index, rows, alike, furthest, slot);
      this.#sight.countPairs(alike ? this.#sumForBoth(rows[0]) : this.#sumForEach(rows));
    }
    const { x: urgeX, y: urgeY } = urges;
    for (let slot = 0, at = 0; slot < rows.length; slot++, at += RECORD) {
      const share = 1 / (school[at + MATES] || 1);
      urgeX[rows[slot]] += school[at + SUM_X] * share;
      urgeY[rows[slot]] += school[at + SUM_Y] * share;
    }
  }

  /**
   * Adds up the search's latest batch, for a school whose members all weigh their mates as the one in `row` does.
   * Returns the number of pairs in sight. The order of these sums decides stored runs.
   */
  #sumForBoth(row: number): number {
    const { edges } = this.#parts;
    const school = this.#school;
    const { runs, length } = this.#search;
    // `| 0` and a leading `+` tell the engine a number's type, which spares a check at each use.
    const periodX = +edges.periodX;
    const periodY = +edges.periodY;
    const wraps = edges.wraps === true;
    const weights = this.#weightsOf(row);
    PULLS[0] = weights.farPull;
    PULLS[1] = weights.nearPull;
    const tooNear = +weights.tooNear;
    const inSight = +weights.inSight;
    let pairs = 0;
    for (let run = 0; run < length; run = (run + RUN) | 0) {
      const a = Math.imul(runs[(run + PROBE) | 0], RECORD);
      const end = Math.imul(runs[(run + TO) | 0], RECORD);
      const x = school[a];
      const y = school[(a + Y) | 0];
      const leadX = school[(a + LEAD_X) | 0];
      const leadY = school[(a + LEAD_Y) | 0];
      let sumX = 0;
      let sumY = 0;
      let mates = 0;
      for (let b = Math.imul(runs[(run + FROM) | 0], RECORD); b < end; b = (b + RECORD) | 0) {
        let offsetX = school[b] - x;
        let offsetY = school[(b + Y) | 0] - y;
        if (wraps) {
          offsetX = shortest(offsetX, periodX);
          offsetY = shortest(offsetY, periodY);
        }
        const squared = offsetX * offsetX + offsetY * offsetY;
        // Chosen by multiplying, since a branch here would be guessed wrong too often. Adding 0 changes no sum.
        const seen = +(squared <= inSight);
        const pull = PULLS[+(squared < tooNear)];
        sumX += seen * (pull * offsetX + school[(b + LEAD_X) | 0]);
        sumY += seen * (pull * offsetY + school[(b + LEAD_Y) | 0]);
        mates = (mates + seen) | 0;
        school[(b + SUM_X) | 0] += seen * (leadX - pull * offsetX);
        school[(b + SUM_Y) | 0] += seen * (leadY - pull * offsetY);
        school[(b + MATES) | 0] += seen;
      }
      school[(a + SUM_X) | 0] += sumX;
      school[(a + SUM_Y) | 0] += sumY;
      school[(a + MATES) | 0] += mates;
      pairs += mates;
    }
    return pairs;
  }

  /** Likewise, with each fish's own weights and view. One loop for both cases would slow the other by a twentieth. */
  #sumForEach(rows: Int32Array): number {
    const { table, edges, traits } = this.#parts;
    const school = this.#school;
    const { runs, length } = this.#search;
    let pairs = 0;
    for (let run = 0; run < length; run += RUN) {
      const row = rows[runs[run + PROBE]];
      const { farPull, nearPull, tooNear, inSight } = this.#weightsOf(row);
      const align = traits.align.at(row);
      const edge = viewEdge(traits.blindAngle.at(row));
      const aheadX = table.columns.dx[row];
      const aheadY = table.columns.dy[row];
      const a = runs[run + PROBE] * RECORD;
      const end = runs[run + TO] * RECORD;
      let sumX = 0;
      let sumY = 0;
      let mates = 0;
      for (let b = runs[run + FROM] * RECORD; b < end; b += RECORD) {
        const offsetX = shortest(school[b + X] - school[a + X], edges.periodX);
        const offsetY = shortest(school[b + Y] - school[a + Y], edges.periodY);
        const squared = offsetX * offsetX + offsetY * offsetY;
        if (squared > inSight || b === a) continue;
        pairs++;
        if (isBehind(edge, offsetX * aheadX + offsetY * aheadY, squared)) continue;
        const pull = squared < tooNear ? nearPull : farPull;
        sumX += pull * offsetX + align * school[b + LEAD_X];
        sumY += pull * offsetY + align * school[b + LEAD_Y];
        mates++;
      }
      school[a + SUM_X] += sumX;
      school[a + SUM_Y] += sumY;
      school[a + MATES] += mates;
    }
    return pairs;
  }

  /** The pulls are on a mate's offset, beyond `spacing` and within it. The two distances are squared. */
  #weightsOf(row: number): Record<'farPull' | 'nearPull' | 'tooNear' | 'inSight', number> {
    const { cohere, separate, spacing, sight } = this.#parts.traits;
    return {
      farPull: cohere.at(row),
      nearPull: cohere.at(row) - separate.at(row),
      tooNear: spacing.at(row) * spacing.at(row),
      inSight: sight.at(row) * sight.at(row),
    };
  }
}
