import { controlsOf, type Placement, type Scenario, type Traits } from '../../../model/scenario.ts';
import { fixedChanges } from '../../../scenario/compare.ts';
import { settled } from '../../../scenario/settled.ts';
import type { Replay } from '../../../storage/replay.ts';
import { Lineage } from './lineage.ts';

type Start = readonly [string, Pick<Traits, 'population'>];

/** A scenario with only how it starts, so that no formula is left to name a species that has changed. */
const startOf = (scenario: Scenario, species: readonly Start[], animals: readonly Placement[]): Scenario => ({
  ...scenario,
  ...controlsOf({}),
  resolver: undefined,
  animals,
  species: new Map(species.map(([name, { population }]) => [name, { population, dropOnClick: false }])),
});

/** What a text asks for that a run has not had, and that only a reset can give. */
export function pendingChanges({ origin, history }: Replay, wanted: Scenario): string[] {
  const lineage = new Lineage(origin);
  const { species } = lineage;
  const placed: Placement[] = [];
  let unbroken = species.keys;
  for (const change of history) {
    lineage.follow(change);
    if (change.type === 'revise') unbroken = species.keys.filter((key) => unbroken.includes(key));
    if (change.type !== 'place') continue;
    const key = species.keys.find((each) => species.latest.get(each) === change.animal.species) as string;
    placed.push({ ...change.animal, species: key });
  }
  // Renaming and deleting are done live, so the start is compared as they have left it. One that was deleted and is back has lost its animals.
  const firstSpecies = settled(origin).species;
  const survivors = unbroken.flatMap((key): Start[] => {
    const traits = firstSpecies.get(key);
    return traits ? [[species.nameOf(key) as string, traits]] : [];
  });
  const renamed = (animals: readonly Placement[]): Placement[] =>
    animals.flatMap((animal) => {
      const name = species.nameOf(animal.species);
      return name === undefined ? [] : [{ ...animal, species: name }];
    });
  // An animal placed in mid-run is added to the text, and is in the tank already.
  const later = new Set(renamed(placed).map((animal) => JSON.stringify(animal)));
  const first = (animals: readonly Placement[]): readonly Placement[] =>
    later.size === 0 ? animals : animals.filter((animal) => !later.has(JSON.stringify(animal)));
  return fixedChanges(
    startOf(origin, survivors, first(renamed(origin.animals))),
    startOf(wanted, [...settled(wanted).species], first(wanted.animals)),
  );
}
