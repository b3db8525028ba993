import { LIMITS, readScenario } from 'phish-tank';
import { expect, test } from 'vitest';
import { refusal } from '../helpers.ts';

const withZone = (zone) => `zones:\n  Rock:\n    ${zone.replaceAll('\n', '\n    ')}\nspecies: { Pike: {}, Guppy: {} }`;
const CIRCLE = 'circle: [500, 300, 60]';
const TRIANGLE = 'polygon: [[0, 0], [100, 0], [50, 80]]';

test.each([
  ['circle: 500, 300, 60', CIRCLE],
  ['circle: [500 300 60]', CIRCLE],
  ['circle: (500, 300, 60)', CIRCLE],
  ['circle: [[500, 300], 60]', CIRCLE],
  ['Circle: { x: 500, y: 300, r: 60 }', CIRCLE],
  ['circle:\n- 500\n- 300\n- 60', CIRCLE],
  ['circle: [1 000, 300, 60]', 'circle: [1000, 300, 60]'],
  ['circle: [500, 300, "60,5"]', 'circle: [500, 300, 60.5]'],
  ['circle: [−5, 3e2, 60]', 'circle: [-5, 300, 60]'],
  ['rectangle: { x: 1, y: 2, w: 3, height: 4 }', 'rectangle: [1, 2, 3, 4]'],
  ['polygon: [[0, 0], [100, 0], [50, 80], [0, 0]]', TRIANGLE],
  ['polygon: [[0, 0], [100, 0], [100, 0], [50, 80]]', TRIANGLE],
  ['polygon: [0, 0, 100, 0, 50, 80]', TRIANGLE],
  ['polygon: [(0, 0), (100, 0), (50, 80)]', TRIANGLE],
  ['polygon: 0,0 100,0 50,80', TRIANGLE],
  ['polygon:\n- 0, 0\n- 100, 0\n- 50, 80', TRIANGLE],
  ['polygon: [{ x: 0, y: 0 }, { x: 100, y: 0 }, { x: 50, y: 80 }]', TRIANGLE],
  [`${CIRCLE}\nblocks: pike`, `${CIRCLE}\nblocks: [Pike]`],
  ...['[all]', 'All', 'true', 'everyone'].map((word) => [`${CIRCLE}\nblocks: ${word}`, `${CIRCLE}\nblocks: all`]),
  [`${CIRCLE}\nblocks: none`, `${CIRCLE}\nblocks: []`],
])('%j simply works', (typed, clean) => {
  expect(readScenario(withZone(typed)).zones).toEqual(readScenario(withZone(clean)).zones);
});

test.each([
  [
    'polygon:\n- [0, 0]\n- [90, 90]\n- [90, 0]\n- [0, 90]',
    /^6:7: .*crosses itself: the side from \[0, 0\] to \[90, 90\] meets the side from \[90, 0\] to \[0, 90\]/,
  ],
  ['polygon: [[0, 0], [90, 0], [45, 0], [45, 50]]', /crosses itself/],
  ['polygon: [[0, 0], [10, 10], [30, 30]]', /^3:.*all in one line/],
  ['polygon: [[0, 0], [10, 10], [0, 0]]', /at least 3 different corners, but this has 2/],
  ['polygon: [0, 0, 100, 0, 50]', /odd count of numbers/],
  ['polygon: [[0, 0], [100, 0, 5], [50, 80]]', /^3:23: a corner takes 2 numbers, but this has 3; write \[x, y\]/],
  ['polygon: [[0, 0, 5], [100, 0, 5], [50, 80, 5]]', /a corner takes 2 numbers/],
  ['circle: [500, 300]', /takes 3 numbers, but this has 2; write \[x, y, radius\]/],
  ['circle: [500, 300, 60,5]', /takes 3 numbers, but this has 4/],
  ['circle: { x: 1, y: 2, diameter: 3 }', /this has x, y, diameter; write \[x, y, radius\]/],
  ['circle: [500, 300, 0]', /circle's radius must be at least 0.001/],
  ['circle: [width / 2, 300, 5]', /circle's x must be a number/],
  ['rectangle: [100, 100, -50, 20]', /rectangle's width must be at least/],
  ['rectangle: [[100, 100], [200, 200]]', /two pairs could be/],
  ['circel: [1, 2, 3]', /^3:5: Rock has no field "circel"; did you mean "circle"\?$/],
  ['blocks: all', /Rock has no shape/],
  ['[1, 2, 3]', /Rock needs a shape/],
  [`${CIRCLE}\n${TRIANGLE}`, /^4:5: Rock has both a circle and a polygon/],
  [`${CIRCLE}\nblocks: [Pyke]`, /^4:14: there is no species "Pyke"; did you mean "Pike"/],
  [`${CIRCLE}\nblocks: Pike, Guppy`, /put a list in brackets/],
  [`${CIRCLE}\nlook: corral`, /did you mean "coral"/],
  [
    'circle: [400, 300, 495]\nblocks: Pike',
    /^2:3: Pike has nowhere left to be: Rock leaves no room for its radius of 8/,
  ],
])('%j is refused', (typed, message) => {
  expect(refusal(() => readScenario(withZone(typed)))).toMatch(message);
});

const ZONES = 'zones: { Deep Sea: { circle: [400, 300, 50], blocks: A }, Far: { circle: [2000, 0, 50] } }\n';

test.each([
  ['species: { A: { speed: inside(Fat) } }', /^2:31: .*no zone "Fat"; did you mean "Far"/],
  ['species: { A: { speed: inside(Deep) } }', /in quotation marks, as "Deep Sea"/],
  ['species: { A: { speed: Far } }', /"Far" is a zone; write inside\(Far\)/],
  ['species: { A: {} }\nmeasures: { m: inside(Far) }', /belongs to an animal; say whose/],
  ['species: { A: { start: { zone: Near } } }', /^2:32: there is no zone "Near"/],
  ['species: { A: { start: { zone: deep sea } } }', /^2:32: A cannot start in "Deep Sea": all of that is blocked/],
  ['species: { A: {}, B: { start: { zone: Far } } }', /B cannot start in "Far": .*beyond the glass/],
  ['species: { A: {} }\ntank: { current: { x: speed } }', /"speed" belongs to an animal/],
  ['species: { A: {} }\ntank: { current: { x: 1e6 } }', /^3:23: a current of 1000000 would cross the tank/],
  ['species: { A: {} }\ntank: { current: 0.5 }', /write it as "current: \{ x: 0.5 \}"/],
  ['species: { A: {} }\ntank: { current: [0.5, 0] }', /write it as "current: \{ x: 0.5, y: 0 \}"/],
  ['species: { A: {} }\ntank: { edges: wrap, width: 20 }', /^1:.*round the wrapped tank more than 4 times/],
])('beside zones, %j is refused', (typed, message) => {
  expect(refusal(() => readScenario(ZONES + typed))).toMatch(message);
});

test('the last gap that a body fits is found, however small', () => {
  const tankWith = (gap) => ({
    zones: {
      Left: { rectangle: [0, 0, 300, 600], blocks: 'all' },
      Right: { rectangle: [300 + gap, 0, 500, 600], blocks: 'all' },
    },
    species: { A: {} },
  });
  expect(readScenario(tankWith(16)).zones.size).toBe(2);
  expect(refusal(() => readScenario(tankWith(15.999)))).toMatch(/nowhere left to be: Right and the other zones/);
});

test('each limit on zones is met, and one more is refused', () => {
  const ring = (corners) => ({
    polygon: Array.from({ length: corners }, (_, nth) =>
      [Math.cos, Math.sin].map((part) => 99 * part((2 * Math.PI * nth) / corners)),
    ),
  });
  const tankOf = (zones) => readScenario({ zones: { ...zones }, species: { A: {} } });
  const dots = (count) => Array(count).fill({ circle: [1, 1, 1] });
  const rings = Array(LIMITS.corners / 100).fill(ring(100));
  expect([dots(LIMITS.zones), [ring(LIMITS.polygonCorners)], rings].map((zones) => tankOf(zones).zones.size)).toEqual([
    5000, 1, 500,
  ]);
  for (const zones of [dots(LIMITS.zones + 1), [ring(LIMITS.polygonCorners + 1)], [...rings, ...dots(1)]])
    expect(refusal(() => tankOf(zones))).toMatch(/more than the limit/);
});
