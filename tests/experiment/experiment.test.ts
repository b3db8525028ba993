import { expect, test } from 'vitest';
import { runCount } from '../../src/experiment/design.ts';
import { Experiment } from '../../src/experiment/experiment.ts';
import { Mean, Share } from '../../src/experiment/intervals.ts';
import { marginals, shownAxis } from '../../src/experiment/report/marginals.ts';
import { refusal } from '../helpers.ts';

const scenario = {
  file: 'tank',
  text: 'species: {A: {population: 6, lifeSpan: 4}, B: {population: 30, strength: 2, lifeSpan: 9, mixedStart: true}}',
};
const experimentOf = (rest) => new Experiment({ scenario, plan: { file: 'plan', text: `scenario: tank\n${rest}` } });

function axesOf(vary) {
  const experiment = experimentOf(`vary:\n  ${vary}`);
  experiment.refuseAmbiguity();
  return experiment.design().axes;
}
const levelsOf = (vary) => axesOf(vary)[0].levels;

async function resultsOf(rest) {
  const experiment = experimentOf(rest);
  const design = experiment.design();
  return {
    design,
    results: await Promise.all(Array.from({ length: runCount(design) }, (_, run) => experiment.run(design, run))),
  };
}

test.each([
  ['species.A.speed: {from: 0.2, to: 0.3, step: 0.025}', [0.2, 0.225, 0.25, 0.275, 0.3]],
  ['species.A.speed: {From: "0.3", to: 0, step: -0.1}', [0.3, 0.2, 0.1, 0]],
  ['species.a.attention_span: [95%, "50", 1_0]', [95, 50, 10]],
  ['species.A.colour: [#ff8800, 008800]', ['#ff8800', '#008800']],
  ['species.A.speed: [1,5,2,0]', [1, 5, 2, 0]],
  ['species.A.speed: [0.5,1, 2]', [0.5, 1, 2]],
  ['species.A.speed: [1,2,3,\n    4,5,6]', [1, 2, 3, 4, 5, 6]],
  ['species.A.speed:\n  - 1,5\n  - 2', [1.5, 2]],
  ['resolver: {use: forage, catch: 0.5}', ['{use: forage, catch: 0.5}']],
  ['tank.edges: Wrap', ['wrap']],
  ['resolver: [Ghost, {use: forage, catch: 0.5}]', ['ghost', '{use: forage, catch: 0.5}']],
])('%s', (vary, levels) => {
  expect(levelsOf(vary)).toEqual(levels);
});

test.each([
  ['species.A.speed: {from: 1, to: 2, step: 0}', /^3:43: a step of 0/],
  ['species.A.speed: {from: 2, to: 1}', /leads away from 1/],
  ['species.A.speed: {from: 0, to: 1, step: 1e-9}', /limit of 1,000,000 values/],
  ['species.A.speed: {from: 0, to: 1, step: 0,5}', /a comma ends the value of step; write 0.5/],
  ['species.A.speed: [1, 2, -1]', /^3:27: speed must be at least 0/],
  ['species.A.speed: [1, 1.0]', /has this value twice/],
  ['species.A.speed: [1,5, 2,0]', /^3:21: .*"1,5", which could be read two ways; write 1.5 for one value, or \[1, 5\]/],
  ['species.A.speed: [1, 2,5]', /^3:24: .*"2,5", which could be read two ways/],
  ['species.A.speed: 1,2', /^3:20: .*write 1.2 for one value, or \[1, 2\]/],
  ['species.A.speed: 1, 2, 3', /^3:20: .*needs its values in brackets/],
  ['species.A.speed: [0,05]', /write 0.05 for one value/],
  ['species.A.population: [1,000]', /write 1.000 or 1000 for one value/],
  ['{species.A.speed: 1,2}', /^3:23: inside braces a comma ends a value/],
  ['species:\n    A:\n      sped: [1, 2]', /^5:.*did you mean "speed"/],
  ['species:\n    A:\n    speed: [1, 2]', /^4:.*species.A has no values/],
  ['species.A.speed: [1]\n  species: {A: {speed: [2]}}', /^4:17: species.A.speed is varied twice/],
  ['species.A.speed: []', /has no values/],
  ['species.C.speed: [1]', /no species "C"/],
  ['seed: [1, 2]', /seed cannot be varied/],
  ['tank.width: {from: 100, to: 1099}\nreplicates: 20000', /10,000,000 runs/],
])('%s is refused', (vary, message) => {
  expect(refusal(() => levelsOf(vary))).toMatch(message);
});

test.each([
  [
    'species:\n    A:\n      speed: [1, 2]\n      radius: {from: 3, to: 4}\n    B: {speed: 3}',
    'species.A.speed: [1, 2]\n  species.A.radius: [3, 4]\n  species.B.speed: [3]',
  ],
  ['resolver: {use: forage, catch: [0.2, 0.4]}', 'resolver.use: forage\n  resolver.catch: [0.2, 0.4]'],
  ['tank: {edges: [wrap, bounce]}', 'tank.edges: [wrap, bounce]'],
])('nested paths are dotted ones: %s', (nested, dotted) => {
  expect(axesOf(nested)).toEqual(axesOf(dotted));
});

test('a long axis is shown as the means of stretches of neighbours', async () => {
  const { design, results } = await resultsOf(
    'ticks: 0\nreplicates: 2\nvary: {species.A.population: [9, 1, 20, 2, 6, 10]}',
  );
  const [summaries] = marginals(design, (run) => results[run], [[shownAxis(design, 0, 2)]]);
  expect(summaries.map(({ levels, runs, species }) => [...levels, runs, species[0].final.value])).toEqual([
    [2, 6, 3],
    [10, 6, 13],
  ]);
});

test('adding a value, or more replicates, changes no other result', async () => {
  const outcomes = async (rest) => (await resultsOf(`ticks: 5\n${rest}`)).results.map((result) => result.outcomes);
  const few = await outcomes('replicates: 3\nvary: {species.B.radius: [30]}');
  expect((await outcomes('replicates: 4\nvary: {species.B.radius: [9, 30]}')).slice(4, 7)).toEqual(few);
  expect(few[0]).not.toEqual(few[1]);
});

test('a tank that empties counts as empty for the rest of the plan', async () => {
  const [{ ticks, outcomes }] = (await resultsOf('ticks: 23\nreplicates: 1\nvary: {species.B.population: [0]}'))
    .results;
  expect([ticks, outcomes[0]]).toEqual([4, { final: 0, mean: 1, extinct: 4 }]);
});

function estimate(Kind, values) {
  const running = new Kind();
  for (const value of values) running.add(value);
  return running.estimate();
}

test("intervals match published values: Student's sleep data, and Newcombe's shares", () => {
  const { value, low, high } = estimate(Mean, [1.2, 2.4, 1.3, 1.3, 0, 1, 1.8, 0.8, 4.6, 1.4]);
  expect([value, low, high].map((number) => number.toFixed(6))).toEqual(['1.580000', '0.700114', '2.459886']);
  // 1 ± 4.303, by the table of t for two degrees of freedom.
  expect(estimate(Mean, [0, 0, 3])).toEqual({ value: 1, low: 0, high: expect.closeTo(5.303, 3) });
  expect(estimate(Mean, [3])).toEqual({ value: 3 });
  for (const [hits, runs, ...bounds] of [
    [81, 263, '0.2553', '0.3662'],
    [0, 20, '0.0000', '0.1611'],
    [1, 29, '0.0061', '0.1718'],
  ]) {
    const share = estimate(
      Share,
      Array.from({ length: runs }, (_, run) => Number(run < hits)),
    );
    expect([share.low.toFixed(4), share.high.toFixed(4)]).toEqual(bounds);
  }
});

test('averaging over a value that makes no difference does not narrow an interval', async () => {
  const summaries = await Promise.all(
    ['[red]', '[red, green, blue]'].map(async (colors) => {
      const { design, results } = await resultsOf(
        `ticks: 5\nvary: {species.B.radius: [30], species.A.color: ${colors}}`,
      );
      return marginals(design, (run) => results[run], [[shownAxis(design, 0, 9)]])[0][0].species;
    }),
  );
  expect(summaries[1]).toEqual(summaries[0]);
  expect(summaries[0][1].final.high).toBeGreaterThan(summaries[0][1].final.low);
});
