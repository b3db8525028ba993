import { Evaluator, type Leaves, type Program, repeat } from '../../formula/evaluator.ts';
import { fold } from '../../input/names.ts';
import type { ModelParts } from '../parts.ts';
import type { Tally } from '../tallies.ts';
import type { World } from '../world.ts';
import { animalReader, rollReader, traitReader, variableReader } from './animal-readers.ts';
import { Members } from './members.ts';
import type { Expression, Reference, ReferenceTo } from './references.ts';
import { OF_VALUES, polarisation } from './summaries.ts';

export type ReaderParts = Pick<ModelParts, 'clock' | 'table' | 'species' | 'lives' | 'population' | 'parameters'>;

/** For a value that is the same in every case. */
export const sharedReader =
  (read: () => number): Program =>
  ({ count }, out) =>
    repeat(read(), count, out);

/** Makes the program that reads each name from the running tank. The world reads what only it knows. */
export class Readers implements Leaves<Reference> {
  readonly evaluator: Evaluator<Reference> = new Evaluator(this);
  readonly members: Members;
  /** The measures' values, as far as they have been worked out. */
  readonly measured: number[] = [];
  readonly #parts: ReaderParts;
  readonly #world: () => World;
  #looks = 0;

  constructor(parts: ReaderParts, world: () => World) {
    this.#parts = parts;
    this.#world = world;
    this.members = new Members(parts);
  }

  /** Forgets what has been gathered from all the members of a species, so that formulas see the tank as it now is. */
  lookAgain(): void {
    this.#looks++;
  }

  /** Gathers something at its first use after each `lookAgain`. */
  onceALook<Result>(gather: () => Result): () => Result {
    let latest: { look: number; result: Result } | undefined;
    return () => {
      if (latest?.look !== this.#looks) latest = { look: this.#looks, result: gather() };
      return latest.result;
    };
  }

  /** Lists the members of a species for which `where` holds. It gives undefined if that is not a number for one. */
  membersWhere(name: string, where: Expression | undefined): () => Int32Array | undefined {
    const { index } = this.#parts.species.named(name);
    const program = where && this.evaluator.compile(where);
    return () => {
      const members = this.members.of(index);
      if (!program) return members;
      const chosen = new Int32Array(members.length);
      let listed = 0;
      let sound = true;
      this.evaluator.forRows(program, members, (values, count, from) => {
        for (let i = 0; i < count; i++) {
          if (values[i]) chosen[listed++] = members[from + i];
          else if (values[i] !== 0) sound = false;
        }
      });
      return sound ? chosen.subarray(0, listed) : undefined;
    };
  }

  isCostly(reference: Reference): boolean {
    return reference.kind === 'near' || (reference.kind === 'summary' && !isHeadCount(reference));
  }

  programOf(reference: Reference): Program {
    const parts = this.#parts;
    const own = this.#world().readerOf?.(reference);
    if (own) return own;
    switch (reference.kind) {
      case 'animal':
        return animalReader(parts, reference);
      case 'trait':
        return traitReader(parts, reference);
      case 'variable':
        return variableReader(parts, reference);
      case 'roll':
        return rollReader(parts, reference);
      default:
        return sharedReader(this.#shared(reference));
    }
  }

  #shared(reference: Reference): () => number {
    const { clock, species, population, parameters } = this.#parts;
    const index = 'species' in reference ? species.named(reference.species).index : -1;
    const tally = (): Tally => population.tallies[index];
    switch (reference.kind) {
      case 'parameter':
        return () => parameters.valueOf(reference.name);
      case 'measure':
        return () => this.measured[reference.index];
      case 'summary':
        return isHeadCount(reference) ? () => tally().count : this.onceALook(this.#summary(reference));
      case 'births':
        return () => tally().born;
      case 'deaths':
        return deathsOf(tally, reference.cause);
      case 'eaten': {
        const eater = species.named(reference.eater).index;
        return () => population.eaten[index][eater] ?? 0;
      }
      default: {
        const { name } = reference as ReferenceTo<'tank'>;
        // A grid's bounds take a pass over all its animals.
        if (name === 'width' || name === 'height') return this.onceALook(() => this.#world().scenery().bounds[name]);
        if (name === 'tick') return () => clock.tick;
        throw new Error(`this world does not give ${name ?? reference.kind}`);
      }
    }
  }

  #summary({ name, species, value, where }: ReferenceTo<'summary'>): () => number {
    const members = this.membersWhere(species, where);
    const program = value && this.evaluator.compile(value);
    return () => {
      const rows = members();
      if (!rows) return NaN;
      if (program) return OF_VALUES[name]?.(this.evaluator.valuesOf(program, rows)) ?? NaN;
      return name === 'count' ? rows.length : polarisation(this.#parts.table.columns, rows);
    };
  }
}

const isHeadCount = ({ name, where }: ReferenceTo<'summary'>): boolean => name === 'count' && !where;

function deathsOf(tally: () => Tally, cause: string | undefined): () => number {
  const wanted = cause === undefined ? undefined : fold(cause);
  const counts = new Map<string, boolean>([['converted', false]]);
  return () => {
    let deaths = 0;
    for (const [loss, count] of tally().losses) {
      if (!counts.has(loss)) counts.set(loss, wanted === undefined || fold(loss) === wanted);
      if (counts.get(loss)) deaths += count;
    }
    return deaths;
  };
}
