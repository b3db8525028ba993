import fc from 'fast-check';
import { eastward, southward } from '../numerics/compass.ts';
import { crossingSides, isFlat, type Outline, type Point } from '../numerics/shapes.ts';
import { someOf, stepped, whole } from './choices.ts';

/** Shapes up to `size` across that lie in or by a square of side `span`: round, thin, slanting and concave. */
export function outlines(span: number, size: number): fc.Arbitrary<Outline> {
  const place = whole(-size / 2, span);
  const length = fc.oneof(whole(1, size), fc.constant(0.01));
  const circle = fc.tuple(place, place, stepped(0.5, size / 2, 2)).map((numbers) => ({ circle: numbers }));
  const rectangle = fc.tuple(place, place, length, length).map((numbers) => ({ rectangle: numbers }));
  const spokes = fc.array(fc.oneof(whole(1, size / 2), fc.constant(size / 2)), { minLength: 3, maxLength: 9 });
  const polygon = fc
    .tuple(place, place, whole(0, 359), spokes)
    .map(([x, y, turn, lengths]) =>
      lengths.map((spoke, nth): Point => {
        const heading = (turn + (360 * nth) / lengths.length) % 360;
        return [x + Math.round(4 * spoke * eastward(heading)) / 4, y + Math.round(4 * spoke * southward(heading)) / 4];
      }),
    )
    .filter((corners) => !isFlat(corners) && !crossingSides(corners))
    .map((corners) => ({ polygon: corners }));
  return fc.oneof(circle, rectangle, polygon);
}

/** The zones that block lie left of 70 and right of -30, so a tank this wide has room for a radius of 12 in `Home`. */
export const WIDTH_WITH_ZONES = 130;

export function zonesFor(species: readonly string[]): fc.Arbitrary<object> {
  const blocks = fc.oneof(fc.constant('all'), fc.subarray([...species]));
  return fc.array(fc.tuple(outlines(40, 30), blocks), { maxLength: 5 }).map((all) => {
    const solids = all.map(([outline, blocked], nth) => [`Rock ${nth}`, { ...outline, blocks: blocked }]);
    return { zones: { Home: { rectangle: [30, 0, 60, 120] }, ...Object.fromEntries(solids) } };
  });
}

export const habitatTraits = (): fc.Arbitrary<object> =>
  someOf({ drift: fc.constantFrom(0, 0.5, '1 - inside(Home)'), start: fc.constant({ zone: 'Home' }) });

/** Still, even, sheared, whirling and tidal water. */
export const currents = (): fc.Arbitrary<object> =>
  fc.oneof(
    fc.record({ x: stepped(-6, 6, 2), y: stepped(-6, 6, 2) }, { noNullPrototype: true }),
    fc.constantFrom({ x: 'y / 10' }, { x: '(height / 2 - y) / 9', y: '(x - width / 2) / 9' }, { y: '20 * sin(tick)' }),
  );
