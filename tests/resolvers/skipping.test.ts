import { createSimulator, resolvers } from 'phish-tank';
import { expect, test } from 'vitest';
import { Numbering } from '../../src/resolvers/numbering.ts';

const chain = (resolver, edges = 'bounce') => ({
  resolver,
  tank: { width: 200, height: 200, edges },
  species: {
    Krill: { population: 300, radius: 2, eats: [], birthChance: 0.02 },
    Crab: { population: 20, radius: 3, strength: 2, eats: ['Krill', 'Crab'] },
    Ghost: { population: 0, radius: 30, strength: 9, eats: ['Krill'] },
    Ray: { population: 3, radius: 9, strength: 5, eats: ['Crab'] },
  },
});

test.each(['strongest', 'forage'] as const)(
  '%s runs the same whether or not pairs off all diets are searched',
  (name) => {
    let harmless = 0;
    const copy = {
      ...resolvers[name],
      name: 'copy',
      resolve(contacts, tank, options) {
        for (const contact of contacts) {
          if (contact.a.species.name === 'Krill' && contact.b.species.name === 'Krill') harmless++;
          resolvers[name].resolve([contact], tank, options);
        }
      },
    };
    for (const edges of ['bounce', 'wrap']) {
      const [quick, thorough] = [name, 'copy'].map((use) => createSimulator(chain(use, edges), { resolvers: [copy] }));
      quick.run(40);
      thorough.run(40);
      expect(quick.animals.filter(({ meals }) => meals > 0).length).toBeGreaterThan(3);
      expect(quick.animals.map((animal) => animal.toJSON())).toEqual(thorough.animals.map((animal) => animal.toJSON()));
    }
    expect(harmless).toBeGreaterThan(100);
  },
);

test('keys are numbered in the order in which they first come', () => {
  const numbering = new Numbering();
  const expected = new Map();
  for (let nth = 0; nth < 6000; nth++) {
    const key = 1 + ((nth * nth) % 2003) * (nth % 2 ? 1 : 2 ** 20);
    if (!expected.has(key)) expected.set(key, expected.size);
    const keys = Int32Array.of(key, 1);
    numbering.numberAll(keys);
    expect([...keys]).toEqual([expected.get(key), 0]);
  }
});
