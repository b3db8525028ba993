import { expect, test } from 'vitest';
import { runCount } from '../../src/experiment/design.ts';
import { Experiment } from '../../src/experiment/experiment.ts';
import { Mean, Share } from '../../src/experiment/intervals.ts';
import { marginal } from '../../src/experiment/summary.ts';
import { refusal } from '../helpers.ts';

const scenario = {
  file: 'tank',
  text: 'species: {A: {population: 6, lifeSpan: 4}, B: {population: 30, strength: 2, lifeSpan: 9, mixedStart: true}}',
};
const experimentOf = (rest) => new Experiment({ scenario, plan: { file: 'plan', text: `scenario: tank\n${rest}` } });
const levelsOf = (vary) => experimentOf(`vary:\n  ${vary}`).design().axes[0].levels;

function resultsOf(rest) {
  const experiment = experimentOf(rest);
  const design = experiment.design();
  return { design, results: Array.from({ length: runCount(design) }, (_, run) => experiment.run(design, run)) };
}

test.each([
  ['species.A.speed: {from: 0.2, to: 0.3, step: 0.025}', [0.2, 0.225, 0.25, 0.275, 0.3]],
  ['species.A.speed: {From: "0.3", to: 0, step: -0.1}', [0.3, 0.2, 0.1, 0]],
  ['species.a.attention_span: [95%, "50", 1_0]', [95, 50, 10]],
  ['species.A.colour: [#ff8800, 008800]', ['#ff8800', '#008800']],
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
  ['species.A.speed: []', /has no values/],
  ['species.C.speed: [1]', /no species "C"/],
  ['seed: [1, 2]', /seed cannot be varied/],
  ['tank.width: {from: 100, to: 1099}\nreplicates: 20000', /10,000,000 runs/],
])('%s is refused', (vary, message) => {
  expect(refusal(() => levelsOf(vary))).toMatch(message);
});

test('adding a value, or more replicates, changes no other result', () => {
  const outcomes = (rest) => resultsOf(`ticks: 5\n${rest}`).results.map((result) => result.outcomes);
  const few = outcomes('replicates: 3\nvary: {species.B.radius: [30]}');
  expect(outcomes('replicates: 4\nvary: {species.B.radius: [9, 30]}').slice(4, 7)).toEqual(few);
  expect(few[0]).not.toEqual(few[1]);
});

test('a tank that empties counts as empty for the rest of the plan', () => {
  const [{ ticks, outcomes }] = resultsOf('ticks: 23\nreplicates: 1\nvary: {species.B.population: [0]}').results;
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

test('averaging over a value that makes no difference does not narrow an interval', () => {
  const summaries = ['[red]', '[red, green, blue]'].map((colors) => {
    const { design, results } = resultsOf(`ticks: 5\nvary: {species.B.radius: [30], species.A.color: ${colors}}`);
    return marginal(design, results, [0])[0].species;
  });
  expect(summaries[1]).toEqual(summaries[0]);
  expect(summaries[0][1].final.high).toBeGreaterThan(summaries[0][1].final.low);
});
