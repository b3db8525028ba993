import type { Uses } from '../parts.ts';
import { refit } from '../refitting.ts';
import { itemsAt, placesBySpecies } from './by-species.ts';
import { NO_MATE } from './mate-choice.ts';

export type BirthParts = Uses<'clock' | 'table' | 'species' | 'lives' | 'population' | 'formulas'> &
  Uses<'edges' | 'habitat' | 'traits' | 'velocities' | 'ledger' | 'heredity' | 'arrivals'>;

/** This tick's births, as lists side by side. */
export interface Births {
  /** Rows. */
  readonly parents: Int32Array;
  /** Rows, or `NO_MATE` where the young are clones. */
  readonly mates: Int32Array;
  /** How many young each has, which may be none. */
  readonly litters: Int32Array;
}

type Launch = (child: number) => void;

/** A list with an item for each birth, made into one with an item for each of the young. */
function forEachYoung(list: Int32Array, litters: Int32Array, young: number): Int32Array {
  const items = new Int32Array(young);
  for (let nth = 0, at = 0; nth < list.length; nth++) {
    for (let born = 0; born < litters[nth]; born++) items[at++] = list[nth];
  }
  return items;
}

/** Gives newborns their genes, their variables and their own traits. */
function complete(parts: BirthParts, newborns: Int32Array, births: Births, launch: Launch): void {
  const { table, species, formulas, heredity, arrivals } = parts;
  const parentOf = forEachYoung(births.parents, births.litters, newborns.length);
  const mateOf = forEachYoung(births.mates, births.litters, newborns.length);
  formulas.readers.lookAgain();
  for (const [kind, places] of placesBySpecies(parentOf, table.columns.species)) {
    const offspring = table.columns.species[newborns[places[0]]];
    if (offspring === kind && !arrivals.differ(offspring)) continue;
    const children = itemsAt(newborns, places);
    const mates = mateOf[places[0]] === NO_MATE ? undefined : itemsAt(mateOf, places);
    arrivals.complete(offspring, children, {
      setters: { heading: launch },
      had: heredity.pass({ children, parents: itemsAt(parentOf, places), mates }),
    });
    const before = { mover: species.all[offspring].mover, foodCap: species.all[kind].foodCap };
    for (const row of children) refit(parts, row, before);
  }
}

/** Adds the young, each at its parent. They take ids in the order of the births. `offspring` is by species index. */
export function bear(parts: BirthParts, births: Births, offspring: readonly number[]): void {
  const { clock, table, lives, population, traits, velocities, arrivals } = parts;
  const { columns } = table;
  const { parents, mates, litters } = births;
  const young = litters.reduce((sum, litter) => sum + litter, 0);
  population.stopUnlessRoom(young);
  table.reserve(table.count + young);
  const turn = clock.dice('newborn');
  const launch: Launch = (child) => velocities.launch(child, 360 * turn.roll(columns.id[child]));
  const addLitter = (parent: number, nth: number): void => {
    const portion = (columns.food[parent] * traits.birthShare.at(parent)) / litters[nth];
    const fill = (child: number): void => {
      columns.x[child] = columns.x[parent];
      columns.y[child] = columns.y[parent];
      launch(child);
      // Rounding must not take the parent below 0.
      columns.food[child] = Math.min(portion, columns.food[parent]);
      columns.food[parent] -= columns.food[child];
      if (mates[nth] !== NO_MATE) lives.noteMate(child, mates[nth]);
    };
    for (let born = 0; born < litters[nth]; born++) population.add(offspring[columns.species[parent]], fill, parent);
  };
  const add = (): void => parents.forEach(addLitter);
  const isPlain = (parent: number, nth: number): boolean => {
    const kind = columns.species[parent];
    return litters[nth] === 0 || (offspring[kind] === kind && !arrivals.differ(kind));
  };
  if (parents.every(isPlain)) add();
  else population.addTogether(add, (newborns) => complete(parts, newborns, births, launch));
}
