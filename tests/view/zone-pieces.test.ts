import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isInside } from '../../src/numerics/shapes.ts';
import { boxOf } from '../../src/view/zones/outlines.ts';
import { piecesOf } from '../../src/view/zones/pieces.ts';

const bounds = { x: 0, y: 0, width: 300, height: 200 };
const whole = (min, max) => fc.integer({ min, max });
const outlines = fc.oneof(
  fc.record({ circle: fc.tuple(whole(-700, 700), whole(-700, 700), whole(1, 250)) }),
  fc.record({ rectangle: fc.tuple(whole(-700, 700), whole(-700, 700), whole(1, 500), whole(1, 500)) }),
);

test('a zone is painted at just the points that are inside it, across wrapped edges too', () => {
  const property = fc.property(outlines, fc.boolean(), (outline, wraps) => {
    const zones = { key: '', list: [{ name: 'A', outline, look: 'rock', solid: true }] };
    const pieces = piecesOf({ bounds, ground: 'water', wraps, zones }, bounds);
    const own = boxOf(outline);
    const wrong = [];
    for (let x = 0.3; x < 300; x += 23) {
      for (let y = 0.3; y < 200; y += 19) {
        const painted = pieces.some(
          ({ box, region }) =>
            isInside({ rectangle: Object.values(region) }, x, y) &&
            isInside(outline, x - box.x + own.x, y - box.y + own.y),
        );
        if (painted !== isInside(outline, x, y, wraps ? bounds : undefined)) wrong.push([x, y]);
      }
    }
    expect(wrong).toEqual([]);
  });
  fc.assert(property);
});
