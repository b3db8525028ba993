import { distanceTo } from '../../numerics/shapes.ts';
import { type Capsule, capsuleOf, enclose, endsOf } from './capsule.ts';
import { type Lane, nearestCell, poseOn } from './network.ts';
import type { Occupancy } from './occupancy.ts';

/**
 * A share of the largest coordinate. It is far above rounding errors, so the bounds rule out no cell that could win or tie,
 * and how they round decides no run.
 */
const SLACK = 1e-12;

/** One lane with its place in the list, or two halves that each hold like lanes. */
type Branch = {
  readonly bounds: Capsule;
  /** The era in which it was found to have no free cell. */
  fullIn?: number;
} & ({ readonly lane: Lane; readonly rank: number } | { readonly halves: readonly Branch[] });

type Leaf = Branch & { readonly ends: readonly number[] };

interface Candidate {
  readonly lane: Lane;
  readonly cell: number;
  readonly rank: number;
  readonly squared: number;
}

/** Halves the lanes by whichever coordinate of their ends differs most. */
function treeOf(leaves: Leaf[]): Branch {
  if (leaves.length === 1) return leaves[0];
  const spreads = [0, 1, 2, 3].map((axis) => {
    let [least, most] = [Infinity, -Infinity];
    for (const { ends } of leaves) {
      least = Math.min(least, ends[axis]);
      most = Math.max(most, ends[axis]);
    }
    return most - least;
  });
  const axis = spreads.indexOf(Math.max(...spreads));
  leaves.sort((a, b) => a.ends[axis] - b.ends[axis]);
  const halves = [leaves.slice(0, leaves.length >> 1), leaves.slice(leaves.length >> 1)].map(treeOf);
  return { bounds: enclose(halves[0].bounds, halves[1].bounds), halves };
}

/** Finds the free cell of some lanes that is nearest to a point, without trying those that are far or full. */
export class FreeCellFinder {
  readonly #occupancy: Occupancy;
  readonly #root: Branch;

  constructor(lanes: readonly Lane[], occupancy: Occupancy) {
    this.#occupancy = occupancy;
    this.#root = treeOf(
      lanes.map((lane, rank) => {
        const bounds = capsuleOf(lane);
        return { bounds, ends: endsOf(bounds), lane, rank };
      }),
    );
  }

  /** Stored runs depend on ties: they go to the earlier lane in the list, and then to the earlier cell. */
  nearest(x: number, y: number): { readonly lane: Lane; readonly cell: number } | undefined {
    const { era } = this.#occupancy;
    const { bounds: whole } = this.#root;
    const slack = SLACK * (whole.thickness + Math.max(1, ...[x, y, ...endsOf(whole)].map(Math.abs)));
    let best: Candidate | undefined;
    const search = (branch: Branch, distance: number): void => {
      if (branch.fullIn === era || (best && distance - slack > Math.sqrt(best.squared))) return;
      if ('halves' in branch) {
        const { halves } = branch;
        const distances = halves.map(({ bounds }) => distanceTo(bounds, x, y));
        const nearer = distances[0] <= distances[1] ? 0 : 1;
        search(halves[nearer], distances[nearer]);
        search(halves[1 - nearer], distances[1 - nearer]);
        if (halves.every(({ fullIn }) => fullIn === era)) branch.fullIn = era;
        return;
      }
      const own = this.#nearestIn(branch.lane, branch.rank, x, y);
      if (!own) branch.fullIn = era;
      else if (!best || (own.squared - best.squared || own.rank - best.rank) < 0) best = own;
    };
    search(this.#root, 0);
    return best;
  }

  #nearestIn(lane: Lane, rank: number, x: number, y: number): Candidate | undefined {
    const from = nearestCell(lane, x, y);
    let best: Candidate | undefined;
    for (const way of [-1, 1] as const) {
      const cell = this.#occupancy.firstFree(lane, from, way);
      if (cell === undefined) continue;
      const pose = poseOn(lane, cell + 0.5);
      const squared = (pose.x - x) * (pose.x - x) + (pose.y - y) * (pose.y - y);
      if (!best || squared < best.squared) best = { lane, cell, rank, squared };
    }
    return best;
  }
}
