import { readFileSync } from 'node:fs';
import { InputError, LIMITS, readScenario } from 'phish-tank';
import { expect, onTestFinished, test, vi } from 'vitest';
import { NUMBER_FUNCTIONS } from '../../src/formula/functions.ts';
import { TANK_FUNCTIONS } from '../../src/model/formulas/tank-functions.ts';
import { ANIMAL_VALUES, PATCH_VALUES, TANK_VALUES } from '../../src/model/formulas/words.ts';
import { hashAfter } from '../helpers.ts';
import { measured, refusalOf, tankOf } from './helpers.ts';

test.each([
  ['1 + 2 * 3 - 4 / 8', 6.5],
  ['-2^2', -4],
  ['2^3^2', 512],
  ['2^-1 * 6', 3],
  ['8 / 4 / 2 - 1 - 1', -1],
  ['= 1e2 + .5 + 1_000', 1100.5],
  ['(1 = 1) + (1 == 2) + (1 != 2) + (1 <> 1) + (2 ≥ 2) + (3 <= 2)', 3],
  ['not 1 > 2 and 3', 1],
  ['1 or 1 and 0', 1],
  ['TRUE + False + If(0, 1, 5)', 6],
  ['6 × 2 ÷ 3 − 1', 3],
  ['min(3, 1, 2) + max(3, 9) + clamp(7, 0, 5) + clamp(-7, 0, 5)', 15],
  ['round(2.5) * 10 + round(-2.5)', 27],
  ['floor(-1.5) + abs(-4) + sqrt(9)', 5],
  ['mod(-1, 3) * 10 + mod(1, -3)', 18],
  ['ln(1) + exp(0) + sin(pi / 2) + cos(PI())', 1],
  ['1 / (1 + exp(1000))', 0],
  ['if(1, 2, 0 / 0) + (0 and sqrt(-1)) + (ln(-1) or 1)', 3],
  ['width + height + tick', 700],
  ['1 / 0', null],
  ['0 / 0 > 1', null],
  ['if(sqrt(-1), 1, 2)', null],
])('%s is %s', (formula, value) => {
  expect(measured(formula)).toBe(value);
});

test('names match as fields do, and one with spaces goes in quotation marks', () => {
  const parameters = { birthRate: 2, 'top speed': 10 };
  const formulas = ['BIRTH_RATE', '"top speed" + 1', "2 * 'Top Speed'", 'topSpeed', 'top speed', 'count(fish)'];
  expect(formulas.map((formula) => measured(formula, { parameters }))).toEqual([2, 11, 20, 10, 10, 1]);
  const species = { 'Great White': { population: 3 }, 10: { population: 4 } };
  expect(
    tankOf(species, { measures: { n: 'count("great white") * count(10)' } })
      .measures()
      .get('n'),
  ).toBe(12);
});

test('inside braces or brackets, the commas of a function do not end a formula', () => {
  const block =
    'species:\n  A:\n    population: 9\n    speed: max(uniform(0, 1), 0.2, if (x > 9, 1, 0))\n    radius: 3';
  const flow = 'species: { A: { population: 9, speed: max(uniform(0, 1), 0.2, if (x > 9, 1, 0)), radius: 3 } }';
  expect(readScenario(flow)).toEqual(readScenario(block));
  expect(hashAfter(5, flow)).toBe(hashAfter(5, block));
  expect(readScenario('description: Fish (big, small)\nspecies: { A: {} }').description).toBe('Fish (big, small)');
});

test('a formula may start with a quoted name, and a variable may be yes or no', () => {
  const text = `parameters: { top speed: 2 }\nspecies:\n  A: { speed: "top speed" * 2, variables: { sick: No } }\nstop: 'top speed' > 1`;
  const { species, stop } = readScenario(text);
  expect([species.get('A').speed, species.get('A').variables.get('sick'), stop]).toEqual([
    '"top speed" * 2',
    'false',
    "'top speed' > 1",
  ]);
});

const withSpeed = (formula) =>
  `parameters: { pace: 2 }\nspecies:\n  Great White: { variables: { spots: 1 } }\n  Guppy:\n    speed: ${formula}\nmeasures: { total: 1 }`;

test.each([
  ['2 * pase', 'pase', 'did you mean "pace"'],
  ['1 < x < 3', '<', 'write "1 < x and x < 3"'],
  ['2 * (1 + x', '(', 'is not closed'],
  ['2 * x)', ')', 'closes no bracket'],
  ['2 +', '+', 'a value must follow'],
  ['2x', 'x', 'put an operator such as \\*'],
  ['pace(2)', 'pace', 'put \\* before the bracket'],
  ['x ** 2', '**', 'write \\^'],
  ['x > 1 && y > 1', '&&', 'write "and"'],
  ['AND(x, y)', 'AND', 'between two tests'],
  ['id % 2', '%', 'mod\\(x, n\\)'],
  ['1,5 * x', ',', 'write 1.5'],
  ['2,000 * x', ',', 'write 2000 or 2'],
  ['min(1,500, x)', ',', 'write 1500 or 1.5, or put a space'],
  ['max(x,1,000)', ',', 'one number or two'],
  ['near(Guppy, 1,000)', ',', 'write 1000 or 1,'],
  ['near(Guppy, 2,5)', ',', '2\\.5'],
  ['sum(Guppy, 0,5 * x)', ',', '0\\.5'],
  ['max(x; y)', ';', 'comma'],
  ['if(x > 1, 2)', 'if', 'if\\(test, then, else\\)'],
  ['sqrt(2,5)', 'sqrt', 'too many values'],
  ['random(5)', 'random', 'too many values'],
  ['2 * random', 'random', 'write random\\(\\)'],
  ['log(x)', 'log', 'did you mean "ln"'],
  ['count(Gupy)', 'Gupy', 'did you mean "Guppy"'],
  ['count(Great White)', 'Great', 'in quotation marks'],
  ['1 + Guppy', 'Guppy', 'count\\(Guppy\\)'],
  ['1 + spots', 'spots', 'Guppy has no variable'],
  ['1 + total', 'total', 'is a measure'],
  ['1 + prey.age', 'prey', 'remove it and its dot'],
  ['1e999 * x', '1e999', 'too large'],
  ['constructor.constructor("return 1")()', 'constructor', 'there is no name'],
  ['1 + __proto__', '__proto__', 'there is no name'],
  ['toString()', 'toString', 'there is no function'],
  ['"1 +  nope"', 'nope', 'there is no name'],
  ['>-\n      1 +\n      nope', 'nope', 'there is no name'],
])('%j is refused at %s', (formula, token, mend) => {
  const text = withSpeed(formula);
  let problems = [];
  try {
    readScenario(text);
  } catch (error) {
    problems = error instanceof InputError ? error.problems : [];
  }
  expect(problems).toHaveLength(1);
  const [{ line, column, length, message }] = problems;
  expect(text.split('\n')[line - 1].slice(column - 1, column - 1 + length)).toBe(token);
  expect(message).toMatch(new RegExp(mend));
});

test.each([
  ['species: { A: { population: 2 * tick } }', /1:33: .*only parameters/],
  ['species: { A: { population: uniform(1, 9) } }', /only parameters/],
  ['species: { A: { population: 0 / 0 } }', /population is not a number/],
  ['species: { A: { speed: true } }', /must be a number/],
  ['species: { A: {} }\nmeasures: { old: age }', /say whose, as mean\(A, age\)/],
  ['species: { A: {} }\nmeasures: { a1: a2, a2: 1 }', /only stop and the measures below it/],
  ['species: { A: {} }\nresolver: { use: forage, catch: age }', /eater.age or prey.age/],
  ['species: { A: {} }\nresolver: { use: forage, catch: a.age }', /write "eater." or "prey."/],
  ['species: { A: {} }\nplankton: { regrowth: food }', /belongs to an animal/],
  ['world: grid\nspecies: { A: {} }\nstop: totalPlankton()', /there is no function/],
  [
    'species: { A: { speed: radius, radius: big, variables: { big: speed } } }',
    /speed needs radius, which needs big, which needs speed/,
  ],
  ['species: { A: { speed: speed + 1 } }', /cycle.*set a variable in a rule/],
  ['species: { A: { speed: mean(B, speed) }, B: { speed: mean(A, speed) } }', /speed needs B's speed/],
  ['parameters: { Speed: 1 }\nspecies: { A: {} }', /1:15: "Speed" is already the name of a trait/],
  ['parameters: { k: 1, K: 2 }\nspecies: { A: {} }', /another parameter/],
  ['parameters: { k: 1 }\nspecies: { A: { variables: { k: 0 } } }', /2:30: .*name of a parameter/],
  ['species: { A: { variables: { age: 0 } } }', /built-in value/],
  ['species: { A: {} }\nmeasures: { a: 1 }', /name of a species/],
  ['species: { A: {} }\nmeasures: { tick: 1 }', /built-in value/],
  ['parameters: { k: { value: 9, max: 5 } }\nspecies: { A: {} }', /k must be at most 5/],
  ['parameters: { k: fast }\nspecies: { A: {} }', /k must be a number/],
  ['species: { A: { rules: [{ when: age > 1 }] } }', /does nothing/],
  ['species: { A: { rules: [{ set: { speed: 1 } }] } }', /make the trait a formula of a variable/],
  ['species: { A: { variables: { rank: 0 }, rules: { set: { rnak: 1 } } } }', /1:57: .*did you mean "rank"/],
  ['species: { A: { rules: [{ when: ! age, die: old }] } }', /1:33: .*write "not"/],
  ['species: { A: { rules: [{ when: 0.3, die: old }] } }', /write "chance: 0.3"/],
  ['species: { A: {} }\nstop: 500', /"tick >= 500"/],
  ['species: { A: { variables: { v: 0 }, rules: [{ set: v = v + 1 }] } }', /"set: { v: v \+ 1 }"/],
  ['species: { A: { speed: uniform(0, 1, radius: 3 } }', /a "\(" is not closed; change "1," to "1\),"/],
  ['parameters: { top-speed: 1 }\nspecies: { A: { speed: top-speed } }', /quotation marks, as "top-speed"/],
  ['species: { A: { rules: [{ die: born }] } }', /must be a cause/],
  ['species: { A: { rules: [{ become: B }] } }', /there is no species "B"/],
  ['species: { A: {} }\nresolver: { use: rules, rules: [{ between: A, eat: b }] }', /name two species/],
  ['species: { A: {} }\nschedule: [{ stock: { A: 1 } }]', /has no time/],
  ['species: { A: {} }\nschedule: [{ at: 1, set: { k: 1 } }]', /there is no parameter "k"/],
  ['species: { A: {} }\nschedule: [{ at: 9, every: 1, until: 2, stock: { A: 1 } }]', /after its "until"/],
  ['world: grid\nspecies: { A: {} }\nschedule: [{ at: 1, resolver: ghost }]', /no resolver/],
])('%j is refused', (text, message) => {
  expect(refusalOf(text)).toMatch(message);
});

test('each limit is met, and one more is refused', () => {
  const named = (count) => Object.fromEntries(Array.from({ length: count }, (_, nth) => [`n${nth}`, 1]));
  const scenarios = {
    formulaLength: (count) => ({ stop: `tick${'+1'.repeat(998)}`.padEnd(count, '0') }),
    formulaDepth: (count) => ({ stop: `${'('.repeat(count)}1${')'.repeat(count)}` }),
    parameters: (count) => ({ parameters: named(count) }),
    measures: (count) => ({ measures: named(count) }),
    variables: (count) => ({ species: { A: { variables: named(count) } } }),
    rules: (count) => ({ species: { A: { rules: Array(count).fill({ feed: 1 }) } } }),
    scheduleEntries: (count) => ({ schedule: Array(count).fill({ at: 5, stock: { A: 1 } }) }),
  };
  for (const [limit, scenario] of Object.entries(scenarios)) {
    expect(() => tankOf({ A: {} }, scenario(LIMITS[limit])).tick()).not.toThrow();
    expect(() => tankOf({ A: {} }, scenario(LIMITS[limit] + 1))).toThrow(
      `limit of ${LIMITS[limit].toLocaleString('en')}`,
    );
  }
});

test('a crowd too dense for near stops the run, but not from a branch that is not taken', () => {
  const limit = vi.spyOn(LIMITS, 'nearTests', 'get').mockReturnValue(10_000);
  onTestFinished(() => limit.mockRestore());
  const crowd = (speed) => tankOf({ A: { population: 1000, speed } });
  expect(() => crowd('near(A, 100) / 999').tick()).toThrow(/near\(A, …\) passed the limit of 10,000 distances/);
  expect(crowd('if(id = 1, near(A, 999) / 999, 0)').animal(1).speed).toBe(1);
});

test('a cause of death that nothing gives is noted', () => {
  const notes = [];
  const text = 'species: { A: { rules: [{ die: fished }] } }\nmeasures: { m: deaths(A, Fished), n: deaths(A, fishd) }';
  readScenario(text, { onNote: ({ message }) => notes.push(message) });
  expect(notes).toEqual(['nothing dies of "fishd"; did you mean "fished"?']);
});

test('the manual lists every name and function that the tank gives', () => {
  const page = readFileSync('docs/formulas.md', 'utf8');
  const functions = [...NUMBER_FUNCTIONS.keys(), ...Object.keys(TANK_FUNCTIONS)].map((name) => `\`${name}(`);
  const values = Object.keys({ ...TANK_VALUES, ...ANIMAL_VALUES, ...PATCH_VALUES }).map((name) => `\`${name}\``);
  expect([...functions, ...values].filter((name) => !page.includes(name))).toEqual([]);
});
