import { expect, test } from 'vitest';
import { seedOf } from '../../src/experiment/design.ts';
import { firstRunCommand } from '../../src/experiment/report/repeat-section.ts';
import { refusal } from '../helpers.ts';
import { experimentOf } from './helpers.ts';

const POND = 'parameters: {effort: {value: 0, step: 0.005}, room: 3}\nspecies: {A: {}}';

function designOf(plan, table?) {
  const experiment = experimentOf(POND, plan, table);
  experiment.refuseAmbiguity();
  return experiment.design();
}

test.each([
  ['parameters.effort: {from: 0, to: 0.015}', 'parameters.effort', [0, 0.005, 0.01, 0.015]],
  ['Effort: {from: 0.01, to: 0}', 'parameters.effort', [0.01, 0.005, 0]],
  ['room: {from: 1, to: 3}', 'parameters.room', [1, 2, 3]],
  ['effort: [0 0.005 0.015]', 'parameters.effort', [0, 0.005, 0.015]],
  ['room: 1 2', 'parameters.room', [1, 2]],
  ['room: [1 000]', 'parameters.room', [1000]],
  ['room: [1 500, 2 500]', 'parameters.room', [1500, 2500]],
])('%s', (vary, path, levels) => {
  expect(designOf(`vary:\n  ${vary}`).axes).toEqual([{ path, levels }]);
});

test.each([
  ['vary: {room: {from: 0, to: 0.5}}', /needs a step; add one, such as "step: 0.125"/],
  ['vary: {species.A.speed: {from: 1, to: 2.5}}', /needs a step/],
  ['vary: {effort: {from: 0, to: 0.012}}', /needs a step/],
  ['vary: {room: [100 200 300]}', /two ways; write \[100, 200, 300\]/],
  ['vary: {effort: {min: 0, max: 1}}', /written with from and to/],
  ['vary: {efort: [0, 1]}', /did you mean "effort"/],
  ['vary: {effort: [0, 1], parameters.effort: [2]}', /varied twice/],
  ['design: morris\nsamples: 4', /samples goes inside design/],
  ['vary: {species.B.speed: [1, 2, 3]}', /^[^\n]*no species "B"[^\n]*$/],
])('%j is refused', (plan, message) => {
  expect(refusal(() => designOf(plan))).toMatch(message);
});

test('a sweep that began with a range short of its end still has its values', () => {
  expect(experimentOf(POND, 'vary: {species.A.speed: {from: 1, to: 2.5}}').design().axes[0].levels).toEqual([1, 2]);
});

test.each([
  ['efort,room\n0,1', 'effort'],
  ['efort\n0', 'effort'],
  ['room,specis.A.speed\n0,1', 'species.A.speed'],
])('the heading in %j gets the nearest name', (table, name) => {
  expect(refusal(() => designOf('design: points.csv', table))).toContain(`did you mean "${name}"?`);
});

test("one run's command has the plan's ticks, and keeps users' text from the shell", () => {
  const design = designOf('ticks: 7\nvary: {room: [4, 5]}');
  expect(firstRunCommand(design, "Al's $pond.yaml")).toBe(
    `phish run 'Al'\\''s $pond.yaml' --seed ${seedOf(design, 0)} --ticks 7 --set parameters.room=4`,
  );
});
