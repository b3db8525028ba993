// The fields of a rule, whether a species follows it alone or two animals do as they meet.
import * as z from 'zod';
import { coordinate, formula, fraction, quantity, speciesName } from '../input/field-types.ts';
import { isCause } from './events.ts';
import type { NumberOrFormula } from './scenario.ts';

/** What a rule does to one animal. `Value` is how a formula stands there. */
export interface Effects<Value = NumberOrFormula> {
  readonly set?: ReadonlyMap<string, Value>;
  readonly feed?: Value;
  readonly become?: string;
  readonly die?: string;
}

interface Trigger<Value> {
  readonly when?: Value;
  readonly chance?: Value;
}

export interface SpeciesRule<Value = NumberOrFormula> extends Trigger<Value>, Effects<Value> {}

export interface MeetingRule<Value = NumberOrFormula> extends Trigger<Value> {
  readonly between: readonly string[];
  readonly on?: 'fresh' | 'touch';
  readonly eat?: 'a' | 'b';
  readonly a?: Effects<Value>;
  readonly b?: Effects<Value>;
}

type FormulaFor = (number: z.ZodNumber) => z.ZodType;

const trigger = (formulaFor: FormulaFor): z.ZodRawShape => ({
  when: formulaFor(quantity()).optional().describe('It fires only where this holds. Left out: always.'),
  chance: formulaFor(fraction()).optional().describe('The chance that it then fires. Left out: 1.'),
});

const effects = (formulaFor: FormulaFor): z.ZodRawShape => ({
  set: z
    .map(z.string(), formulaFor(quantity()))
    .optional()
    .describe('New values for variables, numeric genes or `heading`, by name. All are read before any is written.'),
  feed: formulaFor(coordinate()).optional().describe('Food to add to its store, or to take if negative.'),
  become: speciesName().optional().describe('It joins this species, and keeps the genes and variables that both have.'),
  die: z
    .string()
    .refine((word) => isCause(word) && !/^(true|false|yes|no)$/i.test(word), 'must be a cause, such as fished')
    .optional()
    .describe('It dies, of this cause: any word.'),
});

const ofAnimal: FormulaFor = (number) => formula('animal', number);
const ofPair: FormulaFor = (number) => formula('pair', number, ['a', 'b']);

export const speciesRule = z
  .object({ ...trigger(ofAnimal), ...effects(ofAnimal) })
  .meta({ format: 'rule' }) as z.ZodType<SpeciesRule>;

export const meetingRule = z
  .object({
    between: z.array(speciesName()).describe('The species of `a` and of `b`.'),
    on: z
      .enum(['fresh', 'touch'])
      .optional()
      .describe('Once a meeting, or in every tick of contact. Left out: `fresh`.'),
    ...trigger(ofPair),
    eat: z.enum(['a', 'b']).optional().describe('This one is eaten by the other, whatever its diet.'),
    a: z.object(effects(ofPair)).optional().describe('What happens to `a`.'),
    b: z.object(effects(ofPair)).optional().describe('What happens to `b`, with the same fields as `a`.'),
  })
  .meta({ format: 'meeting-rule' });
