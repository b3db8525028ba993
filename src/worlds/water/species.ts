import { makeSpecies, type PSpecies } from '../../model/species.ts';
import type { NumericField, SpeciesList } from '../../model/species-list.ts';
import type { Trait } from '../../model/trait.ts';
import { dietsOf, grazes } from './diets.ts';
import type { GivenTraits, WaterScenario } from './schema.ts';

/** A species' traits, with a number for each that the schema describes as "left out". */
export type WaterTraits = GivenTraits &
  Required<Pick<GivenTraits, 'foodCap' | 'lifeSpan' | 'spacing' | 'sight' | 'retryEvery'>>;
export type WaterSpecies = PSpecies<WaterTraits>;

const SPACING_IN_RADII = 3;
const SIGHT_IN_TOUCHES = 4;
/** Ticks. */
const RETRY_EVERY = 10;

/** Whether a trait may be above 0 for some member. */
export const mayHave = (traits: GivenTraits, trait: NumericField<GivenTraits>): boolean =>
  traits[trait] > 0 || traits.varying?.includes(trait) === true;

const schools = (traits: GivenTraits): boolean =>
  mayHave(traits, 'cohere') || mayHave(traits, 'align') || mayHave(traits, 'separate');
export const steersBySight = (traits: GivenTraits): boolean =>
  schools(traits) || mayHave(traits, 'hunt') || mayHave(traits, 'flee') || mayHave(traits, 'seek');

const steers = (traits: GivenTraits): boolean =>
  traits.mover === 'swim' && (steersBySight(traits) || traits.urge !== undefined);

/** Whether it would stay on prey that it had missed, and so never meet it afresh. */
export const staysOnPrey = (traits: GivenTraits): boolean =>
  mayHave(traits, 'hunt') || (traits.speed === 0 && traits.foodCap !== undefined);

export function speciesOf(given: WaterScenario['species']): WaterSpecies[] {
  const diets = dietsOf(given);
  const eats = (eater: string, prey: string): boolean => diets.get(eater)?.has(prey) === true;
  const sightOf = (name: string, own: GivenTraits): number => {
    if (!steersBySight(own)) return 0;
    const watched = [...given].filter(
      ([other]) => (mayHave(own, 'hunt') && eats(name, other)) || (mayHave(own, 'flee') && eats(other, name)),
    );
    const alike = schools(own) || mayHave(own, 'seek') ? own.radius : 0;
    const largest = Math.max(alike, ...watched.map(([, { radius }]) => radius));
    // A school that keeps a wide spacing must see beyond it.
    return Math.max(SIGHT_IN_TOUCHES * (own.radius + largest), 2 * (own.spacing ?? 0));
  };
  // What may be left out comes first, so that every species has its fields in one order, which the engine reads fastest.
  const filledIn = (own: GivenTraits, name: string): WaterTraits => ({
    foodCap: Infinity,
    lifeSpan: Infinity,
    spacing: SPACING_IN_RADII * own.radius,
    sight: own.sight ?? sightOf(name, own),
    retryEvery: staysOnPrey(own) ? RETRY_EVERY : 0,
    ...own,
  });
  return makeSpecies(given, filledIn, (name) => diets.get(name) ?? []);
}

type NumberName = Exclude<NumericField<WaterTraits>, 'population'>;

/** What the steps read for each animal. `ballistic`, `grazes` and `steers` are 1 or 0. */
export type AnimalTraits = Readonly<Record<NumberName | 'ballistic' | 'grazes' | 'steers', Trait>>;

/** Written out, since an object this large that is built in a loop is slow to read. */
export function declareTraits(species: SpeciesList<WaterTraits>): AnimalTraits {
  return {
    speed: species.trait('speed'),
    radius: species.trait('radius'),
    strength: species.trait('strength'),
    attentionSpan: species.trait('attentionSpan'),
    restitution: species.trait('restitution'),
    drift: species.trait('drift'),
    foodCap: species.trait('foodCap'),
    foodValue: species.trait('foodValue'),
    lifeSpan: species.trait('lifeSpan'),
    metabolism: species.trait('metabolism'),
    bite: species.trait('bite'),
    handlingTime: species.trait('handlingTime'),
    retryEvery: species.trait('retryEvery'),
    birthChance: species.trait('birthChance'),
    breedAbove: species.trait('breedAbove'),
    birthShare: species.trait('birthShare'),
    litter: species.trait('litter'),
    sight: species.trait('sight'),
    hunt: species.trait('hunt'),
    huntBelow: species.trait('huntBelow'),
    flee: species.trait('flee'),
    cohere: species.trait('cohere'),
    align: species.trait('align'),
    separate: species.trait('separate'),
    spacing: species.trait('spacing'),
    seek: species.trait('seek'),
    turnLimit: species.trait('turnLimit'),
    blindAngle: species.trait('blindAngle'),
    wobble: species.trait('wobble'),
    ballistic: species.derivedTrait('ballistic', ({ mover }) => Number(mover === 'ballistic')),
    steers: species.derivedTrait('steers', (kind) => Number(steers(kind))),
    grazes: species.derivedTrait('grazes', (kind) => Number(grazes(kind))),
  };
}
