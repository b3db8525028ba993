import type { PAnimal } from '../model/animal.ts';
import type { Resolver } from '../model/resolver.ts';
import type { PSpecies } from '../model/species.ts';
import { Knots } from './knots.ts';
import { dietBreaksTies } from './roles.ts';

function leadersOf(sides: ReadonlyMap<PSpecies, number>): PSpecies[] {
  let best = -Infinity;
  let leaders: PSpecies[] = [];
  sides.forEach((strength, species) => {
    if (strength > best) leaders = [species];
    else if (strength === best) leaders.push(species);
    best = Math.max(best, strength);
  });
  return leaders;
}

/** By the knot of each clash: the species whose strengths add up to the most. */
function leadersAround(clashes: readonly PAnimal[], knots: Knots): (PSpecies[] | undefined)[] {
  const sidesOf = new Array<Map<PSpecies, number> | undefined>(knots.size).fill(undefined);
  for (let at = 0; at < clashes.length; at += 2) sidesOf[knots.knotOf(clashes[at])] ??= new Map();
  knots.forEach((animal, knot) => {
    const sides = sidesOf[knot];
    if (!sides) return;
    const { species } = animal;
    sides.set(species, (sides.get(species) ?? 0) + animal.traits.strength);
  });
  return sidesOf.map((sides) => sides && leadersOf(sides));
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
      const leaders = leadersByKnot[knots.knotOf(a)] ?? [];
      const one = a.species;
      const other = b.species;
      if (eats(one, other, leaders)) tank.eat(a, b);
      else if (eats(other, one, leaders)) tank.eat(b, a);
    }
  },
};
