import * as z from 'zod';
import { color, formula, grouped, text, whole } from '../input/field-types.ts';
import { LIMITS } from '../input/limits.ts';
import { SHAPES } from './look.ts';

/** The fields of a scenario in every world. */
export const commonFields = {
  name: z.string().default('Untitled').describe('The title.'),
  description: z.string().optional().describe('A sentence or two for the gallery.'),
  subject: text(LIMITS.subjectLength).optional().describe('The heading that the gallery lists it under.'),
  seed: z.int().default(1).meta({ description: 'The same seed gives the same run.', onReset: true }),
  ...grouped('Playing', {
    ticks: whole().default(1000).describe('How long `phish run` goes on, unless told.'),
    rate: z.number().min(0.1).max(10_000).default(60).describe('Ticks a second at which the page starts.'),
    paused: z.boolean().optional().describe('The page waits for Start, so that a class can predict first.'),
  }),
};

/** It comes last in a scenario, since it may be long. */
export const notesField = text(LIMITS.notesLength)
  .meta({ format: 'markdown' })
  .optional()
  .describe('Markdown that the page shows beside the tank: what to look for, and what to try.');

/** The fields of a species in every world. */
export const commonTraits = {
  population: formula('parameters', whole(0, LIMITS.animals))
    .default(0)
    .meta({ description: 'How many are placed at random at the start.', onReset: true }),
  color: color('random')
    .optional()
    .describe('Any CSS colour, or `random` for one each. Left out: the next of a palette.'),
  shape: z.enum(SHAPES).optional().describe('How it is drawn. Left out: the next fish shape.'),
  ...grouped('In the page', {
    image: z
      .string()
      .regex(/^data:image\/(png|jpeg|gif|webp);base64,[\w+/=]+$/, 'must be a PNG, JPEG, GIF or WebP `data:` URL')
      .meta({ format: 'image' })
      .optional()
      .describe('A picture facing right, as a `data:` URL, drawn in place of the shape.'),
    dropOnClick: z.boolean().default(false).describe('In the page, a click on an empty spot drops some in.'),
  }),
};

export type CommonFields = z.output<z.ZodObject<typeof commonFields & { notes: typeof notesField }>>;
export type CommonTraits = z.output<z.ZodObject<typeof commonTraits>>;
