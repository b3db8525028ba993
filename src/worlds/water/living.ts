import type { Basin } from './basin.ts';
import type { Ledger } from './ledger.ts';

/** A store below this share of one tick's burn is only rounding: 100 − 1000 × 0.1 is not quite 0. */
const DREGS = 1e-6;

/** Survivors burn food and age. One dies if its store is empty, or else if its time has come. */
export function burnAndAge(basin: Basin, ledger: Ledger): void {
  const { species, food, age, dead } = basin.columns;
  const { foodCap, metabolism, lifeSpan } = basin.table;
  const dying = basin.shortlist();
  let listed = 0;
  let burnt = 0;
  for (let row = 0, count = basin.life.herd.count; row < count; row++) {
    const kind = species[row];
    const ticks = (age[row] + 1) | 0;
    let left = food[row];
    age[row] = ticks;
    if (left > 0 && dead[row] === 0) {
      const rate = metabolism[kind];
      const burn = left > rate * (1 + DREGS) ? rate : left;
      left -= burn;
      burnt += burn;
      food[row] = left;
    }
    if (ticks >= lifeSpan[kind] || (left === 0 && foodCap[kind] < Infinity)) dying[listed++] = row;
  }
  ledger.burnt += burnt;
  for (const row of dying.subarray(0, listed)) {
    if (!dead[row]) ledger.kill(row, food[row] === 0 && foodCap[species[row]] < Infinity ? 'starved' : 'aged');
  }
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

function chooseParents(basin: Basin): Int32Array {
  const { life, columns, species: kinds } = basin;
  const { id, species, food, dead } = columns;
  const chance = new Float64Array(kinds.map(({ birthChance }) => birthChance));
  const lucky = basin.shortlist();
  const wellFed = (row: number): boolean => {
    const { foodCap, breedAbove } = basin.speciesAt(row);
    return foodCap === Infinity || food[row] >= foodCap * breedAbove;
  };
  return lucky
    .subarray(0, life.dice('birth').choose(id, species, life.herd.count, chance, lucky))
    .filter((row) => !dead[row] && wellFed(row))
    .sort((a, b) => id[a] - id[b]);
}
