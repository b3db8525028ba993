// Times one entrant on one model, in a process of its own, and prints the result as JSON.
import type { Model } from './settings.ts';

const [entrant, name, ...numbers] = process.argv.slice(2);
const [size, warmUp, ticks, seed] = numbers.map(Number);
const model: Model = (await import(`./${entrant}.ts`)).default[name];
const tick = model(size, seed);
for (let done = 0; done < warmUp; done++) tick();

// Processor time, so that other work on the machine counts for less.
const before = process.cpuUsage();
let [animalTicks, figures] = [0, 0];
for (let done = 0; done < ticks; done++) {
  const [animals, figure] = tick();
  animalTicks += animals;
  figures += figure;
}
const { user, system } = process.cpuUsage(before);
console.log(
  JSON.stringify({
    time: (1000 * (user + system)) / animalTicks,
    animals: animalTicks / ticks,
    figure: figures / ticks,
  }),
);
