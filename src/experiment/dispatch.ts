/** Milliseconds of work worth one message to a worker. */
const BATCH_TIME = 100;
const LARGEST_BATCH = 1000;

/**
 * Hands runs to `lanes` workers until none is left. Batches start at one run and grow while runs
 * prove short, so that tiny runs are not swamped by messages and long ones stay evenly shared.
 */
export async function dispatch(
  runs: Iterator<number>,
  lanes: number,
  perform: (batch: number[], lane: number) => Promise<void>,
): Promise<void> {
  const work = async (_: unknown, lane: number): Promise<void> => {
    for (let size = 1; ; ) {
      const batch: number[] = [];
      for (let next = runs.next(); !next.done; next = runs.next()) if (batch.push(next.value) >= size) break;
      if (batch.length === 0) return;
      const started = performance.now();
      await perform(batch, lane);
      const fitting = Math.floor((size * BATCH_TIME) / (performance.now() - started + 1));
      size = Math.max(1, Math.min(fitting, 2 * size, LARGEST_BATCH));
    }
  };
  await Promise.all(Array.from({ length: lanes }, work));
}
