import { expect, test } from 'vitest';
import { EVOLUTION_CHECKS } from '../validation/evolution.ts';
import { CHECKS, elasticDrift, errorOf } from '../validation/experiments.ts';
import { HABITAT_CHECKS } from '../validation/habitat.ts';

for (const check of Object.values(CHECKS)) {
  test.each(check.xs)(`${check.law}, at %d`, (x) => {
    expect(errorOf(check.measure(x), check)).toBeLessThan(check.tolerance);
  });
}

// One point of each that is quick. `npm run validate` measures them all.
test.each([
  ['lotka', 4],
  ['heterozygotes', 0.3],
  ['response', 0.4],
  ['reserve', 0.002],
  ['free-path', 8],
])('%s, at %d', (name, x) => {
  const check = { ...EVOLUTION_CHECKS, ...HABITAT_CHECKS }[name];
  expect(errorOf(check.measure(x), check)).toBeLessThan(check.tolerance);
});

test('elastic keeps momentum and energy to rounding error', () => {
  const drift = elasticDrift();
  expect(drift.at(-1).collisions).toBeGreaterThan(10_000);
  expect(Math.max(...drift.flatMap(({ momentum, energy }) => [momentum, energy]))).toBeLessThan(1e-12);
});
