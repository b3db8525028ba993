import { BUNDLED, readScenario } from 'phish-tank';
import { expect, test } from 'vitest';
import { SHELVES } from '../../src/app/panels/gallery/shelves.ts';

test('the gallery lists each bundled scenario once, under its subject, as the reader would read it', () => {
  const listed = SHELVES.flatMap(([subject, entries]) => entries.map((entry) => [entry.key, { ...entry, subject }]));
  const read = [...BUNDLED.keys()].map((key) => {
    const { name, description, subject } = readScenario(key);
    return [key, { key, name, description, subject }];
  });
  expect(listed).toHaveLength(BUNDLED.size);
  expect(new Map(listed)).toEqual(new Map(read));
});
