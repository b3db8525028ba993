// Times one entrant on one workload, in a process of its own, and prints the result as JSON.
import { bytesInUse } from './usage.ts';
import { type Entrant, FLOCKS, median } from './workloads.ts';

const [name, workload] = process.argv.slice(2);
const entrant: Entrant = (await import(`./entrants/${name}.ts`)).default;

/** The mean over whole ticks, so that collections and periodic sorts are paid for. */
function contacts(animals: number): object {
  const before = bytesInUse();
  const tick = entrant.contacts(animals);
  const spend = (milliseconds: number): { ticks: number; pairs: number; elapsed: number } => {
    const started = performance.now();
    let [ticks, pairs] = [0, 0];
    for (; ticks === 0 || performance.now() - started < milliseconds; ticks++) pairs += tick();
    return { ticks, pairs, elapsed: performance.now() - started };
  };
  spend(animals < 1e6 ? 1000 : 2000);
  const { ticks, pairs, elapsed } = spend(animals < 1e6 ? 2500 : 6000);
  // Held, so that the collector cannot take the tank before it is weighed.
  Object.assign(globalThis, { tick });
  const bytes = (bytesInUse() - before) / animals;
  return { time: (elapsed * 1e6) / ticks / animals, work: pairs / ticks / animals, bytes };
}

/** `work` is the flock's mean alignment at the end: 0 is disorder and 1 is one heading. */
function flocking(size: string): object {
  const runs = Array.from({ length: 100 }, (_, seed) => {
    const started = performance.now();
    const result = entrant.flock(FLOCKS[size], seed + 1);
    const time = performance.now() - started;
    const velocities = result();
    const [x, y] = velocities.reduce(([sumX, sumY], [vx, vy]) => [sumX + vx, sumY + vy]);
    return { time, order: Math.hypot(x, y) / velocities.length };
  });
  return { time: median(runs.map(({ time }) => time)), work: median(runs.map(({ order }) => order)) };
}

console.log(JSON.stringify(workload in FLOCKS ? flocking(workload) : contacts(Number(workload))));
