import type { Basin } from './basin.ts';
import type { Ledger } from './ledger.ts';
import type { WaterPlacement, WaterSpecies } from './schema.ts';

/** Puts animals in the tank. Whatever the placement leaves out is drawn for each. */
export function stock(
  basin: Basin,
  ledger: Ledger,
  { index, foodCap, lifeSpan, mixedStart }: WaterSpecies,
  count: number,
  { x, y, heading, speed, food, age }: Omit<WaterPlacement, 'species'> = {},
): void {
  const { life, columns, width, height } = basin;
  const inset = basin.table.inset[index];
  const [across, down, turn, hunger, birthday] = ['x', 'y', 'heading', 'food', 'age'].map((what) => life.dice(what));
  for (let placed = 0; placed < count; placed++) {
    const id = life.nextId;
    const row = life.spawn(
      index,
      basin.insideX(index, x ?? inset + across.roll(id) * (width - 2 * inset)),
      basin.insideY(index, y ?? inset + down.roll(id) * (height - 2 * inset)),
    );
    basin.launch(row, heading ?? 360 * turn.roll(id), speed);
    const store = foodCap === Infinity ? 0 : foodCap * (mixedStart ? 1 - hunger.roll(id) : 1);
    columns.food[row] = food ?? store;
    columns.age[row] = age ?? (mixedStart && lifeSpan < Infinity ? lifeSpan * birthday.roll(id) : 0);
    ledger.stocked += columns.food[row];
  }
}

/** Fits an animal to its species, after it has been converted or the species has been edited. */
export function refit(
  basin: Basin,
  ledger: Ledger,
  row: number,
  before: Pick<WaterSpecies, 'mover' | 'foodCap'>,
): void {
  const { x, y, dx, dy, food } = basin.columns;
  const { index, mover, speed, foodCap } = basin.speciesAt(row);
  x[row] = basin.insideX(index, x[row]);
  y[row] = basin.insideY(index, y[row]);
  if (mover !== before.mover) {
    if (mover === 'ballistic') basin.aim(row, dx[row] * speed, dy[row] * speed);
    else if (dx[row] === 0 && dy[row] === 0) basin.launch(row, 0);
    else basin.aim(row, dx[row], dy[row]);
  }
  // One that never needed food has none, and would starve at once: it starts full, as if placed.
  const gift = before.foodCap === Infinity && foodCap < Infinity ? Math.max(0, foodCap - food[row]) : 0;
  ledger.stocked += gift;
  ledger.fill(row, gift);
}
