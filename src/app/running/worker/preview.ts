import type { Frame } from '../../../model/frame.ts';
import type { Scenario } from '../../../model/scenario.ts';
import { PSimulator } from '../../../model/simulator.ts';
import type { Registry } from '../../../scenario/registry.ts';

/** Enough for schools to form: two seconds as the page would play them, up to this many ticks. */
const MOST_TICKS = 120;

export function previewOf(scenario: Scenario, registry: Registry): Frame {
  const simulator = new PSimulator(scenario, registry);
  simulator.run(Math.min(MOST_TICKS, 2 * scenario.rate));
  return simulator.frame();
}
