import type { Basin } from './basin.ts';
import type { Ledger } from './ledger.ts';

/** A store below this share of one tick's burn is only rounding: 100 − 1000 × 0.1 is not quite 0. */
const DREGS = 1e-6;

/** Survivors burn food and age. One dies if its store is empty, or else if its time has come. */
export function burnAndAge(basin: Basin, ledger: Ledger): void {
  const { species, food, age, dead } = basin.columns;
  const { foodCap, metabolism, lifeSpan } = basin.table;
  const dying: number[] = [];
  let burnt = 0;
  for (let row = 0, count = basin.life.herd.count; row < count; row++) {
    if (dead[row]) continue;
    const kind = species[row];
    const burn = food[row] > metabolism[kind] * (1 + DREGS) ? metabolism[kind] : food[row];
    const left = food[row] - burn;
    food[row] = left;
    burnt += burn;
    if (++age[row] >= lifeSpan[kind] || (left === 0 && foodCap[kind] < Infinity)) dying.push(row);
  }
  ledger.burnt += burnt;
  for (const row of dying) ledger.kill(row, food[row] === 0 && foodCap[species[row]] < Infinity ? 'starved' : 'aged');
}

/** Well-fed survivors may give birth. Newborns take ids in their parents' order. */
export function breed(basin: Basin): void {
  const { life, columns, species: kinds } = basin;
  if (!kinds.some(({ birthChance }) => birthChance > 0)) return;
  const turn = life.dice('newborn');
  for (const parent of chooseParents(basin)) {
    const { index, birthShare } = basin.speciesAt(parent);
    const child = life.spawn(index, columns.x[parent], columns.y[parent], parent);
    basin.launch(child, 360 * turn.roll(columns.id[child]));
    columns.food[child] = columns.food[parent] * birthShare;
    columns.food[parent] -= columns.food[child];
  }
}

function chooseParents({ life, columns, species: kinds }: Basin): number[] {
  const { id, species, food, dead } = columns;
  const chance = new Float64Array(kinds.map(({ birthChance }) => birthChance));
  const wellFed = new Float64Array(
    kinds.map(({ foodCap, breedAbove }) => (foodCap < Infinity ? foodCap * breedAbove : 0)),
  );
  const luck = life.dice('birth');
  const parents: number[] = [];
  for (let row = 0, count = life.herd.count; row < count; row++) {
    if (luck.roll(id[row]) < chance[species[row]] && food[row] >= wellFed[species[row]] && !dead[row])
      parents.push(row);
  }
  return parents.sort((a, b) => id[a] - id[b]);
}
