import { quote } from '../../input/names.ts';
import type { Source, TextFormat } from '../../input/source.ts';
import { Words } from './words.ts';

/** The two critters of the assignment that defines the format. */
const SPECIES = {
  Ant: { color: '#2b1a12', shape: 'ant', breedEvery: 3 },
  Doodlebug: { color: '#1fb5a6', shape: 'beetle', eats: ['Ant'], starveAfter: 4, breedEvery: 8 },
};

const countOf = (word: string): number | undefined => (/^\d+$/.test(word) ? Number(word) : undefined);

/** The lines of the board, which starts at an offset, without their spaces. */
function linesOf(source: Source, start: number): { cells: string; offset: number }[] {
  return Array.from(source.text.slice(start).matchAll(/\S[^\r\n]*/g), ({ 0: line, index }) => {
    const offset = start + index;
    const stray = /[^.ad\s]/iu.exec(line);
    const mend = 'use "." for empty, A for an ant or D for a doodlebug';
    if (stray) source.refuse(offset + stray.index, `${quote(stray[0])} is not a cell; ${mend}`);
    return { cells: line.replace(/\s/g, '').toUpperCase(), offset };
  });
}

function read(source: Source): unknown {
  const words = new Words(source);
  const [first, second, ticks] = ['columns', 'rows', 'steps'].map((what) =>
    words.take(`the number of ${what}`, countOf),
  );
  const lines = linesOf(source, words.offset);

  // The assignment says rows first and its example has columns first, so the board decides.
  const swapped =
    lines.length !== second.value && (lines.length === first.value || lines[0]?.cells.length === second.value);
  const [columns, rows] = swapped ? [second, first] : [first, second];
  for (const { cells, offset } of lines) {
    if (cells.length !== columns.value)
      source.refuse(offset, `this row has ${cells.length} cells, but the board is ${columns.value} wide`);
  }
  if (lines.length !== rows.value) {
    const offset = lines[rows.value]?.offset ?? source.text.trimEnd().length;
    source.refuse(offset, `the board has ${lines.length} rows, but should have ${rows.value}`);
  }
  return {
    name: 'Ants and doodlebugs',
    world: 'grid',
    seed: 0,
    ticks,
    rate: 2,
    generator: 'java',
    grid: { columns, rows, ground: 'soil' },
    species: SPECIES,
    board: lines.map(({ cells }) => cells).join('\n'),
  };
}

/** The input of the ants and doodlebugs assignment: three numbers, and then the board. */
export const boardFormat: TextFormat = {
  extensions: [],
  // No YAML scenario starts with a bare number, or with a row of a board.
  recognises: (text) =>
    /^\s*([-+]?\d[^\s:]*(?![^\r\n]*:)(\s|$)|[.ad]*\.[.ad]*[ad][.ad]*[ \t]*[\r\n])/i.test(text.slice(0, 300)),
  read,
};
