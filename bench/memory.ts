// Memory in use, in megabytes, through a million ticks of the reef.
import { createSimulator } from '../dist/lib/index.js';

const simulator = createSimulator('reef');
while (simulator.ticks < 1_000_000 && simulator.run(100_000)) {
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  console.log(
    `tick ${simulator.ticks}: ${((heapUsed + arrayBuffers) / 1e6).toFixed(1)} MB, census ${simulator.counts()}`,
  );
}
