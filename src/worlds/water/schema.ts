import * as z from 'zod';
import {
  amount,
  coordinate,
  formula,
  fraction,
  grouped,
  newName,
  percent,
  quantity,
  size,
  speciesName,
  whole,
} from '../../input/field-types.ts';
import { LIMITS } from '../../input/limits.ts';
import { gene, mate, tint } from '../../model/gene-fields.ts';
import { speciesRule } from '../../model/rule-fields.ts';
import type { Placement, Scenario, Settled, Traits } from '../../model/scenario.ts';
import { zone, zoneName } from '../../model/zone-fields.ts';

export const PLANKTON = 'plankton';

export const current = z.object({
  x: formula('place', coordinate()).default(0).describe('Units per tick, rightward.'),
  y: formula('place', coordinate()).default(0).describe('Units per tick, downward.'),
});

const tank = z.object({
  width: size().default(800).describe('x runs rightward from 0 to here.'),
  height: size().default(600).describe('y runs downward from 0 to here.'),
  edges: z.enum(['bounce', 'wrap']).default('bounce').describe('Glass, or opposite edges joined.'),
  current: current.optional().meta({
    description: 'The flow of the water, which carries animals without turning them.',
    format: 'current',
    onReset: false,
  }),
  ...grouped('Meetings', {
    convertsMeetAfresh: z
      .boolean()
      .default(true)
      .describe('An animal that has changed species meets all that it touches afresh in the next tick.'),
  }),
  ...grouped('Physics', {
    gravity: amount().default(0).describe('Units per tick², downward. It pulls only ballistic bodies.'),
    ground: z.enum(['water', 'air']).default('water').describe('What the tank is drawn as holding.'),
  }),
});

export const plankton = z.object({
  patch: size().default(40).describe('The side of a patch, adjusted so that whole patches fill the tank.'),
  capacity: formula('patch', size()).default(20).describe('The most food that a patch holds. Patches start full.'),
  regrowth: formula('patch', amount()).default(0.1).describe('Food that a patch gains each tick.'),
});

export const fields = {
  tank: tank.prefault({}).describe('The tank.'),
  zones: z
    .map(newName(), zone)
    .optional()
    .meta({ description: 'Parts of the tank, by name. They may overlap each other and the edges.', onReset: false }),
  plankton: plankton
    .optional()
    .describe('Food that grows in patches. Left out: these defaults if anybody eats it, or else none.'),
};

/** A number that may be a formula about the animal. */
const own = (number: z.ZodNumber): ReturnType<typeof formula> => formula('animal', number);

const start = z.object({
  zone: zoneName().optional().describe('Left out: anywhere that it is not blocked.'),
  x: own(coordinate()).optional().describe('Left out: at random.'),
  y: own(coordinate()).optional().describe('Left out: at random.'),
  heading: own(coordinate()).optional().describe('Compass degrees. Left out: at random.'),
  food: own(amount()).optional().describe('Left out: full, or at random under `mixedStart`.'),
  age: own(whole()).optional().describe('Left out: 0, or at random under `mixedStart`.'),
});

const urge = z.object({
  x: own(coordinate()).default(0).describe('Units per tick, rightward.'),
  y: own(coordinate()).default(0).describe('Units per tick, downward.'),
});

export const traits = {
  speed: own(amount()).default(1).describe('Units per tick; for a ballistic body, at the start.'),
  radius: own(size()).default(8).describe('Two animals touch at the sum of their radii.'),
  strength: own(amount()).default(1).describe('What resolvers compare.'),
  attentionSpan: own(percent()).default(95).describe('Per cent chance, each tick, of holding its heading.'),
  eats: z
    .array(speciesName(PLANKTON))
    .optional()
    .describe(
      'Species, and `plankton`. Left out: every other species; or only weaker ones, once any diet names a species.',
    ),
  foodCap: own(size()).optional().describe('The most food that it can store. Left out: never starves, never full.'),
  foodValue: own(amount()).default(50).describe('The food that eating it yields.'),
  lifeSpan: own(whole(1)).optional().describe('Ticks. Left out: never dies of age.'),
  ...grouped('Feeding', {
    metabolism: own(amount()).default(1).describe('Food burnt each tick.'),
    bite: own(amount()).default(2).describe('The most plankton that it grazes in a tick.'),
    handlingTime: own(amount()).default(0).describe('Ticks that it is busy after a meal.'),
    retryEvery: own(whole())
      .optional()
      .describe(
        'Ticks between fresh tries at prey that it stays on; 0 for none. Left out: 10 if it hunts, or lies still and can starve.',
      ),
  }),
  ...grouped('Breeding', {
    mixedStart: z.boolean().default(false).describe('Placed animals get a random age and store.'),
    birthChance: own(fraction()).default(0).describe('Chance, each tick, that a well-fed animal gives birth.'),
    breedAbove: own(fraction()).default(0.7).describe('Well fed means at least this share of `foodCap`.'),
    birthShare: own(fraction().gt(0).lt(1))
      .default(0.5)
      .describe("The share of the parent's food that its young take."),
    litter: own(amount().max(LIMITS.litter))
      .default(1)
      .describe('Young at a birth, which split the `birthShare`. A fraction rounds at random.'),
    offspring: speciesName().optional().describe('The species of its young. Left out: its own.'),
    mate: mate.optional().describe('A birth needs another of its species. Left out: the young are clones.'),
  }),
  ...grouped('Steering', {
    sight: own(amount())
      .optional()
      .describe('How far it sees. Left out: four times as far as it would touch the largest animal that it steers by.'),
    hunt: own(amount()).default(0).describe('Pull towards the nearest prey, as a share of its speed.'),
    huntBelow: own(fraction()).default(1).describe('It hunts only while below this share of `foodCap`.'),
    flee: own(amount()).default(0).describe('Push away from the nearest hunter, as a share of its speed.'),
    cohere: own(amount()).default(0).describe('Weight of the mean offset of its own kind in sight.'),
    align: own(amount()).default(0).describe('Weight of the mean velocity of its own kind in sight.'),
    separate: own(amount()).default(0).describe('Weight of the push away from its own kind within `spacing`.'),
    spacing: own(amount()).optional().describe('The distance that it likes to keep. Left out: three radii.'),
    seek: own(amount()).default(0).describe('Pull towards the richest plankton in sight, as a share of its speed.'),
    urge: urge.optional().describe('A pull of your own, which is added to its velocity with the others.'),
    turnLimit: own(amount()).default(180).describe('The most degrees that steering may turn it in a tick.'),
    blindAngle: own(amount().max(360)).default(0).describe('Degrees behind it in which it sees nothing.'),
    wobble: own(amount()).default(0).describe('After steering, a uniform turn of up to this many degrees either way.'),
  }),
  ...grouped('Physics', {
    mover: z
      .enum(['swim', 'ballistic'])
      .default('swim')
      .describe('A swimmer keeps its own speed. A ballistic body keeps its velocity, and falls.'),
    drift: own(amount()).default(1).describe('The share of the current that carries it.'),
    restitution: own(fraction())
      .default(1)
      .describe('The share of its speed into glass or a zone that a ballistic body keeps.'),
  }),
  ...grouped('Formulas', {
    variables: z
      .map(newName(), own(quantity()))
      .optional()
      .describe('Numbers that each animal keeps, by name, with the formula that gives each its first value.'),
    genes: z
      .map(newName(), gene)
      .optional()
      .describe('What the young inherit, by name: each a number, or two copies drawn from `alleles`.'),
    tint: tint.optional().describe('Colours each animal by a value, in place of `color`.'),
    start: start.optional().describe('How its random placements begin.'),
    rules: z
      .array(speciesRule)
      .optional()
      .describe('What happens to each member in each tick, in order, after ageing and before breeding.'),
  }),
};

export const placement = {
  x: coordinate()
    .optional()
    .describe('Left out: at random. A place outside the tank, or blocked to it, gives the nearest free one.'),
  y: coordinate().optional().describe('As for `x`.'),
  heading: coordinate().optional().describe('Compass degrees: 0 is up, 90 is right. Left out: at random.'),
  speed: amount().optional().describe("For a ballistic body, in place of its species' speed."),
  food: amount().optional().describe('Left out: a full store.'),
  age: whole().optional().describe('Ticks. Left out: 0.'),
};

export type TankSettings = z.output<typeof tank>;
export type PlanktonSettings = z.output<typeof plankton>;
/** A species as a checked scenario gives it, with its formulas settled. */
export type GivenTraits = Traits & Settled<z.output<z.ZodObject<typeof traits>>>;
export type WaterPlacement = Placement & z.output<z.ZodObject<typeof placement>>;
export type WaterScenario = Scenario<GivenTraits, WaterPlacement> & Omit<z.output<z.ZodObject<typeof fields>>, 'zones'>;
