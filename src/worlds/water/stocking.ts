import { type PlacingParts, placerFor } from './habitat/placing.ts';
import type { Setters } from './individuals/arrivals.ts';
import type { Uses } from './parts.ts';
import { refit } from './refitting.ts';
import type { WaterPlacement } from './schema.ts';

export type StockingParts = PlacingParts & Uses<'lives' | 'population' | 'velocities' | 'ledger' | 'arrivals'>;

type Given = Omit<WaterPlacement, 'species'>;

/** Whatever the placement leaves out is drawn for each animal. */
function settersFor(parts: StockingParts, index: number, given: Given): Required<Setters> {
  const { clock, table, species, lives, edges, traits, velocities } = parts;
  const { columns } = table;
  const { mixedStart } = species.all[index];
  const [across, down, turn, hunger, birthday] = ['x', 'y', 'heading', 'food', 'age'].map((what) => clock.dice(what));
  return {
    x(row, x = given.x) {
      const radius = traits.radius.at(row);
      const inset = edges.inset(radius);
      columns.x[row] = edges.insideX(x ?? inset + across.roll(columns.id[row]) * (edges.width - 2 * inset), radius);
    },
    y(row, y = given.y) {
      const radius = traits.radius.at(row);
      const inset = edges.inset(radius);
      columns.y[row] = edges.insideY(y ?? inset + down.roll(columns.id[row]) * (edges.height - 2 * inset), radius);
    },
    heading(row, heading = given.heading) {
      velocities.launch(row, heading ?? 360 * turn.roll(columns.id[row]), given.speed);
    },
    food(row, food = given.food) {
      const foodCap = traits.foodCap.at(row);
      const usual = foodCap === Infinity ? 0 : foodCap * (mixedStart ? 1 - hunger.roll(columns.id[row]) : 1);
      columns.food[row] = Math.min(food ?? usual, foodCap);
    },
    age(row, age = given.age) {
      const lifeSpan = traits.lifeSpan.at(row);
      columns.age[row] = age ?? (mixedStart && lifeSpan < Infinity ? lifeSpan * birthday.roll(columns.id[row]) : 0);
      lives.join(row);
    },
  };
}

/** Puts animals of one species in the tank: by hand if there is a placement, or else at random. */
export function stock(parts: StockingParts, index: number, count: number, placement?: Given): void {
  const { table, species, population, formulas, ledger, arrivals } = parts;
  const setters = settersFor(parts, index, placement ?? {});
  const place = placerFor(parts, index, placement);
  const differ = arrivals.differ(index);
  const fill = (row: number): void => {
    setters.x(row);
    setters.y(row);
    if (!differ) place?.(row);
    setters.heading(row);
    setters.food(row);
    setters.age(row);
    if (!differ) ledger.stocked += table.columns.food[row];
  };
  const add = (): void => {
    for (let placed = 0; placed < count; placed++) population.add(index, fill);
  };
  const complete = (rows: Int32Array): void => {
    formulas.readers.lookAgain();
    arrivals.complete(index, rows, { setters, atRandom: !placement, place });
    for (const row of rows) {
      ledger.stocked += table.columns.food[row];
      refit(parts, row, species.all[index]);
    }
  };
  if (differ) population.addTogether(add, complete);
  else add();
}
