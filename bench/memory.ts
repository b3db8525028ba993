// The memory that an animal takes among a million, and that the reef takes as it goes on.
import { createSimulator, type Resolver } from '../dist/lib/index.js';
import { BREEDING, fish, named, SPOTS } from './feature-scenes.ts';
import { bytesInUse } from './usage.ts';

const ANIMALS = 1_000_000;
const TICKS = 6;

/** It makes the tank find every contact, and hand it over. */
const resolver: Resolver = {
  name: 'watcher',
  resolve(contacts) {
    for (const { a, b } of contacts) if (a === b) throw new Error('an animal met itself');
  },
};

const WITH_GENES = { ...BREEDING, ...SPOTS, speed: '1 + spots' };

/** Each has the number of values that an animal keeps of its own, and the traits. */
const KINDS: Record<string, [number, object]> = {
  plain: [0, {}],
  'a variable': [1, { variables: { rank: 'random()' } }],
  'ten variables, and a rule': [10, { variables: named(10, 'v', () => 0), rules: [{ when: 'x > y', set: { v0: 1 } }] }],
  'a speed and a radius of its own': [2, { speed: 'uniform(0.5, 1.5)', radius: 'uniform(1, 3)' }],
  'a speed by `near`': [1, { speed: '1 + 1 / (1 + near(Fish, 20))' }],
  breeding: [0, BREEDING],
  'breeding, with a gene for speed': [2, WITH_GENES],
  'the same, with mates': [2, { ...WITH_GENES, mate: { within: 100, weight: 'other.spots' } }],
  'the same, grazing': [2, { ...WITH_GENES, mate: { within: 100 }, eats: ['plankton'] }],
  schooling: [0, { cohere: 0.03, sight: 20 }],
};

function bytesAnAnimal(traits: object): number {
  const before = bytesInUse();
  const simulator = createSimulator(fish(ANIMALS, traits), { resolver });
  simulator.run(TICKS);
  return Math.round((bytesInUse() - before) / simulator.count);
}

console.log('| | Values of its own | Bytes an animal |\n|---|--:|--:|');
for (const [name, [values, traits]] of Object.entries(KINDS))
  console.log(`| ${name} | ${values} | ${bytesAnAnimal(traits)} |`);

console.log();
const reef = createSimulator('reef');
while (reef.ticks < 200_000 && reef.run(50_000))
  console.log(`The reef at tick ${reef.ticks}: ${(bytesInUse() / 1e6).toFixed(1)} MB, census ${reef.counts()}`);
