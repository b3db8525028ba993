import type { Uses } from '../parts.ts';
import { refit } from '../refitting.ts';

export type BirthParts = Uses<'clock' | 'table' | 'species' | 'lives' | 'population' | 'formulas'> &
  Uses<'edges' | 'habitat' | 'traits' | 'velocities' | 'ledger' | 'heredity' | 'arrivals'>;

/** One parent's young. `parent` and `mate` are rows, and `offspring` is a species' index. */
export interface Birth {
  readonly parent: number;
  /** Left out for clones. */
  readonly mate?: number;
  readonly offspring: number;
  readonly litter: number;
}

type Launch = (child: number) => void;

/** Gives newborns their genes, their variables and their own traits. `births` has the birth of each. */
function complete(parts: BirthParts, newborns: Int32Array, births: readonly Birth[], launch: Launch): void {
  const { species, formulas, heredity, arrivals } = parts;
  formulas.readers.lookAgain();
  for (const kind of new Set(births.map(({ parent }) => species.at(parent)))) {
    const own = births.filter(({ parent }) => species.at(parent) === kind);
    const children = newborns.filter((_, nth) => species.at(births[nth].parent) === kind);
    const [{ offspring, mate }] = own;
    if (offspring === kind.index && !arrivals.differ(offspring)) continue;
    const parents = new Int32Array(own.map(({ parent }) => parent));
    const mates = mate === undefined ? undefined : new Int32Array(own.map((birth) => birth.mate as number));
    arrivals.complete(offspring, children, {
      setters: { heading: launch },
      had: heredity.pass({ children, parents, mates }),
    });
    const before = { mover: species.all[offspring].mover, foodCap: kind.foodCap };
    for (const row of children) refit(parts, row, before);
  }
}

/** Adds the young, each at its parent. They take ids in the order of the births. */
export function bear(parts: BirthParts, births: readonly Birth[]): void {
  const { clock, table, lives, population, traits, velocities, arrivals } = parts;
  const { columns } = table;
  population.stopUnlessRoom(births.reduce((sum, { litter }) => sum + litter, 0));
  const turn = clock.dice('newborn');
  const launch: Launch = (child) => velocities.launch(child, 360 * turn.roll(columns.id[child]));
  const add = (): void => {
    for (const { parent, mate, offspring, litter } of births) {
      const portion = (columns.food[parent] * traits.birthShare.at(parent)) / litter;
      const fill = (child: number): void => {
        columns.x[child] = columns.x[parent];
        columns.y[child] = columns.y[parent];
        launch(child);
        // Rounding must not take the parent below 0.
        columns.food[child] = Math.min(portion, columns.food[parent]);
        columns.food[parent] -= columns.food[child];
        if (mate !== undefined) lives.noteMate(child, mate);
      };
      for (let born = 0; born < litter; born++) population.add(offspring, fill, parent);
    }
  };
  const isPlain = ({ parent, offspring }: Birth): boolean =>
    offspring === columns.species[parent] && !arrivals.differ(offspring);
  if (births.every(isPlain)) add();
  else {
    const birthOfEach = (): Birth[] => births.flatMap((birth) => Array<Birth>(birth.litter).fill(birth));
    population.addTogether(add, (newborns) => complete(parts, newborns, birthOfEach(), launch));
  }
}
