import * as z from 'zod';
import { coordinate, speciesName } from '../input/field-types.ts';
import type { Outline } from '../numerics/shapes.ts';

const ZONE_LOOKS = ['rock', 'coral', 'weed', 'area'] as const;
export type ZoneLook = (typeof ZONE_LOOKS)[number];

export const ZONE_SHAPES = ['circle', 'rectangle', 'polygon'] as const;

/** A named part of the tank. */
export type Zone = Outline & {
  /** The species that it keeps out. */
  readonly blocks?: 'all' | readonly string[];
  readonly look?: ZoneLook;
};

const numbers = (count: number): z.ZodType => z.array(coordinate()).length(count).meta({ format: 'measurements' });

export const zone = z
  .object({
    circle: numbers(3).optional().describe('`[x, y, radius]`. A zone has one of the three shapes.'),
    rectangle: numbers(4).optional().describe('`[x, y, width, height]`, from its top left corner.'),
    polygon: z
      .array(numbers(2))
      .meta({ format: 'corners' })
      .optional()
      .describe('`[[x, y], …]`: its corners, in order round it.'),
    blocks: z
      .union([z.array(speciesName('all')), z.literal('all')])
      .meta({ format: 'blocks' })
      .optional()
      .describe('The species that bounce off it, or `all`. Left out: none.'),
    look: z
      .enum(ZONE_LOOKS)
      .optional()
      .describe(
        'How it is drawn. Left out: by a word in its name; or else `rock` if it blocks all, and `area` if not.',
      ),
  })
  .meta({ format: 'zone' });

/** The name of one of the scenario's zones. */
export const zoneName = (): z.ZodString => z.string().meta({ format: 'zone-name' });
