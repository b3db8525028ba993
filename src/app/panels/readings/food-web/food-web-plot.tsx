import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatCount } from '../../../../input/limits.ts';
import { sum } from '../../../../model/formulas/summaries.ts';
import type { Scenario } from '../../../../model/scenario.ts';
import type { FoodWeb, Score } from '../../../running/worker/protocol.ts';
import { usePage } from '../../context.ts';
import type { PlotProps } from '../chart.tsx';
import { Diagram } from './diagram.tsx';
import { amountsOf, inFull, keyOf, type Link, linksOf } from './links.ts';
import '../../../styles/food-web.css';

/** The table has the rest. */
const MOST_DRAWN = 24;
/** A web of more species than this takes room from the tank and from the other plot. */
const CROWD = 8;

/** The diets that a scenario spells out. Outside water, plankton is a name like any other. */
function dietsIn(scenario: Scenario | undefined): Omit<Link, 'amount'>[] {
  return [...(scenario?.species ?? [])]
    .slice(0, MOST_DRAWN)
    .flatMap(([eater, { eats = [] }]) =>
      eats.map((prey) => ({ prey: scenario?.species.has(prey) ? prey : undefined, eater })),
    );
}

/** Those of the commonest meals, and then those that could yet have one, in the scenario's order. */
function membersOf(
  scores: readonly Score[],
  links: readonly Link[],
  diets: readonly Omit<Link, 'amount'>[],
): (Score | undefined)[] {
  const everSeen = new Set([undefined, ...scores.filter(({ most }) => most > 0).map(({ look }) => look.name)]);
  const possible = diets.filter(({ prey, eater }) => everSeen.has(prey) && everSeen.has(eater));
  const names = [...new Set([...links, ...possible].flatMap(({ prey, eater }) => [prey, eater]))].slice(0, MOST_DRAWN);
  return [undefined, ...scores].filter((score) => names.includes(score?.look.name));
}

function MealTable({ tanks }: { readonly tanks: readonly (readonly Link[])[] }): VNode {
  const byKey = tanks.map((links) => new Map(links.map((link) => [keyOf(link), link])));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it
    <div class="meals" tabIndex={0}>
      <table>
        <thead>
          <tr>
            {['eater', 'ate', ...(tanks.length > 1 ? ['A', 'B'] : ['so far'])].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...new Map(byKey.flatMap((links) => [...links]))].map(([key, link]) => (
            <tr key={key}>
              <th scope="row">{link.eater}</th>
              <td>{link.prey ?? 'plankton'}</td>
              {byKey.map((links, side) => (
                <td key={side}>{inFull(links.get(key) ?? { ...link, amount: 0 })}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** What has been eaten and is not shown. */
function remainderOf({ otherMeals, otherGrazing }: FoodWeb, undrawn: readonly Link[]): string {
  const amounts = amountsOf(undrawn);
  const [meals, food] = [otherMeals + sum(amounts.meals), Math.round(otherGrazing + sum(amounts.grazing))];
  const parts = [
    meals > 0 && `${formatCount(meals)} more eaten`,
    food > 0 && `${formatCount(food)} more food grazed`,
  ].filter(Boolean);
  return parts.length > 0 ? `Not shown: ${parts.join(', and ')}.` : '';
}

/** Who has eaten whom, from the start to the present tick. */
export function FoodWebPlot({ curves: { webs }, children }: PlotProps): VNode {
  const { status, scenario } = usePage().store.state;
  const [asTable, setAsTable] = useState(false);
  const [chosen, choose] = useState(0);
  const side = Math.min(chosen, status.tanks.length - 1);
  const tanks = (webs ?? []).map(linksOf);
  const links = tanks[side] ?? [];
  const diets = dietsIn(scenario);
  const members = membersOf(status.tanks[side].scores, links, diets);
  const names = new Set(members.map((member) => member?.look.name));
  const isDrawn = ({ prey, eater }: Omit<Link, 'amount'>): boolean => names.has(prey) && names.has(eater);
  // Both tanks of a fork have one scale.
  const { meals, grazing } = amountsOf(tanks.flat());
  const remainder = webs?.[side] && remainderOf(webs[side], asTable ? [] : links.filter((link) => !isDrawn(link)));
  return (
    <section
      class={`plot food-web card ${status.tanks[side].scores.length > CROWD ? 'crowded' : ''}`}
      aria-label="Food web"
    >
      <header>
        {children}
        {webs && links.length === 0 && <span class="aside">No meals yet</span>}
        {tanks.length > 1 && !asTable && (
          <select
            aria-label="Tank of the food web"
            value={side}
            onChange={(event) => choose(Number(event.currentTarget.value))}
          >
            <option value={0}>A</option>
            <option value={1}>B</option>
          </select>
        )}
        <label>
          <input type="checkbox" checked={asTable} onChange={() => setAsTable(!asTable)} /> table
        </label>
      </header>
      {asTable ? (
        <MealTable tanks={tanks} />
      ) : (
        <Diagram
          members={members}
          links={links.filter(isDrawn)}
          diets={diets.filter(isDrawn)}
          most={{ meals: Math.max(0, ...meals), grazing: Math.max(0, ...grazing) }}
        />
      )}
      {remainder && <p class="hint">{remainder}</p>}
    </section>
  );
}
