import { readFileSync } from 'node:fs';
import { BUNDLED, createSimulator, readScenario, resolvers } from 'phish-tank';
import { expect, test } from 'vitest';
import { addAnimal, removeAnimal, withoutAnimals } from '../../src/scenario/edit-animals.ts';
import { copySpecies, removeSpecies, renameSpecies } from '../../src/scenario/edit-species.ts';

const rename = (text, from, to) =>
  renameSpecies(text, { from, to, names: [...readScenario(text).species.keys()] }, Object.values(resolvers));

function countsAfter(text, ticks) {
  const simulator = createSimulator(text);
  simulator.run(ticks);
  return simulator.counts();
}

test.each([...BUNDLED])('renaming any species of %s changes no count', (_, text) => {
  const counts = countsAfter(text, 30);
  for (const [index, name] of [...readScenario(text).species.keys()].entries()) {
    const renamed = rename(text, name, 'Eel, #1: "big"');
    expect([[...readScenario(renamed).species.keys()][index], countsAfter(renamed, 30)]).toEqual([
      'Eel, #1: "big"',
      counts,
    ]);
  }
});

test('a renaming touches only what means the species, however that is spelt', () => {
  const text = (name, loosely) => `name: ghost # ghost
resolver: { use: pairs, table: { ${name}: { B: ghost } }, default: ghost }
species:
  ${name}: { color: red }
  B: { eats: ${loosely} }
animals: [{ species: ${name}, x: 1, y: 1 }]`;
  expect(rename(text('ghost', 'GHOST'), 'ghost', 'Eel')).toBe(text('Eel', 'Eel'));
});

test('a renamed species keeps its letter on a board', () => {
  const text = 'world: grid\ngrid: { columns: 2, rows: 1 }\nboard: A.\nspecies: { Ant: {} }';
  expect(
    createSimulator(rename(text, 'Ant', 'Emmet'))
      .census()
      .get('Emmet'),
  ).toBe(1);
});

test('deleting a species keeps the comments above and below it', () => {
  const text =
    'species:\n  A: {}\n  # B and C hunt.\n  B:\n    speed: 2 # its own\n    # C is slower.\n  C:\n    eats: B # its only food\n';
  expect(removeSpecies(text, 'B').match(/#.*/g)).toEqual(['# B and C hunt.', '# C is slower.', '# its only food']);
  expect(removeSpecies(readFileSync('bench/released-reef.yaml', 'utf8'), 'Snapper')).toContain(
    '# Both hunters will eat their own kind.',
  );
});

test('a copy of a species has what that inherits, but its own look', () => {
  const { species } = readScenario(copySpecies(BUNDLED.get('hawk-dove'), 'Dove', 'Owl', 7));
  expect(species.get('Owl')).toEqual({ ...species.get('Dove'), population: 7, color: undefined, shape: undefined });
});

test.each(['', 'animals:\n', 'animals: []\n', 'animals: [{ species: A, x: 1, y: 1 }]\n'])(
  'an animal can be added after %j, and removed again',
  (animals) => {
    const text = `species: { A: {} }\n${animals}`;
    const before = readScenario(text).animals;
    const added = addAnimal(text, { species: 'A', x: 2.5, y: 3 });
    expect(readScenario(added).animals).toEqual([...before, { species: 'A', x: 2.5, y: 3 }]);
    expect(readScenario(removeAnimal(added, before.length)).animals).toEqual(before);
  },
);

test.each([...BUNDLED])('%s can be made to start with no animals', (_, text) => {
  expect(createSimulator(withoutAnimals(text, readScenario(text))).count).toBe(0);
});

test.each(['Pike', 'Pike, old'])('a formula in a block follows a renaming to %s, and keeps its comment', (to) => {
  const text = "species: { A: {} }\nmeasures:\n  m: >- # the school's size\n    count(A) +\n    count('A')\n";
  const renamed = renameSpecies(text, { from: 'A', to, names: ['A'] }, []);
  expect(renamed).toContain("# the school's size");
  expect(readScenario(renamed).measures.get('m').split(to)).toHaveLength(3);
});
