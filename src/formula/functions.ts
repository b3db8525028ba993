import { apply, type Operation, type Term } from './term.ts';

/** A function of numbers, which every formula may use. */
export interface NumberFunction {
  readonly usage: string;
  readonly description: string;
  /** How many values it takes. */
  readonly takes: readonly [least: number, most: number];
  /** It makes a random draw. */
  readonly draws?: boolean;
  /** `roll` gives this call's own uniform draw. */
  build<Leaf>(values: Term<Leaf>[], roll: () => Term<Leaf>): Term<Leaf>;
}

function plain(operation: Operation, parameters: string, description: string): NumberFunction {
  const count = parameters.split(',').length;
  const usage = `${operation}(${parameters})`;
  return { usage, description, takes: [count, count], build: (values) => apply(operation, ...values) };
}

function extreme(operation: 'min' | 'max', description: string): NumberFunction {
  return {
    usage: `${operation}(a, b, …)`,
    description,
    takes: [2, Infinity],
    build: (values) => values.reduce((best, value) => apply(operation, best, value)),
  };
}

export const NUMBER_FUNCTIONS: ReadonlyMap<string, NumberFunction> = new Map(
  Object.entries<NumberFunction>({
    if: plain('if', 'test, then, else', 'The second value if the first is not 0, or else the third.'),
    min: extreme('min', 'The least of its values.'),
    max: extreme('max', 'The greatest of its values.'),
    clamp: {
      usage: 'clamp(x, low, high)',
      description: 'x, held between low and high.',
      takes: [3, 3],
      build: ([x, low, high]) => apply('max', low, apply('min', x, high)),
    },
    abs: plain('abs', 'x', 'x without its sign.'),
    floor: plain('floor', 'x', 'The whole number at or below x.'),
    round: plain('round', 'x', 'The nearest whole number. A half goes away from 0.'),
    mod: plain('mod', 'x, n', 'What is left of x after dividing by n. It has the sign of n.'),
    sqrt: plain('sqrt', 'x', 'The square root.'),
    exp: plain('exp', 'x', 'e to the power x.'),
    ln: plain('ln', 'x', 'The natural logarithm.'),
    sin: plain('sin', 'radians', 'The sine.'),
    cos: plain('cos', 'radians', 'The cosine.'),
    random: {
      usage: 'random()',
      description: 'A uniform draw from 0 up to 1.',
      takes: [0, 0],
      draws: true,
      build: (_, roll) => roll(),
    },
    uniform: {
      usage: 'uniform(a, b)',
      description: 'A uniform draw from a up to b.',
      takes: [2, 2],
      draws: true,
      build: ([from, to], roll) => apply('between', from, to, roll()),
    },
    normal: {
      usage: 'normal(mean, sd)',
      description: 'A draw from the normal distribution.',
      takes: [2, 2],
      draws: true,
      build: ([mean, sd], roll) => apply('+', mean, apply('*', sd, apply('normalOf', roll()))),
    },
  }),
);
