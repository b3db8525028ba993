import * as z from 'zod';
import { LIMITS } from './limits.ts';
import { SHAPES } from './look.ts';

// The building blocks of every world's schema. `format` tells the reader, the editor and the forms
// how to treat a value, and `onReset` marks what a running tank cannot change.

export const amount = (): z.ZodNumber => z.number().min(0).max(LIMITS.magnitude);
export const size = (): z.ZodNumber => z.number().min(0.001).max(LIMITS.magnitude);
export const coordinate = (): z.ZodNumber => z.number().min(-LIMITS.magnitude).max(LIMITS.magnitude);
export const whole = (least = 0, most: number = LIMITS.counter): z.ZodInt => z.int().min(least).max(most);
/** From 0 to 1; `25%` and `1/4` read as 0.25. */
export const fraction = (): z.ZodNumber => z.number().min(0).max(1).meta({ format: 'fraction' });
/** From 0 to 100; `25%` reads as 25. */
export const percent = (): z.ZodNumber => z.number().min(0).max(100).meta({ format: 'percent' });
/** The name of one of the scenario's species, or one of the words in `also`. */
export const speciesName = (...also: string[]): z.ZodString => z.string().meta({ format: 'species', also });
/** Any CSS colour, read as `#rrggbb`, or one of the words in `also`. */
export const color = (...also: string[]): z.ZodString => z.string().meta({ format: 'color', also });

/** Files fields under a heading. Forms fold them away, and YAML omits them while at their defaults. */
export function grouped<Shape extends Record<string, z.ZodType>>(group: string, shape: Shape): Shape {
  const entries = Object.entries(shape).map(([name, field]) => [name, field.meta({ ...field.meta(), group })]);
  return Object.fromEntries(entries) as Shape;
}

/** The fields of a scenario in every world. */
export const commonFields = {
  name: z.string().default('Untitled').describe('The title.'),
  description: z.string().optional().describe('A sentence or two for the gallery.'),
  seed: z.int().default(1).meta({ description: 'The same seed gives the same run.', onReset: true }),
  ...grouped('Playing', {
    ticks: whole().default(1000).describe('How long `phish run` goes on, unless told.'),
    rate: z.number().min(0.1).max(10_000).default(60).describe('Ticks a second at which the page starts.'),
  }),
};

/** The fields of a species in every world. */
export const commonTraits = {
  population: whole(0, LIMITS.animals)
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

export type CommonFields = z.output<z.ZodObject<typeof commonFields>>;
export type CommonTraits = z.output<z.ZodObject<typeof commonTraits>>;
