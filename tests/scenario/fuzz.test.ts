import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import {
  BUNDLED,
  createSimulator,
  InputError,
  loadRun,
  RunError,
  readScenario,
  replayTo,
  saveRun,
  toYaml,
} from 'phish-tank';
import { expect, test } from 'vitest';
import { Experiment } from '../../src/experiment/experiment.ts';
import { linkTo, readLink } from '../../src/storage/link.ts';
import { alter } from '../links.ts';

const SCRAPS = [
  '',
  ' ',
  '\n',
  '\r',
  '\t',
  ':',
  ': ',
  ',',
  '-',
  '- ',
  '#',
  '"',
  '{',
  '}',
  '[',
  ']',
  '(',
  ')',
  '*fish',
  '&a ',
  '<<: ',
  '? ',
  '|',
  '!!set ',
  'null',
  '0',
  '-1',
  '1e9',
  '0.5',
  'A',
  '.',
  '%',
  'É',
  '\ufeff',
  '__proto__',
];

/** A text with a few stretches replaced by scraps of syntax. */
function damaged(texts) {
  const slip = fc.record({ where: fc.nat(), length: fc.nat(8), scrap: fc.constantFrom(...SCRAPS) });
  return fc.tuple(fc.constantFrom(...texts), fc.array(slip, { minLength: 1, maxLength: 3 })).map(([text, slips]) =>
    slips.reduce((result, { where, length, scrap }) => {
      const at = Math.imul(where, 0x9e3779b1) >>> 0;
      return result.slice(0, at % result.length) + scrap + result.slice((at % result.length) + length);
    }, text),
  );
}

/** The only outcomes allowed are success and a refusal in words. */
function validOrRefused(inputs, use) {
  const holds = (input) => {
    try {
      use(input);
    } catch (error) {
      if (!(error instanceof InputError || error instanceof RunError)) throw error;
      expect(error.message).not.toMatch(/\bundefined\b|\[object/);
    }
  };
  fc.assert(fc.property(inputs, holds), { numRuns: fc.readConfigureGlobal().numRuns ?? 250 });
}

function open(text) {
  const scenario = readScenario(text);
  expect(readScenario(toYaml(scenario))).toEqual(scenario);
  const simulator = createSimulator(scenario, { maxAnimals: 400 });
  simulator.run(2);
  expect(JSON.stringify(simulator.animals)).not.toContain(':null');
}

const bare = (text) => text.replace(/(^|\s)# .*|^description.*/gm, '').replace(/(population: \d)\d+/g, '$1');
const fixture = (name) => readFileSync(`tests/fixtures/${name}`, 'utf8');

test('YAML', () => validOrRefused(damaged([...BUNDLED.values()].map(bare)), open));
test('zones', () => validOrRefused(damaged([bare(fixture('zones.yaml'))]), open));
test('.phi files', () => validOrRefused(damaged([fixture('classic.phi')]), open));
test('boards', () => validOrRefused(damaged([fixture('board.txt')]), open));
test('.dat files', () =>
  validOrRefused(
    damaged(['bounded 4 5\nFish 1 2 North\nSlowFish 0 0 90\n', 'unbounded\nDarterFish -1 2 West\n']),
    open,
  ));
test('any text', () => validOrRefused(fc.string({ unit: 'binary' }), open));

test('plans', () => {
  const plan =
    'scenario: x\nticks: 5\nreplicates: 2\nvary:\n  resolver: [ghost, {use: forage}]\n  species.A.speed: {from: 1, to: 2, step: 0.5}\n';
  validOrRefused(damaged([plan]), (text) =>
    new Experiment({ plan: { file: 'plan', text }, scenario: { file: 'x', text: 'species: {A: {}}' } }).design(),
  );
});

const original = createSimulator('bounce');
original.run(3);
original.place({ species: 'Ball' });

test('saves', () => {
  validOrRefused(damaged([Buffer.from(saveRun(original)).toString('latin1')]), (text) =>
    expect(loadRun(Buffer.from(text, 'latin1')).hash()).toBe(original.hash()),
  );
});

test('links, damaged outside or inside', () => {
  const whole = linkTo(original);
  const replay = (link) => {
    const { origin, history, tick } = readLink(link);
    const simulator = createSimulator(origin);
    replayTo(simulator, history, Math.min(tick, 5));
    return simulator.hash();
  };
  validOrRefused(damaged([whole]), (link) => expect(replay(link)).toBe(original.hash()));
  const change = fc.record({
    tick: fc.nat(3),
    type: fc.constantFrom('revise', 'resolver', 'place', 'stock', 'remove', 'clear', 'eval'),
    ...Object.fromEntries(
      ['species', 'resolver', 'animal', 'count', 'id'].map((key) => [
        key,
        fc.oneof(fc.nat(3), fc.constantFrom('Ball', null, [], {}, { use: 'x' })),
      ]),
    ),
  });
  validOrRefused(fc.array(change, { maxLength: 2 }), (history) => replay(alter(whole, { history })));
});
