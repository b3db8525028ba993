import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { createSimulator, readScenario, toYaml } from 'phish-tank';
import { expect, test } from 'vitest';
import { eventsOf, refusal, shareOf } from '../helpers.ts';

// The sample of UCSD's CSE 8B (2006).
const board = readFileSync('tests/fixtures/board.txt', 'utf8');
const published = readFileSync('tests/fixtures/boards.txt', 'utf8')
  .split(/\n?At time \d+:\n/)
  .slice(1);

function boardsOf(input, ticks) {
  const simulator = createSimulator(input);
  return Array.from({ length: ticks + 1 }, (_, tick) => {
    if (tick > 0) simulator.tick();
    return simulator.board();
  });
}

function labelsAfter(ticks, text, seed = 1) {
  const simulator = createSimulator(text, { seed });
  simulator.run(ticks);
  return simulator.animals.map(({ id }) => simulator.describe(id).label);
}

test.each([
  ['as it is', board],
  ['with rows first', board.replace('10\n5', '5\n10')],
  ['with CRLF and a byte-order mark', `\ufeff${board.replaceAll('\n', '\r\n')}`],
  ['with bare CRs', board.replaceAll('\n', '\r')],
  ['in lower case, with blank lines and spaces', `\n${board.toLowerCase().replaceAll('\n', ' \n\n')}`],
  ['converted to YAML', toYaml(readScenario(board))],
])('the sample board %s gives the published eleven boards', (_, text) => {
  expect(boardsOf(text, 10)).toEqual(published);
});

test('a script of draws drives the turns, in row-major order and with immediate effect', () => {
  const scenario = { ...readScenario('4\n1\n0\nAA..\n'), draws: [1] };
  expect(boardsOf(scenario, 3)).toEqual(['AA..\n', 'A.A.\n', '.A.A\n', '..AA\n']);
});

test('a doodlebug starves on its fifth turn without a meal', () => {
  expect(boardsOf('1\n1\n0\nD\n', 5).join('')).toBe('D\nD\nD\nD\nD\n.\n');
});

test('a third critter is only data', () => {
  const set = { 'species.Bird': { population: 40, eats: ['Doodlebug'], starveAfter: 30 } };
  const simulator = createSimulator('doodlebugs', { set });
  const events = eventsOf(simulator);
  simulator.run(10);
  expect(
    new Set(
      events
        .filter(({ event, otherSpecies }) => event === 'eaten' && otherSpecies === 'Bird')
        .map(({ species }) => species),
    ),
  ).toEqual(new Set(['Doodlebug']));
  expect(simulator.board()).toContain('B');
});

test('a darter goes two cells, or one, or turns round', () => {
  const text = 'bounded 3 5\nDarterFish 0 0 East\nDarterFish 1 3 East\nDarterFish 2 4 east\nDarterFish 2 0 45\n';
  expect(labelsAfter(1, text)).toEqual(['1(0, 2)East', '2(1, 4)East', '3(2, 4)West', '4(2, 2)Northeast']);
});

test('a fish goes equally to each empty neighbour but the one behind, and faces that way', () => {
  const outcomes = ['1(0, 1)North', '1(1, 2)East', '1(1, 0)West'];
  for (const outcome of outcomes)
    expect(shareOf(900, (seed) => labelsAfter(1, 'bounded 3 3 Fish 1 1 North', seed)[0] === outcome)).toBeCloseTo(
      1 / 3,
      1,
    );
  expect(labelsAfter(1, 'bounded 2 1 Fish 0 0 North')).toEqual(['1(0, 0)North']);
});

test('a slow fish moves one time in five', () => {
  expect(
    shareOf(2000, (seed) => labelsAfter(1, 'bounded 3 3 SlowFish 1 1 North', seed)[0] !== '1(1, 1)North'),
  ).toBeCloseTo(0.2, 1.3);
});

test('an unbounded grid has negative cells, and goes in order of creation', () => {
  expect(labelsAfter(1, 'unbounded\rDarterFish 0 0 West\rDarterFish 0 -3 East')).toEqual([
    '1(0, -2)West',
    '2(0, -3)West',
  ]);
});

test('the life cycle breeds into every empty neighbour one time in seven, and kills one in five', () => {
  const animals = Array.from({ length: 10_000 }, (_, i) => ({
    species: 'Fish',
    x: 2 + 5 * (i % 100),
    y: 2 + 5 * Math.floor(i / 100),
  }));
  const simulator = createSimulator('marine-biology', {
    set: { grid: { columns: 500, rows: 500 }, 'species.Fish.population': 0, animals },
  });
  simulator.tick();
  const { born, losses } = simulator.tallies().get('Fish');
  expect(born / 4 / 10_000).toBeCloseTo(1 / 7, 1.7);
  expect(losses.get('aged') / 10_000).toBeCloseTo(1 / 5, 1.7);
});

test('there are never two to a cell, nor one off the grid', () => {
  const kind = fc.record({
    population: fc.nat(5),
    mover: fc.constantFrom('wander', 'explore', 'dart'),
    eats: fc.subarray(['A', 'B']),
    breedEvery: fc.integer({ min: 2, max: 9 }),
    starveAfter: fc.integer({ min: 1, max: 30 }),
    birthChance: fc.constantFrom(0, 0.1),
    deathChance: fc.constantFrom(0, 0.2),
  });
  const side = fc.integer({ min: 4, max: 9 });
  const holds = (seed, grid, A, B) => {
    const simulator = createSimulator({ world: 'grid', seed, grid, species: { A, B } });
    for (let tick = 0; tick < 15; tick++) {
      simulator.tick();
      expect(new Set(simulator.animals.map(({ x, y }) => `${x},${y}`)).size).toBe(simulator.count);
      if (grid.bounded)
        expect(simulator.animals.filter(({ x, y }) => x < 0 || y < 0 || x >= grid.columns || y >= grid.rows)).toEqual(
          [],
        );
    }
  };
  fc.assert(fc.property(fc.nat(), fc.record({ columns: side, rows: side, bounded: fc.boolean() }), kind, kind, holds));
});

test.each([
  ['3\n2\n1\n...\n.X.\n', /^5:2: "X" is not a cell/],
  ['3\n2\n1\n...\n..\n', /^5:1: this row has 2 cells, but the board is 3 wide/],
  ['3\n2\n1\n...\n', /^4:4: the board has 1 rows, but should have 2/],
  ['3\nmany\n1\n...\n', /^2:1: expected the number of rows/],
  ['bounded 3 3\nFish 1 1 North\nFish 1 1 East\n', /^3:1: row 1, column 1 already holds an animal/],
  ['bounded 3 3\nFish 3 1 North\n', /^2:1: row 3, column 1 is off the grid/],
  ['bounded 3 3\nFsh 1 1 North\n', /^2:1: .*did you mean "Fish"/],
  ['bounded 3 3\nFish 1 1 Nrth\n', /^2:10: .*did you mean "North"/],
  ['bounded 3 3\nFish 1 1\n', /^2:9: expected a direction, but the file ends/],
  ['bounded 0 3\n', /^1:9: rows must be at least 1/],
  ['world: grid\nresolver: ghost\nspecies: {A: {}}', /^2:1: a grid world has no contacts/],
  ['world: grid\ngrid: {columns: 2, rows: 2}\nspecies: {A: {population: 5}}', /^3:1: 5 animals do not fit in 4 cells/],
])('%j is refused with its line and cause', (text, message) => {
  expect(refusal(() => readScenario(text))).toMatch(message);
});
