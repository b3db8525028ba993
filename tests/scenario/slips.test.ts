import fc from 'fast-check';
import { readScenario } from 'phish-tank';
import { expect, test } from 'vitest';
import { diagnose } from '../../src/input/diagnosis.ts';
import { Source } from '../../src/input/source.ts';
import { parseYaml } from '../../src/input/yaml.ts';
import { refusal } from '../helpers.ts';
import { faultIn, KINDS, slipsOf } from './slips.ts';

test.each(Object.keys(KINDS))('fuzz: %s gives the clean scenario, or a mend on its line that works', (kind) => {
  const all = slipsOf(kind);
  const count = fc.readConfigureGlobal().numRuns ?? 20;
  const slips = count >= all.length ? all : fc.sample(fc.constantFrom(...all), count);
  expect(all.length).toBeGreaterThan(0);
  expect(slips.map(faultIn).filter(Boolean)).toEqual([]);
});

test.each([
  ['species: {Guppy:20, Pike:3}', /^1:11: .*to "Guppy: { population: 20 }"\n1:21: .*to "Pike: { population: 3 }"$/],
  ['species: {Guppy 20}', /^1:11: .*change "Guppy 20" to "Guppy: { population: 20 }"$/],
  ['species: {Guppy: 20}', /^1:18: .*write it as "Guppy: { population: 20 }"$/],
  ['species: {Guppy; Pike}', /^1:16: items are separated by commas/],
  ['species: [Guppy, Pike]', /^1:10: .*not a list; write { } in place of \[ \]$/],
  ['species:\n  - Guppy\n  - Pike', /^2:3: .*not a list; remove each dash, end each name with a colon/],
  ['species:\n  - name: Guppy\n    speed: 2', /^2:3: .*not a list; write "Guppy:" for its name/],
  ['species:\n  - A:\n      speed: 2\n  - B:\n      speed: 1', /^2:3: .*change "- A:" to "A:", and likewise below$/],
  ['species:\n  A:\n    speed = 2\n    sight = 9', /^3:10: .*to "speed: 2", and likewise below$/],
  ['species:\n  A: speed: 2', /^2:6: .*to "A: { speed: 2 }"$/],
  ['species:\n  A: {} // fast', /^2:9: a comment starts with #/],
  ['species: {A: {foodCap: 1,000}}', /^1:26: .*write 1000 or 1.000$/],
  ['name: Pond: big\nspecies: {A: {}}', /^1:7: .*to “name: "Pond: big"”$/],
  ['species:\n  A: {speed: 1 sight: 2}\n  B: {speed: 1', /^2:15: a comma is missing.*\n3:15: a "{" is not closed.*$/],
  ['species:\n  A: {speed 1}\n  B: {sped: 1}', /^2:12: a colon is missing.*\n3:7: .*did you mean "speed"\?$/],
  [
    'species: {A: {}}\nanimals:\n- {species: A, x: 1, y: 1}\n  - {species: A, x: 2, y: 1}',
    /^3:1: .*too little; start it with 2 spaces$/,
  ],
  [
    'species: {A: {}}\nzones:\n  Z:\n    polygon:\n      [\n        [0, 0,\n        [9, 0],\n        [9, 9],\n        [0, 9],\n      ]',
    /^6:14: a "\[" is not closed; change "0," to "0\],"$/,
  ],
  ['species: {A: {}}\nmeasures:\n  m: >-\n    1 + 2\n  / 3', /^5:1: .*too little; start it with 4 spaces$/],
  ['species: {A: {}}\nmeasures:\n  m: 1\n stop: tick > 9', /^4:1: .*too far; start it with no spaces$/],
  ['species: {A: {}}\nmeasures:\n  m: if(tick < 9, 0,5, 1)', /^3:20: a decimal has a point; change "0,5," to "0.5,"$/],
  ['species:\n  A:\n    speed: 1\n  mate: {}', /^4:1: .*too little; start it with 4 spaces$/],
  ['species:\n  A:\n    speed: 1\n  urge:\n      x: 1', /^4:1: .*too little; start it with 4 spaces$/],
  ['```yaml\nspecies: {A: {}}\nnotes: |\n  Words.\n```', /^1:1: .*remove the lines that start with ```$/],
  [
    'species: {A: {}}\nstop: mean(A speed) > 1',
    /^2:13: a comma is missing; change "mean\(A speed\)" to "mean\(A, speed\)"$/,
  ],
  ['species:\n  A: @ 2', /^2:6: this line cannot be read; put quotation marks/],
])('%j is refused in plain words', (text, message) => {
  expect(refusal(() => readScenario(text))).toMatch(message);
});

test('names that only look like slips are kept', () => {
  const { species } = readScenario('species: {Guppy, Type 1: {}, "a:b": {}, Big fish, "mate": {}}');
  expect([...species.keys()]).toEqual(['Guppy', 'Type 1', 'a:b', 'Big fish', 'mate']);
});

test('a formula is kept on one line, however it was broken', () => {
  const { stop } = readScenario('species: {A: {}}\nstop: |\n  tick > 9\n    and count(A) = 0\n');
  expect(stop).toBe('tick > 9 and count(A) = 0');
});

test('a slip deep in a long file is named without reading the file again', () => {
  const animals = new Array(20_000).fill('  - { species: A, x: 1, y: 2 }').with(9000, '  - { species: A, x: 1, y: 2');
  const source = new Source('', `species: {A: {}}\nanimals:\n${animals.join('\n')}`);
  let read = 0;
  const parse = (trial) => {
    read += trial.text.length;
    return parseYaml(trial);
  };
  const message = refusal(() => {
    try {
      parseYaml(source);
    } catch (error) {
      throw diagnose(error, source, { parse, check: () => {} });
    }
  });
  expect(message).toBe('9003:29: a "{" is not closed; change "2" to "2 }"');
  expect(read).toBeLessThan(source.text.length / 2);
});
