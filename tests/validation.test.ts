import { expect, test } from 'vitest';
import { CHECKS, elasticDrift, errorOf } from '../validation/experiments.ts';

for (const check of Object.values(CHECKS)) {
  test.each(check.xs)(`${check.law}, at %d`, (x) => {
    expect(errorOf(check.measure(x), check)).toBeLessThan(check.tolerance);
  });
}

test('elastic keeps momentum and energy to rounding error', () => {
  const drift = elasticDrift();
  expect(drift.at(-1).collisions).toBeGreaterThan(10_000);
  expect(Math.max(...drift.flatMap(({ momentum, energy }) => [momentum, energy]))).toBeLessThan(1e-12);
});
