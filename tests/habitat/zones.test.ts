import { createSimulator, loadRun, readScenario, replayTo, saveRun, toYaml } from 'phish-tank';
import { describe, expect, test } from 'vitest';
import { revisionTo } from '../../src/model/change.ts';
import { fixedChanges, sameLiveParts } from '../../src/scenario/compare.ts';
import { removeSpecies, renameSpecies } from '../../src/scenario/edit-species.ts';
import { wordsAt } from '../../src/scenario/formula-words.ts';
import { linkTo, readLink } from '../../src/storage/link.ts';
import { at, refusal, still } from '../helpers.ts';

const REEF = `
zones:
  Coral: { circle: [300, 300, 100], blocks: [Pike] }
  Rock: { rectangle: [500, 100, 100, 400], blocks: all }
  Open Sea: { polygon: [[0, 0], [200, 0], [0, 200]] }
species:
  Guppy: { population: 60, radius: 4, start: { zone: Coral }, eats: [] }
  Pike: { population: 20, eats: [] }
measures:
  hidden: count(Guppy, inside(Coral))
  out: count(Pike, inside("Open Sea"))
`;

const placesOf = (simulator) => simulator.animals.map(({ x, y }) => [x, y]);

describe('inside', () => {
  test('speaks of the centre of an animal, and goes on across a wrapped edge', () => {
    const scenario = (edges) => ({
      tank: { edges },
      zones: {
        Edge: { circle: [790, 300, 50] },
        Hook: {
          polygon: [
            [0, 0],
            [90, 0],
            [90, 90],
            [60, 90],
            [60, 30],
            [0, 30],
          ],
        },
      },
      species: { A: still },
      animals: [at('A', 20, 300), at('A', 745, 300), at('A', 735, 300), at('A', 30, 60), at('A', 70, 60)],
      measures: { edge: 'sum(A, id * inside(Edge))', hook: 'sum(A, id * inside(hook))' },
    });
    expect([...createSimulator(scenario('bounce')).measures().values()]).toEqual([2, 5]);
    expect([...createSimulator(scenario('wrap')).measures().values()]).toEqual([3, 5]);
  });

  test('lets plankton vary by place and time, and follows a parameter and an edit', () => {
    const scenario = (width) => ({
      parameters: { rich: 10 },
      zones: { Bed: { rectangle: [0, 0, width, 600] } },
      plankton: { capacity: '(1 + rich * inside(Bed)) * (1 + tick)', regrowth: 1000 },
      species: { A: { population: 1, eats: [] } },
      measures: { all: 'totalPlankton()' },
    });
    const simulator = createSimulator(scenario(200));
    const next = () => simulator.tick() && simulator.measures().get('all');
    // There are 20 × 15 patches.
    expect(simulator.measures().get('all')).toBe(300 + 10 * 75);
    expect(next()).toBe((300 + 10 * 75) * 2);
    simulator.setParameter('rich', 2);
    expect(next()).toBe((300 + 2 * 75) * 3);
    simulator.apply(revisionTo(readScenario(scenario(400))));
    expect(next()).toBe((300 + 10 * 150) * 4);
  });

  test('may be asked of either animal of a pair', () => {
    const left = (x) => {
      const simulator = createSimulator({
        zones: { Weed: { rectangle: [0, 0, 100, 600] } },
        resolver: { use: 'forage', catch: 'not prey.inside(Weed)' },
        species: { Pike: { ...still, eats: ['Guppy'] }, Guppy: { ...still, eats: [] } },
        animals: [at('Pike', 105, 50), at('Guppy', x, 50)],
      });
      simulator.tick();
      return simulator.counts()[1];
    };
    expect([left(95), left(101)]).toEqual([1, 0]);
  });
});

describe('placing', () => {
  test('spreads animals evenly over the free part of their start zone', () => {
    const simulator = createSimulator({
      zones: { Home: { rectangle: [100, 100, 300, 100] }, Rock: { rectangle: [210, 0, 80, 600], blocks: 'all' } },
      species: { A: { population: 4000, radius: 10, start: { zone: 'Home' }, variables: { home: 'inside(Home)' } } },
      measures: { home: 'sum(A, home)' },
    });
    const quarters = [100, 150, 300, 350].map(
      (from) => placesOf(simulator).filter(([x]) => x >= from && x < from + 50).length,
    );
    expect(simulator.measures().get('home')).toBe(4000);
    expect(quarters.reduce((a, b) => a + b)).toBe(4000);
    // Four standard deviations.
    for (const count of quarters) expect(Math.abs(count - 1000)).toBeLessThan(110);
  });

  test('keeps a coordinate that is given, and draws the other', () => {
    const zones = { Rock: { rectangle: [0, 100, 800, 500], blocks: 'all' } };
    const places = placesOf(createSimulator({ zones, species: { A: { population: 50, start: { x: 70 } } } }));
    expect(places.filter(([x, y]) => x !== 70 || y > 92)).toEqual([]);
    expect(new Set(places.map(([, y]) => y)).size).toBe(50);
  });

  test('moves an animal that is put in a rock to the nearest free place', () => {
    const simulator = createSimulator({
      zones: { A: { circle: [100, 100, 42], blocks: 'all' }, B: { circle: [160, 100, 42], blocks: 'all' } },
      species: { Fish: still },
      animals: [at('Fish', 80, 100), at('Fish', 130, 105)],
    });
    // The second goes to the notch between the two: a 30, 40, 50 triangle.
    expect(placesOf(simulator).flat()).toEqual([50, 100, 130, 140].map((value) => expect.closeTo(value, 9)));
  });
});

describe('an edit of the zones', () => {
  const moved = readScenario(
    REEF.replace('[500, 100, 100, 400]', '[250, 250, 100, 100]').replace(
      'zones:',
      'tank: { current: { x: 0.2 } }\nzones:',
    ),
  );

  test('needs no reset, moves those inside, and saves and replays to the same bits', () => {
    const simulator = createSimulator(REEF);
    expect([fixedChanges(simulator.scenario, moved), sameLiveParts(simulator.scenario, moved)]).toEqual([[], false]);
    const inRock = () =>
      placesOf(simulator).filter((place) => place.every((value) => Math.abs(value - 300) < 50)).length;
    simulator.run(5);
    expect(inRock()).toBeGreaterThan(5);
    simulator.apply(revisionTo(moved));
    expect([inRock(), sameLiveParts(simulator.scenario, moved)]).toEqual([0, true]);
    simulator.run(5);
    const loaded = loadRun(saveRun(simulator));
    const replayed = createSimulator(REEF);
    for (const each of [simulator, loaded]) each.run(40);
    replayTo(replayed, readLink(linkTo(loaded)).history, 50);
    expect([loaded.hash(), replayed.hash()]).toEqual([simulator.hash(), simulator.hash()]);
  });

  test('changes the scenery, which otherwise stays the same object', () => {
    const simulator = createSimulator(REEF);
    const { zones } = simulator.frame().scenery;
    expect(zones.list.map(({ look, solid }) => [look, solid])).toEqual([
      ['coral', true],
      ['rock', true],
      ['area', false],
    ]);
    simulator.tick();
    simulator.setSpecies('Pike', { speed: 2 });
    simulator.apply(revisionTo(readScenario(REEF)));
    expect(simulator.frame().scenery.zones).toBe(zones);
    const hash = simulator.hash();
    simulator.apply(revisionTo(readScenario(REEF.replace('blocks: all', 'blocks: all, look: weed'))));
    expect(simulator.frame().scenery.zones.key).not.toBe(zones.key);
    expect([simulator.frame().scenery.zones.list[1].look, simulator.hash()]).toEqual(['weed', hash]);
  });

  test('may be made by name in code', () => {
    const simulator = createSimulator(REEF);
    simulator.setZone('rock', { circle: [1, 2, 3] });
    simulator.setZone('Kelp', { circle: [4, 5, 6], blocks: 'pike' });
    expect([...simulator.scenario.zones.keys()]).toEqual(['Coral', 'Rock', 'Open Sea', 'Kelp']);
    expect(simulator.scenario.zones.get('Kelp')).toEqual({ circle: [4, 5, 6], blocks: ['Pike'] });
    simulator.removeZone('Rock');
    expect(refusal(() => simulator.removeZone('Rock'))).toMatch(/no zone "Rock"/);
    expect(refusal(() => simulator.removeZone('Coral'))).toMatch(/no zone "Coral"/);
    expect([simulator.scenario.zones.size, simulator.history.length]).toEqual([3, 3]);
  });

  test('that leaves no room for one that has grown is refused too', () => {
    const simulator = createSimulator({ species: { A: { population: 1, radius: '1 + age' } } });
    simulator.run(30);
    const hash = simulator.hash();
    const zones = new Map([['Rock', { rectangle: [40, 0, 800, 600], blocks: 'all' }]]);
    expect(refusal(() => simulator.apply(revisionTo({ ...simulator.scenario, zones })))).toMatch(/of radius 31/);
    expect([simulator.hash(), simulator.tick()]).toEqual([hash, true]);
  });

  test('that leaves a species nowhere is refused, and changes nothing', () => {
    const simulator = createSimulator(REEF);
    const before = [simulator.hash(), simulator.scenario, 0];
    const zones = new Map(simulator.scenario.zones).set('Lid', { rectangle: [10, 10, 780, 580], blocks: ['Pike'] });
    expect(refusal(() => simulator.apply(revisionTo({ ...simulator.scenario, zones })))).toMatch(
      /Pike has nowhere left to be/,
    );
    expect([simulator.hash(), simulator.scenario, simulator.history.length]).toEqual(before);
  });
});

test.each([
  ['Big Boulders', undefined, 'rock'],
  ['KelpForest2', undefined, 'weed'],
  ['seagrass', 'all', 'weed'],
  ['Coral rock', 'all', 'coral'],
  ['Wreck', 'all', 'rock'],
  ['Rocket range', ['A'], 'area'],
])('a zone named %s that blocks %s looks like %s', (name, blocks, look) => {
  const simulator = createSimulator({ zones: { [name]: { circle: [1, 1, 1], blocks } }, species: { A: {} } });
  expect(simulator.frame().scenery.zones.list[0].look).toBe(look);
});

test('the scenery shows the current, and works it out again only if it may have changed', () => {
  const tankIn = (x) =>
    createSimulator({ parameters: { flow: 1 }, tank: { current: { x, y: 2 } }, species: { A: { population: 1 } } });
  const steady = tankIn('flow * y / height');
  const { current } = steady.frame().scenery;
  expect([current.x[0], current.x.at(-1), current.y[5]]).toEqual(
    [0.5 / current.rows, 1 - 0.5 / current.rows, 2].map(Math.fround),
  );
  steady.tick();
  expect(steady.frame().scenery.current).toBe(current);
  steady.setParameter('flow', 2);
  expect(steady.frame().scenery.current.x[0]).toBe(2 * current.x[0]);
  const tidal = tankIn('tick');
  expect([1, 2].map(() => tidal.tick() && tidal.frame().scenery.current.x[0])).toEqual([1, 2]);
});

test('renaming or removing a species keeps what zones block, and leaves a zone of its name alone', () => {
  const text = REEF.replaceAll('Open Sea', 'Pike').replace('count(Pike,', 'count(Guppy,');
  const renamed = renameSpecies(text, { from: 'Pike', to: 'Eel', names: ['Guppy', 'Pike'] }, []);
  expect(renamed).toBe(text.replace('[Pike]', '[Eel]').replace('Pike: { pop', 'Eel: { pop'));
  const simulator = createSimulator(text);
  simulator.removeSpecies('Pike');
  for (const { zones } of [
    simulator.scenario,
    ...[text, text.replace('[Pike]', 'Pike')].map((each) => readScenario(removeSpecies(each, 'Pike'))),
  ])
    expect([...zones.values()].map(({ blocks }) => blocks)).toEqual([[], 'all', undefined]);
});

test('zones are written out as they read, and completion offers their names', () => {
  const scenario = readScenario(REEF);
  expect(readScenario(toYaml(scenario))).toEqual(scenario);
  const offered = wordsAt(scenario, ['tank', 'current', 'x']).map(({ text }) => text);
  expect(offered).toEqual(expect.arrayContaining(['inside', 'Coral', '"Open Sea"', 'x', 'tick']));
  expect(offered).not.toContain('near');
});
