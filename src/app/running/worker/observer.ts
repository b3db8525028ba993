import type { AnimalRecord } from '../../../model/animal.ts';
import type { TankEvent } from '../../../model/events.ts';
import type { Scenery } from '../../../model/frame.ts';
import { withoutFixed } from './fixed-scenery.ts';
import { Inspected } from './inspection.ts';
import type { Playback } from './playback.ts';
import type { Inspection, Kin, Report, TankStatus, Target } from './protocol.ts';

/** For one picture of one tank: enough for its flashes and sounds. */
const MOST_EVENTS = 24;
const MOST_CHILDREN = 4;

/** Gathers what the page shows of the tanks at this tick. It only reads them. */
export class Observer {
  readonly #playback: Playback;
  #events: TankEvent[][] = [];
  /** By side, as last pictured. */
  readonly #sceneries: Scenery[] = [];
  #inspected?: Inspected;

  constructor(playback: Playback) {
    this.#playback = playback;
  }

  /** Must be called whenever the run has been changed. */
  attach(): void {
    const { timelines, tick } = this.#playback;
    this.#inspected?.forgetDeathAfter(tick);
    this.#events = timelines.map((_, side) => this.#events[side] ?? []);
    timelines.forEach((timeline, side) => {
      timeline.listener = (event) => {
        if (this.#inspected?.target.side === side) this.#inspected.hear(event, timeline.simulator);
        if (this.#playback.target === undefined && this.#events[side].length < MOST_EVENTS)
          this.#events[side].push(event);
      };
    });
  }

  pictures(): Report['pictures'] {
    return this.#playback.timelines.map(({ simulator }, side) => {
      const frame = simulator.frame();
      const picture = { ...withoutFixed(frame, this.#sceneries[side]), events: this.#events[side].splice(0) };
      this.#sceneries[side] = frame.scenery;
      return picture;
    });
  }

  inspect(target: Target | undefined): Inspection | undefined {
    const before = this.#inspected?.target;
    if (target?.id !== before?.id || target?.side !== before?.side) this.#inspected = target && new Inspected(target);
    const timeline = target && this.#playback.timelines[target.side];
    return timeline && this.#inspected?.inspect(timeline);
  }

  /** For the animal that is inspected, if it has genes. */
  kinOf({ id, generation, parent, mate }: AnimalRecord): Kin | undefined {
    if (generation === undefined || !this.#inspected) return undefined;
    const { simulator } = this.#playback.timelines[this.#inspected.target.side];
    const children = simulator.childrenOf(id);
    return {
      parents: [parent, mate].flatMap((each) =>
        each ? [{ id: each, alive: simulator.animal(each) !== undefined }] : [],
      ),
      children: children.slice(0, MOST_CHILDREN),
      livingChildren: children.length,
    };
  }

  label(target: Target | undefined): string | undefined {
    return target && this.#playback.timelines[target.side]?.simulator.describe(target.id)?.label;
  }

  tanks(): TankStatus[] {
    return this.#playback.timelines.map(({ simulator }) => {
      const tallies = [...simulator.tallies().values()];
      const scores = [...simulator.species.values()].map((species) => ({
        ...tallies[species.index],
        look: species.look(),
      }));
      const { resolver, stopped } = simulator;
      return {
        resolver,
        stopped,
        scores,
        measures: simulator.measures(),
        parameters: simulator.parameters(),
        buttons: simulator.buttons(),
      };
    });
  }
}
