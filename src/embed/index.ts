import type { PSimulator } from '../model/simulator.ts';
import { Pacer } from '../numerics/pacer.ts';
import { DEFAULT_SCENARIO } from '../scenario/bundled.ts';
import { createSimulator } from '../scenario/create.ts';
import type { Options } from '../scenario/options.ts';
import { prefersStillness } from '../view/stillness.ts';
import { TankView } from '../view/tank-view.ts';

export interface EmbeddedTank {
  /** Read it or change it at any time; the picture follows. */
  readonly simulator: PSimulator;
  start(): void;
  pause(): void;
  destroy(): void;
}

/** Milliseconds of each frame that the simulation may take from the host page. */
const BUDGET = 8;

/**
 * Shows a running tank in an element. `scenario` is a bundled name, YAML or plain data. An element
 * with no height of its own takes the tank's shape. For a viewer who prefers reduced motion, it starts paused.
 */
export function embedTank(
  element: HTMLElement,
  scenario: string | object = DEFAULT_SCENARIO,
  options: Options = {},
): EmbeddedTank {
  const simulator = createSimulator(scenario, options);
  const { width, height } = simulator.frame().scenery.bounds;
  const host = element.appendChild(document.createElement('div'));
  host.style.cssText = `width: 100%; height: 100%; aspect-ratio: ${width} / ${height}; contain: size`;
  host.role = 'img';
  host.ariaLabel = simulator.scenario.name;
  const view = new TankView(host);
  const { rate } = simulator.scenario;
  let pacer = prefersStillness() ? undefined : new Pacer(rate, performance.now());
  let shown = '';
  let request = 0;

  const animate = (): void => {
    const now = performance.now();
    for (let due = pacer?.due(now) ?? 0; due > 0 && !simulator.over && performance.now() < now + BUDGET; due--)
      simulator.tick();
    const moment = `${simulator.ticks} ${simulator.history.length}`;
    if (moment !== shown) view.show(simulator.frame(), [], pacer ? rate : 0);
    shown = moment;
    request = requestAnimationFrame(animate);
  };
  animate();
  return {
    simulator,
    start: () => {
      pacer ??= new Pacer(rate, performance.now());
    },
    pause: () => {
      pacer = undefined;
    },
    destroy: () => {
      cancelAnimationFrame(request);
      view.destroy();
      host.remove();
    },
  };
}
