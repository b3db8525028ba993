import { expect, test } from 'vitest';
import { pointCount, runCount, seedOf } from '../../src/experiment/design.ts';
import { describeForecast } from '../../src/experiment/forecast.ts';
import { levelsAt } from '../../src/experiment/points.ts';
import { latinSequence, sobolSequence } from '../../src/experiment/sampling/sequences.ts';
import { Dice } from '../../src/numerics/dice.ts';
import { digest } from '../../src/numerics/digest.ts';
import { refusal } from '../helpers.ts';
import { experimentOf, sweep } from './helpers.ts';

const TANK = `parameters: { p: 1, q: 1, n: 2, notch: { value: 1, step: 1 } }
resolver: forage
species: { A: { population: 3 }, B: { population: n } }`;

function pointsOf(plan, table?) {
  const design = experimentOf(TANK, plan, table).design();
  return Array.from({ length: pointCount(design) }, (_, point) => levelsAt(design, point));
}
const column = (points, axis) => points.map((levels) => levels[axis]);
const tally = (values) =>
  Object.fromEntries([...new Set(values)].map((one) => [one, values.filter((each) => each === one).length]));

test.each([2, 7, 100])('a Latin hypercube of %i has one point in each stretch, on either scale', (samples) => {
  const points = pointsOf(`design: {method: latin, samples: ${samples}}
vary: {parameters.p: {from: 5, to: -5}, parameters.q: {from: 0.001, to: 10, scale: log}}`);
  const stretches = (shares) => shares.map((share) => Math.floor(share * samples)).sort((a, b) => a - b);
  expect(stretches(column(points, 0).map((p) => (p + 5) / 10))).toEqual([...Array(samples).keys()]);
  expect(stretches(column(points, 1).map((q) => (Math.log10(q) + 3) / 4))).toEqual([...Array(samples).keys()]);
});

test.each(['species.a.Population', 'species.A.lifeSpan', 'parameters.n', 'parameters.notch'])(
  '%s is sampled as whole numbers, evenly, with both ends',
  (path) => {
    const valuesBy = (method) =>
      column(pointsOf(`design: {method: ${method}, samples: 16}\nvary: {${path}: {from: 1, to: 4}}`), 0);
    expect(tally(valuesBy('latin'))).toEqual({ 1: 4, 2: 4, 3: 4, 4: 4 });
    expect(tally(valuesBy('sobol'))).toEqual({ 1: 12, 2: 12, 3: 12, 4: 12 });
    expect(tally(valuesBy('morris'))).toEqual({ 1: 8, 2: 8, 3: 8, 4: 8 });
  },
);

test("a Latin hypercube's columns are shuffled independently", () => {
  const correlations = Array.from({ length: 2000 }, (_, seed) => {
    const [x, y] = [0, 1].map((nth) => latinSequence(10, new Dice(seed, nth, '')));
    return (
      Array.from({ length: 10 }, (_, i) => (Math.floor(10 * x(i)) - 4.5) * (Math.floor(10 * y(i)) - 4.5)).reduce(
        (a, b) => a + b,
      ) / 82.5
    );
  });
  // Spearman's correlation of n random ranks has a variance of 1 / (n - 1).
  expect(correlations.reduce((sum, each) => sum + each * each, 0) / 2000).toBeCloseTo(1 / 9, 1.7);
});

test('a list is sampled evenly, and one value is held', () => {
  const points = pointsOf('design: {method: latin, samples: 6}\nvary: {tank.edges: [wrap, bounce], parameters.p: 7}');
  expect([tally(column(points, 0)), tally(column(points, 1))]).toEqual([{ wrap: 3, bounce: 3 }, { 7: 6 }]);
});

test('in a grid, a log scale multiplies by its step', () => {
  expect(pointsOf('vary: {parameters.p: {from: 0.001, to: 1, step: 10, scale: log}}').flat()).toEqual([
    0.001, 0.01, 0.1, 1,
  ]);
});

test("the first two dimensions of Sobol's sequence put one point in every box of their size", () => {
  const [x, y] = [0, 1].map((dimension) => sobolSequence(dimension, 64, new Dice(5, dimension, '')));
  for (const across of [1, 2, 4, 8, 16, 32, 64]) {
    const boxes = Array.from(
      { length: 64 },
      (_, i) => `${Math.floor(x(i) * across)} ${Math.floor((y(i) * 64) / across)}`,
    );
    expect(new Set(boxes).size).toBe(64);
  }
});

test('the points and seeds of a stored sweep never change', () => {
  const prints = ['latin', 'morris', 'sobol'].map((method) => {
    const plan = `design: {method: ${method}, samples: 9}\nvary: {parameters.p: {from: 0.1, to: 3, scale: log}, parameters.n: {from: 0, to: 9}}`;
    const design = experimentOf(TANK, plan).design();
    return digest([JSON.stringify([pointsOf(plan), seedOf(design, runCount(design) - 1)])]);
  });
  expect(prints).toMatchInlineSnapshot(`
    [
      "b8e3d185bdade503",
      "05d25c70280bf409",
      "161d9f78bb233a9c",
    ]
  `);
});

test('the points of a sample share their seeds, and no other sample does', () => {
  const design = experimentOf(
    TANK,
    'design: {method: sobol, samples: 5}\nvary: {parameters.p: {from: 0, to: 1}}',
  ).design();
  const seeds = Array.from({ length: runCount(design) }, (_, run) => seedOf(design, run));
  expect(seeds.slice(0, 6)).toEqual([0, 1, 0, 1, 0, 1].map((replicate) => seeds[replicate]));
  expect(new Set(seeds).size).toBe(10);
});

test.each([
  ['design: sobel', /did you mean "sobol"/],
  ['design: sobol', /^1:9: sobol has nothing to sample/],
  ['design: {samples: 4}', /design needs a method/],
  ['design: {method: latin, table: a.csv}', /keep either table, or method/],
  ['design: {table: a.csv}', /the table a.csv has not been given/],
  ['design: latin\nvary: {parameters.p: {from: 0, to: 1, scale: log}}', /^2:29: a log scale needs both ends above 0/],
  ['design: latin\nvary: {resolver.catch: {from: 0, to: 1.0001}}', /^2:.*catch must be at most 1/],
  ['design: latin\nvary: {species.A.population: {from: 0, to: 2.5}}', /must be a whole number/],
  ['design: {method: sobol, samples: 500000}\nvary: {parameters.p: {from: 0, to: 1}}', /1,500,000 points/],
  ['vary: {parameters.p: {from: 1, to: 9, scale: log}}', /each value is the last times step/],
  ['ticks: 10\nburnIn: 10', /^2:9: a burnIn of 10 leaves nothing/],
])('%j is refused', (plan, message) => {
  expect(refusal(() => pointsOf(plan))).toMatch(message);
});

test.each([
  ['plain', 'parameters.p,species.A.population\n0.5,3\n1.25,10\n'],
  ['a European spreadsheet', '\ufeffparameters.p;species.A.population;\r\n0,5;3;\r\n;;\r\n\r\n1,250;10;\r\n'],
  ['write.csv', '"","parameters.p","species.A.population"\n"1",0.5,3\n"2",1.25,10\n'],
  ['write.csv2', '"";"parameters.p";"species.A.population"\n"1";5,0e-01;3\n"2";1,25;1e+01\n'],
  ['write.table', '"parameters.p" "species.A.population"\n"low" 0.5 3\n"high" 1.25 10\n'],
  ['pandas', ',parameters.p,species.A.population\n0,0.5,3.0\n1,1.25,10.0\n'],
  ['numpy', '# parameters\n# p species.A.population\n5.000e-01 3.000e+00\n1.250e+00 1.000e+01\n'],
  ['a chat', '```csv\np,species.A.population\n0.5,3\n1.25,10\n```\n'],
  ['tabs under a title', 'My points\n\nname\tp\tspecies.A.population\nfew\t0.5\t3\nmany\t1.25\t10'],
  ['someone who keeps notes', 'p,notes,species.A.population\n0.5,,3\n1.25,odd,10'],
  ['quoted decimal commas', 'sep=,\np, species.A.population\n"0,5", 3\n"1,25", 10'],
])('a table of points as saved by %s', (_, table) => {
  expect(pointsOf('design: {table: points.csv}', table)).toEqual([
    [0.5, 3],
    [1.25, 10],
  ]);
});

test.each(['p\n0,5\n1,25\n', '"p"\n"1",0.5\n"2",1.25\n', '"";"p"\n"1";0,5\n"2";1,25\n'])('one column: %j', (table) => {
  expect(pointsOf('design: {table: points.csv}', table).flat()).toEqual([0.5, 1.25]);
});

test.each([
  ['p;q\n1,500;2\n', /^2:1: "1,500" could be read two ways; write 1500 .* or 1,5000/],
  ['p;q\n0,5;2\n\n1.500;2\n', /^4:1: "1.500" could be read two ways/],
  ['p,q\n1,5,2\n2,5,3\n', /^2:1: "2" in this row has no heading above it; write decimals with a point/],
  ['p,q\n1,2\nNA,3\n', /^3:1: this row has no value for parameters.p/],
  ['p,q\n1,"2\n', /^2:1: a quotation mark/],
  ['1,2\n3,4\n', /no column is headed by a path/],
  ['name,notes\nfew,1\n', /no column is headed by a path/],
  ['name,p\na,1\nb,2\nTotal,3\n', /^4:1: this row looks like a total/],
  ['p,q\n', /has no points/],
  ['p,weight\n1,a\n', /the heading "weight" is not a path/],
  ['p,parameters.p\n1,2\n', /varied twice/],
  ['p,seed\n1,2\n', /seed cannot be varied/],
  ['species.A.speed\n1\n-1\n', /^3:1: speed must be at least 0/],
])('the table %j is refused', (table, message) => {
  expect(refusal(() => pointsOf('design: {table: points.csv}', table))).toMatch(message);
});

test('a table may stand in the plan, and each row meets every combination of vary', () => {
  const plan = 'design:\n  table: |\n    p,q\n    1,2\n    1,3\nvary: {tank.edges: [wrap, bounce]}';
  expect(pointsOf(plan).join(' ')).toBe('1,2,wrap 1,2,bounce 1,3,wrap 1,3,bounce');
  expect(refusal(() => pointsOf(plan.replace('1,3', '1,')))).toMatch(/^5:1: this row has no value/);
});

test.each([
  ['runs to its end', 99, { final: 100, mean: (16 + 25 + 36 + 49 + 64 + 81 + 100) / 7, rate: 14 }],
  ['stops after it', 6, { final: 36, mean: (16 + 25 + 5 * 36) / 7, rate: 20 / 6 }],
  ['stops within it', 2, { final: 4, mean: 4, rate: 0 }],
])('burnIn, in a run that %s', async (_, end, outcome) => {
  const scenario = `species: {A: {population: 2, lifeSpan: 6}, B: {population: 1, eats: []}}\nresolver: ghost\nmeasures: {square: tick^2}\nstop: tick >= ${end}`;
  const [{ measures, outcomes }] = (await sweep(scenario, 'ticks: 10\nburnIn: 4\nreplicates: 1')).results;
  expect(measures).toEqual([outcome]);
  expect(outcomes[0]).toEqual(end < 6 ? { final: 2, mean: 2, extinct: null } : { final: 0, mean: 4 / 7, extinct: 6 });
});

test('a tank that empties within the burn-in has counts of 0, and its measures of nobody are empty', async () => {
  const scenario = 'species: {A: {population: 2, lifeSpan: 2}}\nmeasures: {old: "mean(A, age)"}';
  const [result] = (await sweep(scenario, 'ticks: 10\nburnIn: 4\nreplicates: 1')).results;
  expect(result).toMatchObject({
    outcomes: [{ final: 0, mean: 0, extinct: 2 }],
    measures: [{ final: null, mean: null, rate: null }],
  });
});

test('a forecast shares the runs among the cores', () => {
  expect(describeForecast({ ticks: 3000 }, 1536, 2, { perRun: 1500, mayEndSooner: false })).toBe(
    '1,536 runs of 3,000 ticks: about 20 minutes on 2 cores.',
  );
});
