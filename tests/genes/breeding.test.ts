import { LIMITS } from 'phish-tank';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Lottery } from '../../src/numerics/lottery.ts';
import { after, each, fish, tankOf } from '../formulas/helpers.ts';
import { at, eventsOf, sum } from '../helpers.ts';

const genes = { size: { start: 'id' } };
const youngIn = (simulator) => [...simulator.records()].filter(({ generation }) => generation > 0);

/** The share of fish 1's young that each of the others sires. Fish 2 lies across the seam, and fish 5 far off. */
function sires(mate) {
  const animals = [5, 395, 15, 25, 200].map((x) => at('Fish', x, 50));
  const adult = fish({ genes, mate, birthChance: 'id = 1', offspring: 'Egg' }, 0);
  const simulator = tankOf({ Fish: adult, Egg: fish({ lifeSpan: 1 }, 0) }, { animals });
  const mates = Array.from({ length: 2500 }, () => youngIn(after(1, simulator))[0]?.mate);
  return [1, 2, 3, 4, 5].map((id) => mates.filter((other) => other === id).length / mates.length);
}

test.each([
  [{ within: 20 }, [0, 1, 1, 1, 0]],
  [{ within: 20, weight: 'other.size^2' }, [0, 4, 9, 16, 0]],
  [{ within: '10 * size', weight: 'other.size - size' }, [0, 1, 2, 0, 0]],
  [{ weight: 'other.size - 2' }, [0, 0, 1, 2, 3]],
  [{ weight: 'if(other.id = 1, 1e12, 1e-9)' }, [0, 1, 1, 1, 1]],
  [{ within: 1e6, weight: 'near(Fish, 10 * (other.id - 2))' }, [0, 0, 2, 3, 3]],
  [{ within: 20, weight: 'other.near(Fish, 10)' }, [0, 1, 2, 1, 0]],
  [{ within: 9 }, [0, 0, 0, 0, 0]],
  [{ weight: 'other.id = 1' }, [0, 0, 0, 0, 0]],
])('the mate of %j is drawn in proportion to %j', (mate, weights) => {
  for (const [nth, share] of sires(mate).entries()) {
    if (weights[nth] === 0) expect(share).toBe(0);
    else expect(Math.abs(share - weights[nth] / sum(weights))).toBeLessThan(0.035);
  }
});

test('a lottery gives each entrant but one exactly its share of the rolls', () => {
  const [entrants, weights] = [Int32Array.of(2, 3, 5, 8, 9, 11), Float64Array.of(0, 3, 0, 4, 1, 0)];
  const lottery = new Lottery(entrants, weights);
  entrants.forEach((but, place) => {
    const total = sum([...weights]) - weights[place];
    const drawn = Array.from({ length: total }, (_, nth) => lottery.drawBut(but, (nth + 0.5) / total));
    expect(drawn).toEqual([...entrants].flatMap((one, nth) => Array(one === but ? 0 : weights[nth]).fill(one)));
    expect([0, 1 - 2 ** -32].map((roll) => lottery.drawBut(but, roll))).toEqual([drawn[0], drawn.at(-1)]);
  });
});

test.each([{ within: 3, weight: 'abs(size - other.size)' }, { weight: 'other.size' }])(
  '30,000 choose mates by %j at once, far within a limit that every pair would pass',
  (mate) => {
    const simulator = after(1, tankOf({ Fish: fish({ genes, mate, birthChance: 1, radius: 0.1 }, 30_000) }));
    expect(simulator.count).toBeGreaterThan(59_900);
  },
);

test('the dead are nobody’s mate, and with no mate a parent keeps its food', () => {
  const adult = { birthChance: 1, mate: {}, foodCap: 10, metabolism: 0, rules: [{ when: 'id = 2', die: 'fished' }] };
  expect(each(after(1, tankOf({ Fish: fish(adult, 2) })), 'food')).toEqual([10]);
});

test('a litter splits the birthShare, and a fraction rounds by lot', () => {
  const parent = { foodCap: 100, metabolism: 0, birthChance: 1, birthShare: 0.6 };
  expect(each(after(1, tankOf({ Fish: fish({ ...parent, litter: 3 }) })), 'food')).toEqual([40, 20, 20, 20]);
  const simulator = after(1, tankOf({ Fish: fish({ ...parent, litter: 0.25 }, 4000) }));
  expect(Math.abs(simulator.count - 5000)).toBeLessThan(3 * Math.sqrt(750));
  expect(new Set(each(simulator, 'food'))).toEqual(new Set([100, 40, 60]));
});

test('litters that would pass the limit stop the run before any is born', () => {
  const simulator = tankOf({ Fish: fish({ birthChance: 1, litter: 10_000 }, 1001) });
  expect(() => simulator.tick()).toThrow('passed the limit of 10,000,000 animals at tick 1');
  expect(simulator.count).toBe(1001);
});

test('young of another species fit their own bodies before anybody hears of them', () => {
  const parent = fish({ foodCap: 100, metabolism: 0, radius: 2, birthChance: 1, offspring: 'Egg' }, 0);
  const simulator = tankOf(
    { Fish: parent, Egg: fish({ foodCap: 10, radius: 9 }, 0) },
    { tank: {}, animals: [at('Fish', 2, 50)] },
  );
  const events = eventsOf(simulator);
  expect(each(after(1, simulator), 'food')).toEqual([50, 10]);
  expect(events).toMatchObject([{ event: 'born', species: 'Egg', otherSpecies: 'Fish', x: 9 }]);
  expect(simulator.totals().lost).toBe(40);
  expect(() => simulator.removeSpecies('Egg')).toThrow('offspring');
});

test('a few fertile mates among many are found without weighing the rest for every chooser', () => {
  const limit = vi.spyOn(LIMITS, 'matePairs', 'get').mockReturnValue(10_000);
  onTestFinished(() => limit.mockRestore());
  const mate = { within: 240, weight: 'other.id <= 3' };
  const simulator = tankOf({ Fish: fish({ genes: { size: { start: 1 } }, birthChance: 1, mate }, 500) });
  simulator.tick();
  const mates = [...simulator.records()].slice(500).map((child) => child.mate);
  expect(mates).toHaveLength(500);
  expect(new Set(mates)).toEqual(new Set([1, 2, 3]));
});
