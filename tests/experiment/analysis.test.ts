import { expect, test } from 'vitest';
import { analyse } from '../../src/experiment/analysis/analysis.ts';
import { answerOf, answerText } from '../../src/experiment/analysis/answer.ts';
import { clearOf, likelyOf } from '../../src/experiment/analysis/effects.ts';
import { analysisTables } from '../../src/experiment/analysis/tables.ts';
import { runsTable, summaryTable } from '../../src/experiment/tables.ts';
import { rowsOf } from '../cli/phish.ts';
import { analyseModel, sweep } from './helpers.ts';

const tableOf = ({ design, analysis, resultOf }, name) =>
  rowsOf([...new Map(analysisTables(design, analysis, resultOf)).get(name)()].join(''));
const clearPaths = ({ clear }) => [...new Set([...clear].map(({ factor }) => factor.path))].sort();
const near = (value, within) => expect.toSatisfy((found) => Math.abs(found - value) <= within, `${value} ± ${within}`);

test("Ishigami's indices come out as published", async () => {
  const range = '{from: -3.14159265359, to: 3.14159265359}';
  const swept = await sweep(
    'parameters: {p: 0, q: 0, r: 0}\nspecies: {A: {}}\nmeasures: {f: sin(p) + 7 * sin(q)^2 + 0.1 * r^4 * sin(p)}',
    `ticks: 0\nreplicates: 1\ndesign: {method: sobol, samples: 1024}\nvary: {parameters: {p: ${range}, q: ${range}, r: ${range}}}`,
  );
  const rows = tableOf(swept, 'sensitivity.csv').filter(({ outcome }) => outcome === 'final.f');
  const published = [0.314, 0.558, 0.442, 0.442, 0, 0.244];
  expect(rows.map(({ index }) => index).join()).toBe('first,total,first,total,first,total');
  expect(rows.map(({ value }) => Number(value))).toEqual(published.map((value) => near(value, 0.05)));
  expect(
    rows.filter(({ low, high }, nth) => low > published[nth] || high < published[nth] || high - low > 0.25),
  ).toEqual([]);
});

test("Morris's effects are a plane's slopes, and a product gives them a spread", () => {
  const { effects } = analyseModel({ method: 'morris', samples: 200, factors: 4 }, ([a, b, c]) => [-5 * a + 3 * b * c]);
  const [a, b, , d] = effects.map(({ indices: { muStar, sigma } }) => [muStar.value, sigma.value]);
  expect([a, d]).toEqual([
    [near(5, 1e-9), near(0, 1e-6)],
    [0, 0],
  ]);
  // The slope along b is 3c, and c is 0, 1/3, 2/3 or 1.
  expect(b).toEqual([near(1.5, 0.2), near(Math.sqrt(1.25), 0.1)]);
});

test.each([2, 3])('with %i replicates, the floor is what theory gives to a factor that does nothing', (replicates) => {
  const inert = (method) =>
    analyseModel({ method, samples: 2000, factors: 2, replicates }, ([x], noise) => [3 * x + noise()]).effects[1];
  const [sobol, morris] = [inert('sobol'), inert('morris')];
  const share = 1 / replicates / (0.75 + 1 / replicates);
  expect([sobol.floor, sobol.indices.total.value]).toEqual([near(share, 0.03), near(share, 0.03)]);
  const size = 1.5 * Math.sqrt(4 / Math.PI / replicates);
  expect([morris.floor, morris.indices.muStar.value]).toEqual([near(size, 0.06), near(size, 0.06)]);
});

test.each([
  ['sobol', 64],
  ['morris', 20],
  ['latin', 100],
])(
  'in a noisy tank, %s finds the strong factor and not the one that only reshuffles chance',
  async (method, samples) => {
    // The inert factor scrambles the noise, as any change does in a chaotic run, and leaves its spread alone.
    const { analysis } = await sweep(
      'parameters: {strong: 0, inert: 0}\nspecies: {A: {population: 1}}\nmeasures: {z: "10 * strong + 4 * mod(1000 * (1 + inert) * mean(A, x), 1)"}',
      `ticks: 0\ndesign: {method: ${method}, samples: ${samples}}\nvary: {parameters: {inert: {from: 0, to: 1}, strong: {from: 0, to: 1}}}`,
    );
    const { lead, details } = answerOf(analysis);
    expect(lead).toEqual([
      'Of the 2 values that were varied, 1 made a clear difference: strong.',
      expect.stringMatching(/^No effect of inert could be told from chance/),
    ]);
    const [, to, change] = /^from 0 to ([\d.]+) raises it by about ([\d.]+)/.exec(details[0].statements[0].words);
    expect(Number(change)).toEqual(near(10 * Number(to), 1));
  },
);

test.each([
  ['sobol', 32, 2],
  ['sobol', 32, 1],
  ['morris', 12, 2],
  ['latin', 60, 2],
])('among many outcomes of pure noise, %s (%i × %i) seldom finds anything', (method, samples, replicates) => {
  const alarms = Array.from({ length: 20 }, (_, seed) =>
    analyseModel({ method, samples, factors: 5, replicates, seed }, ([x], noise) => [
      noise(),
      Number(noise() > 0),
      Number(noise() > 1.8),
      noise() * Math.exp(3 * x),
    ]),
  ).filter(({ clear }) => clear.size > 0);
  // At one in twenty, more than 4 would come once in 400 tries. Uncorrected, about 13 would.
  expect(alarms.length).toBeLessThanOrEqual(4);
});

test('a factor that acts only jointly is found, and has no direction', () => {
  const analysis = analyseModel({ method: 'sobol', samples: 128, factors: 3 }, ([a, b], noise) => [
    20 * (a - 0.5) * (b - 0.5) + noise(),
  ]);
  expect(clearPaths(analysis)).toEqual(['x0', 'x1']);
  expect(answerText(answerOf(analysis))).toMatch(
    /x0 moves it by about [\d.]+ beyond chance between two values picked at random, in no one direction/,
  );
});

test('a Latin hypercube gives a wavy effect its share', () => {
  const { effects } = analyseModel({ method: 'latin', samples: 500, factors: 2 }, ([a, b]) => [
    Math.cos(4 * Math.PI * a) + b,
  ]);
  // A cosine's variance is 1/2, and a uniform's 1/12.
  expect(effects).toMatchObject([
    { share: near(6 / 7, 0.05), swing: near(2, 0.2) },
    { share: near(1 / 7, 0.03), change: near(1, 0.05) },
  ]);
});

test('a sample with an empty cell is left out, and the answer says so', () => {
  const analysis = analyseModel({ method: 'sobol', samples: 64, factors: 2 }, ([a, b]) => [b < 0.25 ? null : a]);
  expect(analysis.effects.map(({ samples }) => samples)).toEqual([near(36, 2), near(36, 2)]);
  expect(clearPaths(analysis)).toEqual(['x0']);
  expect(answerText(answerOf(analysis))).toMatch(/Empty cells are left out.*y0 \(at the end\) in 384 runs/);
});

test("Holm's method steps down until one fails", () => {
  expect([...clearOf([{ p: 0.04 }, { p: 0.01 }, {}, { p: 0.03 }, { p: 0.016 }])]).toEqual([{ p: 0.01 }, { p: 0.016 }]);
});

test("Benjamini and Hochberg's steps up, past one that fails", () => {
  expect([...likelyOf([{ p: 0.2 }, { p: 0.03 }, { p: 0.035 }, { p: 0.01 }])]).toEqual([
    { p: 0.01 },
    { p: 0.03 },
    { p: 0.035 },
  ]);
});

const SHIFTED =
  'parameters: {p: 0, q: 0}\nspecies: {A: {population: 1}}\nmeasures: {z: "mean(A, x) * (1 + p / 100) + q"}';

test('differences are paired by replicate, and so find what the spread between seeds would hide', async () => {
  const swept = await sweep(SHIFTED, 'ticks: 0\nreplicates: 10\nvary: {parameters.p: [0, 1, 2], parameters.q: [5, 3]}');
  const rows = tableOf(swept, 'differences.csv').filter(({ outcome }) => outcome === 'final.z');
  const places = swept.results.slice(0, 10).map(({ measures }) => measures[0].final - 5);
  const mean = places.reduce((sum, x) => sum + x) / 10;
  // 2.262157 is Student's t for nine degrees of freedom.
  const margin = 2.262157 * Math.sqrt(places.reduce((sum, x) => sum + (x - mean) ** 2, 0) / 90);
  const interval = (scale) => [mean, mean - margin, mean + margin].map((value) => near(value * scale, 1e-5));
  expect(
    rows.map((row) => [row.path, row.level, row.baseline, ...[row.difference, row.low, row.high].map(Number)]),
  ).toEqual([
    ['parameters.p', '1', '0', ...interval(0.01)],
    ['parameters.p', '2', '0', ...interval(0.02)],
    ['parameters.q', '3', '5', ...Array(3).fill(near(-2, 1e-9))],
  ]);
  expect(answerText(answerOf(swept.analysis))).toContain('q at 3, against 5, lowers it by 2.');
});

test('in a table, a column that only goes along with another is given no credit', async () => {
  const rows = Array.from({ length: 40 }, (_, nth) => `${nth},${nth + ((nth * 7) % 10)}`);
  const { analysis } = await sweep(
    'parameters: {p: 0, q: 0}\nspecies: {A: {}}\nmeasures: {z: 2 * p}',
    'ticks: 0\nreplicates: 1\ndesign: {table: points.csv}',
    `p,q\n${rows.join('\n')}`,
  );
  expect(clearPaths(analysis)).toEqual(['parameters.p']);
  expect(answerText(answerOf(analysis))).toContain('p from 0 to 39 raises it by about 78');
});

const wordsFor = (method, model) =>
  answerOf(analyseModel({ method, samples: 200, factors: 2 }, ([x, y]) => [model(x) + y / 100])).details[0]
    .statements[0].words;

test("Morris's sentences give the changes over the stretches that it stepped", () => {
  // 9x(1 - x) is 0, 2, 2 and 0 at the four levels, and 27x³ is 0, 1, 8 and 27.
  expect(wordsFor('morris', (x) => 9 * x * (1 - x))).toBe(
    'from 0 to 0.667 raises it by about 2, and from 0.333 to 1 lowers it by about 2: it rises, then falls.',
  );
  expect(wordsFor('morris', (x) => 27 * x ** 3)).toMatch(/0.667 raises it by about 8, .* 1 raises it by about 26\.$/);
});

test.each(['latin', 'sobol'])("%s gives a curve's own change from end to end, and calls a hump one", (method) => {
  // A straight line through this curve rises by only 7.1.
  const [, change] = /^from 0 to 1 raises it by about ([\d.]+)/.exec(wordsFor(method, (x) => 10 * x ** 5));
  expect(Number(change)).toEqual(near(10, 0.6));
  const hump = /rises, then falls; highest near (\S+), where it is about (\S+) more than at 0 and about (\S+) more/;
  const [, ...numbers] = hump.exec(wordsFor(method, (x) => -16 * (x - 0.25) ** 2));
  expect(numbers.map(Number)).toEqual([near(0.25, 0.07), near(1, 0.15), near(9, 0.3)]);
});

const answerTo = async (measure, plan, table?) => {
  const scenario = `parameters: {p: 0, q: 0}\nspecies: {A: {population: 1}}\nmeasures: {z: "${measure}"}`;
  return answerText(answerOf((await sweep(scenario, `ticks: 0\n${plan}`, table)).analysis));
};

test('a dip among levels is called one, and what never changes is given', async () => {
  const answer = await answerTo('(p - 1)^2', 'vary: {parameters.p: [3, 0, 1, 2]}');
  expect(answer).toContain(
    'p from 0 to 3: it falls, then rises; lowest near 1, where it is about 1 less than at 0 and about 4 less than at 3.',
  );
  expect(answer).toMatch(/The same in every run: A \(final count\) is 1, .*extinction\) is 0%/);
});

test('a huge effect in two replicates is called likely, and not absent', async () => {
  const answer = await answerTo('p * (1000 + mean(A, x))', 'replicates: 2\nvary: {parameters.p: [0, 1]}');
  expect(answer).toMatch(
    /^With 2 replicates, the runs are too few to be sure, but changing p is likely to matter.\n\n/,
  );
  expect(answer).toMatch(/p at 1, against 0, raises it by 1,\d{3} .*Likely, but not sure/);
});

test.each([
  ['a column of names', 'p,Name,q\n1,calm,2\n3,=wild,5'],
  ["R's row names", '"","p","q"\n"calm",1,2\n"=wild",3,5'],
])("a table's rows go by %s, in the answer and in the results", async (_, table) => {
  const scenario = 'parameters: {p: 0, q: 0}\nspecies: {A: {}}\nmeasures: {y: p + q}';
  const plan = 'ticks: 0\nreplicates: 2\ndesign: {table: points.csv}';
  expect(answerText(answerOf((await sweep(scenario, plan, table)).analysis))).toContain(
    'at =wild, against calm, raises it by 5',
  );
  const { design, results } = await sweep(scenario, `${plan}\nvary: {species.A.speed: [1, 2]}`, table);
  const namesIn = (lines) =>
    rowsOf([...lines(design, results)].join('')).map((row) => `${row.name} ${row['parameters.p']}`);
  expect(namesIn(summaryTable)).toEqual(['calm 1', 'calm 1', "'=wild 3", "'=wild 3"]);
  expect(namesIn(runsTable)).toEqual(namesIn(summaryTable).flatMap((name) => [name, name]));
});

test('an outcome that only some seeds give is not taken to be free of chance', () => {
  const axes = [{ path: 'p', levels: [1, 2] }];
  const design = { name: '', axes, species: [], measures: ['y'], ticks: 1, replicates: 3, seed: 1, every: 0 };
  const finals = [0, null, 5, 9, null, -3];
  const resultOf = (run) => ({
    run,
    ticks: 1,
    outcomes: [],
    measures: [{ final: finals[run], mean: null, rate: null }],
  });
  const { effects, clear } = analyse(design, resultOf);
  // The differences are 9 and -8, so t is 1/17 with one degree of freedom.
  expect(effects.map(({ p }) => p)).toEqual([near(1 - (2 / Math.PI) * Math.atan(1 / 17), 1e-6)]);
  expect(clear.size).toBe(0);
});

test("a table's rows go by their values", async () => {
  expect(await answerTo('p + q', 'design: {table: points.csv}', 'p,q\n1,2\n3,5')).toContain(
    '(p, q) at (3, 5), against (1, 2), raises it by 5.',
  );
});
