// What links and saves hold, in the present format. Each is written and read through its shape, so that
// a change to one of the engine's own types cannot change what is stored.
import * as z from 'zod';
import { whole } from '../input/field-types.ts';

export const maker = { release: z.string().max(100), rules: whole(1) };

// Scenarios and their parts are as `docs/reference.md` gives them, with every default written out.
// These are only their outlines, since they are checked in full as they are used.
const species = z.map(z.string(), z.looseObject({}));
const resolver = z.looseObject({ use: z.string() });
const scenario = z.looseObject({ species, resolver: resolver.optional() });

const tick = whole();
const change = z.union([
  z.object({
    type: z.literal('revise'),
    species,
    resolver: resolver.optional(),
    controls: z.looseObject({}).optional(),
    habitat: z.looseObject({}).optional(),
    tick,
  }),
  z.object({ type: z.literal('parameter'), name: z.string(), value: z.union([z.number(), z.boolean()]), tick }),
  z.object({ type: z.literal('press'), button: z.string(), tick }),
  z.object({ type: z.literal('resolver'), resolver, tick }),
  z.object({ type: z.literal('place'), animal: z.looseObject({ species: z.string() }), tick }),
  z.object({ type: z.literal('stock'), species: z.string(), count: whole(), tick }),
  z.object({ type: z.literal('remove'), id: whole(), tick }),
  z.object({ type: z.literal('clear'), tick }),
]);

/** `text` is the scenario as its author typed it, comments and all. */
const run = { ...maker, origin: scenario, history: z.array(change), text: z.string().optional() };

/** `hash` is that of the state at `tick`. A link of version 1 has none. */
export const linkShape = z.object({ ...run, tick, hash: z.string().max(100).optional() });

const array = z.union([z.instanceof(Float64Array), z.instanceof(Int32Array)]);
const count = z.int().min(0);
const tally = z.object({
  count,
  placed: count,
  born: count,
  joined: count,
  losses: z.map(z.string(), count),
  least: count,
  most: count,
});

/** `scenario` is the one in force. Columns and the world's values go by name, so a later release can add some. */
export const saveShape = z.object({
  ...run,
  scenario,
  state: z.object({
    tick,
    nextId: z.int().min(1),
    columns: z
      .object({ id: z.instanceof(Int32Array) })
      .catchall(array)
      .refine((columns) => Object.values(columns).every(({ length }) => length === columns.id.length)),
    world: z.object({}).catchall(z.union([z.number(), array])),
    tallies: z.array(tally),
    eaten: z.array(z.tuple([count, count, count])).optional(),
    grazed: z.array(z.number()).optional(),
    scheduled: z.object({ parameters: z.map(z.string(), z.number()), resolver: count.optional() }).optional(),
    memory: z.string(),
  }),
});
