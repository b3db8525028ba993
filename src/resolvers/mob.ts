import type { PAnimal } from '../model/animal.ts';
import type { Contact, Resolver } from '../model/resolver.ts';
import type { PSpecies } from '../model/species.ts';

/** An animal's place in a knot. Links lead to the one that stands for the whole knot. */
interface Member {
  link?: Member;
  /** Only on that one: each species' summed strength. */
  sides?: Map<PSpecies, number>;
}

function leaderOf(member: Member): Member {
  let leader = member;
  while (leader.link) {
    leader.link = leader.link.link ?? leader.link;
    leader = leader.link;
  }
  return leader;
}

function knotsOf(contacts: readonly Contact[]): Map<PAnimal, Member> {
  const members = new Map<PAnimal, Member>();
  const enrol = (animal: PAnimal): Member => members.get(animal) ?? (members.set(animal, {}).get(animal) as Member);
  for (const { a, b } of contacts) {
    const first = leaderOf(enrol(a));
    const second = leaderOf(enrol(b));
    if (first !== second) first.link = second;
  }
  return members;
}

/** The strongest side, unless the lead is shared. */
function winnerOf(sides: ReadonlyMap<PSpecies, number>): PSpecies | undefined {
  const best = Math.max(...sides.values());
  const leaders = [...sides.keys()].filter((species) => sides.get(species) === best);
  return leaders.length === 1 ? leaders[0] : undefined;
}

export const mob: Resolver = {
  name: 'mob',
  description:
    "In each knot of touching animals a species' strengths add up, and the strongest side eats the prey that it touches.",
  wholeSet: true,
  resolve(contacts, tank) {
    const all = [...contacts];
    const clashes = all.filter(({ a, b }) => a.species !== b.species);
    if (clashes.length === 0) return;
    const members = knotsOf(all);
    const knotOf = (animal: PAnimal): Member => leaderOf(members.get(animal) as Member);
    for (const { a } of clashes) knotOf(a).sides ??= new Map();
    for (const [{ species }, member] of members) {
      const { sides } = leaderOf(member);
      sides?.set(species, (sides.get(species) ?? 0) + species.strength);
    }
    const winners = new Map<Member, PSpecies | undefined>();
    for (const { a, b } of clashes) {
      const knot = knotOf(a);
      if (!winners.has(knot)) winners.set(knot, winnerOf(knot.sides as Map<PSpecies, number>));
      const winner = winners.get(knot);
      if (a.species === winner && winner.canEat(b.species)) tank.eat(a, b);
      else if (b.species === winner && winner.canEat(a.species)) tank.eat(b, a);
    }
  },
};
