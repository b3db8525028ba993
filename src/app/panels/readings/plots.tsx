import type { FunctionComponent, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Scenario } from '../../../model/scenario.ts';
import { FOOD_WEB, type Plottable } from '../../running/worker/protocol.ts';
import { usePage, useStore } from '../context.ts';
import type { PlotProps } from './chart.tsx';
import { FoodWebPlot } from './food-web/food-web-plot.tsx';
import { MeasurePlots } from './measure-plots.tsx';
import { PhasePlot } from './phase-plot.tsx';
import { PopulationPlot } from './population-plot.tsx';
import { SpreadPlot } from './spread-plot.tsx';

const PLOTS: Record<string, FunctionComponent<PlotProps>> = {
  Population: PopulationPlot,
  Measures: MeasurePlots,
  Phase: PhasePlot,
  [FOOD_WEB]: FoodWebPlot,
};

/** One species eats another that eats a third. Under `convert`, a diet only says who wins. */
function hasFoodChain({ species, resolver }: Scenario): boolean {
  const preyOf = (eater: string): string[] =>
    (species.get(eater)?.eats ?? []).filter((prey) => prey !== eater && species.has(prey));
  return (
    resolver?.use !== 'convert' &&
    [...species.keys()].some((top) => preyOf(top).some((middle) => preyOf(middle).length > 0))
  );
}

/** A gene that two species have is shown in both. Otherwise the population has a gene beside it, or else `other`. */
function usualPlots(plottables: readonly Plottable[], other: string): string[] {
  const gene = plottables.find(({ kind }) => kind === 'gene' || kind === 'alleles');
  if (!gene) return ['Population', other];
  const alike = plottables.filter(({ name }) => name === gene.name).map(({ key }) => key);
  return alike.length === 2 ? alike : ['Population', gene.key];
}

/** Two plots, each of the user's choosing. */
export function Plots(): VNode | null {
  const { store, client } = usePage();
  const curves = useStore((state) => state.curves);
  const file = useStore((state) => state.project.file);
  const [chosen, choose] = useState<readonly (string | undefined)[]>([]);
  const { tanks, plottables } = store.state.status;
  const titles = new Map([
    ...['Population', 'Phase', FOOD_WEB, ...(tanks[0]?.measures.size ? ['Measures'] : [])].map(
      (name) => [name, name] as const,
    ),
    ...plottables.map(({ key, species, name }) => [key, `${species}: ${name}`] as const),
  ]);
  // A student has the measures as numbers, so a food chain's web comes before their plots.
  const showsWeb = useStore(({ view, scenario }) => view === 'student' && !!scenario && hasFoodChain(scenario));
  // A lone species has no other to be plotted against.
  const fallback = tanks[0]?.scores.length === 1 ? (plottables[0]?.key ?? FOOD_WEB) : 'Phase';
  const defaults = usualPlots(plottables, showsWeb ? FOOD_WEB : titles.has('Measures') ? 'Measures' : fallback);
  const shown = defaults.map((usual, slot) => (titles.has(chosen[slot] ?? '') ? (chosen[slot] as string) : usual));
  useEffect(() => choose([]), [file]);
  useEffect(() => {
    store.set({ plotted: shown });
    client.refresh();
  }, shown);
  if (!curves || tanks.length === 0) return null;
  const props = { curves, looks: tanks[0].scores.map(({ look }) => look) };
  return (
    <>
      {shown.map((key, slot) => {
        const of = plottables.find((each) => each.key === key);
        const Plot = PLOTS[key];
        const chooser = (
          <select
            class="chooser"
            aria-label={slot === 0 ? 'First plot' : 'Second plot'}
            title="Choose what to plot"
            value={key}
            onChange={(event) => choose(shown.with(slot, event.currentTarget.value))}
          >
            {[...titles].map(([each, title]) => (
              <option key={each} value={each}>
                {title}
              </option>
            ))}
          </select>
        );
        return of ? (
          <SpreadPlot key={slot} {...props} of={of}>
            {chooser}
          </SpreadPlot>
        ) : (
          <Plot key={slot} {...props}>
            {chooser}
          </Plot>
        );
      })}
    </>
  );
}
