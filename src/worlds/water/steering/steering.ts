import type { Plankton } from '../living/plankton.ts';
import type { Uses } from '../parts.ts';
import { OwnUrges } from './own-urges.ts';
import { Pursuit } from './pursuit.ts';
import { Schooling } from './schooling.ts';
import { Seeking } from './seeking.ts';
import { Sight } from './sight.ts';
import { cosineOf, Turner } from './turning.ts';
import { Urges } from './urges.ts';

type Parts = Uses<
  'clock' | 'table' | 'species' | 'population' | 'edges' | 'habitat' | 'traits' | 'velocities' | 'handling' | 'formulas'
>;

/** Degrees. */
const RIGHT_ROUND = 180;

const BY_SIGHT = ['sight', 'blindAngle', 'hunt', 'flee', 'seek', 'cohere', 'align', 'separate'] as const;

/**
 * Schooling, hunting, fleeing, seeking and `urge`. Each adds an urge to a swimmer's velocity, and the sum gives its
 * new heading. Nobody moves meanwhile, and only a species' own headings affect it, so all steer at once.
 */
export class Steering {
  readonly #parts: Parts;
  readonly #sight: Sight;
  readonly #schooling: Schooling;
  readonly #pursuit: Pursuit;
  readonly #ownUrges: OwnUrges;
  readonly #urges = new Urges();
  /** Anticlockwise, and clockwise. */
  readonly #turners = [new Turner(), new Turner()];
  #seeking?: Seeking;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#sight = new Sight(parts);
    this.#schooling = new Schooling(parts, this.#sight);
    this.#pursuit = new Pursuit(parts, this.#sight);
    this.#ownUrges = new OwnUrges(parts, this.#sight);
  }

  followSpecies(): void {
    this.#ownUrges.followSpecies();
  }

  steer(plankton: Plankton | undefined): void {
    const { table, species, population, traits } = this.#parts;
    if (traits.sight.most() === 0 && !this.#ownUrges.any) return;
    const [sight, blindAngle, hunt, flee, seek, cohere, align, separate] = BY_SIGHT.map((name) =>
      traits[name].mostBySpecies(),
    );
    const schools = (index: number): boolean => cohere[index] + align[index] + separate[index] > 0;
    const looks = (index: number): boolean =>
      sight[index] > 0 && (schools(index) || hunt[index] + flee[index] + seek[index] > 0);
    const steerers = species.all.filter(
      ({ index, mover, urge }) =>
        mover === 'swim' && population.tallies[index].count > 0 && (urge !== undefined || looks(index)),
    );
    if (steerers.length === 0) return;
    const urges = this.#urges;
    urges.clear(table.count);
    this.#sight.look();
    this.#ownUrges.urge(urges);
    const furthestSought = Math.max(...steerers.map(({ index }) => (seek[index] > 0 ? sight[index] : 0)));
    const seeking = plankton && furthestSought > 0 ? this.#seekingIn(plankton) : undefined;
    seeking?.look(furthestSought);

    // The order of the species, and of the urges, decides stored runs: see `Sight.indexOf`.
    for (const kind of steerers) {
      const { index } = kind;
      const members = this.#sight.membersOf(index);
      if (looks(index)) {
        if (schools(index)) this.#schooling.urge(index, sight[index], blindAngle[index] === 0, urges);
        if (hunt[index] > 0) this.#pursuit.hunt(kind, sight[index], urges);
        if (flee[index] > 0) this.#pursuit.flee(kind, sight[index], urges);
        if (seek[index] > 0) seeking?.urge(index, members, urges);
      }
      this.#turn(members);
    }
  }

  #seekingIn(plankton: Plankton): Seeking {
    if (this.#seeking?.stock !== plankton.stock) this.#seeking = new Seeking(this.#parts, plankton);
    return this.#seeking;
  }

  #turn(members: Int32Array): void {
    const { table, traits, velocities } = this.#parts;
    const { dx, dy } = table.columns;
    const { x: urgeX, y: urgeY } = this.#urges;
    let limit = RIGHT_ROUND;
    let cosine = -1;
    for (let i = 0; i < members.length; i++) {
      const row = members[i];
      if (urgeX[row] === 0 && urgeY[row] === 0) continue;
      const speed = velocities.scaleOf(row);
      const x = dx[row] * speed + urgeX[row];
      const y = dy[row] * speed + urgeY[row];
      if (traits.turnLimit.at(row) !== limit) {
        limit = traits.turnLimit.at(row);
        cosine = cosineOf(limit);
      }
      if (limit >= RIGHT_ROUND || x * dx[row] + y * dy[row] >= cosine * Math.sqrt(x * x + y * y)) {
        velocities.aim(row, x, y);
      } else {
        const side = this.#sideOf(row, x, y);
        this.#turners[+(side > 0)].turn(table.columns, row, limit * side);
      }
    }
  }

  /** 1 if a direction is clockwise from a swimmer's heading, and else -1. Dead astern is settled by lot. */
  #sideOf(row: number, x: number, y: number): number {
    const { clock, table } = this.#parts;
    const { id, dx, dy } = table.columns;
    const cross = dx[row] * y - dy[row] * x;
    return +(cross > 0) - +(cross < 0) || (clock.dice('side').roll(id[row]) < 0.5 ? 1 : -1);
  }
}
