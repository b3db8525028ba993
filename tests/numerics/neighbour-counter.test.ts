import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Dice } from '../../src/numerics/dice.ts';
import { NeighbourCounter } from '../../src/numerics/neighbour-counter.ts';

const [width, height] = [70, 50];
const spaceOf = (wraps) => ({ width, height, periodX: wraps ? width : Infinity, periodY: wraps ? height : Infinity });

/** Each gives a coordinate from a roll. On the lattices, many distances equal a range, exactly or but for rounding. */
const LAYOUTS = {
  even: (roll, size) => roll * size,
  lattice: (roll, size) => Math.floor(roll * size),
  tenths: (roll) => Math.floor(roll * 30) * 0.1,
  heaps: (roll, size) => (Math.floor(roll * 3) * size) / 3,
  cornered: (roll, size) => roll ** 20 * size,
};

function countsOf(wraps, layout, length, rangeOf, counted = (_row) => true) {
  const dice = new Dice(length, 0, layout);
  const [x, y] = [width, height].map((size) => Float64Array.from({ length }, () => LAYOUTS[layout](dice.next(), size)));
  const probes = Int32Array.from({ length }, (_, row) => row);
  const [rows, ranges] = [probes.filter(counted), Float64Array.from(probes, rangeOf)];
  const counter = new NeighbourCounter(spaceOf(wraps));
  const counts = new Float64Array(length);
  counter.take({ rows, x, y });
  counter.count(probes, ranges, counts);
  return { x, y, rows, ranges, counts, tests: counter.tests };
}

test('neighbours are counted as they would be pair by pair, however they are heaped and whatever the ranges', () => {
  const ranges = fc.array(fc.constantFrom(0, 0.5, 1, 1.3, 5, 13, 25, 35, 43, 120), { minLength: 1, maxLength: 3 });
  const layouts = fc.constantFrom(...Object.keys(LAYOUTS));
  fc.assert(
    fc.property(fc.boolean(), layouts, fc.integer({ min: 500, max: 700 }), ranges, (wraps, layout, length, some) => {
      const rangeOf = (row) => some[row % some.length];
      const { x, y, rows, counts } = countsOf(wraps, layout, length, rangeOf, (row) => row % 7 > 0);
      const gap = (offset, size) => Math.min(Math.abs(offset), wraps ? size - Math.abs(offset) : Infinity);
      const expected = counts.map((_, row) => {
        let count = 0;
        for (const other of rows) {
          const squared = gap(x[other] - x[row], width) ** 2 + gap(y[other] - y[row], height) ** 2;
          if (other !== row && squared <= rangeOf(row) ** 2) count++;
        }
        return count;
      });
      expect(counts.join()).toBe(expected.join());
    }),
    { numRuns: 60 },
  );
});

test.each([
  ['a range over most of the space', 'even', 40, 0.2],
  ['a few heaps', 'heaps', 1, 0.05],
])('%s is counted without measuring most pairs', (_, layout, range, share) => {
  const { counts, tests } = countsOf(false, layout, 10_000, () => range);
  expect(tests).toBeLessThan(share * counts.reduce((sum, count) => sum + count));
});
