import type { Replay } from '../../../storage/replay.ts';
import { foodWebOf } from './food-web.ts';
import { type Curves, FOOD_WEB, type Landmark, type Plottable, type Spread } from './protocol.ts';
import type { Run } from './run.ts';
import type { Series } from './series.ts';
import { keysOf, summaryOf } from './spreads.ts';
import type { Timeline } from './timeline.ts';

const MOST_POINTS = 800;
const MOST_SPREAD_POINTS = 300;
/** More lines than this cannot be told apart. */
const MOST_CURVES = 16;
/** Changes to one parameter within this share of the run are marked as one, as from a slider that is dragged. */
const ONE_DRAG = 0.04;

/** Each swap of resolver. Of several at one tick, the last counts. */
function swapsIn({ origin, history }: Replay): Landmark[] {
  const chosen = new Map([[0, origin.resolver?.use]]);
  for (const change of history) if ('resolver' in change) chosen.set(change.tick, change.resolver?.use);
  return [...chosen].flatMap(([tick, use], nth, all) =>
    use !== undefined && nth > 0 && use !== all[nth - 1][1] ? [{ tick, label: use }] : [],
  );
}

function controlsIn({ history, tick: horizon }: Replay): Landmark[] {
  return history.flatMap((change, nth) => {
    const { tick } = change;
    if (change.type === 'press') return [{ tick, label: change.button }];
    if (change.type !== 'parameter') return [];
    const next = history.at(nth + 1);
    const goesOn = next?.type === 'parameter' && next.name === change.name && next.tick - tick <= ONE_DRAG * horizon;
    return goesOn ? [] : [{ tick, label: `${change.name} ${change.value}` }];
  });
}

/** What the schedule does once, as far as the run has come. */
function plannedIn({ latestScenario, horizon }: Timeline): Landmark[] {
  return (latestScenario.schedule ?? []).flatMap(({ at = 0, every, set = [], stock = [], resolver }) => {
    const parts = [
      ...[...set].map((pair) => pair.join(' ')),
      ...[...stock].map(([name]) => `+ ${name}`),
      resolver?.use ?? [],
    ];
    return every === undefined && at > 0 && at <= horizon ? [{ tick: at, label: parts.flat().join(', ') }] : [];
  });
}

/** The ticks to plot. They are a power of two apart, so that the points stay put as the run grows. */
function ticksOf(all: readonly Series[], horizon: number, most: number): number[] {
  const interval = Math.max(...all.map((series) => series.interval), 2 ** Math.ceil(Math.log2(horizon / most)));
  return Array.from({ length: Math.floor(horizon / interval) + 1 }, (_, i) => i * interval);
}

function spreadOf({ timelines }: Run, plottable: Plottable): Spread {
  const all = timelines.map(({ spreads }) => spreads);
  const ticks = ticksOf(all, timelines[0].horizon, MOST_SPREAD_POINTS);
  return {
    ticks,
    tanks: all.map((series) => keysOf(plottable).map((key) => ticks.map((tick) => series.at(key, tick)))),
    // While one tank catches up with the other, its species may be others.
    now: timelines.map(({ simulator, plottables }) => {
      const own = plottables.find(({ key }) => key === plottable.key);
      return own ? summaryOf(simulator, own) : keysOf(plottable).map(() => NaN);
    }),
  };
}

export function curvesOf(run: Run, plotted: readonly string[] = []): Curves {
  const { timelines, fork } = run;
  const [{ horizon, series: first, replay, plottables }] = timelines;
  const ticks = ticksOf([first], horizon, MOST_POINTS);
  const spreads = new Map(
    plottables.filter(({ key }) => plotted.includes(key)).map((each) => [each.key, spreadOf(run, each)]),
  );
  const [counts, measures] = (['species', 'measures'] as const).map((part) =>
    timelines.map(({ lineage, series }) =>
      lineage[part].keys.slice(0, MOST_CURVES).map((key) => ticks.map((tick) => series.at(key, tick))),
    ),
  );
  const forks = fork ? [{ tick: fork.tick, label: `fork: ${fork.resolver.use}` }] : [];
  const landmarks = [...swapsIn(replay), ...controlsIn(replay), ...plannedIn(timelines[0]), ...forks].sort(
    (a, b) => a.tick - b.tick,
  );
  const webs = plotted.includes(FOOD_WEB) ? timelines.map(({ simulator }) => foodWebOf(simulator)) : undefined;
  return { ticks, counts, measures, spreads, landmarks, webs };
}
