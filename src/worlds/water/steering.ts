import { withRoom } from '../../numerics/arrays.ts';
import { shortest } from '../../numerics/space.ts';
import type { Basin } from './basin.ts';
import type { Groups } from './groups.ts';
import type { WaterSpecies } from './schema.ts';
import { Schooling } from './schooling.ts';
import { Sight } from './sight.ts';

/** None chases its own kind. Where each is on the other's diet, the weaker does not give chase. */
function chases(hunter: WaterSpecies, prey: WaterSpecies): boolean {
  return hunter !== prey && hunter.canEat(prey) && !(prey.canEat(hunter) && prey.strength > hunter.strength);
}

function schools({ cohere, align, separate }: WaterSpecies): boolean {
  return cohere + align + separate > 0;
}

function steers(species: WaterSpecies): boolean {
  return species.mover === 'swim' && species.sight > 0 && (schools(species) || species.hunt + species.flee > 0);
}

/**
 * Schooling, hunting and fleeing. Each adds an urge to a swimmer's velocity, and the sum gives its
 * new heading. Nobody moves meanwhile, and only a species' own headings affect it, so all steer at once.
 */
export class Steering {
  readonly #basin: Basin;
  readonly #sight: Sight;
  readonly #schooling: Schooling;
  /** By row. */
  #urgeX: Float64Array = new Float64Array(0);
  #urgeY: Float64Array = new Float64Array(0);

  constructor(basin: Basin, groups: Groups) {
    this.#basin = basin;
    this.#sight = new Sight(basin, groups);
    this.#schooling = new Schooling(basin, this.#sight);
  }

  steer(): void {
    const { species: kinds, life } = this.#basin;
    const steerers = kinds.filter((kind) => steers(kind) && life.tallies[kind.index].count > 0);
    if (steerers.length === 0) return;
    const { count } = life.herd;
    this.#urgeX = withRoom(this.#urgeX, count).fill(0, 0, count);
    this.#urgeY = withRoom(this.#urgeY, count).fill(0, 0, count);
    this.#sight.look();

    for (const kind of steerers) {
      const members = this.#sight.membersOf(kind);
      if (schools(kind)) this.#schooling.urge(kind, this.#urgeX, this.#urgeY);
      if (kind.hunt > 0) {
        const prey = kinds.filter((other) => chases(kind, other));
        this.#pursue(this.#hungry(kind, members), prey, kind.sight, kind.hunt * kind.speed);
      }
      if (kind.flee > 0) {
        const hunters = kinds.filter((other) => chases(other, kind));
        this.#pursue(members, hunters, kind.sight, -kind.flee * kind.speed);
      }
      this.#turn(kind, members);
    }
  }

  /** Those that have room for a meal and are not busy with one. */
  #hungry({ foodCap, huntBelow }: WaterSpecies, members: Int32Array): Int32Array {
    const { food, busyUntil } = this.#basin.columns;
    const enough = foodCap === Infinity ? Infinity : foodCap * huntBelow;
    const hungry = this.#basin.shortlist();
    let count = 0;
    for (let i = 0; i < members.length; i++) {
      const row = members[i];
      if (food[row] < enough && busyUntil[row] < this.#basin.life.tick) hungry[count++] = row;
    }
    return hungry.subarray(0, count);
  }

  /** Urges each seeker towards its nearest target, or away from it if `pull` is negative. */
  #pursue(seekers: Int32Array, targets: readonly WaterSpecies[], sight: number, pull: number): void {
    this.#sight.findNearest(seekers, targets, sight);
    const { nearest } = this.#sight;
    const { x, y } = this.#basin.columns;
    const { periodX, periodY } = this.#basin;
    for (let i = 0; i < seekers.length; i++) {
      const row = seekers[i];
      if (nearest[row] < 0) continue;
      const offsetX = shortest(x[nearest[row]] - x[row], periodX);
      const offsetY = shortest(y[nearest[row]] - y[row], periodY);
      const distance = Math.sqrt(offsetX * offsetX + offsetY * offsetY);
      if (distance === 0) continue;
      this.#urgeX[row] += (pull * offsetX) / distance;
      this.#urgeY[row] += (pull * offsetY) / distance;
    }
  }

  #turn({ speed }: WaterSpecies, members: Int32Array): void {
    const { dx, dy } = this.#basin.columns;
    const urgeX = this.#urgeX;
    const urgeY = this.#urgeY;
    for (let i = 0; i < members.length; i++) {
      const row = members[i];
      if (urgeX[row] === 0 && urgeY[row] === 0) continue;
      const vx = dx[row] * speed + urgeX[row];
      const vy = dy[row] * speed + urgeY[row];
      const length = Math.sqrt(vx * vx + vy * vy);
      if (length === 0) continue;
      dx[row] = vx / length;
      dy[row] = vy / length;
    }
  }
}
