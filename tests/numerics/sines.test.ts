import { expect, test } from 'vitest';
import { Dice } from '../../src/numerics/dice.ts';
import { cos, sin, takeSines } from '../../src/numerics/portable.ts';

test("sines taken in bulk have the library's bits", () => {
  const dice = new Dice(1, 0, 'angles');
  const anywhere = Array.from({ length: 200_000 }, (_, nth) => (dice.next() - 0.5) * 10 ** ((nth % 20) - 9));
  const nearOctants = Array.from(
    { length: 50_000 },
    (_, nth) => ((nth % 500) - 250) * (Math.PI / 4) + (dice.next() - 0.5) * 10 ** -(nth % 17),
  );
  const angles = [...anywhere, ...nearOctants, 0, -0, NaN, Infinity, 1e300];
  [sin, cos].forEach((one, shift) => {
    const all = Float64Array.from(angles);
    takeSines(all.length, all, shift);
    expect(angles.filter((angle, nth) => !Object.is(all[nth], one(angle)))).toEqual([]);
  });
});
