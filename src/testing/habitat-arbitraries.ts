import fc from 'fast-check';
import { eastward, southward } from '../numerics/compass.ts';
import { crossingSides, isFlat, type Outline, type Point } from '../numerics/shapes.ts';
import { stepped, whole } from './choices.ts';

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

/** Still, even, sheared, whirling and tidal water. */
export const currents = (): fc.Arbitrary<object> =>
  fc.oneof(
    fc.record({ x: stepped(-6, 6, 2), y: stepped(-6, 6, 2) }, { noNullPrototype: true }),
    fc.constantFrom({ x: 'y / 10' }, { x: '(height / 2 - y) / 9', y: '(x - width / 2) / 9' }, { y: '20 * sin(tick)' }),
  );
