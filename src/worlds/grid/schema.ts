import * as z from 'zod';
import { coordinate, formula, fraction, grouped, size, speciesName, whole } from '../../input/field-types.ts';
import type { Placement, Scenario, Settled, Traits } from '../../model/scenario.ts';

const LONGEST_SIDE = 10_000;
/** How far from the origin an unbounded grid goes. */
export const HORIZON = 30_000_000;
export const EMPTY_SYMBOL = '.';

export const fields = {
  grid: z
    .object({
      columns: whole(1, LONGEST_SIDE).default(20).describe('x is the column, from 0.'),
      rows: whole(1, LONGEST_SIDE).default(20).describe('y is the row, from 0.'),
      bounded: z.boolean().default(true).describe('If false, the size only says where each `population` starts.'),
      ground: z.enum(['water', 'soil']).default('water').describe('What the grid is drawn as.'),
    })
    .prefault({})
    .describe('The cells. Each holds at most one animal.'),
  ...grouped('Chance', {
    generator: z.enum(['phish', 'java']).default('phish').describe('`java` draws from `java.util.Random(seed)`.'),
    draws: z
      .array(whole(1, 1_000_000))
      .min(1)
      .optional()
      .describe(
        'Choices to make in turn, over and over, in place of drawing them. For a direction: 1 right, 2 down, 3 left, 4 up.',
      ),
  }),
  board: z
    .string()
    .meta({ format: 'lines' })
    .optional()
    .describe("First animals as lines of their species' symbols, and `.` for an empty cell."),
};

export const traits = {
  mover: z
    .enum(['wander', 'explore', 'dart'])
    .default('wander')
    .describe(
      '`wander` tries one random direction. `explore` picks an open cell, never the one behind. `dart` goes two cells ahead, or one, or turns round.',
    ),
  eats: z.array(speciesName()).default([]).describe('Species that it may move, or be born, onto.'),
  ...grouped('In the page', {
    radius: formula('parameters', size().max(1)).default(0.38).describe('Half its length as drawn, in cells.'),
  }),
  symbol: z
    .string()
    .regex(/^[^\s.]$/u, 'must be one character other than "."')
    .optional()
    .describe('Its mark on a board. Left out: its first letter.'),
  ...grouped('Life', {
    moveChance: formula('parameters', fraction()).default(1).describe('Chance, each turn, that it tries to move.'),
    starveAfter: formula('parameters', whole(1))
      .optional()
      .describe('It dies once it has made this many moves without a meal.'),
    breedEvery: formula('parameters', whole(1))
      .optional()
      .describe('On every such turn of its life it gives birth in one random direction.'),
    birthChance: formula('parameters', fraction())
      .default(0)
      .describe('Chance, each turn, that it breeds into all its empty neighbours in place of moving.'),
    deathChance: formula('parameters', fraction()).default(0).describe('Chance that it dies at the end of a turn.'),
  }),
};

export const placement = {
  x: z.number().min(-HORIZON).max(HORIZON).describe('The column.'),
  y: z.number().min(-HORIZON).max(HORIZON).describe('The row.'),
  heading: coordinate().optional().describe('Compass degrees. Left out: one of the four, at random.'),
};

export type GivenTraits = Traits & Settled<z.output<z.ZodObject<typeof traits>>>;
export type GridPlacement = Placement & z.output<z.ZodObject<typeof placement>>;
export type GridScenario = Scenario<GivenTraits, GridPlacement> & z.output<z.ZodObject<typeof fields>>;
export type GridSettings = GridScenario['grid'];

export function symbolOf(name: string, { symbol }: { readonly symbol?: string }): string {
  return symbol ?? [...name][0];
}

/** A board's cells, row by row. */
export function cellsOf(board = ''): string[][] {
  return board === '' ? [] : board.split('\n').map((line) => [...line.trim()]);
}

export function isOnGrid({ columns, rows, bounded }: GridSettings, x: number, y: number): boolean {
  return bounded ? x >= 0 && x < columns && y >= 0 && y < rows : Math.abs(x) <= HORIZON && Math.abs(y) <= HORIZON;
}

export function offGrid({ columns, rows }: GridSettings, x: number, y: number): string {
  return `row ${y}, column ${x} is off the grid, whose rows are 0 to ${rows - 1} and columns 0 to ${columns - 1}`;
}
