import * as z from 'zod';
import { coordinate, formula, fraction, grouped, whole } from '../../input/field-types.ts';
import type { Placement, Scenario, Settled, Traits } from '../../model/scenario.ts';

/** In a whole map. */
export const MOST_CELLS = 10_000_000;

const junction = z.object({
  x: coordinate().describe('In cells, rightward.'),
  y: coordinate().describe('In cells, downward.'),
  ...grouped('Rules', {
    grant: z
      .enum(['random', 'first-come', 'lights'])
      .default('random')
      .describe('How the one vehicle that may cross in a tick is chosen.'),
    green: whole(1)
      .default(15)
      .describe('Ticks for which lights favour streets that run across, and then those that run down.'),
    source: z.boolean().default(false).describe('Vehicles enter here.'),
    exit: z.boolean().default(false).describe('Vehicles with no `route` leave here.'),
  }),
});

const street = z.object({
  from: z.string().describe('A junction.'),
  to: z.string().describe('A junction. The same one makes a ring.'),
  cells: whole(1, MOST_CELLS).optional().describe('Its length in vehicles. Left out: as drawn, or 100 for a ring.'),
  ...grouped('Rules', { twoWay: z.boolean().default(false).describe('Adds a lane the other way.') }),
});

export const fields = {
  junctions: z.map(z.string(), junction).describe('Where streets meet or end, by name.'),
  streets: z.array(street).describe('One-way lanes between junctions.'),
};

export const traits = {
  speed: formula('parameters', whole(0, 100)).default(2).describe('Its top speed, in cells a tick.'),
  braking: formula('parameters', fraction())
    .default(0.2)
    .describe('Chance, each tick, of slowing by one for no reason.'),
  arrivals: formula('parameters', fraction())
    .default(0)
    .describe('Chance, each tick, that one enters at each source with room.'),
  route: z
    .array(z.string())
    .optional()
    .describe('Junctions to drive round for ever. Left out: turns at random, and leaves at an exit.'),
};

export const placement = {
  x: coordinate().describe('It takes the nearest free cell that it may use.'),
  y: coordinate().describe('As for `x`.'),
};

type GivenTraits = Traits & Settled<z.output<z.ZodObject<typeof traits>>>;
export type VehicleTraits = GivenTraits & { readonly radius: number };
export type Junction = z.output<typeof junction>;
export type StreetPlacement = Placement & z.output<z.ZodObject<typeof placement>>;
export type StreetScenario = Scenario<GivenTraits, StreetPlacement> & z.output<z.ZodObject<typeof fields>>;
