import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { BUNDLED, LIMITS } from 'phish-tank';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { jsonSchema, referencePage } from '../scripts/reference.ts';

test('the JSON Schema and the reference page are up to date', async () => {
  await expect(jsonSchema()).toMatchFileSnapshot('../species/scenario.schema.json');
  await expect(referencePage()).toMatchFileSnapshot('../docs/reference.md');
});

test('the JSON Schema accepts every bundled file, which points to it, and rejects slips', () => {
  const accepts = new Ajv({ strict: false }).compile(JSON.parse(jsonSchema()));
  for (const text of BUNDLED.values()) {
    expect(text).toMatch(/\n# yaml-language-server: \$schema=.\/scenario.schema.json\n$/);
    expect(accepts(parse(text)) || accepts.errors).toBe(true);
  }
  const slips = [
    'species: {A: {sped: 1}}',
    'species: {A: {speed: -1}}',
    '{world: grid, species: {A: {speed: 1}}}',
    '{species: {A: }, resolver: {use: forage, cach: 1}}',
  ];
  expect(slips.filter((text) => accepts(parse(text)))).toEqual([]);
});

test('the docs state every limit', () => {
  const page = readFileSync('docs/limits.md', 'utf8');
  expect(Object.values(LIMITS).filter((limit) => !page.includes(limit.toLocaleString('en')))).toEqual([]);
});
