// Random formulas and rules that always give a number, and make no cycle.
import fc from 'fast-check';
import { written } from '../formula/tokens.ts';
import { merged, someOf, stepped, whole } from './choices.ts';

/** The names that a scenario gives. The first species is in every scenario. */
export interface Names {
  readonly species: readonly string[];
  readonly variables: readonly string[];
  readonly parameters: readonly string[];
}

const OF_ANIMAL = ['id', 'x', 'y', 'heading', 'age', 'food', 'meals', 'generation', 'young', 'since', 'plankton'];

/** A formula from 0 to 1. `owners` are what stands before an animal's names: nothing, or such as `a.`. */
export function share(
  { species, variables, parameters }: Names,
  owners: readonly string[] = [''],
): fc.Arbitrary<string> {
  const [first] = species;
  const own = [...OF_ANIMAL, ...variables.map(written), `near(${first}, 20)`];
  const ofTank = ['tick', `count(${first})`, `sum(${first}, food)`, `deaths(${first})`, 'totalPlankton()'];
  const names = [...owners.flatMap((owner) => own.map((name) => owner + name)), ...ofTank, ...parameters.map(written)];
  return fc.oneof(
    fc.constant('random()'),
    fc.constantFrom(...names).map((name) => `mod(${name}, 3) / 3`),
    fc.constantFrom(...names).map((name) => `(${name} > 4)`),
  );
}

/** A formula from `min` to `max`. */
export const within = (min: number, max: number, shares: fc.Arbitrary<string>): fc.Arbitrary<string> =>
  shares.map((each) => `${min} + ${max - min} * ${each}`);

function effects(names: Names, shares: fc.Arbitrary<string>): fc.Arbitrary<object> {
  const set = someOf(Object.fromEntries([...names.variables, 'heading'].map((name) => [name, within(0, 300, shares)])));
  const fate = fc.oneof(
    { weight: 4, arbitrary: fc.constant({}) },
    { weight: 2, arbitrary: fc.constantFrom(...names.species).map((become) => ({ become })) },
    { weight: 1, arbitrary: fc.constant({ die: 'fished' }) },
  );
  return fc.tuple(whole(-5, 5), someOf({ set }), fate).map(([feed, more, end]) => ({ feed, ...more, ...end }));
}

export function meetingRules(names: Names): fc.Arbitrary<object[]> {
  const shares = share(names, ['a.', 'b.']);
  const kind = fc.constantFrom(...names.species);
  const rule = merged(
    fc.record({ between: fc.tuple(kind, kind), a: effects(names, shares) }),
    someOf({
      on: fc.constant('touch'),
      when: shares,
      chance: shares,
      eat: fc.constantFrom('a', 'b'),
      b: effects(names, shares),
    }),
  );
  return fc.array(rule, { maxLength: 6 });
}

/** Some of a species' traits as formulas, with a `start` and rules. */
export function formulaTraits(names: Names): fc.Arbitrary<object> {
  const shares = share(names);
  const ranges = {
    speed: [0, 9],
    radius: [1, 12],
    strength: [0, 4],
    foodCap: [5, 60],
    lifeSpan: [5, 80],
    metabolism: [0, 2],
  };
  const more = { bite: [0, 2], birthChance: [0, 0.04], sight: [0, 50], hunt: [0, 1], cohere: [0, 0.1] };
  const steering = { seek: [0, 1], turnLimit: [0, 30], blindAngle: [0, 300], wobble: [0, 40] };
  const traits = Object.entries({ ...ranges, ...more, ...steering }).map(([name, [min, max]]) => [
    name,
    within(min, max, shares),
  ]);
  const rule = merged(fc.record({ chance: stepped(0, 0.2, 20) }), someOf({ when: shares }), effects(names, shares));
  const start = someOf({
    x: fc.constant('uniform(0, 2 * width)'),
    food: fc.constant('uniform(1, 80)'),
    age: whole(0, 4),
  });
  const urge = someOf({ x: within(-1, 1, shares), y: within(-1, 1, shares) });
  return someOf({ ...Object.fromEntries(traits), urge, start, rules: fc.array(rule, { maxLength: 3 }) });
}

/** Formulas for the whole tank. */
export function tankFormulas({ species: [first], parameters }: Names): fc.Arbitrary<object> {
  const set = Object.fromEntries(parameters.map((name) => [name, 'uniform(0, 9)']));
  const entry = merged(
    fc.record({ at: whole(0, 20), stock: fc.record({ [first]: whole(0, 3) }, { noNullPrototype: true }) }),
    someOf({ every: whole(3, 10), set: fc.constant(set), resolver: fc.constantFrom('ghost', 'forage') }),
  );
  return someOf({
    plankton: fc.constant({ patch: 20, capacity: '5 + mod(tick + x, 7)', regrowth: 'plankton / 10 + random()' }),
    schedule: fc.array(entry, { maxLength: 3 }),
    measures: fc.constant({
      crowding: `mean(${first}, near(${first}, 30))`,
      line: `highest(${first}, generation + random())`,
    }),
  });
}
