import { match } from '../../input/names.ts';
import { Located, type Source, type TextFormat } from '../../input/source.ts';
import { COMPASS_WORDS } from './directions.ts';
import { Words } from './words.ts';

/** The case study's three classes. In a `.dat` file they only move. */
const SPECIES: Record<string, object> = {
  Fish: { color: 'random', shape: 'normal', mover: 'explore' },
  DarterFish: { color: 'yellow', shape: 'narrow', mover: 'dart' },
  SlowFish: { color: 'red', shape: 'round', mover: 'explore', moveChance: 1 / 5 },
};

const integerOf = (word: string): number | undefined => (/^[-+]?\d+$/.test(word) ? Number(word) : undefined);

/** A compass word, or degrees. */
function degreesOf(word: string): number | undefined {
  const point = COMPASS_WORDS.indexOf(match(word, COMPASS_WORDS) ?? '');
  if (point >= 0) return 45 * point;
  return /^[-+]?\d+(\.\d+)?$/.test(word) ? Number(word) : undefined;
}

function read(source: Source): unknown {
  const words = new Words(source);
  const oneOf = (expected: string, choices: readonly string[]): Located<string> =>
    words.take(expected, (word) => match(word, choices), choices);

  const bounded = oneOf('"bounded" or "unbounded"', ['bounded', 'unbounded']).value === 'bounded';
  const grid = bounded
    ? { rows: words.take('the number of rows', integerOf), columns: words.take('the number of columns', integerOf) }
    : { bounded, rows: 12, columns: 12 };
  const animals: Located[] = [];
  const classes = new Set<string>();
  while (words.remain) {
    const species = oneOf('a class of fish', Object.keys(SPECIES));
    const [y, x] = [words.take('a row', integerOf), words.take('a column', integerOf)];
    const heading = words.take('a direction', degreesOf, COMPASS_WORDS);
    animals.push(new Located({ species, x, y, heading }, species.offset));
    classes.add(species.value);
  }
  const species = classes.size === 0 ? SPECIES : new Map([...classes].map((name) => [name, SPECIES[name]]));
  return { name: 'Marine Biology Simulation', world: 'grid', rate: 2, grid, species, animals };
}

/** The data files of the Marine Biology Simulation: a stream of words. */
export const datFormat: TextFormat = {
  extensions: ['.dat'],
  recognises: (text) => /^\s*(un)?bounded(?!\s*:)(\s|$)/i.test(text),
  read,
};
