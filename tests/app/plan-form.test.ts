import { expect, test } from 'vitest';
import { offersOf } from '../../src/app/panels/experiment/offers.ts';
import {
  valuesFor,
  withList,
  withMethod,
  withSetting,
  withTable,
  withValues,
} from '../../src/app/panels/experiment/plan-edits.ts';
import { createSimulator } from '../../src/index.ts';
import { BUILT_IN } from '../../src/resolvers/index.ts';
import { experimentOf } from '../experiment/helpers.ts';

const offersIn = (text) => offersOf(createSimulator(text).scenario, BUILT_IN).flatMap(({ offers }) => offers);

test('ticking keeps comments, and finds a path that is nested', () => {
  const plan = '# Why.\nvary:\n  species:\n    A:\n      speed: [1, 2] # slow\nticks: 5\n';
  expect(withValues(plan, 'species.A.speed', '[3, 4]')).toBe(plan.replace('1, 2', '3, 4'));
  expect(withValues(withValues('', 'a.b', '[1]'), 'a.b')).toBe('');
  expect(withSetting('vary: {a: [1]}', 'ticks', '9')).toBe('ticks: 9\nvary: { a: [1] }\n');
});

test('a change of design turns lists into ranges, and back', () => {
  const offers = offersIn('species: {A: {population: 4}}');
  const sampled = withMethod('vary:\n  species.A.population: [5, 10, 8]\n  resolver: [mob, ghost]', 'sobol', offers);
  expect(sampled).toBe(
    'design: { method: sobol, samples: 256 }\nreplicates: 2\nvary:\n  species.A.population: { from: 5, to: 10 }\n  resolver: [mob, ghost]\n',
  );
  expect(withMethod(sampled, undefined, offers)).toBe(
    'replicates: 10\nvary:\n  species.A.population: [5, 8, 10]\n  resolver: [mob, ghost]\n',
  );
});

test.each(['\tspecies.A.speed\r\n1\t0,5\r\n2\t2\r\n', 'species.A.speed;notes\n0,5;[ a ] #1\n2;"b: c"'])(
  'a table goes into the plan whole: %j',
  (csv) => {
    const plan = withValues(withTable('{ticks: 1}', csv), 'tank.width', '[500]');
    expect(
      experimentOf('species: {A: {}}', plan)
        .design()
        .axes.map(({ levels }) => levels),
    ).toEqual([[0.5, 2], [500]]);
  },
);

test("ranges lie about the scenario's value, within what its field allows", () => {
  const ranges = Object.fromEntries(
    offersIn(
      'parameters: {k: {value: 1, min: 0.01, max: 10}, on: true}\nspecies: {A: {population: 5, attentionSpan: 99, radius: k}}',
    ).map((offer) => [offer.path, valuesFor(offer, true)]),
  );
  expect(ranges).toMatchObject({
    'parameters.k': '{ from: 0.01, to: 10, scale: log }',
    'parameters.on': '[false, true]',
    'species.A.population': '{ from: 3, to: 10 }',
    'species.A.attentionSpan': '{ from: 98, to: 99.5 }',
  });
  expect(ranges).not.toHaveProperty(['species.A.radius']);
});

test('a parameter is offered at five even levels', () => {
  const [offer] = offersIn('parameters: {k: {value: 0.002, min: 0, max: 0.02}}\nspecies: {A: {}}');
  expect(valuesFor(offer, false)).toBe('[0, 0.005, 0.01, 0.015, 0.02]');
});

test('values may be typed with spaces, but not so that they read two ways', () => {
  for (const typed of ['0 100 250', ' 0,100,250', '[0; 100 ;250]', '0 , 100  250'])
    expect(withList('', 'k', typed)).toBe('vary:\n  k: [0, 100, 250]\n');
  expect(() => withList('', 'k', '0,5 1,5')).toThrow(/two ways/);
  expect(() => withList('', 'k', '1 000')).toThrow(/thousands/);
});

test('typed values and replicates outlast a change of design, and a table does not keep those of Sobol', () => {
  const grid = 'replicates: 6\nvary:\n  k: [0, 0.005, 0.015]\n';
  const sobol = withMethod(grid, 'sobol', []);
  expect(withMethod(sobol, undefined, [], [grid])).toBe(grid);
  expect(withMethod(sobol.replace('0.015', '2'), undefined, [], [grid])).toContain('k: [0, 1, 2]');
  expect(withTable(sobol, 'k\n1')).toContain('replicates: 10');
  expect(withMethod(withTable(sobol, 'k\n1', [grid]), undefined, [], [grid, sobol])).toBe(grid);
});
