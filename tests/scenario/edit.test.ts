import { BUNDLED, readScenario } from 'phish-tank';
import { expect, test } from 'vitest';
import { setResolver, setTrait, setValue } from '../../src/scenario/edit.ts';
import { removeSpecies } from '../../src/scenario/edit-species.ts';

const comments = (text) => text.match(/(?<=^|\s)# .*/gm).sort();
const water = [...BUNDLED].filter(([name]) => readScenario(name).world === 'water');

test('a slider changes one number and nothing else', () => {
  const text = 'species:   # all\n  A:\n      Speed:  1   # slow\n      color: #ff8800\n';
  expect(setTrait(text, 'A', 'speed', 2.5)).toBe(text.replace('1 ', '2.5 '));
  expect(readScenario(setTrait(text, 'A', 'radius', 3)).species.get('A')).toMatchObject({
    color: '#ff8800',
    radius: 3,
  });
});

test.each(water)("%s: setting any species' trait keeps the comments and leaves the others alone", (_, text) => {
  const before = readScenario(text);
  for (const [name, traits] of before.species) {
    for (const [trait, value] of Object.entries({
      speed: 0.25,
      handlingTime: 7,
      eats: [name],
      color: '#123456',
      foodCap: undefined,
    })) {
      const edited = setTrait(text, name, trait, value);
      expect(readScenario(edited)).toEqual({
        ...before,
        species: new Map(before.species).set(name, { ...traits, [trait]: value }),
      });
      expect(comments(edited)).toEqual(comments(text));
    }
  }
});

test.each([...BUNDLED].filter(([name]) => name !== 'bounce' && !readScenario(name).measures))(
  '%s: any species can be deleted, and one added',
  (_, text) => {
    const before = readScenario(text).species;
    for (const gone of before.keys()) {
      const after = readScenario(removeSpecies(text, gone)).species;
      const others = [...before].filter(([name]) => name !== gone);
      expect([...after]).toEqual(
        others.map(([name, traits]) => [name, { ...traits, eats: traits.eats?.filter((prey) => prey !== gone) }]),
      );
    }
    for (const name of ['Eel', '10', 'a: b'])
      expect(readScenario(setValue(text, ['species', name], { population: 2 })).species.get(name).population).toBe(2);
  },
);

test('a resolver and its options can be set', () => {
  for (const [, text] of water) {
    for (const choice of [
      { use: 'mob', dietBreaksTies: true },
      { use: 'forage', catch: 0.5 },
    ]) {
      const edited = setResolver(text, choice);
      expect(readScenario(edited).resolver).toEqual(choice);
      expect(comments(edited)).toEqual(comments(text));
    }
  }
  const text = BUNDLED.get('hawk-dove');
  const { resolver } = readScenario(text);
  const payoffs = new Map(resolver.payoffs).set('Dove', new Map([['Dove', -4]]));
  expect(readScenario(setResolver(text, { ...resolver, payoffs })).resolver.payoffs).toEqual(payoffs);
  expect(comments(setResolver(text, { ...resolver, payoffs }))).toEqual(comments(text));
});

test('a number takes the place of a formula that was written as a block', () => {
  const text = 'species:\n  A:\n    speed: >- # brisk\n      1 +\n      2\n    radius: 3\n';
  expect(setTrait(text, 'A', 'speed', 4)).toBe('species:\n  A:\n    speed: 4 # brisk\n    radius: 3\n');
});

test('an edit leaves lists of lists, and brackets in words, as they were typed', () => {
  const text =
    'description: Tick [ x ] or not # [ a ]\nzones:\n  Z: { polygon: [[0, 0], [9, 0], [9, 9]] }\nspecies:\n  A: {}\n';
  expect(setValue(text, ['seed'], 2)).toBe(`${text}seed: 2\n`);
});
