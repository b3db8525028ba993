import { wcagContrast } from 'culori';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boxOf, covers, distance, overlap } from '../../src/app/panels/readings/food-web/geometry.ts';
import { levelsOf, placesOf } from '../../src/app/panels/readings/food-web/places.ts';
import { labelsOf, routesOf } from '../../src/app/panels/readings/food-web/routes.ts';
import { INKS } from '../../src/app/panels/readings/inks.ts';
import { legible } from '../../src/app/panels/readings/line-style.ts';

test('a species stands one above its highest prey, and a cycle is broken at its last pair', () => {
  const pairs = ['23', '01', '12', '03', '22', '31', '04'].map((pair) => [...pair].map(Number));
  expect(levelsOf(5, pairs)).toEqual([0, 1, 2, 3, 1]);
});

const webs = fc.integer({ min: 1, max: 24 }).chain((count) =>
  fc.record({
    count: fc.constant(count),
    pairs: fc.uniqueArray(fc.tuple(fc.nat(count - 1), fc.nat(count - 1)), {
      selector: String,
      maxLength: 50,
      size: 'max',
    }),
    size: fc.record({ width: fc.integer({ min: 200, max: 900 }), height: fc.integer({ min: 60, max: 400 }) }),
  }),
);

test('in any web, species and numbers are in the drawing and apart, and each arrow runs from the eaten to the eater', () => {
  fc.assert(
    fc.property(webs, ({ count, pairs, size }) => {
      const places = placesOf(count, pairs, size);
      const routes = routesOf(pairs, places);
      const labels = labelsOf(
        routes.map((route) => ({ route, label: '1,234' })),
        places,
      ).filter(Boolean);
      const boxes = [
        ...places.boxes.map((box) => ({ ...box, width: 0.8 * box.width, height: 0.8 * box.height })),
        ...labels,
      ];
      expect(boxes.filter((box) => !covers(boxOf(places), box))).toEqual([]);
      expect(boxes.filter((box, nth) => boxes.slice(0, nth).some((other) => overlap(box, other)))).toEqual([]);
      for (const [nth, [prey, eater]] of pairs.entries()) {
        const [start, end] = [routes[nth][0], routes[nth].at(-1)];
        expect(covers(places.boxes[prey], start, 20) && covers(places.boxes[eater], end, 20)).toBe(true);
        if (prey !== eater)
          expect(distance(end, places.boxes[eater])).toBeLessThan(distance(start, places.boxes[eater]));
      }
    }),
    { numRuns: 80 },
  );
});

test("any species' colour has a contrast of 3:1 on a light plot, and one that has keeps its colour", () => {
  fc.assert(
    fc.property(fc.nat(0xffffff), (value) => {
      const color = `#${value.toString(16).padStart(6, '0')}`;
      const [before, after] = [color, legible(color, 'light')].map((each) => wcagContrast(each, INKS.light.paper));
      expect(after).toBeGreaterThan(3);
      if (before > 3.3) expect(after).toBeCloseTo(before, 9);
    }),
  );
});
