import type { PAnimal } from '../model/animal.ts';
import type { Resolver } from '../model/resolver.ts';
import type { PSpecies } from '../model/species.ts';
import { Knots } from './knots.ts';
import { dietBreaksTies } from './roles.ts';

function leadersOf(sides: ReadonlyMap<PSpecies, number>): PSpecies[] {
  const best = Math.max(...sides.values());
  return [...sides.keys()].filter((species) => sides.get(species) === best);
}

/** By the knot of each of some animals: the species whose strengths add up to the most. */
function leadersAround(some: readonly PAnimal[], knots: Knots): Map<number, PSpecies[]> {
  const sidesOf = new Map<number, Map<PSpecies, number>>();
  for (const knot of new Set(some.map((animal) => knots.knotOf(animal)))) sidesOf.set(knot, new Map());
  knots.forEach((animal, knot) => {
    const sides = sidesOf.get(knot);
    sides?.set(animal.species, (sides.get(animal.species) ?? 0) + animal.traits.strength);
  });
  return new Map(Array.from(sidesOf, ([knot, sides]) => [knot, leadersOf(sides)]));
}

export const mob: Resolver<{ dietBreaksTies?: boolean }> = {
  name: 'mob',
  description:
    "In each knot of touching animals a species' strengths add up, and the strongest side eats the prey that it touches.",
  wholeSet: true,
  options: { dietBreaksTies },
  resolve(contacts, tank, options = {}) {
    const knots = new Knots();
    /** Animals, two at a time, of which one is on the other's diet. */
    const clashes: PAnimal[] = [];
    for (const { a, b } of contacts) {
      knots.tie(a, b);
      const one = a.species;
      const other = b.species;
      if (one.canEat(other) || other.canEat(one)) clashes.push(a, b);
    }
    if (clashes.length === 0) return;

    const leadersByKnot = leadersAround(clashes, knots);
    const eats = (eater: PSpecies, prey: PSpecies, leaders: readonly PSpecies[]): boolean => {
      if (eater === prey || !leaders.includes(eater) || !eater.canEat(prey)) return false;
      return leaders.length === 1 || (options.dietBreaksTies === true && leaders.includes(prey) && !prey.canEat(eater));
    };
    for (let at = 0; at < clashes.length; at += 2) {
      const a = clashes[at];
      const b = clashes[at + 1];
      const leaders = leadersByKnot.get(knots.knotOf(a)) ?? [];
      if (eats(a.species, b.species, leaders)) tank.eat(a, b);
      else if (eats(b.species, a.species, leaders)) tank.eat(b, a);
    }
  },
};
