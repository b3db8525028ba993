import { createSimulator } from '../../dist/lib/index.js';
import { CONTACTS, rocksFor, SHEAR, sideFor, WAVES, WHIRL } from '../workloads.ts';
import { EPIDEMIC, FISHERY, FORAGERS, type Model, PACES } from './settings.ts';

const swimmer = { radius: CONTACTS.radius, speed: CONTACTS.speed, attentionSpan: 100 * CONTACTS.attention };

/** `figure` is a measure, which is taken in every tick. */
function start(animals: number, seed: number, figure: string, scenario: object, options = {}): ReturnType<Model> {
  const tank = { width: sideFor(animals), height: sideFor(animals) };
  const simulator = createSimulator({ seed, tank, resolver: 'ghost', measures: { figure }, ...scenario }, options);
  return () => {
    simulator.tick();
    return [simulator.count, Number(simulator.measures().get('figure'))];
  };
}

function contacts(animals: number, traits: object, habitat: object = {}): ReturnType<Model> {
  let pairs = 0;
  const resolve = (all: Iterable<{ a: { id: number }; b: { id: number } }>): void => {
    pairs = 0;
    for (const { a, b } of all) if (a.id !== b.id) pairs++;
  };
  const species = { Swimmer: { ...swimmer, population: animals, ...traits } };
  const tick = start(
    animals,
    1,
    '0',
    { species, measures: undefined, ...habitat },
    { resolver: { name: 'counter', resolve } },
  );
  return () => [tick()[0], pairs / animals];
}

function inCurrent(animals: number, current?: object, edges = 'bounce'): ReturnType<Model> {
  return contacts(animals, {}, { tank: { width: sideFor(animals), height: sideFor(animals), edges, current } });
}

export default {
  epidemic(animals, seed) {
    const { firstCases, ...parameters } = EPIDEMIC;
    return start(animals, seed, `count(Sick) / ${animals}`, {
      parameters,
      resolver: {
        use: 'rules',
        rules: [{ between: ['Sick', 'Healthy'], on: 'touch', chance: 'contagion', b: { become: 'Sick' } }],
      },
      species: {
        Healthy: { ...swimmer, population: animals * (1 - firstCases) },
        Sick: { ...swimmer, population: animals * firstCases, rules: [{ when: 'since >= illness', become: 'Immune' }] },
        Immune: { ...swimmer, rules: [{ chance: 'waning', become: 'Healthy' }] },
      },
    });
  },

  foragers(animals, seed) {
    const { patch, capacity, regrowth, foodCap, birthChance, ...parameters } = FORAGERS;
    const Forager = {
      ...{ ...swimmer, population: animals, eats: ['plankton'], foodCap, birthChance },
      genes: { pace: { start: `uniform(${PACES.first})`, mutation: 'mutation', min: PACES.min, max: PACES.max } },
      speed: 'pace',
      bite: 'sweep * speed * plankton',
      metabolism: 'resting + drag * speed^2',
      rules: [{ chance: 'deathChance', die: 'lost' }],
    };
    return start(animals, seed, 'mean(Forager, speed)', {
      parameters,
      plankton: { patch, capacity, regrowth },
      species: { Forager },
    });
  },

  fishery(animals, seed) {
    const Cod = {
      ...{ ...swimmer, population: animals },
      birthChance: `growth * (1 - count(Cod) / (room * ${animals}))`,
      rules: [{ chance: 'effort', die: 'fished' }],
    };
    return start(animals, seed, `deaths(Cod, fished) / tick / ${animals}`, { parameters: FISHERY, species: { Cod } });
  },

  alike: (animals) => contacts(animals, {}),
  varied: (animals) => contacts(animals, { speed: 'uniform(0.8, 1.2)', radius: 'uniform(1.6, 2.4)' }),
  rocks: (animals) => contacts(animals, {}, { zones: rocksFor(animals) }),
  whirl: (animals) => inCurrent(animals, WHIRL),
  wrapped: (animals) => inCurrent(animals, undefined, 'wrap'),
  shear: (animals) => inCurrent(animals, SHEAR, 'wrap'),
  waves: (animals) => inCurrent(animals, WAVES, 'wrap'),
} satisfies Record<string, Model>;
