import type { Resolver, Table } from '../model/resolver.ts';

export const game: Resolver<{ payoffs: Table<number> }> = {
  name: 'game',
  description: "Both animals gain or lose food by a table of payoffs: Hawk–Dove, or the Prisoner's Dilemma.",
  needs: 'fresh',
  options: {
    payoffs: {
      type: 'table',
      of: 'number',
      description: 'The food that the first species gains on meeting the second. A pair left out gains nothing.',
    },
  },
  resolve(contacts, tank, { payoffs }) {
    for (const { a, b } of contacts) {
      tank.feed(a, payoffs.get(a.species.name)?.get(b.species.name) ?? 0);
      tank.feed(b, payoffs.get(b.species.name)?.get(a.species.name) ?? 0);
    }
  },
};
