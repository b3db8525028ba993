// Measurements to set beside published theory. The tests and `npm run validate` both run these.
import { createSimulator, type PSimulator } from 'phish-tank';

export interface Point {
  readonly x: number;
  readonly measured: number;
  readonly theory: number;
  /** Where chance alone sets the tolerance: the error is counted in these. */
  readonly standardError?: number;
}

/** Returns a function that gives the fresh contacts since now. */
function countContacts(simulator: PSimulator): () => number {
  let count = 0;
  simulator.listen(({ event }) => event === 'contact' && count++, { contact: true });
  return () => count;
}

/** Fresh contacts per animal per tick, for straight swimmers that cover `ratio` contact distances a tick. */
export function encounterRate(ratio: number): Point {
  const [population, side, distance] = [2000, 900, 4];
  const speed = ratio * distance;
  const ticks = Math.ceil(300 / ratio);
  const simulator = createSimulator({
    tank: { width: side, height: side, edges: 'wrap' },
    resolver: 'ghost',
    species: { Fish: { population, speed, radius: distance / 2, attentionSpan: 100 } },
  });
  // In the first tick, those that were placed on top of each other count as fresh too.
  simulator.tick();
  const pairs = countContacts(simulator);
  simulator.run(ticks);
  const density = (population - 1) / side ** 2;
  return { x: ratio, measured: (2 * pairs()) / population / ticks, theory: (8 * density * distance * speed) / Math.PI };
}

/** Meals per predator per tick among `prey` animals, each replaced at random as it is eaten. */
export function functionalResponse(prey: number): Point {
  // A few straight hunters in a small tank would sweep the same few lanes for ever, and not be a gas.
  const [predators, side, distance, speed, handlingTime] = [80, 1200, 4, 4, 20];
  const swimmer = { speed, radius: distance / 2, attentionSpan: 100 };
  const simulator = createSimulator({
    tank: { width: side, height: side, edges: 'wrap' },
    resolver: 'forage',
    species: {
      Prey: { ...swimmer, population: prey, eats: [] },
      Hunter: { ...swimmer, population: predators, handlingTime },
    },
  });
  let meals = 0;
  while (meals < 8000) {
    simulator.tick();
    const count = prey - simulator.counts()[0];
    meals += count;
    if (count > 0) simulator.apply({ type: 'stock', species: 'Prey', count });
  }
  const attack = (8 * distance * speed) / Math.PI / side ** 2;
  return {
    x: prey,
    measured: meals / predators / simulator.ticks,
    theory: (attack * prey) / (1 + attack * handlingTime * prey),
  };
}

/** The mean share of hawks in the bundled scenario, after it has settled, when a fight costs `cost`. */
export function hawkShare(cost: number): Point {
  const prize = 2;
  const simulator = createSimulator('hawk-dove', { set: { 'resolver.payoffs.Hawk.Hawk': (prize - cost) / 2 } });
  const samples = 80;
  let sum = 0;
  simulator.run(8000);
  for (let sample = 0; sample < samples; sample++) {
    simulator.run(100);
    sum += simulator.counts()[0] / simulator.count;
  }
  return { x: prize / cost, measured: sum / samples, theory: prize / cost };
}

/** Sums over all bodies, with mass as the square of the radius. `scale` is the momentum that they have between them. */
export function mechanics({ animals }: PSimulator): { px: number; py: number; energy: number; scale: number } {
  const sums = { px: 0, py: 0, energy: 0, scale: 0 };
  for (const { species, vx, vy, speed } of animals) {
    const mass = species.radius ** 2;
    sums.px += mass * vx;
    sums.py += mass * vy;
    sums.energy += (mass * speed ** 2) / 2;
    sums.scale += mass * speed;
  }
  return sums;
}

/** The relative drift of momentum and energy in the bundled billiards, wrapped so that no wall takes momentum. */
export function elasticDrift(): { x: number; momentum: number; energy: number; collisions: number }[] {
  const simulator = createSimulator('billiards', { set: { 'tank.edges': 'wrap' } });
  const first = mechanics(simulator);
  const collisions = countContacts(simulator);
  return Array.from({ length: 10 }, () => {
    simulator.run(1000);
    const { px, py, energy } = mechanics(simulator);
    const momentum = Math.hypot(px - first.px, py - first.py) / first.scale;
    return { x: simulator.ticks, momentum, energy: Math.abs(energy / first.energy - 1), collisions: collisions() };
  });
}

/** Vehicles passing a point per tick, on a ring at top speed 1, against Schadschneider and Schreckenberg's exact result. */
export function trafficFlow(density: number, braking = 0.25): Point {
  const [cells, ticks] = [1000, 3000];
  const simulator = createSimulator({
    world: 'streets',
    junctions: { A: { x: 0, y: 0 } },
    streets: [{ from: 'A', to: 'A', cells }],
    species: { Car: { population: Math.round(density * cells), speed: 1, braking } },
  });
  simulator.run(1000);
  const before = simulator.totals().cellsDriven;
  simulator.run(ticks);
  const theory = (1 - Math.sqrt(1 - 4 * (1 - braking) * density * (1 - density))) / 2;
  return { x: density, measured: (simulator.totals().cellsDriven - before) / cells / ticks, theory };
}

/** The share of a tank that an epidemic reaches, against Kermack and McKendrick's z = 1 − e^(−R₀z). */
export function finalSize(r0: number): Point {
  const [population, firstCases, side, distance, speed, illness] = [5000, 25, 1400, 4, 8, 100];
  const meetings = (8 * (population / side ** 2) * distance * speed) / Math.PI;
  const swimmer = { speed, radius: distance / 2, attentionSpan: 100 };
  const shares = [1, 2, 3, 4].map((seed) => {
    const simulator = createSimulator({
      seed,
      tank: { width: side, height: side, edges: 'wrap' },
      resolver: {
        use: 'rules',
        rules: [{ between: ['Sick', 'Healthy'], chance: r0 / (meetings * illness), b: { become: 'Sick' } }],
      },
      species: {
        Healthy: { ...swimmer, population: population - firstCases },
        Sick: { ...swimmer, population: firstCases, rules: [{ when: `since >= ${illness}`, become: 'Immune' }] },
        Immune: swimmer,
      },
      stop: 'count(Sick) = 0',
    });
    simulator.run(Infinity);
    return simulator.counts()[2] / population;
  });
  let theory = 1;
  for (let step = 0; step < 1000; step++) theory = 1 - Math.exp(-r0 * theory);
  return { x: r0, measured: shares.reduce((sum, share) => sum + share) / shares.length, theory };
}

/** The fish landed in a tick by the bundled fishery, once it has settled, at an effort that is `share` of growth. */
export function sustainedYield(share: number): Point {
  const [growth, room, ticks] = [0.01, 3000, 10_000];
  const effort = share * growth;
  const simulator = createSimulator('fishery', { set: { parameters: { effort, growth, room } } });
  const landed = (): number => Number(simulator.measures().get('landed'));
  simulator.run(2000);
  const before = landed();
  simulator.run(ticks);
  return { x: share, measured: (landed() - before) / ticks, theory: effort * room * (1 - effort / growth) };
}

/** The order of a flock in which each takes the mean heading of all the others, and then wobbles. */
export function flockOrder(wobble: number): Point {
  const simulator = createSimulator({
    tank: { edges: 'wrap' },
    resolver: 'ghost',
    species: { Fish: { population: 500, radius: 1, attentionSpan: 100, sight: 500, align: 1e6, wobble } },
    measures: { order: 'polarisation(Fish)' },
  });
  const ticks = 100;
  let sum = 0;
  simulator.run(10);
  for (let tick = 0; tick < ticks; tick++) {
    simulator.tick();
    sum += Number(simulator.measures().get('order'));
  }
  const radians = (wobble * Math.PI) / 180;
  return { x: wobble, measured: sum / ticks, theory: Math.sin(radians) / radians };
}

export interface Check {
  readonly title: string;
  readonly law: string;
  readonly xLabel: string;
  readonly xs: readonly number[];
  readonly measure: (x: number) => Point;
  readonly tolerance: number;
  /** The tolerance is a difference, not a share. */
  readonly absolute?: boolean;
}

export const CHECKS: Record<string, Check> = {
  encounters: {
    title: 'Encounters per animal per tick',
    law: 'Ideal gas: 8ρDv/π',
    xLabel: 'v/D',
    xs: [0.1, 0.3, 1, 2, 3.5, 5],
    measure: encounterRate,
    tolerance: 0.03,
  },
  holling: {
    title: 'Meals per predator per tick',
    law: "Holling's type II: aN/(1 + ahN)",
    xLabel: 'Prey, N',
    xs: [200, 600, 1200, 2400, 4000, 6400],
    measure: functionalResponse,
    tolerance: 0.05,
  },
  hawks: {
    title: 'Share of hawks',
    law: 'Maynard Smith: V/C',
    xLabel: 'V/C',
    xs: [8, 4, 8 / 3],
    measure: hawkShare,
    tolerance: 0.05,
    absolute: true,
  },
  epidemic: {
    title: 'Share that an epidemic reaches',
    law: 'Kermack–McKendrick: z = 1 − e^(−R₀z)',
    xLabel: 'R₀',
    xs: [1.5, 2, 3, 4],
    measure: finalSize,
    tolerance: 0.03,
    absolute: true,
  },
  yield: {
    title: 'Fish landed per tick',
    law: 'Schaefer: FK(1 − F/r)',
    xLabel: 'F/r',
    xs: [0.1, 0.3, 0.5, 0.7],
    measure: sustainedYield,
    tolerance: 0.05,
  },
  flock: {
    title: 'Polarisation of a flock',
    law: 'Vicsek, with all in sight: sin(w)/w',
    xLabel: 'Wobble in degrees, w',
    xs: [10, 40, 70, 100, 130, 160],
    measure: flockOrder,
    tolerance: 0.02,
    absolute: true,
  },
  traffic: {
    title: 'Flow on a ring',
    law: 'Nagel–Schreckenberg: ½(1 − √(1 − 4(1−p)ρ(1−ρ)))',
    xLabel: 'Density, ρ',
    xs: [0.1, 0.3, 0.5, 0.7, 0.9],
    measure: (density) => trafficFlow(density),
    tolerance: 0.02,
  },
};

export const errorOf = ({ measured, theory, standardError }: Point, { absolute }: Check): number =>
  Math.abs(measured - theory) / (standardError ?? (absolute ? 1 : theory));
