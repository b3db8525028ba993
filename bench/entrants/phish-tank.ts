import { createSimulator } from '../../dist/lib/index.js';
import type { Resolver } from '../../src/index.ts';
import { CONTACTS, type Entrant, FLOCKING, sideFor } from '../workloads.ts';

export default {
  contacts(population) {
    const { radius, speed, attention } = CONTACTS;
    let pairs = 0;
    const resolver: Resolver = {
      name: 'counter',
      resolve(contacts) {
        pairs = 0;
        for (const { a, b } of contacts) if (a.id !== b.id) pairs++;
      },
    };
    const side = sideFor(population);
    const species = { Swimmer: { population, radius, speed, attentionSpan: 100 * attention } };
    const simulator = createSimulator({ tank: { width: side, height: side }, species }, { resolver });
    return () => (simulator.tick() ? pairs : 0);
  },

  flock({ birds, side, sight }, seed) {
    const { ticks, ...schooling } = FLOCKING;
    const simulator = createSimulator({
      seed,
      tank: { width: side, height: side, edges: 'wrap' },
      resolver: 'ghost',
      species: { Bird: { population: birds, radius: 0.5, attentionSpan: 100, sight, ...schooling } },
    });
    simulator.run(ticks);
    return () => simulator.animals.map(({ vx, vy }) => [vx, vy]);
  },
} satisfies Entrant;
