import type { TankEvent } from '../../model/events.ts';
import { lookOf } from '../../model/look.ts';
import type { Clock } from './clock.ts';
import type { Curves, Inspection, TankStatus, Target } from './protocol.ts';

/** For one picture of one tank: enough for its flashes and sounds. */
const MOST_EVENTS = 24;
const MOST_POINTS = 800;
/** More lines than this cannot be told apart. */
const MOST_CURVES = 16;

/** Gathers what the page shows of the tanks. It only reads them. */
export class Observer {
  readonly #clock: Clock;
  #events: TankEvent[][] = [];
  #watched?: Target & { last?: Inspection; death?: TankEvent };

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Must be called whenever the clock has other timelines. */
  attach(): void {
    this.#events = this.#clock.timelines.map(() => []);
    this.#clock.timelines.forEach((timeline, tank) => {
      timeline.listener = (event) => {
        const watched = this.#watched;
        if (event.fatal && watched?.id === event.id && watched.tank === tank) {
          this.inspect(watched);
          watched.death = event;
        }
        if (this.#clock.target === undefined && this.#events[tank].length < MOST_EVENTS) this.#events[tank].push(event);
      };
    });
  }

  takeEvents(tank: number): TankEvent[] {
    return this.#events[tank].splice(0);
  }

  inspect(target: Target | undefined): Inspection | undefined {
    if (target?.id !== this.#watched?.id || target?.tank !== this.#watched?.tank)
      this.#watched = target && { ...target };
    const watched = this.#watched;
    const simulator = watched && this.#clock.timelines[watched.tank]?.simulator;
    if (!watched || !simulator) return undefined;
    const animal = simulator.animal(watched.id);
    const description = simulator.describe(watched.id);
    if (animal && description) {
      watched.last = { ...description, record: animal.toJSON(), present: true };
      return watched.last;
    }
    const death = watched.death && watched.death.tick <= simulator.ticks ? watched.death : undefined;
    return watched.last && { ...watched.last, present: false, death };
  }

  label(target: Target | undefined): string | undefined {
    return target && this.#clock.timelines[target.tank]?.simulator.describe(target.id)?.label;
  }

  tanks(): TankStatus[] {
    return this.#clock.timelines.map(({ simulator }) => {
      const tallies = [...simulator.tallies().values()];
      const scores = [...simulator.species.values()].map((species) => ({
        ...tallies[species.index],
        look: lookOf(species),
      }));
      return { resolver: simulator.scenario.resolver, scores };
    });
  }

  curves(): Curves {
    const { timelines } = this.#clock;
    const [{ horizon, series }] = timelines;
    // A power of two, so that the points stay put as the run grows.
    const stride = Math.max(series.stride, 2 ** Math.ceil(Math.log2(horizon / MOST_POINTS)));
    const ticks = Array.from({ length: Math.floor(horizon / stride) + 1 }, (_, i) => i * stride);
    const counts = timelines.map((timeline) =>
      [...timeline.simulator.species.keys()]
        .slice(0, MOST_CURVES)
        .map((name) => ticks.map((tick) => timeline.series.at(name, tick))),
    );
    return { ticks, counts };
  }

  /** The census as rows of a table, with a column for each species in each tank. */
  census(): (string | number | undefined)[][] {
    const { timelines, tick: now } = this.#clock;
    const columns = timelines.flatMap(({ series, simulator }, tank) => {
      const suffix = timelines.length > 1 ? ` (${'AB'[tank]}: ${simulator.scenario.resolver?.use})` : '';
      const census = simulator.census();
      return series.names.map((name) => ({ series, name, title: name + suffix, now: census.get(name) }));
    });
    const rows: (string | number | undefined)[][] = [['tick', ...columns.map(({ title }) => title)]];
    const stride = Math.max(...timelines.map(({ series }) => series.stride));
    for (let tick = 0; tick < now; tick += stride) {
      const counts = columns.map(({ series, name }) => series.at(name, tick) ?? undefined);
      if (counts.some((count) => count !== undefined)) rows.push([tick, ...counts]);
    }
    return [...rows, [now, ...columns.map((column) => column.now)]];
  }
}
